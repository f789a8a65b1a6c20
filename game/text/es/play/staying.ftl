stay-aboard-button =
    { $craft ->
        [bridge] Seguir en el puente al llegar
       *[ferry] Seguir a bordo al llegar
    }
stay-aboard =
    { $craft ->
        [bridge] Quienes crucen seguirán en el puente.
       *[ferry] Los pasajeros seguirán a bordo al llegar.
    }
step-ashore =
    { $craft ->
        [bridge] Quienes crucen saldrán del puente.
       *[ferry] Los pasajeros bajarán al llegar.
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] Cruzaste a la orilla cercana. En el puente: { $items }.
               *[far] Cruzaste a la orilla lejana. En el puente: { $items }.
            }
       *[ferry]
            { $side ->
                [near] Cruzaste a la orilla cercana. A bordo: { $items }.
                [island] Cruzaste a la isla. A bordo: { $items }.
               *[far] Cruzaste a la orilla lejana. A bordo: { $items }.
            }
    }
crossed-too-many = { crossed } Con esta marea, a bordo solo hay sitio para { $aboard }.
