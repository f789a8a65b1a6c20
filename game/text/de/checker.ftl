checker-link = Lösung prüfen
checker-title = Lösung prüfen: { $puzzle }
checker-lede = Gib einen Weg ein und sieh, ob er gewinnt. Nichts wird gewertet, und kein besserer Weg wird verraten.
checker-label = Die Lösung
checker-how-ferryman = Schreib pro Zeile eine Überquerung und nenne, was an Bord ist. Für eine leere Fähre schreib „nichts“.
checker-how-party = Schreib pro Zeile eine Überquerung und nenne alle, die dabei sind.
checker-how-island = Schreib dazu, wo sie endet: Startufer, Insel oder Zielufer.
checker-names = Die Namen sind: { $names }.
checker-limits = Eine JSON-Liste geht auch. Das Feld fasst bis zu { $crossings } Überquerungen in { $characters } Zeichen.
checker-button = Prüfen
checker-confirm-button = Bestätigen und prüfen
checker-play = Zum Rätsel
checker-blank = Hier stehen keine Überquerungen. Schreib eine pro Zeile.
checker-too-long = Das sind { $given } Zeichen, das Feld fasst { $most }. Lass nur die Überquerungen stehen.
checker-too-many-lines = Das Feld fasst { $lines } Zeilen mit bis zu { $characters } Zeichen. Lass nur die Überquerungen stehen, eine pro Zeile.
checker-too-many-crossings = Das Feld fasst bis zu { $most } Überquerungen.
checker-too-many-questions = Mehr als { $most } Zeilen sind unklar. Nenne nur, wer dabei ist, eine Überquerung pro Zeile.
checker-too-fast = Von dieser Adresse kamen zu viele Prüfungen. Versuch es in einer Minute wieder.
checker-unreachable = Der Server ist nicht erreichbar. Deine Lösung bleibt hier. Prüf sie noch einmal, sobald du wieder online bist.
checker-meets-hidden = Dieser Weg gewinnt nicht: Er hält den Aushang ein, aber am geheimen Paar müsste er umkehren.
checker-hidden-untested = Das geheime Paar wird nur bei einem Weg geprüft, der laut Aushang gewinnt.

checker-questions =
    { $count ->
        [one] Eine Zeile braucht einen zweiten Blick
       *[other] { $count } Zeilen brauchen einen zweiten Blick
    }
checker-questions-how = Korrigiere falsche Häkchen oder schreib die Zeile unten neu.
checker-replied = Deine Antworten
checker-word = „{ $word }“
checker-doubt-words = Der Lösungsprüfer versteht hier { $words } nicht.
checker-doubt-no-load = Hier steht nicht, wer dabei ist.
checker-doubt-two-ways = Das geht in zwei Richtungen. Sind es zwei Überquerungen, gib jeder eine Zeile.
checker-doubt-unclear = Das lässt sich verschieden lesen. Sind es mehrere Überquerungen, gib jeder eine Zeile.
checker-doubt-unnumbered = Anders als bei den übrigen Überquerungen fehlt hier die Nummer.
checker-doubt-order = Die Nummern beginnen hier oder weiter oben neu oder springen zurück. Lass nur einen Weg stehen, der Reihe nach.
checker-doubt-gap = Die Nummern machen hier einen Sprung. Vielleicht fehlt davor eine Überquerung.
checker-doubt-title = Das ist vielleicht eine Überschrift und keine Überquerung.
checker-doubt-repeat = Das könnte dieselbe Überquerung sein wie die davor.
checker-doubt-state = Das sagt vielleicht, wer wo ist, und nicht, wer den Fluss überquert.
checker-doubt-which = Es ist unklar, wer davon dabei ist.
checker-doubt-landing = Hier steht nicht, wo die Fähre anlegt.
checker-aboard = Dabei:
checker-is-crossing = Das ist eine Überquerung
checker-is-no-crossing = Das ist keine Überquerung
checker-lands =
    { $landing ->
        [near] Zum Startufer
        [island] Zur Insel
       *[far] Zum Zielufer
    }

checker-understood = So wurde es verstanden
checker-column-number = Überquerung
checker-column-written = Geschrieben
checker-column-meaning = Gelesen als
checker-asked = Frage siehe oben
checker-skipped = Keine Überquerung
checker-at-fault = Diese Überquerung ist nicht erlaubt.
