qr-code = QR-Code
sheet-goal = Bring alles vom Startufer zum Zielufer. Jede Überquerung nimmt höchstens so viel mit, wie sie Plätze hat. Der Fährmann braucht keinen.
sheet-empty-either = Die Fähre darf in beide Richtungen leer fahren.
sheet-empty-back = Die Fähre darf leer zurückkommen, aber nie leer hinüberfahren.
sheet-par =
    { $count ->
        [one] Es geht mit { $count } Überquerung.
       *[other] Es geht mit { $count } Überquerungen.
    }
sheet-budget =
    { $count ->
        [one] Es geht mit { $count } Überquerung, erlaubt sind { $budget }.
       *[other] Es geht mit { $count } Überquerungen, erlaubt sind { $budget }.
    }
sheet-title = Arbeitsblatt: { $puzzle }
sheet-overleaf = Weiter auf der Rückseite. Die Plätze wiederholen sich: { $tide }.
sheet-print = Drucken
sheet-hide-answer-button = Lösung weglassen
sheet-show-answer-button = Lösung auf eigener Seite anfügen
sheet-play = Spielen
sheet-qr-caption = Scannen und online spielen
sheet-rules = Die Regeln
sheet-key-heading = Was die Zeichen bedeuten
sheet-key-marks = ▶ Start, ⚑ Ziel, ⇄ Überquerungen, ★ bestmöglich, ✓ erlaubt, ✗ verboten
sheet-place-in-set = Rätsel { $number } von { $count }
sheet-needs-oar = Die Fähre braucht einen Ruderer.
sheet-mat =
    { $craft ->
        [bridge] Ein Fluss mit zwei Ufern und einer Brücke, als Spielplan für die Kärtchen
       *[ferry] Ein Fluss mit zwei Ufern und einem Boot, als Spielplan für die Kärtchen
    }
sheet-trip = Nr.
sheet-seats =
    { $craft ->
        [bridge] Höchstens
       *[ferry] Plätze
    }
sheet-aboard =
    { $craft ->
        [bridge] Wer geht
       *[ferry] An Bord
    }
sheet-cut-outs-heading = Zum Ausschneiden
sheet-answer = Die Lösung
sheet-goal-party = Bring alle mit der Fähre vom Startufer zum Zielufer. Jeder an Bord belegt einen Platz.
sheet-goal-bridge = Bring alle über die Brücke, vom Startufer zum Zielufer.
sheet-goal-two-shores = Bring alle ans jeweils andere Ufer. Die Fähre beginnt am Startufer und darf überall enden. Jeder an Bord belegt einen Platz.
sheet-rules-hold = Jede Regel gilt an beiden Ufern und an Bord. Wer anlegt, zählt sofort mit.
sheet-rules-hold-island = Jede Regel gilt an beiden Ufern, auf der Insel und an Bord. Wer anlegt, zählt sofort mit.
sheet-mat-island = Ein Fluss mit zwei Ufern, einer Insel und einem Boot, als Spielplan für die Kärtchen
sheet-lands-at = Wohin
sheet-minutes =
    { $count ->
        [one] Es geht in { $count } Minute.
       *[other] Es geht in { $count } Minuten.
    }

sketch-pair = Lass { $name-accusative } nie mit { $others-dative } zurück.
sketch-seats = Plätze: { $seats }
sketch-starts-far =
    { $count ->
        [one] Am Zielufer wartet { $items-nominative } auf die Überquerung zum Startufer.
       *[other] Am Zielufer warten { $items-nominative } auf die Überquerung zum Startufer.
    }
sketch-island-beside = Die Fähre darf von jedem Anleger zu jedem anderen, und auf der Insel darf jeder warten.
sketch-island-between = Jede Überquerung beginnt oder endet an der Insel, und dort darf jeder warten.
sketch-bound-near = will zum Startufer
sketch-bound-far = will zum Zielufer
