## A friend's win, from their link. $help is "helped" if they took a hint or took a crossing back.

challenge-target =
    { $help ->
        [helped] A superar: { $score }, con ayuda
       *[unhelped] A superar: { $score }
    }
challenge-target-at-par = A igualar: { $score }
challenge-score =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
       *[crossings]
            { $count ->
                [one] { $count } cruce
               *[other] { $count } cruces
            }
    }
challenge-beaten = Superaste a tu rival, que necesitó { $score }.
challenge-matched = Empataste con tu rival, que también necesitó { $score }.
challenge-stands = Tu rival sigue por delante, con { $score }.
challenge-friend-helped = Tu rival tuvo ayuda.
