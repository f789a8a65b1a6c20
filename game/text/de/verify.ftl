judged-par-crossings =
    { $count ->
        [one] Dieser Weg gewinnt mit Par, in { $count } Überquerung.
       *[other] Dieser Weg gewinnt mit Par, in { $count } Überquerungen.
    }
judged-par-minutes =
    { $count ->
        [one] Dieser Weg gewinnt mit Par, in { $count } Minute.
       *[other] Dieser Weg gewinnt mit Par, in { $count } Minuten.
    }
judged-over-par-crossings =
    { $count ->
        [one] Dieser Weg gewinnt, { $extra } über Par, in { $count } Überquerung.
       *[other] Dieser Weg gewinnt, { $extra } über Par, in { $count } Überquerungen.
    }
judged-over-par-minutes =
    { $count ->
        [one] Dieser Weg gewinnt, { $extra } über Par, in { $count } Minute.
       *[other] Dieser Weg gewinnt, { $extra } über Par, in { $count } Minuten.
    }
judged-won-crossings =
    { $count ->
        [one] Dieser Weg gewinnt in { $count } Überquerung. Das Rätsel ist zu groß, um sein Par zu finden.
       *[other] Dieser Weg gewinnt in { $count } Überquerungen. Das Rätsel ist zu groß, um sein Par zu finden.
    }
judged-won-minutes =
    { $count ->
        [one] Dieser Weg gewinnt in { $count } Minute. Das Rätsel ist zu groß, um sein Par zu finden.
       *[other] Dieser Weg gewinnt in { $count } Minuten. Das Rätsel ist zu groß, um sein Par zu finden.
    }
judged-empty = Dieser Weg ist unfertig: Er hat keine Überquerungen.
judged-unfinished =
    { $count ->
        [one] Dieser Weg ist nach { $count } Überquerung unfertig. Noch nicht am Ziel: { $items }.
       *[other] Dieser Weg ist nach { $count } Überquerungen unfertig. Noch nicht am Ziel: { $items }.
    }

foul-after-goal = Überquerung { $trip } kommt nach dem Ziel: Das Rätsel endete mit Überquerung { $made }.
foul-over-budget = Überquerung { $trip } liegt über dem Limit von { $made }.
foul-needs-landing = Überquerung { $trip } nennt keinen Anleger, und die Fähre hat die Wahl.
foul-wrong-landing = Überquerung { $trip } geht von Ufer zu Ufer, aber die Fähre muss an der Insel halten.
foul-no-island = Überquerung { $trip } führt zur Insel, aber dieses Rätsel hat keine.
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] Überquerung { $trip } führt zum Startufer, aber die Fackel ist schon dort.
               *[far] Überquerung { $trip } führt zum Zielufer, aber die Fackel ist schon dort.
            }
       *[ferry]
            { $ferry ->
                [near] Überquerung { $trip } führt zum Startufer, aber die Fähre ist schon dort.
                [island] Überquerung { $trip } führt zur Insel, aber die Fähre ist schon dort.
               *[far] Überquerung { $trip } führt zum Zielufer, aber die Fähre ist schon dort.
            }
    }
foul-wrong-bank =
    { $ferry ->
        [near] Überquerung { $trip } beginnt am Startufer und kann { $items-accusative } darum nicht mitnehmen.
        [island] Überquerung { $trip } beginnt an der Insel und kann { $items-accusative } darum nicht mitnehmen.
       *[far] Überquerung { $trip } beginnt am Zielufer und kann { $items-accusative } darum nicht mitnehmen.
    }
foul-full =
    { $craft ->
        [bridge] Bei Überquerung { $trip } gehen { $aboard }, aber die Brücke trägt nur { $count } zugleich.
       *[ferry]
            { $count ->
                [one] Überquerung { $trip } nimmt { $aboard } mit, aber die Fähre hat { $count } Platz.
               *[other] Überquerung { $trip } nimmt { $aboard } mit, aber die Fähre hat { $count } Plätze.
            }
    }
foul-needs-load = Überquerung { $trip } ist leer, aber die Fähre darf das Startufer nicht ohne Ladung verlassen.
foul-stranded =
    { $ferry ->
        [near] Überquerung { $trip } lässt { $pairs } zusammen am Startufer zurück.
       *[far] Überquerung { $trip } lässt { $pairs } zusammen am Zielufer zurück.
    }
foul-no-rower =
    { $craft ->
        [bridge] Bei Überquerung { $trip } trägt niemand die Fackel.
       *[ferry] Bei Überquerung { $trip } kann niemand an Bord rudern.
    }
foul-too-heavy = Bei Überquerung { $trip } wiegt die Ladung { $weight }, aber die Fähre trägt { $limit }.
foul-broken-rule =
    { $place ->
        [near] Überquerung { $trip } verletzt Regel { $number }, mit { $items-dative } am Startufer. { $rule }
        [island] Überquerung { $trip } verletzt Regel { $number }, mit { $items-dative } auf der Insel. { $rule }
        [far] Überquerung { $trip } verletzt Regel { $number }, mit { $items-dative } am Zielufer. { $rule }
       *[aboard] Überquerung { $trip } verletzt Regel { $number }, mit { $items-dative } an Bord. { $rule }
    }
foul-unknown-name = Überquerung { $trip } nennt { $value }, was nicht in "items" steht.
foul-repeated-name = Überquerung { $trip } nennt { $value } zweimal.
foul-unknown-landing = Überquerung { $trip } endet bei { $value }, und das ist weder "near" noch "island" noch "far".
foul-surplus-landing = Überquerung { $trip } hat den Anleger { $value }, aber keine Ladung in "route".

json-no-route = "route" fehlt. Gib die zu prüfenden Ladungen an, etwa [["goat"], []].
json-not-load = Überquerung { $number } in "route" muss eine Liste von Namen sein, nicht { $value }.
verify-help = Prüft den Weg jedes Rätsels in einer JSON-Datei.
verify-line = { $heading }. { $verdict }
verify-totals = { $count } Wege: { $par } mit Par, { $won } gewonnen, { $unfinished } unfertig, { $illegal } regelwidrig.
solve-replaced = Hinweis: Der angegebene Weg von Rätsel { $number } gewinnt nicht und wurde ersetzt. { $verdict }
solve-replaced-unread = Hinweis: Der angegebene Weg von Rätsel { $number } wurde ungelesen ersetzt: { $cause }
solve-replaced-more =
    { $count ->
        [one] Hinweis: ebenso { $count } weiterer Weg. Der Befehl verify prüft sie alle.
       *[other] Hinweis: ebenso { $count } weitere Wege. Der Befehl verify prüft sie alle.
    }
