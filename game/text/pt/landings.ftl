load-to-landing =
    { $landing ->
        [near] { $items-definite } para a margem de cá
        [island] { $items-definite } para a ilha
       *[far] { $items-definite } para a margem de lá
    }
trip-to-landing =
    { $landing ->
        [near] Para a margem de cá com { $items-definite }
        [island] Para a ilha com { $items-definite }
       *[far] Para a margem de lá com { $items-definite }
    }

## A puzzle's idea. $trip is a `load-to-landing`.

opening-landing-example = Uma boa primeira travessia leva { $trip }.
island-wait = Em uma rota ideal, a travessia { $at } deixa { $items-definite } esperando na ilha.
must-go-wrong-way = Em algum momento, é preciso levar { $items-definite } no sentido contrário.
crux-landing =
    { $count ->
        [one] A chave é a travessia { $at }, que leva { $trip }: das { $safe } opções seguras, nenhuma outra permite fazer o mínimo.
       *[other] A chave é a travessia { $at }, que leva { $trip }: das { $safe } opções seguras, só { $count } permitem fazer o mínimo.
    }
