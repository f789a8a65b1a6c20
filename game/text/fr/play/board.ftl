seats =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
way-near = aller
way-far = retour
tide-step =
    { $ahead ->
        [0] maintenant : { tide-seats }
       *[other] puis : { tide-seats }
    }
tide-seats =
    { $side ->
        [near] { seats } à l’aller
        [far] { seats } au retour
       *[any] { seats }
    }
sign-near = Rive proche
sign-island = Île
sign-far = Rive opposée
item-lettered = { $letter }, { $shape }
item-named = { $name }, { $letter }, { $shape }
item-at-risk = { $label }, en danger
cast-off =
    { $craft ->
        [bridge] Traverser
       *[ferry] Partir
    }
cast-off-to-near = Rive proche
cast-off-to-island = Île
cast-off-to-far = En face
cast-off-losing = Partir et perdre
cast-off-losing-name = Partir et perdre la partie
cast-off-over =
    { $craft ->
        [bridge] Au repos
       *[ferry] À quai
    }
clear-button =
    { $craft ->
        [bridge] Dégager
       *[ferry] Vider
    }
clear-button-name =
    { $craft ->
        [bridge] Dégager le pont
       *[ferry] Vider la barque
    }
ferry-sign =
    { $craft ->
        [bridge] Pont
       *[ferry] Barque
    }
restart = Recommencer
restart-over = Rejouer
confirm-restart = Oui, recommencer
confirm-give-up = Oui, abandonner
where-near = sur la rive proche
where-island = sur l’île
where-far = sur la rive opposée
where-ferry =
    { $craft ->
        [bridge] sur le pont
       *[ferry] dans la barque
    }
item = { $name }, { $where }
cast-off-name =
    { $craft ->
        [bridge]
            { $landing ->
                [near] Traverser vers la rive proche avec { $items-le }
               *[far] Traverser vers la rive opposée avec { $items-le }
            }
       *[ferry]
            { $items-count ->
                [0]
                    { $landing ->
                        [near] Partir à vide vers la rive proche
                        [island] Partir à vide vers l’île
                       *[far] Partir à vide vers la rive opposée
                    }
               *[other]
                    { $landing ->
                        [near] Partir vers la rive proche avec { $items-le }
                        [island] Partir vers l’île avec { $items-le }
                       *[far] Partir vers la rive opposée avec { $items-le }
                    }
            }
    }
cast-off-barred-name = { $label }, interdit
cast-off-risky-name = { $label }. Un mauvais chargement peut faire perdre la partie
item-bound =
    { $goal ->
        [near] { $label }, doit finir sur la rive proche
       *[far] { $label }, doit finir sur la rive opposée
    }
item-key = { $label }, touche { $key }
item-rows = { $label }, sait ramer
item-cannot-row = { $label }, ne sait pas ramer
item-weight = { $label }, pèse { $weight }
item-minutes =
    { $count ->
        [one] { $label }, met { $count } minute
       *[other] { $label }, met { $count } minutes
    }
crossings-label =
    { $count ->
        [one] traversée
       *[other] traversées
    }
par-label = idéal
par-label-minutes = min idéal
