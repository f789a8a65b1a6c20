map-heading = Die Karte
map-title = Karte: { $puzzle }
map-link = Karte ansehen
map-link-why = Die Karte zeigt, warum
map-open = Karte öffnen
map-open-hint = Du kannst sie Schritt für Schritt durchsuchen und drucken.
map-withheld = Du hast eine offene Runde dieses Rätsels, darum fragt die Karte erst nach.

map-ask = Lösung zeigen?
map-ask-playing = Du hast eine offene Runde dieses Rätsels. Die Karte zeigt jeden Weg zum Sieg.
map-ask-unplayed = Du hast dieses Rätsel noch nicht beendet. Die Karte zeigt jeden Weg zum Sieg.
map-ask-hidden = Sie verrät auch das geheime Paar.
map-ask-no = Nein, ich will spielen
map-ask-yes = Ja, Karte zeigen

map-views = Ansichten der Karte
map-view-explore = Erkunden
map-view-breadth = Breitensuche
map-view-depth = Tiefensuche
map-view-blanks = Mit Lücken
map-print = Drucken
map-blanks-positions =
    { $craft ->
        [bridge] Zeichne in jedes leere Feld, wer wo ist, und die Fackel. Jede Linie zeigt, wer hinübergeht.
       *[ferry] Zeichne in jedes leere Feld, wer wo ist, und die Fähre. Jede Linie zeigt, wer übersetzt.
    }
map-blanks-all =
    { $craft ->
        [bridge] Zeichne in jedes leere Feld, wer wo ist, und die Fackel. Notiere an jeder Linie, wer hinübergeht.
       *[ferry] Zeichne in jedes leere Feld, wer wo ist, und die Fähre. Notiere an jeder Linie, wer übersetzt.
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] Auch Linien leer lassen
       *[ferry] Auch Ladungen leer lassen
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] Zeigen, wer geht
       *[ferry] Ladungen zeigen
    }
map-pupil-name = Name:
map-strips = Die Karte ist in Streifen gedruckt. Jeder endet mit blassen Stellungen, bei denen der nächste weitergeht.
map-choose =
    { $craft ->
        [bridge] Wähle eine Stellung, um zu sehen, wer von dort gehen kann.
       *[ferry] Wähle eine Stellung, um alle Ladungen von dort zu sehen.
    }
map-not-found = Diese Stellung ist nicht auf der Karte.
map-rules = Die Regeln
map-play = Dieses Rätsel spielen
map-lesson = Eine Schulstunde über Suchverfahren
map-drawing = Die Karte. Jede Stellung ist ein Link.

map-whole =
    { $count ->
        [one] Sichere Überquerungen erreichen nur den Start: { $count } Stellung.
       *[other] Sichere Überquerungen erreichen { $count } Stellungen, und die Karte zeigt sie alle.
    }
map-part = Dieses Rätsel ist zu groß für eine ganze Karte. Sie zeigt { $count } Stellungen auf und neben den besten Wegen und einige ihrer Überquerungen.
map-part-unsolvable = Dieses Rätsel ist zu groß für eine ganze Karte. Sie zeigt { $count } Stellungen auf und neben einem Weg, der am weitesten kommt.
map-dead-ends =
    { $count ->
        [0] Keine davon ist eine Sackgasse.
        [one] { $count } davon ist eine Sackgasse.
       *[other] { $count } davon sind Sackgassen.
    }
map-unsolvable = Kein Weg erreicht das Ziel. Hinüber schaffen es höchstens { $count } von { $size }, etwa in Stellung { $number }.
map-no-first-crossing = Keine erste Überquerung ist erlaubt, also ist das Rätsel unlösbar.
map-broken-start = Regel { $number } ist schon vor der ersten Überquerung verletzt, also ist das Rätsel unlösbar.
map-kept = Du bist auf einem besten Weg geblieben.
map-left = Dein Weg hat die besten Wege mit Überquerung { $at } verlassen.
map-entered = Mit Überquerung { $at } geriet er in eine Sackgasse.
map-stranded = Mit Überquerung { $at } blieb ein verbotenes Paar allein.
map-route-cut = Nur deine ersten { $count } Überquerungen sind eingezeichnet.
map-kinds =
    { $count ->
        [one] Diese unterscheidet nichts, darum zählen sie als eine Art: { $kinds }.
       *[other] Innerhalb jeder Gruppe gibt es keinen Unterschied, darum zählt jede als eine Art: { $kinds }.
    }

map-key = Legende
map-key-card =
    { $craft ->
        [bridge] Oben das Zielufer, unten das Startufer. Die Fackel ist am hellen Ufer.
       *[ferry] Oben das Zielufer, unten das Startufer. Die Fähre liegt am hellen Ufer.
    }
map-key-card-island = Von oben: Zielufer, Insel, Startufer. Die Fähre liegt am hellen Feld.
map-key-best = Ein bester Weg
map-key-yours = Dein Weg, mit den Überquerungen, die in jeder Stellung endeten
map-key-rival = Der Weg deines Gegenübers
map-key-goal = Das Ziel
map-key-dead = Eine Sackgasse
map-key-arrow = Nur in eine Richtung
map-key-seats = Die Zahl auf der Fähre nennt ihre Plätze
map-key-lit = So kam die Suche hierher
map-key-frontier = In der Warteliste
map-key-visited = Besucht

map-in-words = Die Karte in Worten
map-position = Stellung { $number }
map-position-is = Stellung { $number }. { $facts }
map-landing =
    { $landing ->
        [near] Startufer: { $items }.
        [island] Insel: { $items }.
       *[far] Zielufer: { $items }.
    }
map-tide =
    { $count ->
        [one] Sie hat { $count } Platz, bei Gezeitenschritt { $turn } von { $turns }.
       *[other] Sie hat { $count } Plätze, bei Gezeitenschritt { $turn } von { $turns }.
    }
map-goal = Das ist das Ziel.
map-dead-end = Eine Sackgasse.
map-lost = Hier ging deine Runde verloren.
map-blank = Leer gelassen.
map-on-best = Auf einem besten Weg.
map-on-rival = Auf dem Weg deines Gegenübers.
map-on-yours =
    { $count ->
        [one] Hier warst du nach Überquerung { $trips }.
       *[other] Hier warst du nach diesen Überquerungen: { $trips }.
    }
map-state =
    { $state ->
        [chosen] Gewählt.
        [current] Gerade besucht.
        [visited] Besucht.
        [frontier] In der Warteliste.
       *[unfound] Noch nicht gefunden.
    }
map-load =
    { $count ->
        [0]
            { $landing ->
                [near] Leer zum Startufer
                [island] Leer zur Insel
               *[far] Leer zum Zielufer
            }
       *[other]
            { $landing ->
                [near] Mit { $items-dative } zum Startufer
                [island] Mit { $items-dative } zur Insel
               *[far] Mit { $items-dative } zum Zielufer
            }
    }
map-load-timed =
    { $count ->
        [one] { $load } ({ $count } Minute)
       *[other] { $load } ({ $count } Minuten)
    }
map-exit = { $load }: Stellung { $number }.
map-exit-blank = Eine Überquerung führt zu Stellung { $number }.

map-loads =
    { $craft ->
        [bridge] Erlaubte Überquerungen: { $allowed } von { $count }.
       *[ferry]
            { $count ->
                [0] Von hier geht keine Ladung ab.
                [one] Erlaubt: { $allowed } von { $count } Ladung.
               *[other] Erlaubt: { $allowed } von { $count } Ladungen.
            }
    }
map-leads-to = Führt zu Stellung { $number }
map-leads-off = Führt aus diesem Teil der Karte hinaus.
map-strands = Nie zusammen zurücklassen: { $pairs }.
map-needs-load = Die Fähre darf nicht leer hinüber.
map-no-rower = Niemand an Bord kann rudern.
map-too-heavy = Sie wiegt { $weight }, die Fähre trägt { $limit }.
map-breaks-rule =
    { $place ->
        [near] Verletzt Regel { $number } am Startufer.
        [island] Verletzt Regel { $number } auf der Insel.
        [far] Verletzt Regel { $number } am Zielufer.
       *[aboard] Verletzt Regel { $number } an Bord.
    }
map-rule = Regel { $number }: { $rule }
map-loads-page = Seite { $page } von { $pages }
map-loads-earlier = Vorige Ladungen
map-loads-later = Weitere Ladungen

search-step =
    { $search ->
        [breadth] Breitensuche: Schritt { $step } von { $last }
       *[depth] Tiefensuche: Schritt { $step } von { $last }
    }
search-back = Zurück
search-next = Weiter
search-end = Zum Ende
search-restart = Von vorn
search-frontier =
    { $search ->
        [breadth] Warteliste, eine Schlange ({ $count })
       *[depth] Warteliste, ein Stapel ({ $count })
    }
search-visited = Besucht ({ $count })
search-begins =
    { $search ->
        [breadth] In der Warteliste steht nur der Start. Jeder Schritt besucht die Stellung, die am längsten wartet.
       *[depth] In der Warteliste steht nur der Start. Jeder Schritt besucht die Stellung, die zuletzt gefunden wurde.
    }
search-visits =
    { $count ->
        [0] Besuche Stellung { $number }. Sie führt zu nichts Neuem.
        [one]
            { $search ->
                [breadth] Besuche Stellung { $number } und reihe { $count } neue Stellung hinten in die Schlange ein.
               *[depth] Besuche Stellung { $number } und lege { $count } Stellung oben auf den Stapel.
            }
       *[other]
            { $search ->
                [breadth] Besuche Stellung { $number } und reihe { $count } neue Stellungen hinten in die Schlange ein.
               *[depth] Besuche Stellung { $number } und lege { $count } Stellungen oben auf den Stapel.
            }
    }
search-found =
    { $count ->
        [one] Stellung { $number } ist das Ziel, gefunden auf einem Weg mit { $count } Überquerung.
       *[other] Stellung { $number } ist das Ziel, gefunden auf einem Weg mit { $count } Überquerungen.
    }
search-minutes =
    { $count ->
        [one] Diese Suche achtet nicht auf die Zeit: Ihr Weg braucht { $count } Minute, Par ist { $par }.
       *[other] Diese Suche achtet nicht auf die Zeit: Ihr Weg braucht { $count } Minuten, Par ist { $par }.
    }
search-exhausted = Besuche Stellung { $number }. Die Warteliste ist leer, und das Ziel wurde nie gefunden.
search-of-part = Die Suche bleibt im gezeichneten Teil und lässt alle anderen Überquerungen aus. Reihenfolge, Anzahlen und Ergebnis können im ganzen Rätsel anders sein.
