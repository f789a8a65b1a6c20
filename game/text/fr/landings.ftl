load-to-landing =
    { $landing ->
        [near] { $items-le } vers la rive proche
        [island] { $items-le } vers l’île
       *[far] { $items-le } vers la rive opposée
    }
trip-to-landing =
    { $landing ->
        [near] Vers la rive proche avec { $items-le }
        [island] Vers l’île avec { $items-le }
       *[far] Vers la rive opposée avec { $items-le }
    }
opening-landing-example = Une bonne première traversée emmène { $trip }.
island-wait = Sur l’un des chemins idéaux, la traversée { $at } laisse { $items-le } attendre sur l’île.
must-go-wrong-way = À un moment, il faut emmener { $items-le } à contresens.
crux-landing =
    { $count ->
        [one] Tout se joue à la traversée { $at }, qui emmène { $trip } : sur { $safe } choix sans danger, seul celui-ci permet le score idéal.
       *[other] Tout se joue à la traversée { $at }, qui emmène { $trip } : sur { $safe } choix sans danger, seuls { $count } permettent le score idéal.
    }
