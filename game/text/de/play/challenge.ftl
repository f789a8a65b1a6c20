challenge-target =
    { $help ->
        [helped] Zu schlagen: { $score }, mit Hilfe
       *[unhelped] Zu schlagen: { $score }
    }
challenge-target-at-par = Zu erreichen: { $score }
challenge-score =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } Minute
               *[other] { $count } Minuten
            }
       *[crossings]
            { $count ->
                [one] { $count } Überquerung
               *[other] { $count } Überquerungen
            }
    }
challenge-beaten = Duell gewonnen! Dein Gegenüber brauchte { $score }.
challenge-matched = Gleichstand: Auch dein Gegenüber brauchte { $score }.
challenge-stands = Dein Gegenüber liegt mit { $score } noch vorn.
challenge-friend-helped = Dein Gegenüber hatte Hilfe.
