## A friend's win, from their link. $help is "helped" if they took a hint or took a crossing back.

challenge-target =
    { $help ->
        [helped] Para superar: { $score }, com ajuda
       *[unhelped] Para superar: { $score }
    }
challenge-target-at-par = Para igualar: { $score }
challenge-score =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
       *[crossings]
            { $count ->
                [one] { $count } travessia
               *[other] { $count } travessias
            }
    }
challenge-beaten = Você superou seu rival, que levou { $score }.
challenge-matched = Você empatou com seu rival, que também levou { $score }.
challenge-stands = Seu rival continua na frente, com { $score }.
challenge-friend-helped = Seu rival teve ajuda.
