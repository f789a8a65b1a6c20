chapter-shore = Leinen los
chapter-shore-idea = Eine Kostprobe von jeder Art. Bei Kisten mit Buchstaben kostet ein zurückgelassenes Paar die Runde.
chapter-rowers = Wer rudert?
chapter-rowers-idea = Ohne Fährmann muss immer jemand zurückrudern.
chapter-back = Zurückbringen
chapter-back-idea = Manchmal muss der Störenfried wieder mit zurück.
chapter-weight = Gewicht
chapter-weight-idea = Die Leichten pendeln.
chapter-hidden = Das geheime Paar
chapter-hidden-idea = Ein Paar bleibt geheim, bis du darauf stößt.
chapter-budget = Störenfriede
chapter-budget-idea = Finde heraus, wer den meisten Ärger macht, und plane um ihn herum. Bei Kisten hast du nur vier Überquerungen Reserve.
chapter-time = Zeit
chapter-time-idea = Zähl Minuten, nicht Überquerungen.
chapter-keepers = Aufpasser
chapter-keepers-idea = Manche benehmen sich nur, solange ihr Aufpasser zusieht.
chapter-shores = Zwei Ufer
chapter-shores-idea = An beiden Ufern warten Reisende, also hat auch die Rückfahrt Gäste.
chapter-tide = Die Gezeiten
chapter-tide-idea = Die Plätze wechseln von Überquerung zu Überquerung. Spar dir die großen auf.
chapter-numbers = Überzahl
chapter-numbers-idea = Es zählt nicht, wer zusammen ist, sondern wie viele.
chapter-island = Die Insel
chapter-island-idea = Ist kein Ufer sicher, gibt es einen dritten Ort zum Warten.
chapter-sea = Auf hoher See
chapter-sea-idea = Das Schwerste, was wir haben.

stage-won = gewonnen
stage-par = mit Par gewonnen

set-game = Spiel
stages-onward = Nächste Etappe spielen
stages-tally-html = <b id="stages-won">{ $won }</b> von { $count } gewonnen
stages-key = ✓ gewonnen, ★ mit Par gewonnen
voyage-lede = { $count } Rätsel, von der ersten Lektion bis zum schwersten. Jedes Kapitel bringt eine Idee. Nichts ist gesperrt, also fang an, wo du willst.
stage-of-voyage = Reise { $number }/{ $count }
