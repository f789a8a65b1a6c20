## The picker at the foot of every page.

language-picker-label = Idioma
language-picker-button = Cambiar
language-waits-note = Primero hay que descargar ese idioma. Cuando tengas conexión, se usará en la siguiente página que abras.

## The language of a set's link.

set-language-label = Idioma para los alumnos
set-language-any = El de cada alumno
set-language-button = Cambiar el enlace
