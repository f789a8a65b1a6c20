## The picker at the foot of every page.

language-picker-label = Idioma
language-picker-button = Mudar
language-waits-note = Esse idioma precisa ser baixado primeiro. Quando você se conectar, ele será usado na próxima página que abrir.

## The language of a set's link.

set-language-label = Idioma para os alunos
set-language-any = O de cada aluno
set-language-button = Mudar o link
