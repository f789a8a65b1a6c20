stay-aboard-button = Rester à bord à l’arrivée
stay-aboard = Les passagers resteront à bord à l’arrivée.
step-ashore = Les passagers débarqueront à l’arrivée.
crossed-staying =
    { $side ->
        [near] Arrivée sur la rive proche. Encore à bord : { $items }.
        [island] Arrivée sur l’île. Encore à bord : { $items }.
       *[far] Arrivée sur la rive opposée. Encore à bord : { $items }.
    }
crossed-too-many = { crossed } La marée ne permet d’en garder que { $aboard } à bord.
