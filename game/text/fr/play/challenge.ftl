challenge-target =
    { $help ->
        [helped] À battre : { $score }, avec aide
       *[unhelped] À battre : { $score }
    }
challenge-target-at-par = À égaler : { $score }
challenge-score =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
       *[crossings]
            { $count ->
                [one] { $count } traversée
               *[other] { $count } traversées
            }
    }
challenge-beaten = Vous battez votre ami, qui a réussi en { $score }.
challenge-matched = Vous égalez votre ami, qui a aussi réussi en { $score }.
challenge-stands = Votre ami reste en tête, avec { $score }.
challenge-friend-helped = Votre ami a eu de l’aide.
