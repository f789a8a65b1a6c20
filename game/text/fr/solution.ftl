opening-load = Tout chemin idéal commence avec { $items-le } à bord.
opening-load-example = Un bon premier chargement : { $items-le }.
must-return = Plus tard, il faut ramener { $items-le }.
must-return-example = Il faut ramener un passager, par exemple { $items-le }.
must-return-nothing = Il n’y a jamais rien à ramener.
crux =
    { $items-count ->
        [0]
            { $count ->
                [one] Tout se joue à la traversée { $at }, à vide : sur { $safe } chargements sans danger, seul celui-ci permet le score idéal.
               *[other] Tout se joue à la traversée { $at }, à vide : sur { $safe } chargements sans danger, seuls { $count } permettent le score idéal.
            }
       *[other]
            { $count ->
                [one] Tout se joue à la traversée { $at }, avec { $items-le } : sur { $safe } chargements sans danger, seul celui-ci permet le score idéal.
               *[other] Tout se joue à la traversée { $at }, avec { $items-le } : sur { $safe } chargements sans danger, seuls { $count } permettent le score idéal.
            }
    }
crux-surprise =
    { $side ->
        [near] Tout se joue à la traversée { $at } : n’emmenez que { $items-le }, même si vous pourriez charger plus.
       *[far] Tout se joue à la traversée { $at } : revenez avec { $items-le }, même si cela semble défaire votre travail.
    }
tide-pinch = La marée décide à la traversée { $at } : avec { $high } places au lieu de { $seats }, le score idéal serait plus bas.
tide-free = La marée n’ajoute rien au score idéal, si vous profitez bien de ses grandes traversées.
tide-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] Au total, les basses eaux ajoutent { $count } minute au score idéal.
               *[other] Au total, les basses eaux ajoutent { $count } minutes au score idéal.
            }
       *[crossings]
            { $count ->
                [one] Au total, les basses eaux ajoutent { $count } traversée au score idéal.
               *[other] Au total, les basses eaux ajoutent { $count } traversées au score idéal.
            }
    }
trip-made =
    { $items-count ->
        [0]
            { $side ->
                [near] Aller à vide
               *[far] Retour à vide
            }
       *[other]
            { $side ->
                [near] Aller avec { $items-le }
               *[far] Retour avec { $items-le }
            }
    }
trip-turned-back =
    { $items-count ->
        [0]
            { $side ->
                [near] Demi-tour à l’aller, à vide
               *[far] Demi-tour au retour, à vide
            }
       *[other]
            { $side ->
                [near] Demi-tour à l’aller, avec { $items-le }
               *[far] Demi-tour au retour, avec { $items-le }
            }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] La torche est sur la rive proche.
               *[far] La torche est sur la rive opposée.
            }
       *[ferry]
            { $side ->
                [near] La barque est sur la rive proche.
                [island] La barque est à l’île.
               *[far] La barque est sur la rive opposée.
            }
    }
bank-near = Rive proche
bank-island = Île
bank-far = Rive opposée
so-far-minutes =
    { $count ->
        [one] { $count } minute jusqu’ici.
       *[other] { $count } minutes jusqu’ici.
    }
never-together = Ne jamais laisser ensemble : { $pairs }.
ferry-steady =
    { $count ->
        [one] La barque a { $count } place, en plus de celle du passeur.
       *[other] La barque a { $count } places, en plus de celle du passeur.
    }
ferry-tide = Places selon la marée, en boucle : { $seats }.
ferry-rowers = Qui sait ramer : { $items-le }.
ferry-all-row = Tout le monde sait ramer.
weights = Poids : { $figures }.
paces = Minutes : { $figures }.
