opening-load = Jeder beste Weg beginnt mit { $items-dative } an Bord.
opening-load-example = Eine gute erste Ladung: { $items }.
must-return =
    { $items-count ->
        [one] Später muss { $items-nominative } wieder zurück.
       *[other] Später müssen { $items-nominative } wieder zurück.
    }
must-return-example = Etwas muss wieder zurück, zum Beispiel { $items-nominative }.
must-return-nothing = Nichts muss je wieder zurück.
crux =
    { $items-count ->
        [0]
            { $count ->
                [one] Der Schlüssel ist Überquerung { $at }, ohne Ladung: Von ihren { $safe } sicheren Ladungen hält nur diese das Par.
               *[other] Der Schlüssel ist Überquerung { $at }, ohne Ladung: Von ihren { $safe } sicheren Ladungen halten nur { $count } das Par.
            }
       *[other]
            { $count ->
                [one] Der Schlüssel ist Überquerung { $at }, mit { $items-dative }: Von ihren { $safe } sicheren Ladungen hält nur diese das Par.
               *[other] Der Schlüssel ist Überquerung { $at }, mit { $items-dative }: Von ihren { $safe } sicheren Ladungen halten nur { $count } das Par.
            }
    }
crux-surprise =
    { $side ->
        [near] Der Schlüssel ist Überquerung { $at }: Fahr nur mit { $items-dative } hinüber, obwohl mehr erlaubt wäre.
       *[far] Der Schlüssel ist Überquerung { $at }: Fahr mit { $items-dative } zurück, auch wenn es wie ein Rückschritt wirkt.
    }
tide-pinch = Die Gezeiten entscheiden bei Überquerung { $at }: Mit { $high } Plätzen statt { $seats } wäre das Par niedriger.
tide-free = Die Gezeiten erhöhen das Par nicht, wenn du die großen Überquerungen gut nutzt.
tide-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] Die engen Überquerungen der Gezeiten erhöhen das Par um insgesamt { $count } Minute.
               *[other] Die engen Überquerungen der Gezeiten erhöhen das Par um insgesamt { $count } Minuten.
            }
       *[crossings]
            { $count ->
                [one] Die engen Überquerungen der Gezeiten erhöhen das Par um insgesamt { $count } Überquerung.
               *[other] Die engen Überquerungen der Gezeiten erhöhen das Par um insgesamt { $count } Überquerungen.
            }
    }

trip-made =
    { $side ->
        [near]
            { $items-count ->
                [0] Hinüber ohne Ladung
               *[other] Hinüber mit { $items-dative }
            }
       *[far]
            { $items-count ->
                [0] Zurück ohne Ladung
               *[other] Zurück mit { $items-dative }
            }
    }
trip-turned-back =
    { $side ->
        [near]
            { $items-count ->
                [0] Auf dem Hinweg ohne Ladung umgekehrt
               *[other] Auf dem Hinweg mit { $items-dative } umgekehrt
            }
       *[far]
            { $items-count ->
                [0] Auf dem Rückweg ohne Ladung umgekehrt
               *[other] Auf dem Rückweg mit { $items-dative } umgekehrt
            }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] Die Fackel ist am Startufer.
               *[far] Die Fackel ist am Zielufer.
            }
       *[ferry]
            { $side ->
                [near] Die Fähre liegt am Startufer.
                [island] Die Fähre liegt an der Insel.
               *[far] Die Fähre liegt am Zielufer.
            }
    }
bank-near = Startufer
bank-island = Insel
bank-far = Zielufer
so-far-minutes =
    { $count ->
        [one] Bisher { $count } Minute.
       *[other] Bisher { $count } Minuten.
    }

never-together = Nie zusammen zurücklassen: { $pairs }.
ferry-steady =
    { $count ->
        [one] Die Fähre hat { $count } Platz, den Fährmann nicht mitgezählt.
       *[other] Die Fähre hat { $count } Plätze, den Fährmann nicht mitgezählt.
    }
ferry-tide = Plätze pro Überquerung, je nach Gezeiten: { $seats }, dann wieder von vorn.
ferry-rowers = Wer rudern kann: { $items }.
ferry-all-row = Alle können rudern.
weights = Gewichte: { $figures }.
paces = Minuten: { $figures }.
