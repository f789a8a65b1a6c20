stay-aboard-button = Seguir a bordo al llegar
stay-aboard = Los pasajeros seguirán a bordo al llegar.
step-ashore = Los pasajeros bajarán al llegar.
crossed-staying =
    { $side ->
        [near] Cruzaste a la orilla cercana. A bordo: { $items }.
        [island] Cruzaste a la isla. A bordo: { $items }.
       *[far] Cruzaste a la orilla lejana. A bordo: { $items }.
    }
crossed-too-many = { crossed } Con esta marea, a bordo solo hay sitio para { $aboard }.
