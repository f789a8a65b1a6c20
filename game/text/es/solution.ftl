## A puzzle's idea.

opening-load =
    { $items-count ->
        [0] Toda ruta óptima empieza sin carga.
       *[other] Toda ruta óptima empieza con { $items-definite } a bordo.
    }
opening-load-example = Una buena primera carga: { $items }.
must-return =
    { $items-count ->
        [1] Más adelante, { $items-definite } debe volver.
       *[other] Más adelante, { $items-definite } deben volver.
    }
must-return-example = Algo tiene que volver: por ejemplo, { $items-definite }.
must-return-nothing = No hace falta traer nada de vuelta.
crux =
    { $items-count ->
        [0]
            { $count ->
                [one] La clave es el cruce { $at }, sin carga: de sus { $safe } cargas seguras, ninguna otra permite lograr el mínimo.
               *[other] La clave es el cruce { $at }, sin carga: de sus { $safe } cargas seguras, solo { $count } permiten lograr el mínimo.
            }
       *[other]
            { $count ->
                [one] La clave es el cruce { $at }, con { $items-definite }: de sus { $safe } cargas seguras, ninguna otra permite lograr el mínimo.
               *[other] La clave es el cruce { $at }, con { $items-definite }: de sus { $safe } cargas seguras, solo { $count } permiten lograr el mínimo.
            }
    }
crux-surprise =
    { $side ->
        [near]
            { $items-count ->
                [0] La clave es el cruce { $at }: cruza sin carga, aunque podrías llevar más.
               *[other] La clave es el cruce { $at }: cruza solo con { $items-definite }, aunque podrías llevar más.
            }
       *[far] La clave es el cruce { $at }: vuelve con { $items-definite }, aunque parezca un paso atrás.
    }
tide-pinch = La marea decide en el cruce { $at }: con { $high } asientos en vez de { $seats }, el mínimo sería menor.
tide-free = La marea no sube el mínimo si aprovechas bien sus cruces amplios.
tide-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] En total, los cruces con pocos asientos añaden { $count } minuto al mínimo.
               *[other] En total, los cruces con pocos asientos añaden { $count } minutos al mínimo.
            }
       *[crossings]
            { $count ->
                [one] En total, los cruces con pocos asientos añaden { $count } cruce al mínimo.
               *[other] En total, los cruces con pocos asientos añaden { $count } cruces al mínimo.
            }
    }

## A route, in words and drawn. $side is the bank that a crossing leaves, or where the ferry lies.

trip-made =
    { $side ->
        [near]
            { $items-count ->
                [0] Ida sin carga
               *[other] Ida con { $items-definite }
            }
       *[far]
            { $items-count ->
                [0] Vuelta sin carga
               *[other] Vuelta con { $items-definite }
            }
    }
trip-turned-back =
    { $side ->
        [near]
            { $items-count ->
                [0] Media vuelta a la ida, sin carga
               *[other] Media vuelta a la ida, con { $items-definite }
            }
       *[far]
            { $items-count ->
                [0] Media vuelta al regresar, sin carga
               *[other] Media vuelta al regresar, con { $items-definite }
            }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] La linterna está en la orilla cercana.
               *[far] La linterna está en la orilla lejana.
            }
       *[ferry]
            { $side ->
                [near] La barca está en la orilla cercana.
                [island] La barca está en la isla.
               *[far] La barca está en la orilla lejana.
            }
    }
bank-near = Orilla cercana
bank-island = Isla
bank-far = Orilla lejana
so-far-minutes =
    { $count ->
        [one] { $count } minuto hasta ahora.
       *[other] { $count } minutos hasta ahora.
    }

## A puzzle's rules, as sentences.

never-together = Nunca dejes juntos: { $pairs }.
ferry-steady =
    { $count ->
        [one] La barca tiene { $count } asiento, además del asiento del barquero.
       *[other] La barca tiene { $count } asientos, además del asiento del barquero.
    }
ferry-tide = La marea da estos asientos, en un ciclo que se repite: { $seats }.
ferry-rowers =
    { $items-count ->
        [1] Sabe remar: { $items }.
       *[other] Saben remar: { $items }.
    }
ferry-all-row = Todos saben remar.
weights = Pesos: { $figures }.
paces = Minutos: { $figures }.
