## A puzzle's idea.

opening-load =
    { $items-count ->
        [0] Toda rota ideal começa sem carga.
       *[other] Toda rota ideal começa com { $items-definite } a bordo.
    }
opening-load-example = Uma boa primeira carga: { $items }.
must-return =
    { $items-count ->
        [1] Mais tarde, { $items-definite } precisa voltar.
       *[other] Mais tarde, { $items-definite } precisam voltar.
    }
must-return-example = Algo precisa voltar: por exemplo, { $items-definite }.
must-return-nothing = Nada precisa voltar.
crux =
    { $items-count ->
        [0]
            { $count ->
                [one] A chave é a travessia { $at }, sem carga: das { $safe } cargas seguras, nenhuma outra permite fazer o mínimo.
               *[other] A chave é a travessia { $at }, sem carga: das { $safe } cargas seguras, só { $count } permitem fazer o mínimo.
            }
       *[other]
            { $count ->
                [one] A chave é a travessia { $at }, com { $items-definite }: das { $safe } cargas seguras, nenhuma outra permite fazer o mínimo.
               *[other] A chave é a travessia { $at }, com { $items-definite }: das { $safe } cargas seguras, só { $count } permitem fazer o mínimo.
            }
    }
crux-surprise =
    { $side ->
        [near]
            { $items-count ->
                [0] A chave é a travessia { $at }: vá sem carga, embora possa levar mais.
               *[other] A chave é a travessia { $at }: vá só com { $items-definite }, embora possa levar mais.
            }
       *[far] A chave é a travessia { $at }: volte com { $items-definite }, embora pareça um passo atrás.
    }
tide-pinch = A maré decide na travessia { $at }: com { $high } lugares em vez de { $seats }, o mínimo seria menor.
tide-free = A maré não aumenta o mínimo, se você usar bem as travessias folgadas.
tide-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] Juntas, as travessias apertadas da maré somam { $count } minuto ao mínimo.
               *[other] Juntas, as travessias apertadas da maré somam { $count } minutos ao mínimo.
            }
       *[crossings]
            { $count ->
                [one] Juntas, as travessias apertadas da maré somam { $count } travessia ao mínimo.
               *[other] Juntas, as travessias apertadas da maré somam { $count } travessias ao mínimo.
            }
    }

## A route, in words and drawn. $side is the bank that a crossing leaves, or where the ferry lies.

trip-made =
    { $side ->
        [near]
            { $items-count ->
                [0] Ida sem carga
               *[other] Ida com { $items-definite }
            }
       *[far]
            { $items-count ->
                [0] Volta sem carga
               *[other] Volta com { $items-definite }
            }
    }
trip-turned-back =
    { $side ->
        [near]
            { $items-count ->
                [0] Meia-volta na ida, sem carga
               *[other] Meia-volta na ida, com { $items-definite }
            }
       *[far]
            { $items-count ->
                [0] Meia-volta no retorno, sem carga
               *[other] Meia-volta no retorno, com { $items-definite }
            }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] A lanterna está na margem de cá.
               *[far] A lanterna está na margem de lá.
            }
       *[ferry]
            { $side ->
                [near] O barco está na margem de cá.
                [island] O barco está na ilha.
               *[far] O barco está na margem de lá.
            }
    }
bank-near = Margem de cá
bank-island = Ilha
bank-far = Margem de lá
so-far-minutes =
    { $count ->
        [0] { $count } minutos até agora.
        [one] { $count } minuto até agora.
       *[other] { $count } minutos até agora.
    }

## A puzzle's rules, as sentences.

never-together = Nunca deixe juntos: { $pairs }.
ferry-steady =
    { $count ->
        [one] O barco tem { $count } lugar, além do lugar do barqueiro.
       *[other] O barco tem { $count } lugares, além do lugar do barqueiro.
    }
ferry-tide = A maré dá estes lugares, em um ciclo que se repete: { $seats }.
ferry-rowers = Quem sabe remar: { $items }.
ferry-all-row = Todos sabem remar.
weights = Pesos: { $figures }.
paces = Minutos: { $figures }.
