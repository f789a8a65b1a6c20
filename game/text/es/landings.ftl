load-to-landing =
    { $landing ->
        [near] { $items-a } a la orilla cercana
        [island] { $items-a } a la isla
       *[far] { $items-a } a la orilla lejana
    }
trip-to-landing =
    { $landing ->
        [near] A la orilla cercana con { $items-definite }
        [island] A la isla con { $items-definite }
       *[far] A la orilla lejana con { $items-definite }
    }

## A puzzle's idea. $trip is a `load-to-landing`.

opening-landing-example = Un buen primer cruce lleva { $trip }.
island-wait = En una ruta óptima, el cruce { $at } deja { $items-a } esperando en la isla.
must-go-wrong-way = En algún momento hay que llevar { $items-a } en sentido contrario.
crux-landing =
    { $count ->
        [one] La clave es el cruce { $at }, que lleva { $trip }: de sus { $safe } opciones seguras, ninguna otra permite lograr el mínimo.
       *[other] La clave es el cruce { $at }, que lleva { $trip }: de sus { $safe } opciones seguras, solo { $count } permiten lograr el mínimo.
    }
