stay-aboard-button = Ficar a bordo ao chegar
stay-aboard = Os passageiros ficarão a bordo ao chegar.
step-ashore = Os passageiros descerão ao chegar.
crossed-staying =
    { $side ->
        [near] Você foi para a margem de cá. Ainda a bordo: { $items }.
        [island] Você foi para a ilha. Ainda a bordo: { $items }.
       *[far] Você foi para a margem de lá. Ainda a bordo: { $items }.
    }
crossed-too-many = { crossed } Com esta maré, só há lugar a bordo para { $aboard }.
