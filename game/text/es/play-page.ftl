counter-budget-html = <b><span id="crossings">{ $used }</span> de <span id="budget">{ $budget }</span></b> cruces
scene-label = El río
waiting-for-server = Esperando al servidor…
cast-off-risky = Un error y pierdes
cast-off-too-soon = Aún no
cast-off-unwarned = La barca no salió porque este cruce puede hacerte perder. Mira bien y zarpa.
pair-and = y
share-done = Copiado
share-copied = Copiado. Pégalo donde quieras.
share-selected = El texto está seleccionado. Cópialo para compartirlo.
review-link = Análisis
spoiler = (revela la pareja oculta)
play-preview = Lleva los { $count } elementos al otro lado del río sin dejar sola a una pareja prohibida. ¿Lograrás el mínimo?
counter-shortest-label = mínimo desde aquí
tide-heading = Marea
notice-hidden-pair = Hay una pareja oculta
new-puzzle-button = Otro acertijo
give-up-button = Rendirse
cancel-button = No, seguir
position-heading = La posición
position-button = Leer la posición
share-heading = Comparte este acertijo
share-button = Compartir
worksheet-link = Imprimir una ficha
workshop-copy-link = Editar una copia
keys-help-html = Con el foco en el tablero: <kbd>←</kbd> <kbd>→</kbd> mueven el foco · <kbd>Enter</kbd> o la letra o el número de un elemento lo elige · <kbd>↑</kbd> <kbd>↓</kbd> para cruzar · <kbd>Esc</kbd> anula la elección · <kbd>P</kbd> lee la posición · <kbd>N</kbd> hace que el lector de pantalla lea el cartel
party-preview = Lleva a los { $count } viajeros al otro lado del río sin romper ninguna regla. ¿Lograrás el mínimo?
counter-minutes = min
tag-weight = peso
tag-minutes = minutos
tide-repeats = se repite
can-row = sabe remar
review-last = Analizar la última partida
practice-banner = Práctica: no se registra.
intro-party = Haz que crucen los { $count } viajeros sin romper ninguna regla.
intro = Haz que crucen los { $count } elementos sin dejar junta ninguna pareja de la lista.
intro-seats =
    { $craft ->
        [bridge] El puente aguanta a { $count } a la vez.
       *[ferry]
            { $count ->
                [one] La barca tiene { $count } asiento.
               *[other] La barca tiene { $count } asientos.
            }
    }
intro-keys = El primer enlace va al tablero. Flecha derecha avanza, Enter elige, flecha arriba cruza. N lee el cartel.
intro-island-keys = Si hay dos destinos, flecha arriba va al más lejano, y flecha abajo, al más cercano.
intro-device = Haz que crucen todos, respetando el cartel.
landing = Tras el cruce:
skip-to-board = Saltar al tablero
sound = Sonido
down-holds = Con esa carga perderías: la flecha abajo no zarpa. La flecha arriba, sí.
