seats =
    { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    }
way-near = hin
way-far = zurück
tide-step =
    { $ahead ->
        [0] jetzt: { tide-seats }
       *[other] dann: { tide-seats }
    }
tide-seats =
    { $side ->
        [near] { seats } hin
        [far] { seats } zurück
       *[any] { seats }
    }
sign-near = Startufer
sign-island = Insel
sign-far = Zielufer
item-lettered = { $letter }, { $shape }
item-named = { $name }, { $letter }, { $shape }
item-at-risk = { $label }, in Gefahr
cast-off =
    { $craft ->
        [bridge] Losgehen
       *[ferry] Ablegen
    }
cast-off-to-near = Startufer
cast-off-to-island = Insel
cast-off-to-far = Zielufer
cast-off-losing = Ablegen, verlieren
cast-off-losing-name = Ablegen, verlieren: Damit ist die Runde verloren
cast-off-over =
    { $craft ->
        [bridge] Rast
       *[ferry] Vertäut
    }
clear-button =
    { $craft ->
        [bridge] Räumen
       *[ferry] Ausladen
    }
clear-button-name =
    { $craft ->
        [bridge] Die Brücke räumen
       *[ferry] Die Fähre ausladen
    }
ferry-sign =
    { $craft ->
        [bridge] Brücke
       *[ferry] Fähre
    }
restart = Neustart
restart-over = Noch mal
confirm-restart = Ja, neu starten
confirm-give-up = Ja, aufgeben
where-near = am Startufer
where-island = auf der Insel
where-far = am Zielufer
where-ferry =
    { $craft ->
        [bridge] auf der Brücke
       *[ferry] auf der Fähre
    }
item = { $name }, { $where }
cast-off-name =
    { $craft ->
        [bridge]
            { $landing ->
                [near]
                    { $items-count ->
                        [0] Losgehen zum Startufer
                       *[other] Losgehen zum Startufer mit { $items-dative }
                    }
               *[far]
                    { $items-count ->
                        [0] Losgehen zum Zielufer
                       *[other] Losgehen zum Zielufer mit { $items-dative }
                    }
            }
       *[ferry]
            { $landing ->
                [near]
                    { $items-count ->
                        [0] Ablegen zum Startufer, ohne Ladung
                       *[other] Ablegen zum Startufer mit { $items-dative }
                    }
                [island]
                    { $items-count ->
                        [0] Ablegen zur Insel, ohne Ladung
                       *[other] Ablegen zur Insel mit { $items-dative }
                    }
               *[far]
                    { $items-count ->
                        [0] Ablegen zum Zielufer, ohne Ladung
                       *[other] Ablegen zum Zielufer mit { $items-dative }
                    }
            }
    }
cast-off-barred-name = { $label }, nicht erlaubt
cast-off-risky-name = { $label }. Eine falsche Ladung kann die Runde kosten
item-bound =
    { $goal ->
        [near] { $label }, muss ans Startufer
       *[far] { $label }, muss ans Zielufer
    }
item-key = { $label }, Taste { $key }
item-rows = { $label }, kann rudern
item-cannot-row = { $label }, kann nicht rudern
item-weight = { $label }, wiegt { $weight }
item-minutes =
    { $count ->
        [one] { $label }, braucht { $count } Minute
       *[other] { $label }, braucht { $count } Minuten
    }
crossings-label =
    { $count ->
        [one] Überquerung
       *[other] Überquerungen
    }
par-label = Par
par-label-minutes = Min. Par
