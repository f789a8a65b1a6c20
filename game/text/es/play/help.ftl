hint-button = Pista
take-back-button = Deshacer
help-cost = Con ayuda no hay ★.
help-taken = Con ayuda: ganar cuenta, pero no como mínimo.
help-keys-html = <kbd>?</kbd> da una pista · <kbd>Z</kbd> deshace un cruce
no-help = En los juegos con barquero no hay pistas ni se puede deshacer.
took-back = Deshiciste el cruce con { $items-definite }.
nothing-to-take-back = No hay ningún cruce que deshacer.
practice-began-here = Esta práctica empezó aquí, así que no hay ningún cruce que deshacer.
trail-heading = Cruces hasta ahora
trail-crossing =
    { $landing ->
        [near] A la orilla cercana con { $items-definite }
        [island] A la isla con { $items-definite }
       *[far] A la orilla lejana con { $items-definite }
    }

## The three steps of a hint.

hint-who = Pista 1 de 3: piensa en { $name-definite }, que va en el próximo cruce de una ruta óptima.
hint-aim-opening =
    { $count ->
        [one] Pista 2 de 3: intenta llegar a esto en { $count } cruce.
       *[other] Pista 2 de 3: intenta llegar a esto en { $count } cruces.
    }
hint-aim = { hint-aim-opening } Orilla cercana: { $near }. Orilla lejana: { $far }.
hint-aim-with-island = { hint-aim-opening } Orilla cercana: { $near }. Isla: { $island }. Orilla lejana: { $far }.
hint-load =
    { $landing ->
        [near] Pista 3 de 3: cruza a la orilla cercana solo con { $items-definite }.
        [island] Pista 3 de 3: cruza a la isla solo con { $items-definite }.
       *[far] Pista 3 de 3: cruza a la orilla lejana solo con { $items-definite }.
    }
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] Pista 3 de 3: elegiste bien. Cruza a la orilla cercana.
               *[far] Pista 3 de 3: elegiste bien. Cruza a la orilla lejana.
            }
       *[ferry]
            { $landing ->
                [near] Pista 3 de 3: esta carga es la correcta. Cruza a la orilla cercana.
                [island] Pista 3 de 3: esta carga es la correcta. Cruza a la isla.
               *[far] Pista 3 de 3: esta carga es la correcta. Cruza a la orilla lejana.
            }
    }

## A hint when the player must go back.

hint-dead-end =
    { $count ->
        [one] Pista: desde aquí no queda ninguna ruta. Deshaz { $count } cruce.
       *[other] Pista: desde aquí no queda ninguna ruta. Deshaz { $count } cruces.
    }
hint-too-long =
    { $count ->
        [one] Pista: una partida admite { $most_trips } cruces y se te están acabando. Deshaz { $count } cruce.
       *[other] Pista: una partida admite { $most_trips } cruces y se te están acabando. Deshaz { $count } cruces.
    }

## A helped win. $unit is what the round is counted in.

ended-helped = ¡Resuelto, con ayuda!
result-helped =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minuto, con ayuda. El mínimo es { $par }.
               *[other] { $count } minutos, con ayuda. El mínimo es { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } cruce, con ayuda. El mínimo es { $par }.
               *[other] { $count } cruces, con ayuda. El mínimo es { $par }.
            }
    }
share-helped = { $heading }: resuelto con ayuda en { $score }, en el intento { $attempt }.
challenge-you-helped = Tú tuviste ayuda.
