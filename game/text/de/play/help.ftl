hint-button = Tipp
take-back-button = Zug zurück
help-cost = Mit Hilfe kein Par.
help-taken = Mit Hilfe: Sieg ja, Par nein.
help-keys-html = <kbd>?</kbd> gibt einen Tipp · <kbd>Z</kbd> nimmt eine Überquerung zurück
no-help = In Spielen mit Fährmann gibt es keine Tipps und kein Zurücknehmen.
took-back = Überquerung mit { $items-dative } zurückgenommen.
nothing-to-take-back = Es gibt keine Überquerung zum Zurücknehmen.
practice-began-here = Diese Übung begann hier, also gibt es nichts zurückzunehmen.
trail-heading = Bisherige Überquerungen
trail-crossing =
    { $landing ->
        [near] Zum Startufer mit { $items-dative }
        [island] Zur Insel mit { $items-dative }
       *[far] Zum Zielufer mit { $items-dative }
    }

hint-who = Tipp 1 von 3: Auf einem besten Weg ist jetzt { $name-nominative } an der Reihe.
hint-aim-opening =
    { $count ->
        [one] Tipp 2 von 3: So soll es nach { $count } Überquerung aussehen.
       *[other] Tipp 2 von 3: So soll es nach { $count } Überquerungen aussehen.
    }
hint-aim = { hint-aim-opening } Startufer: { $near }. Zielufer: { $far }.
hint-aim-with-island = { hint-aim-opening } Startufer: { $near }. Insel: { $island }. Zielufer: { $far }.
hint-load =
    { $landing ->
        [near] Tipp 3 von 3: Jetzt nur mit { $items-dative } zum Startufer.
        [island] Tipp 3 von 3: Jetzt nur mit { $items-dative } zur Insel.
       *[far] Tipp 3 von 3: Jetzt nur mit { $items-dative } zum Zielufer.
    }
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] Tipp 3 von 3: Die Wahl stimmt. Geh zum Startufer.
               *[far] Tipp 3 von 3: Die Wahl stimmt. Geh zum Zielufer.
            }
       *[ferry]
            { $landing ->
                [near] Tipp 3 von 3: Die Ladung stimmt. Setz zum Startufer über.
                [island] Tipp 3 von 3: Die Ladung stimmt. Setz zur Insel über.
               *[far] Tipp 3 von 3: Die Ladung stimmt. Setz zum Zielufer über.
            }
    }

hint-dead-end =
    { $count ->
        [one] Tipp: Von hier führt kein Weg zum Ziel. Nimm { $count } Überquerung zurück.
       *[other] Tipp: Von hier führt kein Weg zum Ziel. Nimm { $count } Überquerungen zurück.
    }
hint-too-long =
    { $count ->
        [one] Tipp: Eine Runde hat höchstens { $most_trips } Überquerungen, und es wird knapp. Nimm { $count } Überquerung zurück.
       *[other] Tipp: Eine Runde hat höchstens { $most_trips } Überquerungen, und es wird knapp. Nimm { $count } Überquerungen zurück.
    }

ended-helped = Drüben, mit Hilfe!
result-helped =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } Minute, mit Hilfe. Par ist { $par }.
               *[other] { $count } Minuten, mit Hilfe. Par ist { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } Überquerung, mit Hilfe. Par ist { $par }.
               *[other] { $count } Überquerungen, mit Hilfe. Par ist { $par }.
            }
    }
share-helped = { $heading }: mit Hilfe drüben in { $score }, im { $attempt }. Versuch.
challenge-you-helped = Du hattest Hilfe.
