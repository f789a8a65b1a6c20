home-preview = Lleva todo al otro lado del río sin dejar sola a una pareja prohibida.
home-title = River Reckoning: acertijos de cruzar el río
home-heading = Que crucen todos.
home-lede = Una barca pequeña y pasajeros que no pueden quedarse juntos.

## The two families of games.

home-family-with-ferryman = Con barquero
home-summary-with-ferryman = Tú eliges qué lleva.
home-play-with-ferryman = Jugar con barquero
home-family-without-ferryman = Sin barquero
home-summary-without-ferryman = Reman los viajeros.
home-play-without-ferryman = Jugar sin barquero
home-play-button = Jugar
home-games-count =
    { $count ->
        [one] { $count } juego, de fácil a difícil
       *[other] { $count } juegos, de fácil a difícil
    }
home-rules-label = Reglas de { $game }
home-summary-cross = Seis cajas, dos asientos y todas las parejas en el cartel. Un descuido y pierdes.
home-summary-reckoning = La marea cambia los asientos de la barca, y hay una pareja oculta.
home-summary-deep = Hasta doce cajas, marea y límite de cruces, para cuando lo demás te sepa a poco.
home-summary-company = Solo algunos saben remar, y algunos no se llevan bien.
home-summary-shores = Viajeros en ambas orillas, o una isla donde esperar.

## The rest of the page.

home-voyage-summary = Un camino guiado, idea por idea.
home-classics-summary = Dieciséis cruces famosos.
home-seed-heading = ¿Tienes una semilla?
home-seed-hint = Una misma palabra da a todos el mismo acertijo.
home-workshop-link = Crea tu propio acertijo
home-set-link = Crea una serie para tu clase
