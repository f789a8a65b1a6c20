loaded =
    { $craft ->
        [bridge] Vous placez { $items-le } sur le pont.
       *[ferry] Vous embarquez { $items-le }.
    }
unloaded =
    { $craft ->
        [bridge] Vous retirez { $items-le } du pont.
       *[ferry] Vous débarquez { $items-le }.
    }
cleared =
    { $craft ->
        [bridge] Le pont est dégagé.
       *[ferry] La barque est vidée.
    }
empty =
    { $craft ->
        [bridge] Il n’y a personne sur le pont.
       *[ferry] La barque est déjà vide.
    }
turned-back = Demi-tour ! Voici la paire cachée : { $pairs-le }. Le trajet compte pour une traversée.
restarted =
    { $starts_far ->
        [0] Tout est revenu sur la rive proche. Essai { $attempt }.
       *[other] Chacun a retrouvé son point de départ. Essai { $attempt }.
    }
gave-up = La partie est finie.
ask-restart = Recommencer ? Cet essai restera inachevé.
ask-give-up = Abandonner ? Cet essai restera inachevé.
cancel-restart = La partie continue.
cancel-give-up = La partie continue.
wrong-bank =
    { $craft ->
        [bridge] Vous ne pouvez pas choisir { $items-le } : la torche est sur l’autre rive.
       *[ferry]
            { $island ->
                [none] Vous ne pouvez pas embarquer { $items-le } : la barque est sur l’autre rive.
               *[other] Vous ne pouvez pas embarquer { $items-le } : la barque est ailleurs.
            }
    }
full =
    { $craft ->
        [bridge] Pas plus de { $count } à la fois sur le pont. Retirez d’abord quelqu’un.
       *[ferry]
            { $count ->
                [one] La barque est pleine : { $count } place pour cette traversée. Débarquez d’abord un passager.
               *[other] La barque est pleine : { $count } places pour cette traversée. Débarquez d’abord un passager.
            }
    }
needs-load = La barque ne quitte pas la rive proche à vide. Embarquez un passager.
would-strand = Le passeur refuse de laisser ensemble : { $pairs }.
over = Cette partie est finie. Rejouez, ou changez d’énigme.
too-many-trips = Une partie est limitée à { $most_trips } traversées. Recommencez.
unknown = Ce coup n’existe pas dans ce jeu : rien n’a changé.
opening = Touchez un passager pour l’embarquer, puis la barque.
warning-long = Attention : { $count } paires resteraient ensemble, dont { $pairs }.
safe = Aucune paire du panneau ne resterait ensemble.
counters-budget = Traversées : { $used } sur { $budget }. Minimum restant : { $shortest }.
tide-next =
    { $count ->
        [one] Marée : { $count } place maintenant, puis { $then }, en boucle.
       *[other] Marée : { $count } places maintenant, puis { $then }, en boucle.
    }
dead-end = Impasse : d’ici, il n’y a plus de chemin.
crossed =
    { $side ->
        [near] Arrivée sur la rive proche avec { $items-le }.
        [island] Arrivée sur l’île avec { $items-le }.
       *[far] Arrivée sur la rive opposée avec { $items-le }.
    }
crossed-empty =
    { $side ->
        [near] Arrivée à vide sur la rive proche.
       *[far] Arrivée à vide sur la rive opposée.
    }
position =
    { $side ->
        [near] Rive proche : { $near }. Barque (rive proche) : { $ferry }. Rive opposée : { $far }.
       *[far] Rive proche : { $near }. Barque (rive opposée) : { $ferry }. Rive opposée : { $far }.
    }
position-with-bridge =
    { $side ->
        [near] Rive proche : { $near }. Pont, avec la torche sur la rive proche : { $ferry }. Rive opposée : { $far }.
       *[far] Rive proche : { $near }. Pont, avec la torche sur la rive opposée : { $ferry }. Rive opposée : { $far }.
    }
position-with-island =
    { $side ->
        [near] Rive proche : { $near }. Île : { $island }. Rive opposée : { $far }. Barque (rive proche) : { $ferry }.
        [island] Rive proche : { $near }. Île : { $island }. Rive opposée : { $far }. Barque (île) : { $ferry }.
       *[far] Rive proche : { $near }. Île : { $island }. Rive opposée : { $far }. Barque (rive opposée) : { $ferry }.
    }
warning-pairs =
    { $side ->
        [near]
            { $count ->
                [one] Attention : { $pairs-le } resteraient ensemble sur la rive proche.
               *[other] Attention, resteraient ensemble sur la rive proche : { $pairs }.
            }
       *[far]
            { $count ->
                [one] Attention : { $pairs-le } resteraient ensemble sur la rive opposée.
               *[other] Attention, resteraient ensemble sur la rive opposée : { $pairs }.
            }
    }
warning-opening = Embarquez un passager. Partir à vide laisserait ensemble : { $pairs }.
counters =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute écoulée, score idéal { $par }.
               *[other] { $count } minutes écoulées, score idéal { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } traversée, score idéal { $par }.
               *[other] { $count } traversées, score idéal { $par }.
            }
    }
opening-pairs = Embarquez un passager : chaque paire est en danger.
party-empty =
    { $craft ->
        [bridge] Choisissez qui prend la torche.
       *[ferry] Embarquez un rameur.
    }
party-safe =
    { $count ->
        [1] Cette traversée respecte les règles.
       *[other] Les deux traversées respectent les règles.
    }
landing-safe =
    { $landing ->
        [near] La rive proche est sûre.
        [island] L’île est sûre.
       *[far] La rive opposée est sûre.
    }
party-weight = Poids à bord : { $weight } sur { $limit }.
party-minutes =
    { $count ->
        [one] Durée : { $count } minute.
       *[other] Durée : { $count } minutes.
    }
practising = Vous vous entraînez depuis la position choisie. Rien n’est enregistré.
opening-party =
    { $craft ->
        [bridge] Touchez un voyageur pour le mettre sur le pont, puis Traverser.
       *[ferry] Touchez un voyageur pour l’embarquer, puis la barque.
    }
