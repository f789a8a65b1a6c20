## The picker at the foot of every page.

language-picker-label = Idioma
language-picker-button = Cambiar
language-waits-note = Primero hay que descargar ese idioma. Se usará cuando tengas conexión.

## The language of a set's link.

set-language-label = Idioma para los alumnos
set-language-any = El de cada alumno
set-language-button = Cambiar el enlace
