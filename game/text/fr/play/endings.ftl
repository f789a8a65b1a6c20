ended-won = Tout le monde est passé !
ended-at-par = Score idéal !
ended-stranded = Laissés ensemble
ended-short = Budget épuisé
ended-stuck = Sans issue
ended-gave-up = Vous avez abandonné
spoken-loss = { $headline }. { $result }
result-short =
    { $count ->
        [one] Il vous manque { $count } traversée : le meilleur chemin en demande encore { $shortest }, et il vous en reste { $left }. Score idéal : { $par }.
       *[other] Il vous manque { $count } traversées : le meilleur chemin en demande encore { $shortest }, et il vous en reste { $left }. Score idéal : { $par }.
    }
result-stuck = D’ici, la marée ne laisse aucun chemin. Score idéal : { $par }.
revealed = La paire cachée : { $pairs-le }.
share = { $heading }. Ferez-vous passer tout le monde ? { $link }
result-stranded =
    { $side ->
        [near]
            { $count ->
                [one] Vous avez laissé { $pairs-le } ensemble sur la rive proche. Score idéal : { $par }.
               *[other] Vous avez laissé ensemble sur la rive proche : { $pairs }. Score idéal : { $par }.
            }
       *[far]
            { $count ->
                [one] Vous avez laissé { $pairs-le } ensemble sur la rive opposée. Score idéal : { $par }.
               *[other] Vous avez laissé ensemble sur la rive opposée : { $pairs }. Score idéal : { $par }.
            }
    }
result-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute, pour un idéal de { $par }.
               *[other] { $count } minutes, pour un idéal de { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } traversée, pour un idéal de { $par }.
               *[other] { $count } traversées, pour un idéal de { $par }.
            }
    }
result-over-par =
    { $unit ->
        [minutes] { $count } minutes, soit { $extra } de plus que l’idéal ({ $par }).
       *[crossings] { $count } traversées, soit { $extra } de plus que l’idéal ({ $par }).
    }
result-turned-back =
    { $extra ->
        [0] { $count } traversées : l’idéal ({ $par }), plus 1 pour trouver la paire cachée.
       *[other] { $count } traversées : l’idéal ({ $par }), plus { $extra } de trop, plus 1 pour trouver la paire cachée.
    }
result-gave-up =
    { $unit ->
        [minutes]
            { $count ->
                [one] Vous avez arrêté après { $count } minute. Score idéal : { $par }.
               *[other] Vous avez arrêté après { $count } minutes. Score idéal : { $par }.
            }
       *[crossings]
            { $count ->
                [one] Vous avez arrêté après { $count } traversée. Score idéal : { $par }.
               *[other] Vous avez arrêté après { $count } traversées. Score idéal : { $par }.
            }
    }
next-stage = Étape suivante
next-voyage = Le Voyage
next-set = Retour au parcours
next-classic = Autre classique
next-new = Autre énigme
next-review = Retour au bilan
daily-streak =
    { $count ->
        [one] Série : { $count } jour.
       *[other] Série : { $count } jours.
    }
daily-next = Prochain défi dans { $hours } h { $minutes } min.
share-daily = { $site }, défi nº { $number }
share-par = { $heading } : score idéal, à l’essai { $attempt }.
share-over = { $heading } : réussi, { $count } de plus que l’idéal, à l’essai { $attempt }.
share-over-minutes =
    { $count ->
        [one] { $heading } : réussi, { $count } minute de plus que l’idéal, à l’essai { $attempt }.
       *[other] { $heading } : réussi, { $count } minutes de plus que l’idéal, à l’essai { $attempt }.
    }
share-lost = { $heading } : la rivière a gagné l’essai { $attempt }.
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜
