counter-budget-html = <b><span id="crossings">{ $used }</span> von <span id="budget">{ $budget }</span></b> Überquerungen
scene-label = Der Fluss
waiting-for-server = Warte auf den Server …
cast-off-risky = Ein Fehler kann reichen
cast-off-too-soon = Noch nicht
cast-off-unwarned = Die Fähre blieb, denn diese Überquerung kann die Runde kosten. Erst schauen, dann ablegen.
pair-and = und
share-done = Kopiert
share-copied = Kopiert. Füg es ein, wo du willst.
share-selected = Der Text ist markiert. Kopiere ihn zum Teilen.
review-link = Rückblick
spoiler = (verrät das geheime Paar)
play-preview = Bring alle { $count } Frachtstücke über den Fluss, ohne ein verbotenes Paar allein zu lassen. Schaffst du Par?
counter-shortest-label = noch nötig
tide-heading = Gezeiten
notice-hidden-pair = Ein Paar ist geheim
new-puzzle-button = Neues Rätsel
give-up-button = Aufgeben
cancel-button = Nein, weiter
position-heading = Die Stellung
position-button = Stellung vorlesen
share-heading = Dieses Rätsel teilen
share-button = Teilen
worksheet-link = Arbeitsblatt drucken
workshop-copy-link = Kopie bearbeiten
keys-help-html = Mit dem Fokus auf dem Spielfeld: <kbd>←</kbd> <kbd>→</kbd> blättern · <kbd>Enter</kbd> oder Buchstabe bzw. Zahl wählt aus · <kbd>↑</kbd> <kbd>↓</kbd> überqueren den Fluss · <kbd>Esc</kbd> hebt die Auswahl auf · <kbd>P</kbd> liest die Stellung vor · <kbd>N</kbd> lässt den Screenreader den Aushang vorlesen
party-preview = Bring alle { $count } Reisenden über den Fluss, ohne eine Regel zu verletzen. Schaffst du Par?
counter-minutes = Min.
tag-weight = Gewicht
tag-minutes = Minuten
tide-repeats = von vorn
can-row = kann rudern
review-last = Rückblick auf die letzte Runde
practice-banner = Übung: ohne Wertung.
intro-party = Bring alle { $count } Reisenden hinüber, ohne eine Regel zu verletzen.
intro = Bring alle { $count } Frachtstücke hinüber, ohne ein genanntes Paar zurückzulassen.
intro-seats =
    { $craft ->
        [bridge] Die Brücke trägt { $count } zugleich.
       *[ferry]
            { $count ->
                [one] Die Fähre hat { $count } Platz.
               *[other] Die Fähre hat { $count } Plätze.
            }
    }
intro-keys = Der erste Link führt zum Spielfeld. Pfeil rechts geht weiter, Enter wählt, Pfeil hoch überquert den Fluss. N liest den Aushang vor.
intro-island-keys = Von zwei Anlegern nimmt Pfeil hoch den ferneren, Pfeil runter den näheren.
intro-device = Bring alle hinüber, wie es der Aushang erlaubt.
landing = Nach der Überquerung:
skip-to-board = Zum Spielfeld springen
sound = Ton
down-holds = Diese Ladung würde die Runde kosten, darum legt Pfeil runter nicht ab. Pfeil hoch schon.
