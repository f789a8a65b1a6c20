ended-won = ¡Cruzaron todos!
ended-at-par = ¡Cruce perfecto!
ended-stranded = Quedaron juntos
ended-short = Sin cruces
ended-stuck = Sin salida
ended-gave-up = Te rendiste
spoken-loss = { $headline }. { $result }
result-short =
    { $count ->
        [one] Te falta { $count } cruce: la mejor ruta necesita { $shortest } más y solo dispones de { $left }. El mínimo es { $par }.
       *[other] Te faltan { $count } cruces: la mejor ruta necesita { $shortest } más y solo dispones de { $left }. El mínimo es { $par }.
    }
result-stuck = La marea no deja ninguna ruta desde aquí. El mínimo es { $par }.
revealed = La pareja oculta era: { $pairs }.
share = { $heading }. ¿Puedes hacer que crucen todos? { $link }
result-stranded =
    { $side ->
        [near]
            { $count ->
                [one] Dejaste esta pareja en la orilla cercana: { $pairs }. El mínimo es { $par }.
               *[other] Dejaste estas parejas en la orilla cercana: { $pairs }. El mínimo es { $par }.
            }
       *[far]
            { $count ->
                [one] Dejaste esta pareja en la orilla lejana: { $pairs }. El mínimo es { $par }.
               *[other] Dejaste estas parejas en la orilla lejana: { $pairs }. El mínimo es { $par }.
            }
    }
result-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minuto: el mínimo es { $par }.
               *[other] { $count } minutos: el mínimo es { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } cruce: el mínimo es { $par }.
               *[other] { $count } cruces: el mínimo es { $par }.
            }
    }
result-over-par =
    { $unit ->
        [minutes] { $count } minutos: los { $par } del mínimo y { $extra } de más.
       *[crossings] { $count } cruces: los { $par } del mínimo y { $extra } de más.
    }
result-turned-back =
    { $extra ->
        [0] { $count } cruces: los { $par } del mínimo y 1 para descubrir la pareja oculta.
       *[other] { $count } cruces: los { $par } del mínimo, { $extra } de más y 1 para descubrir la pareja oculta.
    }
result-gave-up =
    { $unit ->
        [minutes]
            { $count ->
                [one] Paraste tras { $count } minuto. El mínimo es { $par }.
               *[other] Paraste tras { $count } minutos. El mínimo es { $par }.
            }
       *[crossings]
            { $count ->
                [one] Paraste tras { $count } cruce. El mínimo es { $par }.
               *[other] Paraste tras { $count } cruces. El mínimo es { $par }.
            }
    }
next-stage = Siguiente etapa
next-voyage = La Travesía
next-set = Volver a la serie
next-classic = Otro clásico
next-new = Nuevo acertijo
next-review = Volver al análisis
daily-streak =
    { $count ->
        [one] Racha: { $count } día.
       *[other] Racha: { $count } días.
    }
daily-next = Próximo reto en { $hours } h { $minutes } min.
share-daily = { $site }, reto diario n.º { $number }
share-par = { $heading }: resuelto con el mínimo, en el intento { $attempt }.
share-over = { $heading }: resuelto con { $count } más que el mínimo, en el intento { $attempt }.
share-over-minutes =
    { $count ->
        [one] { $heading }: resuelto con { $count } minuto más que el mínimo, en el intento { $attempt }.
       *[other] { $heading }: resuelto con { $count } minutos más que el mínimo, en el intento { $attempt }.
    }
share-lost = { $heading }: el río ganó el intento { $attempt }.
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜
