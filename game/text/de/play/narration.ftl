loaded =
    { $craft ->
        [bridge] Du hast { $items-accusative } auf die Brücke geschickt.
       *[ferry]
            { $items-count ->
                [one] { $items-Nominative } ist an Bord.
               *[other] { $items-Nominative } sind an Bord.
            }
    }
unloaded =
    { $craft ->
        [bridge] Du hast { $items-accusative } von der Brücke geholt.
       *[ferry] Du hast { $items-accusative } ausgeladen.
    }
cleared =
    { $craft ->
        [bridge] Die Brücke ist jetzt leer.
       *[ferry] Die Fähre ist jetzt leer.
    }
empty =
    { $craft ->
        [bridge] Niemand ist auf der Brücke.
       *[ferry] Die Fähre ist schon leer.
    }
turned-back = Umgekehrt! Du hast das geheime Paar gefunden: { $pairs }. Die Fahrt zählt als Überquerung.
restarted =
    { $starts_far ->
        [0] Alles ist wieder am Startufer. Versuch { $attempt }.
       *[other] Alle sind wieder an ihrem Platz. Versuch { $attempt }.
    }
gave-up = Die Runde ist vorbei.
ask-restart = Neu starten? Dieser Versuch bleibt dann ungelöst.
ask-give-up = Aufgeben? Dieser Versuch bleibt dann ungelöst.
cancel-restart = Weiter geht’s.
cancel-give-up = Weiter geht’s.
wrong-bank =
    { $craft ->
        [bridge] Du kannst { $items-accusative } nicht wählen: Die Fackel ist am anderen Ufer.
       *[ferry]
            { $island ->
                [none] Du kannst { $items-accusative } nicht einladen: Die Fähre liegt am anderen Ufer.
               *[other] Du kannst { $items-accusative } nicht einladen: Die Fähre liegt woanders.
            }
    }
full =
    { $craft ->
        [bridge] Die Brücke trägt nur { $count } zugleich. Nimm erst jemanden herunter.
       *[ferry]
            { $count ->
                [one] Die Fähre ist voll: Sie hat auf dieser Überquerung { $count } Platz. Lade erst etwas aus.
               *[other] Die Fähre ist voll: Sie hat auf dieser Überquerung { $count } Plätze. Lade erst etwas aus.
            }
    }
needs-load = Die Fähre verlässt das Startufer nicht leer. Lade erst etwas ein.
would-strand = Der Fährmann lässt diese nicht zusammen zurück: { $pairs }.
over = Diese Runde ist vorbei. Spiel noch mal oder nimm ein neues Rätsel.
too-many-trips = Eine Runde hat höchstens { $most_trips } Überquerungen. Starte neu.
unknown = Diesen Zug gibt es hier nicht. Alles bleibt, wie es war.
opening = Zum Einladen auf die Fracht drücken, zum Ablegen auf die Fähre.
warning-long = Achtung: { $count } Paare würden zurückbleiben, darunter { $pairs }.
safe = Kein Paar vom Aushang bliebe zusammen zurück.
counters-budget = { $used } von { $budget } Überquerungen verbraucht, noch nötig: { $shortest }.
tide-next =
    { $count ->
        [one] Gezeiten: jetzt { $count } Platz, dann { $then }, und wieder von vorn.
       *[other] Gezeiten: jetzt { $count } Plätze, dann { $then }, und wieder von vorn.
    }
dead-end = Sackgasse: Von hier führt kein Weg zum Ziel.
crossed =
    { $side ->
        [near] Mit { $items-dative } am Startufer angekommen.
        [island] Mit { $items-dative } auf der Insel angekommen.
       *[far] Mit { $items-dative } am Zielufer angekommen.
    }
crossed-empty =
    { $side ->
        [near] Leer zum Startufer übergesetzt.
       *[far] Leer zum Zielufer übergesetzt.
    }
position =
    { $side ->
        [near] Startufer: { $near }. Fähre, am Startufer: { $ferry }. Zielufer: { $far }.
       *[far] Startufer: { $near }. Fähre, am Zielufer: { $ferry }. Zielufer: { $far }.
    }
position-with-bridge =
    { $side ->
        [near] Startufer: { $near }. Brücke, mit der Fackel am Startufer: { $ferry }. Zielufer: { $far }.
       *[far] Startufer: { $near }. Brücke, mit der Fackel am Zielufer: { $ferry }. Zielufer: { $far }.
    }
position-with-island =
    { $side ->
        [near] Startufer: { $near }. Insel: { $island }. Zielufer: { $far }. Fähre, am Startufer: { $ferry }.
        [island] Startufer: { $near }. Insel: { $island }. Zielufer: { $far }. Fähre, an der Insel: { $ferry }.
       *[far] Startufer: { $near }. Insel: { $island }. Zielufer: { $far }. Fähre, am Zielufer: { $ferry }.
    }
warning-pairs =
    { $side ->
        [near]
            { $count ->
                [one] Achtung: Am Startufer wären { $pairs } zusammen.
               *[other] Achtung: Am Startufer wären zusammen: { $pairs }.
            }
       *[far]
            { $count ->
                [one] Achtung: Am Zielufer wären { $pairs } zusammen.
               *[other] Achtung: Am Zielufer wären zusammen: { $pairs }.
            }
    }
warning-opening = Lade erst etwas ein. Sonst bleiben zusammen: { $pairs }.
counters =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } Minute verbraucht, Par { $par }.
               *[other] { $count } Minuten verbraucht, Par { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } Überquerung, Par { $par }.
               *[other] { $count } Überquerungen, Par { $par }.
            }
    }
opening-pairs = Lade etwas ein: Jedes Paar ist in Gefahr.
party-empty =
    { $craft ->
        [bridge] Wähle, wer die Fackel nimmt.
       *[ferry] Hol einen Ruderer an Bord.
    }
party-safe =
    { $count ->
        [1] Diese Überquerung hält alle Regeln ein.
       *[other] Beide Wege halten alle Regeln ein.
    }
landing-safe =
    { $landing ->
        [near] Das Startufer ist sicher.
        [island] Die Insel ist sicher.
       *[far] Das Zielufer ist sicher.
    }
party-weight = Die Ladung wiegt { $weight } von { $limit }.
party-minutes =
    { $count ->
        [one] Das dauert { $count } Minute.
       *[other] Das dauert { $count } Minuten.
    }
practising = Du übst ab der gewählten Stellung. Nichts wird gewertet.
opening-party =
    { $craft ->
        [bridge] Drück auf eine Figur, um sie auf die Brücke zu stellen, dann auf „Losgehen“.
       *[ferry] Zum Einsteigen auf eine Figur drücken, zum Ablegen auf die Fähre.
    }
