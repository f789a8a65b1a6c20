ended-won = Alle sind drüben!
ended-at-par = Drüben, mit Par!
ended-stranded = Allein gelassen
ended-short = Zu wenig Überquerungen
ended-stuck = Festgefahren
ended-gave-up = Aufgegeben
spoken-loss = { $headline }. { $result }
result-short =
    { $count ->
        [one] Dir fehlt { $count } Überquerung: Der beste Weg braucht noch { $shortest }, du hast noch { $left }. Par ist { $par }.
       *[other] Dir fehlen { $count } Überquerungen: Der beste Weg braucht noch { $shortest }, du hast noch { $left }. Par ist { $par }.
    }
result-stuck = Die Gezeiten lassen von hier keinen Weg. Par ist { $par }.
revealed = Das geheime Paar war: { $pairs }.
share = { $heading }. Bringst du alle hinüber? { $link }
result-stranded =
    { $side ->
        [near]
            { $count ->
                [one] Am Startufer hast du { $pairs } zusammen zurückgelassen. Par ist { $par }.
               *[other] Am Startufer blieben zusammen zurück: { $pairs }. Par ist { $par }.
            }
       *[far]
            { $count ->
                [one] Am Zielufer hast du { $pairs } zusammen zurückgelassen. Par ist { $par }.
               *[other] Am Zielufer blieben zusammen zurück: { $pairs }. Par ist { $par }.
            }
    }
result-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } Minute: Par { $par }.
               *[other] { $count } Minuten: Par { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } Überquerung: Par { $par }.
               *[other] { $count } Überquerungen: Par { $par }.
            }
    }
result-over-par =
    { $unit ->
        [minutes] { $count } Minuten: Par { $par }, plus { $extra } extra.
       *[crossings] { $count } Überquerungen: Par { $par }, plus { $extra } extra.
    }
result-turned-back =
    { $extra ->
        [0] { $count } Überquerungen: Par { $par }, plus 1 für das geheime Paar.
       *[other] { $count } Überquerungen: Par { $par }, plus { $extra } extra, plus 1 für das geheime Paar.
    }
result-gave-up =
    { $unit ->
        [minutes]
            { $count ->
                [one] Du hast nach { $count } Minute aufgehört. Par ist { $par }.
               *[other] Du hast nach { $count } Minuten aufgehört. Par ist { $par }.
            }
       *[crossings]
            { $count ->
                [one] Du hast nach { $count } Überquerung aufgehört. Par ist { $par }.
               *[other] Du hast nach { $count } Überquerungen aufgehört. Par ist { $par }.
            }
    }
next-stage = Nächste Etappe
next-voyage = Die Reise
next-set = Zurück zum Set
next-classic = Noch ein Klassiker
next-new = Neues Rätsel
next-review = Zum Rückblick
daily-streak =
    { $count ->
        [one] Serie: { $count } Tag.
       *[other] Serie: { $count } Tage.
    }
daily-next = Nächstes Tagesrätsel in { $hours } Std. { $minutes } Min.
share-daily = { $site }: Tagesrätsel Nr. { $number }
share-par = { $heading }: drüben mit Par, im { $attempt }. Versuch.
share-over = { $heading }: drüben, { $count } über Par, im { $attempt }. Versuch.
share-over-minutes =
    { $count ->
        [one] { $heading }: drüben, { $count } Minute über Par, im { $attempt }. Versuch.
       *[other] { $heading }: drüben, { $count } Minuten über Par, im { $attempt }. Versuch.
    }
share-lost = { $heading }: Versuch { $attempt } ging an den Fluss.
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜
