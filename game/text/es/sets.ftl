## The form that makes a set.

set-make = Crear una serie
set-lede = Hasta 20 acertijos en un solo enlace, para una clase o para tus amigos. Nadie necesita cuenta ni da su nombre: cada alumno ve sus marcas en su propia pantalla.
set-edit-lede = Una serie modificada recibe un enlace y un código QR nuevos. Los anteriores la siguen abriendo tal como era.
set-title-label = Título (opcional)
set-links-heading = Elige los tuyos
set-puzzles-label = Enlaces a acertijos o series, uno por línea
set-make-button = Crear la serie
ladder-heading = O deja que elijamos
ladder-game-label = Juego
ladder-mixed = Juegos variados
ladder-count-label = Acertijos
ladder-button = Crear una escalera, de fácil a difícil
ladder-hint = Los enlaces de arriba se quedan en la serie, y la escalera va después.

## What is wrong with it.

set-line-error = Línea { $line }: { $cause }
set-no-link = Ese no es el enlace de un acertijo. Abre el acertijo y copia su dirección.
set-heading-or-seed = Puede ser un encabezado o el acertijo de semilla «{ $seed }». Pega el enlace del acertijo o borra la línea.
set-twice = Ese acertijo ya está en la lista.
set-too-many = Una serie admite { $most } acertijos como máximo.
set-too-many-lines = La lista admite { $most } líneas como máximo.
set-empty = Pega al menos el enlace de un acertijo o crea una escalera.
set-too-long = Con estos acertijos el enlace es demasiado largo. Repártelos en dos series.
set-list-too-long = La lista admite { $most } caracteres como máximo.
set-title-too-long = El título admite { $most } caracteres como máximo.
ladder-no-room =
    { $count ->
        [0] Una serie admite { $most } acertijos como máximo, y tus enlaces ya la llenan.
       *[other] Una serie admite { $most } acertijos como máximo, y tus enlaces dejan sitio para { $count } más.
    }
set-link-broken = El enlace de esta serie está cortado o alterado. Pide de nuevo el enlace completo.

## A made set.

set-untitled = Una serie de acertijos
set-made-heading = Tu serie
set-made-lede =
    { $count ->
        [one] Tu serie tiene { $count } acertijo. Todo está en su enlace, así que guárdalo o añade esta página a favoritos.
       *[other] Tu serie tiene { $count } acertijos. Todo está en su enlace, así que guárdalo o añade esta página a favoritos.
    }
set-left-out-note =
    { $count ->
        [one] { $count } línea no tenía enlace, así que se tomó por un encabezado y se omitió.
       *[other] { $count } líneas no tenían enlace, así que se tomaron por encabezados y se omitieron.
    }
set-guide-off-note = (sin guía)
set-share-by-code = Los alumnos escanean el código o abren el enlace.
set-share-no-code = Esta serie es demasiado larga para un código QR. Envía el enlace a los alumnos o divídela en dos.
set-print-button = Imprimir las fichas
set-edit-button = Cambiar los acertijos o el título
set-teacher-summary = Para docentes: el enlace y las fichas
stage-of-set = Serie { $number }/{ $count }

## The next pupil at a shared computer.

afresh-offer = ¿Es el trabajo de otra persona?
afresh-button = Empezar de cero
afresh-heading = ¿Empezar esta serie de cero?
afresh-lede = Para el siguiente alumno en un equipo compartido: se borran las marcas de la serie y cada acertijo se reinicia.
afresh-record-note = El historial de este navegador conserva todas las victorias y su racha diaria.
afresh-shared-warning-html = <strong>Este historial está también en otros dispositivos, y allí la serie también empezará de cero.</strong> Para dejarlos como están, <a href="{ $link }">desvincula este dispositivo</a>.
afresh-cancel-button = Conservar las marcas
afresh-unconfirmed-error = El servidor no lo confirmó. Revisa la conexión e inténtalo de nuevo.
afresh-done-note = Todo listo para el siguiente alumno.

## A printed set.

set-hide-answers-button = Quitar las respuestas
set-show-answers-button = Añadir las respuestas al final
set-print-no-code-note = Esta serie es demasiado larga para un código QR, así que el código de cada ficha abre solo su acertijo, fuera de la serie.
