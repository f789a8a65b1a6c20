hint-button = Indice
take-back-button = Annuler
help-cost = Aide : pas d’idéal.
help-taken = Avec aide, la victoire compte, pas l’idéal.
help-keys-html = <kbd>?</kbd> donne un indice · <kbd>Z</kbd> annule une traversée
no-help = Avec un passeur, il n’y a ni indice ni retour en arrière.
took-back = Traversée avec { $items-le } annulée.
nothing-to-take-back = Il n’y a aucune traversée à annuler.
practice-began-here = L’entraînement a commencé ici : il n’y a aucune traversée à annuler.
trail-heading = Traversées déjà faites
trail-crossing =
    { $landing ->
        [near] Vers la rive proche avec { $items-le }
        [island] Vers l’île avec { $items-le }
       *[far] Vers la rive opposée avec { $items-le }
    }
hint-who = Indice 1 sur 3 : sur un chemin idéal, { $name-le } est de la prochaine traversée.
hint-aim-opening =
    { $count ->
        [one] Indice 2 sur 3 : visez ceci en { $count } traversée.
       *[other] Indice 2 sur 3 : visez ceci en { $count } traversées.
    }
hint-aim = { hint-aim-opening } Rive proche : { $near }. Rive opposée : { $far }.
hint-aim-with-island = { hint-aim-opening } Rive proche : { $near }. Île : { $island }. Rive opposée : { $far }.
hint-load =
    { $landing ->
        [near] Indice 3 sur 3 : gagnez la rive proche avec seulement { $items-le }.
        [island] Indice 3 sur 3 : gagnez l’île avec seulement { $items-le }.
       *[far] Indice 3 sur 3 : gagnez la rive opposée avec seulement { $items-le }.
    }
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] Indice 3 sur 3 : c’est le bon choix. Gagnez la rive proche.
               *[far] Indice 3 sur 3 : c’est le bon choix. Gagnez la rive opposée.
            }
       *[ferry]
            { $landing ->
                [near] Indice 3 sur 3 : c’est le bon équipage. Gagnez la rive proche.
                [island] Indice 3 sur 3 : c’est le bon équipage. Gagnez l’île.
               *[far] Indice 3 sur 3 : c’est le bon équipage. Gagnez la rive opposée.
            }
    }
hint-dead-end =
    { $count ->
        [one] Indice : d’ici, il n’y a plus de chemin. Annulez { $count } traversée.
       *[other] Indice : d’ici, il n’y a plus de chemin. Annulez { $count } traversées.
    }
hint-too-long =
    { $count ->
        [one] Indice : une partie est limitée à { $most_trips } traversées, et la fin approche. Annulez { $count } traversée.
       *[other] Indice : une partie est limitée à { $most_trips } traversées, et la fin approche. Annulez { $count } traversées.
    }
ended-helped = Réussi, avec aide !
result-helped =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute, avec aide. Score idéal : { $par }.
               *[other] { $count } minutes, avec aide. Score idéal : { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } traversée, avec aide. Score idéal : { $par }.
               *[other] { $count } traversées, avec aide. Score idéal : { $par }.
            }
    }
share-helped = { $heading } : réussi avec aide en { $score }, à l’essai { $attempt }.
challenge-you-helped = Vous avez eu de l’aide.
