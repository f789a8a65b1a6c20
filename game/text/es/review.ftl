## Before a review can be shown.

review-not-yet-heading = Aún no hay análisis
review-not-yet-lede = El análisis revelaría la respuesta, así que se abre cuando terminas la partida o te rindes.
review-not-yet-button = Ir al acertijo
review-ask = ¿Mostrar la pareja oculta?
review-ask-why = Sigues jugando este acertijo y no has descubierto su pareja oculta. El análisis la revela.
review-ask-yes = Sí, mostrar el análisis

## Which round this is.

review-title = Análisis: { $puzzle }
review-heading = Análisis de tu partida
review-practice-heading = Análisis de tu práctica
review-attempt = Este fue el intento { $attempt }.
review-earlier = Este fue el intento { $attempt }. Tu partida actual sigue como la dejaste.
review-stale = La partida que analizabas cambió o ya no está guardada.
review-stale-instead = En su lugar, esta es tu última partida terminada.
review-overtaken = Después terminaste otra partida.
review-latest-link = Analizar esa
review-of-practice = Esto fue una práctica, desde antes del cruce { $trip }. No se registra.
review-recorded-link = Analizar tu partida registrada
review-not-practice = Esta es tu partida registrada, no tu práctica.
review-practice-link = Volver a tu práctica
review-dead-end =
    { $count ->
        [one] Esta partida se quedó sin salida tras { $count } cruce.
       *[other] Esta partida se quedó sin salida tras { $count } cruces.
    }
review-idea = La idea
review-hidden = La pareja oculta: { $pairs }.
review-back-button = Volver al acertijo

## Each crossing's verdict.

review-mistakes = Qué salió mal
review-no-mistakes = Todos tus cruces siguieron una ruta óptima.
review-more-mistakes = Hay { $count } más en la lista de todos tus cruces, abajo.
review-trips = Todos tus cruces ({ $count })
review-no-trips = No hiciste ningún cruce.
review-best-and-rules = Una ruta óptima y las reglas
review-side-by-side = Las dos rutas, lado a lado
verdict-best = Óptimo
verdict-wasteful = Rodeo
verdict-fatal = Fatal
verdict-unlucky = Mala suerte
verdict-moot = Ya era tarde
why-best = En una ruta óptima.
why-lost-already = Ya no quedaba ninguna ruta.
why-unlucky = Lo mejor con las parejas que conocías.
why-stranded = Dejó juntos: { $pairs }.
why-turned-back = Topó con la pareja oculta, lo que costó 1 cruce.
why-no-route = No dejó ninguna ruta.
why-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] Costó { $count } minuto.
               *[other] Costó { $count } minutos.
            }
       *[crossings]
            { $count ->
                [one] Costó { $count } cruce.
               *[other] Costó { $count } cruces.
            }
    }
why-short =
    { $count ->
        [one] Costó { $count } cruce y te hizo superar el límite.
       *[other] Costó { $count } cruces y te hizo superar el límite.
    }
better-load =
    { $count ->
        [0] Mejor: ir sin carga.
       *[other] Mejor: { $items }.
    }
to-go =
    { $unit ->
        [minutes]
            { $count ->
                [one] Por delante: { $count } minuto.
               *[other] Por delante: { $count } minutos.
            }
       *[crossings]
            { $count ->
                [one] Por delante: { $count } cruce.
               *[other] Por delante: { $count } cruces.
            }
    }
to-go-none = Por delante: ninguna ruta.
review-gave-up-here = Te rendiste aquí, cuando aún se podía ganar.
practice-from = Reintentar desde aquí
practice-from-name = Reintentar desde aquí, antes del cruce { $trip }

## The chart.

review-chart-heading = Distancia a la meta
chart-label =
    { $unit ->
        [minutes] El mínimo de minutos que faltaba tras cada uno de tus cruces, junto a una ruta óptima. La lista de tus cruces da las mismas cifras.
       *[crossings] El mínimo de cruces que faltaba tras cada uno de tus cruces, junto a una ruta óptima. La lista de tus cruces da las mismas cifras.
    }
chart-key =
    { $unit ->
        [minutes] Minutos que faltan. La línea continua es la tuya. La discontinua es una ruta óptima, que empieza en { $par }.
       *[crossings] Cruces que faltan. La línea continua es la tuya. La discontinua es una ruta óptima, que empieza en { $par } y baja de uno en uno.
    }
chart-no-route = sin ruta
review-trips-made = cruces hechos

## The two routes, side by side.

route-yours = Tu ruta
route-best = Una ruta óptima
route-at = { $name }: { $trip }
route-ended =
    { $count ->
        [one] { $name }: terminó tras { $count } cruce
       *[other] { $name }: terminó tras { $count } cruces
    }
steps-start = Lado a lado: el inicio
steps-at = Lado a lado: cruce { $step } de { $last }
review-previous-trip = Cruce anterior
review-next-trip = Cruce siguiente
review-start = Al inicio
review-end = Al final
