workshop-lede = Bau dein eigenes Rätsel. Dann teile den Link oder druck es für eine Klasse aus.
workshop-check = Prüfen
workshop-verdict = Das Urteil
workshop-unchecked = Drück auf „Prüfen“ für das Urteil über deine Änderungen.
workshop-unreachable = Der Server ist nicht erreichbar. Deine Änderungen bleiben hier und werden geprüft, sobald er wieder da ist.
workshop-not-ready = Noch nicht fertig
workshop-questions =
    { $count ->
        [one] Eine Frage
       *[other] Ein paar Fragen
    }
workshop-board = Dein Rätsel
workshop-play = Spielen
workshop-print = Arbeitsblatt drucken
workshop-link-holds = Im Link steckt das ganze Rätsel, also heb ihn auf:
workshop-changed = Du hast das Rätsel geändert, darum braucht es einen neuen Link.
workshop-new-link = Link zeigen

heading-items = Fracht
heading-travellers = Reisende
heading-groups = Gruppen
heading-pairs = Paare, die nicht zusammen zurückbleiben dürfen
heading-rules = Regeln der Reisenden
heading-ferry = Die Überquerung
field-rules = Regeln
field-rules-hint = Flussquerung hat ein Limit, und ein Fehler kostet die Runde. River Reckoning lässt Fehler nicht zu.
field-rules-travellers = Kein Fährmann: Sie rudern selbst
field-rules-hint-travellers = Eine Überquerung gegen die Regeln wird abgelehnt. Regeln gelten an Land und an Bord.
field-tide = Plätze auf der Fähre
field-tide-hint = Der Fährmann braucht keinen Platz. Eine Zahl oder Gezeiten: 2, 1, 2.
field-tide-hint-travellers = Jeder an Bord belegt einen Platz. Eine Zahl oder Gezeiten: 3, 2.
field-limit-hint = Nur, wenn die Reisenden ein Gewicht haben.
field-hidden = Geheimes Paar, wenn du magst
field-hidden-hint = Wer spielt, muss es herausfinden.
hidden-none = Keines
field-title = Titel, wenn du magst
field-title-hint = Er steht auf der Seite des Rätsels und über dem Arbeitsblatt.
figure-weight = Gewicht
figure-minutes = Minuten
figures-hint = Gib allen ein Gewicht oder niemandem, ebenso Minuten. Eine Überquerung dauert so lange, wie der Langsamste an Bord braucht.
party-limit = Tragkraft der Fähre
choice-rowers = Wer rudern kann:
choice-far = Wer am Zielufer beginnt und an dieses Ufer muss:
field-island = Insel
field-island-hint = Die Fähre darf dort halten, und jeder darf warten. Anfangs und am Ende ist sie leer.
field-island-none = Keine Insel
field-island-beside = Die Fähre darf vorbeifahren
field-island-between = Die Fähre muss dort halten

row-name = Name { $number }
row-number = Zeile { $number }
row-new = die neue Figur
row-add = Noch ein Name
row-add-button = Hinzufügen
row-weight = Gewicht: { $name }
row-minutes = Minuten: { $name }
row-up = { $name } nach oben schieben
row-remove = { $name } entfernen
group-add = Gruppe hinzufügen
group-name = Name von Gruppe { $number }
group-number = Gruppe { $number }
group-members = Wer zu „{ $name }“ gehört
group-all = Alle aus „{ $name }“
group-remove = Die Gruppe „{ $name }“ entfernen, aber nicht ihre Mitglieder

rule-add = Regel hinzufügen
rule-add-exception = Ausnahme hinzufügen
rule-remove = Regel { $number } entfernen
blank-empty = …
blank-nobody = niemand
blank-everyone = alle
blank-figures-hint = Gib allen, die hierher gehören, eine Zahl und lass die anderen leer.
blank-done = Fertig

paste-items = Füge eine Liste ein, tippe sie oder bearbeite die Zeilen unten.
paste-example-items = Zum Beispiel: Fuchs, Mais, 2 Hennen
paste-take-items = Zeilen füllen
paste-pairs = Füge die Paare ein, tippe sie oder hake sie unten an.
paste-example-pairs = Zum Beispiel: Fuchs frisst Henne
paste-take-pairs = Anhaken
paste-too-long = Das sind { $count } Zeichen, dieses Feld fasst höchstens { $most }.
paste-no-items = Darin stehen keine Namen. Schreib einen pro Zeile oder trenne sie mit Kommas.
ask-rows = Was soll mit diesen { $count } Namen geschehen?
ask-rows-add = Zu den Zeilen unten hinzufügen
ask-rows-replace = Die Zeilen ersetzen, samt Paaren und Regeln derer, die wegfallen
ask-rows-rename = Die Zeilen der Reihe nach umbenennen; Paare, Regeln und Zahlen bleiben
ask-table = Zeilen wie „{ $text }“ haben mehrere Teile. Was davon ist die Fracht?
ask-table-column = Eine Spalte: { $text }
ask-table-lines = Jede ganze Zeile: { $text }
ask-table-cells = Jeder Teil: { $text }
ask-several = „{ $text }“ lässt sich verschieden lesen. Was ist die Fracht?
ask-stray = Soll „{ $text }“ mit über den Fluss?
ask-stray-out = Nein, weglassen
ask-stray-in = Ja, behalten
ask-stray-end = Nur „{ $text }“ behalten
ask-count = Was ist „{ $text }“?
ask-count-several = Eine Gruppe von { $count }, die alle „{ $text }“ heißen
ask-count-name = Ein Name
ask-numbers = Was bedeuten die Zahlen in „{ $text }“?
ask-numbers-list = Nichts: weglassen
ask-numbers-quantity = Wie viele es jeweils sind
ask-numbers-weight = Gewichte
ask-numbers-minutes = Minuten
ask-ferryman = Ist „{ $text }“ der Fährmann?
ask-ferryman-seated = Ja, und ich habe seinen Platz mitgezählt
ask-ferryman-standing = Ja, und alle Plätze sind für die anderen
ask-ferryman-cargo = Nein, ein Fahrgast
ask-line = Was soll „{ $text }“ anhaken?
ask-line-found =
    { $count ->
        [0] Darin kommt kein Frachtstück vor. Korrigiere es im Feld oder ergänze die Fracht.
        [one] Darin kommt nur { $names } vor. Korrigiere es im Feld oder ergänze das andere Frachtstück.
       *[other] Darin kommen { $names } vor.
    }
ask-line-tick = { $pairs } anhaken
ask-line-tick-alike =
    { $count ->
        [2] Beide so formulierten Zeilen anhaken
       *[other] Alle { $count } so formulierten Zeilen anhaken
    }
ask-line-refuse = Nichts anhaken
ask-line-refuse-alike = Bei keiner so formulierten Zeile etwas anhaken
note-heading = „{ $text }“ wurde als Überschrift gelesen.
note-split = „{ $text }“ wurde in mehrere Namen geteilt. Ist es nur einer, füge ihn in Anführungszeichen ein.
note-ferryman = „{ $text }“ wurde als Fährmann gelesen, der weder Platz noch Zeile braucht.
note-unpaired =
    { $count ->
        [one] { $text } gehört zu keinem Paar. Entferne, was keine Fracht ist.
       *[other] { $text } gehören zu keinem Paar. Entferne, was keine Fracht ist.
    }

quoted-text = „{ $text }“
row-unnamed = Zeile { $number } hat keinen Namen. Gib ihr einen oder entferne sie.
items-too-few = Ein Rätsel braucht mindestens zwei Namen.
items-too-many = Das sind { $count } Namen, und ein Rätsel fasst höchstens { $most }.
items-length = { $text } geht nicht: Ein Name hat 1 bis { $most } Zeichen.
items-control = Ein Name darf keine Steuerzeichen enthalten.
items-twice = { $text } steht zweimal da. Gib jedem einen eigenen Namen.
seats-unreadable = Gib die Plätze als Zahl von 1 bis { $most } an, oder bis zu { $longest } solche Zahlen für Gezeiten: 2, 1, 2. Zähl den Fährmann nicht mit.
title-unfit = Ein Titel ist eine Zeile mit bis zu { $most } Zeichen.
rules-unknown = Wähle, nach welchen Regeln gespielt wird.
rules-too-many = Ein Rätsel fasst höchstens { $most } Regeln.
hidden-needs-reckoning = Ein geheimes Paar gibt es nur mit den Regeln von River Reckoning.
hidden-not-listed = Halte nur ein Paar geheim und hake es auch bei den Paaren an.
party-rule-empty = Regel { $number } hat noch eine Lücke.
party-rule-count = Regel { $number } muss genau { $count } Reisende nennen.
party-rule-overlap = In Regel { $number } steht dieselbe Figur in zwei Lücken.
party-rule-range = Die Zahlen in Regel { $number } gehen von 1 bis { $most }.
party-rule-figures = Regel { $number } braucht zu jedem Namen eine Zahl.
island-too-many = Das sind { $count } Reisende, und ein Rätsel mit Insel fasst höchstens { $most }.
island-unknown = Wähle, wo die Insel liegt, oder keine Insel.
party-not-whole = { $text } ist keine ganze Zahl über 0.
party-no-weight = { $text } hat kein Gewicht. Gib allen ein Gewicht oder niemandem.
party-no-minutes = { $text } hat keine Minuten. Gib allen Minuten oder niemandem.
party-no-limit = Gib die Tragkraft der Fähre an oder nimm die Gewichte heraus.
party-no-weights = Gib allen ein Gewicht oder nimm die Tragkraft der Fähre heraus.
party-weight-range = Ein Gewicht geht von 1 bis { $most }.
party-minutes-range = Minuten gehen von 1 bis { $most }.
party-timed-tide = Mit Minuten haben die Gezeiten höchstens { $most } Zahlen.

verdict-solvable = Lösbar: Par { $par }
verdict-solvable-minutes =
    { $count ->
        [one] Lösbar: Par { $count } Minute
       *[other] Lösbar: Par { $count } Minuten
    }
verdict-pairs-add =
    { $count ->
        [0] Die Paare kosten keine Überquerung mehr. Ohne sie wäre das Par { $plain }.
        [one] Die Paare kosten { $count } Überquerung mehr. Ohne sie wäre das Par { $plain }.
       *[other] Die Paare kosten { $count } Überquerungen mehr. Ohne sie wäre das Par { $plain }.
    }
verdict-no-pairs = Es gibt noch keine Paare.
verdict-crossings =
    { $count ->
        [one] Ein bester Weg hat { $count } Überquerung.
       *[other] Ein bester Weg hat { $count } Überquerungen.
    }
verdict-rules-add = Ohne die Regeln wäre das Par { $plain }.
verdict-rules-add-nothing = Die Regeln erhöhen das Par nicht.
verdict-no-rules = Es gibt noch keine Regeln.
verdict-long = Zu lang zum Spielen
verdict-long-why = Par ist { $par }, und mehr als { $most } geht nicht. Füge einen Platz hinzu.
verdict-unsolvable = Nicht lösbar
verdict-no-start =
    { $count ->
        [one] Die erste Überquerung hat { $count } Platz, und jede Ladung lässt ein Paar zurück.
       *[other] Die erste Überquerung hat { $count } Plätze, und jede Ladung lässt ein Paar zurück.
    }
verdict-stalls = Sichere Überquerungen bringen nie mehr als { $most } der { $count } Frachtstücke hinüber.
verdict-least =
    { $count ->
        [one] Nötig wäre mindestens { $count } Platz auf jeder Überquerung.
       *[other] Nötig wären mindestens { $count } Plätze auf jeder Überquerung.
    }
verdict-no-rower = Niemand kann rudern.
verdict-no-near-rower = Am Startufer, wo die Fähre liegt, kann niemand rudern.
verdict-broken-start = Regel { $number } ist verletzt, bevor sich jemand bewegt.
verdict-too-heavy = Jemand wiegt mehr, als die Fähre trägt.
verdict-no-route = Mit sicheren Überquerungen kommen nie alle hinüber.

remedy =
    { $count ->
        [one] Eine Änderung würde es lösbar machen.
       *[other] Diese { $count } Änderungen zusammen würden es lösbar machen.
    }
remedy-tide =
    { $count ->
        [one] Gib der Fähre { $count } Platz.
       *[other] Gib der Fähre { $count } Plätze.
    }
remedy-limit = Lass die Fähre { $count } tragen.
remedy-island = Leg eine Insel neben die Strecke.
remedy-all-row = Lass alle rudern.
remedy-remove-rule = Entferne Regel { $number }.
remedy-apply =
    { $count ->
        [one] Änderung übernehmen
       *[other] Änderungen übernehmen
    }
