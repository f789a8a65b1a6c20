home-preview = Bring alles über den Fluss, ohne ein verbotenes Paar allein zu lassen.
home-title = River Reckoning: Flussüberquerungsrätsel
home-heading = Bring alle hinüber.
home-lede = Eine kleine Fähre und Fahrgäste, die man nicht zusammen allein lassen darf.

home-family-with-ferryman = Mit Fährmann
home-summary-with-ferryman = Du wählst, was er mitnimmt.
home-play-with-ferryman = Mit Fährmann spielen
home-family-without-ferryman = Ohne Fährmann
home-summary-without-ferryman = Die Reisenden rudern selbst.
home-play-without-ferryman = Ohne Fährmann spielen
home-play-button = Spielen
home-games-count =
    { $count ->
        [one] { $count } Spiel, leicht bis schwer
       *[other] { $count } Spiele, leicht bis schwer
    }
home-rules-label = Regeln: { $game }
home-summary-cross = Sechs Kisten, zwei Plätze, alle Paare im Aushang. Einmal nicht aufgepasst, schon verloren.
home-summary-reckoning = Die Gezeiten ändern die Zahl der Plätze, und ein Paar bleibt geheim.
home-summary-deep = Bis zu zwölf Kisten, Gezeiten und ein Limit, wenn dir der Rest zu seicht ist.
home-summary-company = Nur manche können rudern, und manche vertragen sich nicht.
home-summary-shores = Reisende an beiden Ufern oder eine Insel zum Warten.

home-voyage-summary = Ein geführter Weg, Idee für Idee.
home-classics-summary = Sechzehn berühmte Überquerungen.
home-seed-heading = Hast du einen Seed?
home-seed-hint = Jedes Wort ergibt für alle dasselbe Rätsel.
home-workshop-link = Eigenes Rätsel bauen
home-set-link = Set für eine Klasse erstellen
