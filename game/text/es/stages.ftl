## The Voyage's chapters.

chapter-shore = A zarpar
chapter-shore-idea = Una muestra de cada tipo de cruce. Con las cajas marcadas con letras, dejar junta una pareja te hace perder.
chapter-rowers = ¿Quién rema?
chapter-rowers-idea = Sin barquero, alguien tiene que remar siempre de vuelta.
chapter-back = Traer de vuelta
chapter-back-idea = A veces el pasajero conflictivo tiene que volver contigo.
chapter-weight = El peso
chapter-weight-idea = Los más ligeros van y vienen.
chapter-hidden = La pareja oculta
chapter-hidden-idea = Hay una pareja que no conoces hasta que topas con ella.
chapter-budget = Los conflictivos
chapter-budget-idea = Descubre quién causa más problemas y planea a partir de ahí. Con las cajas solo te sobran cuatro cruces.
chapter-time = El tiempo
chapter-time-idea = Cuenta minutos, no cruces.
chapter-keepers = Vigilantes
chapter-keepers-idea = Algunos solo se portan bien si su vigilante los mira.
chapter-shores = Dos orillas
chapter-shores-idea = Hay viajeros en ambas orillas, así que la vuelta también lleva pasajeros.
chapter-tide = La marea
chapter-tide-idea = Los asientos cambian de un cruce a otro. Aprovecha los cruces con más sitio.
chapter-numbers = Mayorías
chapter-numbers-idea = No importa quiénes están juntos, sino cuántos.
chapter-island = La isla
chapter-island-idea = Cuando ninguna orilla es segura, hay un tercer lugar donde esperar.
chapter-sea = Mar abierto
chapter-sea-idea = Lo más difícil que tenemos.

## Marks.

stage-won = ganado
stage-par = ganado con el mínimo

## A list of stages.

set-game = Juego
stages-onward = Jugar la siguiente etapa
stages-tally-html = <b id="stages-won">{ $won }</b> de { $count } ganados
stages-key = ✓ ganado, ★ ganado con el mínimo
voyage-lede = { $count } acertijos, desde la primera lección hasta el más difícil. Cada capítulo trae una idea. Nada está bloqueado: empieza donde quieras.
stage-of-voyage = Travesía { $number }/{ $count }
