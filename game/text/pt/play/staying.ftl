stay-aboard-button =
    { $craft ->
        [bridge] Ficar na ponte ao chegar
       *[ferry] Ficar a bordo ao chegar
    }
stay-aboard =
    { $craft ->
        [bridge] Quem atravessar ficará na ponte.
       *[ferry] Os passageiros ficarão a bordo ao chegar.
    }
step-ashore =
    { $craft ->
        [bridge] Quem atravessar sairá da ponte.
       *[ferry] Os passageiros descerão ao chegar.
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] Você foi para a margem de cá. Ainda na ponte: { $items }.
               *[far] Você foi para a margem de lá. Ainda na ponte: { $items }.
            }
       *[ferry]
            { $side ->
                [near] Você foi para a margem de cá. Ainda a bordo: { $items }.
                [island] Você foi para a ilha. Ainda a bordo: { $items }.
               *[far] Você foi para a margem de lá. Ainda a bordo: { $items }.
            }
    }
crossed-too-many = { crossed } Com esta maré, só há lugar a bordo para { $aboard }.
