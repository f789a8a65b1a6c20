notice-pairs = Nie zusammen zurücklassen
notice-rules = An beiden Ufern und an Bord
notice-rules-island = An jedem Anleger und an Bord
notice-ferry =
    { $craft ->
        [bridge] Eine Fackel
       *[ferry] Kein Fährmann
    }
rules-hold-everywhere = Jede Regel gilt an beiden Ufern und an Bord. Wer anlegt, zählt sofort mit.
rules-hold-on-island = Jede Regel gilt an beiden Ufern, auf der Insel und an Bord. Wer anlegt, zählt sofort mit.
ferry-seats =
    { $craft ->
        [bridge] Die Brücke trägt { $count } zugleich, und die Fackel muss mit.
       *[ferry]
            { $count ->
                [one] Die Fähre hat { $count } Platz und braucht einen Ruderer.
               *[other] Die Fähre hat { $count } Plätze und braucht einen Ruderer.
            }
    }
ferry-tidal = Die Fähre braucht einen Ruderer.
ferry-limit = Die Fähre trägt höchstens ein Gewicht von { $limit }.
ferry-pace = Die Fähre ist so schnell wie der Langsamste an Bord.
bridge-pace = Der Langsamere bestimmt das Tempo.
ferry-two-shores = Alle müssen das Ufer wechseln.
ferry-island-beside = Auf der Insel darf jeder warten.
ferry-island-between = Jede Überquerung beginnt oder endet an der Insel.
starts-far =
    { $count ->
        [one] Am Zielufer steht anfangs { $items-nominative }.
       *[other] Am Zielufer stehen anfangs { $items-nominative }.
    }

breach-no-rower =
    { $craft ->
        [bridge] Jemand muss die Fackel tragen.
       *[ferry]
            { $when ->
                [refusal] Die Fähre bleibt: Niemand an Bord kann rudern.
               *[warning] Achtung: Niemand an Bord kann rudern.
            }
    }
breach-too-heavy =
    { $when ->
        [refusal] Die Fähre bleibt: Die Ladung wiegt { $weight }, die Fähre trägt { $limit }.
       *[warning] Achtung: Die Ladung wiegt { $weight }, die Fähre trägt { $limit }.
    }
breach-rule =
    { $when ->
        [refusal]
            { $place ->
                [near] Die Fähre bleibt: Regel { $number } wäre am Startufer verletzt ({ $who }).
                [island] Die Fähre bleibt: Regel { $number } wäre auf der Insel verletzt ({ $who }).
                [far] Die Fähre bleibt: Regel { $number } wäre am Zielufer verletzt ({ $who }).
               *[aboard] Die Fähre bleibt: Regel { $number } wäre an Bord verletzt ({ $who }).
            }
       *[warning]
            { $place ->
                [near] Achtung: Regel { $number } wäre am Startufer verletzt ({ $who }).
                [island] Achtung: Regel { $number } wäre auf der Insel verletzt ({ $who }).
                [far] Achtung: Regel { $number } wäre am Zielufer verletzt ({ $who }).
               *[aboard] Achtung: Regel { $number } wäre an Bord verletzt ({ $who }).
            }
    }
breach-more =
    { $count ->
        [one] Auch Regel { $numbers } wäre verletzt.
       *[other] Auch die Regeln { $numbers } wären verletzt.
    }
