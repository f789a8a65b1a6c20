map-heading = El mapa
map-title = Mapa: { $puzzle }
map-link = Ver su mapa
map-link-why = Ver por qué en su mapa
map-open = Abrir el mapa
map-open-hint = Puedes recorrerlo paso a paso e imprimirlo.
map-withheld = Tienes una partida abierta de este acertijo, así que el mapa pregunta antes de mostrarse.

## Asking first.

map-ask = ¿Mostrar la respuesta?
map-ask-playing = Tienes una partida abierta de este acertijo. Su mapa muestra todas las formas de ganar.
map-ask-unplayed = No has terminado este acertijo. Su mapa muestra todas las formas de ganar.
map-ask-hidden = También revela la pareja oculta.
map-ask-no = No, quiero jugar
map-ask-yes = Sí, mostrar el mapa

## The page.

map-views = Formas de ver el mapa
map-view-explore = Explorar
map-view-breadth = En anchura
map-view-depth = En profundidad
map-view-blanks = Para completar
map-print = Imprimir
map-blanks-positions =
    { $craft ->
        [bridge] En cada recuadro vacío, dibuja dónde está cada uno, y la linterna. Cada línea indica quién cruza.
       *[ferry] En cada recuadro vacío, dibuja dónde está cada uno, y la barca. Cada línea indica quién cruza.
    }
map-blanks-all =
    { $craft ->
        [bridge] En cada recuadro vacío, dibuja dónde está cada uno, y la linterna. En cada línea, indica quién cruza.
       *[ferry] En cada recuadro vacío, dibuja dónde está cada uno, y la barca. En cada línea, indica quién cruza.
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] Dejar también las líneas en blanco
       *[ferry] Dejar también las cargas en blanco
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] Mostrar quién cruza
       *[ferry] Mostrar las cargas
    }
map-pupil-name = Nombre:
map-strips = El mapa se imprime en tiras. Cada una termina en unas posiciones atenuadas, desde las que sigue la próxima.
map-choose =
    { $craft ->
        [bridge] Elige una posición para ver quién puede cruzar.
       *[ferry] Elige una posición para ver todas sus cargas posibles.
    }
map-not-found = Esa posición no está en este mapa.
map-rules = Las reglas
map-play = Jugar este acertijo
map-lesson = Una clase sobre búsqueda, para docentes
map-drawing = El mapa. Cada posición es un enlace.

## What the map shows.

map-whole =
    { $count ->
        [one] Con cruces seguros no se sale del inicio: { $count } posición.
       *[other] Con cruces seguros se llega a { $count } posiciones, y el mapa las muestra todas.
    }
map-part = Este acertijo es demasiado grande para dibujarlo entero. El mapa muestra { $count } posiciones de sus rutas óptimas o cercanas a ellas, y algunos de sus cruces.
map-part-unsolvable = Este acertijo es demasiado grande para dibujarlo entero. El mapa muestra { $count } posiciones de una ruta que llega lo más lejos posible, o cercanas a ella.
map-dead-ends =
    { $count ->
        [0] Ninguna es un callejón sin salida.
        [one] { $count } de ellas es un callejón sin salida.
       *[other] { $count } de ellas son callejones sin salida.
    }
map-unsolvable = Ninguna ruta llega a la meta. El máximo que puede llegar al otro lado es { $count } de { $size }, como en la posición { $number }.
map-no-first-crossing = No hay ningún primer cruce permitido, así que el acertijo no tiene solución.
map-broken-start = La regla { $number } se rompe antes de que nadie cruce, así que el acertijo no tiene solución.
map-kept = Seguiste una ruta óptima.
map-left = Tu ruta se apartó de las óptimas en el cruce { $at }.
map-entered = Entró en un callejón sin salida en el cruce { $at }.
map-stranded = Dejó junta una pareja prohibida en el cruce { $at }.
map-route-cut = Solo se dibujan tus primeros { $count } cruces.
map-kinds =
    { $count ->
        [one] Nada distingue a estos, así que cuentan como un solo tipo: { $kinds }.
       *[other] Nada distingue a los de cada grupo, así que cada grupo cuenta como un solo tipo: { $kinds }.
    }

## The key.

map-key = Leyenda
map-key-card =
    { $craft ->
        [bridge] Arriba, la orilla lejana; abajo, la cercana. La linterna está en la más clara.
       *[ferry] Arriba, la orilla lejana; abajo, la cercana. La barca está en la más clara.
    }
map-key-card-island = De arriba abajo: orilla lejana, isla y orilla cercana. La barca está en la más clara.
map-key-best = Una ruta óptima
map-key-yours = Tu ruta, con los cruces que terminaron en cada posición
map-key-rival = La ruta de tu rival
map-key-goal = La meta
map-key-dead = Sin salida
map-key-arrow = Sentido único
map-key-seats = El número de la barca indica sus asientos
map-key-lit = Cómo llegó aquí la búsqueda
map-key-frontier = En la frontera
map-key-visited = Visitada

## Each position and line, in words.

map-in-words = El mapa en palabras
map-position = Posición { $number }
map-position-is = Posición { $number }. { $facts }
map-landing =
    { $landing ->
        [near] Orilla cercana: { $items }.
        [island] Isla: { $items }.
       *[far] Orilla lejana: { $items }.
    }
map-tide =
    { $count ->
        [one] Tiene { $count } asiento, en el turno { $turn } de los { $turns } de la marea.
       *[other] Tiene { $count } asientos, en el turno { $turn } de los { $turns } de la marea.
    }
map-goal = Esta es la meta.
map-dead-end = Sin salida.
map-lost = Aquí perdiste la partida.
map-blank = En blanco.
map-on-best = En una ruta óptima.
map-on-rival = En la ruta de tu rival.
map-on-yours =
    { $count ->
        [one] Estuviste aquí tras el cruce { $trips }.
       *[other] Estuviste aquí tras estos cruces: { $trips }.
    }
map-state =
    { $state ->
        [chosen] Elegida.
        [current] Recién visitada.
        [visited] Visitada.
        [frontier] En la frontera.
       *[unfound] Aún sin descubrir.
    }
map-load =
    { $count ->
        [0]
            { $landing ->
                [near] A la orilla cercana sin carga
                [island] A la isla sin carga
               *[far] A la orilla lejana sin carga
            }
       *[other]
            { $landing ->
                [near] A la orilla cercana con { $items-definite }
                [island] A la isla con { $items-definite }
               *[far] A la orilla lejana con { $items-definite }
            }
    }
map-load-timed =
    { $count ->
        [one] { $load } ({ $count } minuto)
       *[other] { $load } ({ $count } minutos)
    }
map-exit = { $load }: posición { $number }.
map-exit-blank = Un cruce lleva a la posición { $number }.

## The loads from a chosen position.

map-loads =
    { $craft ->
        [bridge] Cruces posibles: { $allowed } de { $count }.
       *[ferry]
            { $count ->
                [0] De aquí no sale ninguna carga.
                [one] Puede cruzar { $allowed } de { $count } carga.
               *[other] Cargas que pueden cruzar: { $allowed } de { $count }.
            }
    }
map-leads-to = Lleva a la posición { $number }
map-leads-off = Lleva fuera de esta parte del mapa.
map-strands = Nunca dejes juntos: { $pairs }.
map-needs-load = La barca no puede ir vacía a la ida.
map-no-rower = Nadie a bordo sabe remar.
map-too-heavy = Pesa { $weight } y la barca aguanta { $limit }.
map-breaks-rule =
    { $place ->
        [near] Rompe la regla { $number } en la orilla cercana.
        [island] Rompe la regla { $number } en la isla.
        [far] Rompe la regla { $number } en la orilla lejana.
       *[aboard] Rompe la regla { $number } en la barca.
    }
map-rule = Regla { $number }: { $rule }
map-loads-page = Página { $page } de { $pages }
map-loads-earlier = Cargas anteriores
map-loads-later = Más cargas

## A search, step by step. $search is "breadth" or "depth".

search-step =
    { $search ->
        [breadth] Búsqueda en anchura: paso { $step } de { $last }
       *[depth] Búsqueda en profundidad: paso { $step } de { $last }
    }
search-back = Atrás
search-next = Siguiente paso
search-end = Al final
search-restart = Reiniciar
search-frontier =
    { $search ->
        [breadth] Frontera, una cola ({ $count })
       *[depth] Frontera, una pila ({ $count })
    }
search-visited = Visitadas ({ $count })
search-begins =
    { $search ->
        [breadth] La frontera solo contiene el inicio. Cada paso visita la posición que lleva más tiempo esperando.
       *[depth] La frontera solo contiene el inicio. Cada paso visita la posición que se descubrió en último lugar.
    }
search-visits =
    { $count ->
        [0] Se visita la posición { $number }. No lleva a nada nuevo.
        [one]
            { $search ->
                [breadth] Se visita la posición { $number } y se pone { $count } posición nueva al final de la cola.
               *[depth] Se visita la posición { $number } y se pone { $count } posición en lo alto de la pila.
            }
       *[other]
            { $search ->
                [breadth] Se visita la posición { $number } y se ponen { $count } posiciones nuevas al final de la cola.
               *[depth] Se visita la posición { $number } y se ponen { $count } posiciones en lo alto de la pila.
            }
    }
search-found =
    { $count ->
        [one] La posición { $number } es la meta, hallada por una ruta de { $count } cruce.
       *[other] La posición { $number } es la meta, hallada por una ruta de { $count } cruces.
    }
search-minutes =
    { $count ->
        [one] Esta búsqueda ignora el tiempo: su ruta tarda { $count } minuto y el mínimo es { $par }.
       *[other] Esta búsqueda ignora el tiempo: su ruta tarda { $count } minutos y el mínimo es { $par }.
    }
search-exhausted = Se visita la posición { $number }. La frontera está vacía y la meta no apareció.
search-of-part = La búsqueda se limita a la parte dibujada y omite los demás cruces, así que el orden, los recuentos y el resultado pueden ser otros en el acertijo completo.
