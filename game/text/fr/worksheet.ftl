qr-code = Code QR
sheet-goal = Faites tout passer de la rive proche à la rive opposée. Une traversée n’emporte pas plus de passagers qu’elle n’a de places, et le passeur n’en occupe aucune.
sheet-empty-either = La barque peut traverser à vide dans les deux sens.
sheet-empty-back = La barque peut revenir à vide, mais jamais faire l’aller à vide.
sheet-par =
    { $count ->
        [one] On peut réussir en { $count } traversée.
       *[other] On peut réussir en { $count } traversées.
    }
sheet-budget =
    { $count ->
        [one] On peut réussir en { $count } traversée, et vous avez droit à { $budget }.
       *[other] On peut réussir en { $count } traversées, et vous avez droit à { $budget }.
    }
sheet-title = Fiche : { $puzzle }
sheet-overleaf = Continuez au verso. Les places se répètent : { $tide }.
sheet-print = Imprimer
sheet-hide-answer-button = Retirer la solution
sheet-show-answer-button = Ajouter la solution, sur une page à part
sheet-play = Jouer
sheet-qr-caption = Scannez pour jouer
sheet-rules = Les règles
sheet-key-heading = Le sens des signes
sheet-key-marks = ▶ départ, ⚑ but, ⇄ traversées, ★ meilleur score possible, ✓ permis, ✗ interdit
sheet-place-in-set = Énigme { $number } sur { $count }
sheet-needs-oar = Il faut un rameur dans la barque.
sheet-mat =
    { $craft ->
        [bridge] Une rivière, deux rives et un pont, où déplacer les pions découpés
       *[ferry] Une rivière, deux rives et une barque, où déplacer les pions découpés
    }
sheet-trip = Traversée
sheet-seats =
    { $craft ->
        [bridge] Au plus
       *[ferry] Places
    }
sheet-aboard =
    { $craft ->
        [bridge] Qui traverse
       *[ferry] À bord
    }
sheet-cut-outs-heading = À découper
sheet-answer = La solution
sheet-goal-party = Faites passer tout le monde en barque de la rive proche à la rive opposée. Chacun à bord occupe une place.
sheet-goal-bridge = Faites passer tout le monde par le pont, de la rive proche à la rive opposée.
sheet-goal-two-shores = Amenez chacun en face de sa rive de départ. La barque part de la rive proche, et peut finir n’importe où. Chacun à bord occupe une place.
sheet-rules-hold = Chaque règle vaut sur les deux rives et à bord, et ceux qui accostent comptent aussitôt.
sheet-rules-hold-island = Chaque règle vaut sur les deux rives, sur l’île et à bord, et ceux qui accostent comptent aussitôt.
sheet-mat-island = Une rivière, deux rives, une île et une barque, où déplacer les pions découpés
sheet-lands-at = Arrivée
sheet-minutes =
    { $count ->
        [one] On peut réussir en { $count } minute.
       *[other] On peut réussir en { $count } minutes.
    }
sketch-pair = Ne laissez jamais { $name-le } avec { $others-le }.
sketch-seats = Places : { $seats }
sketch-starts-far =
    { $count ->
        [one] Sur la rive opposée, { $items-le } attend de passer sur la rive proche.
       *[other] Sur la rive opposée, { $items-le } attendent de passer sur la rive proche.
    }
sketch-island-beside = La barque peut aller de toute escale à toute autre, et chacun peut attendre sur l’île.
sketch-island-between = Chaque traversée part de l’île ou y arrive, et chacun peut y attendre.
sketch-bound-near = vers la rive proche
sketch-bound-far = vers la rive opposée
