stay-aboard-button =
    { $craft ->
        [bridge] Rester sur le pont à l’arrivée
       *[ferry] Rester à bord à l’arrivée
    }
stay-aboard =
    { $craft ->
        [bridge] Ceux qui traversent resteront sur le pont.
       *[ferry] Les passagers resteront à bord à l’arrivée.
    }
step-ashore =
    { $craft ->
        [bridge] Ceux qui traversent quitteront le pont.
       *[ferry] Les passagers débarqueront à l’arrivée.
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] Arrivée sur la rive proche. Encore sur le pont : { $items }.
               *[far] Arrivée sur la rive opposée. Encore sur le pont : { $items }.
            }
       *[ferry]
            { $side ->
                [near] Arrivée sur la rive proche. Encore à bord : { $items }.
                [island] Arrivée sur l’île. Encore à bord : { $items }.
               *[far] Arrivée sur la rive opposée. Encore à bord : { $items }.
            }
    }
crossed-too-many = { crossed } La marée ne permet d’en garder que { $aboard } à bord.
