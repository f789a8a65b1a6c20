set-make = Ein Set erstellen
set-lede = Bis zu 20 Rätsel hinter einem Link, für eine Klasse oder für Freunde. Niemand braucht ein Konto oder nennt einen Namen: Alle sehen ihre Häkchen auf dem eigenen Bildschirm.
set-edit-lede = Ein geändertes Set bekommt einen neuen Link und QR-Code. Die alten öffnen weiter das bisherige Set.
set-title-label = Titel, wenn du magst
set-links-heading = Selbst auswählen
set-puzzles-label = Links zu Rätseln oder Sets, einer pro Zeile
set-make-button = Set erstellen
ladder-heading = Oder wir wählen aus
ladder-game-label = Spiel
ladder-mixed = Gemischte Spiele
ladder-count-label = Rätsel
ladder-button = Leiter bauen, leicht bis schwer
ladder-hint = Die Links oben bleiben im Set, und die Leiter folgt danach.

set-line-error = Zeile { $line }: { $cause }
set-no-link = Das ist kein Link zu einem einzelnen Rätsel. Öffne das Rätsel und kopiere seine Adresse.
set-heading-or-seed = Das kann eine Überschrift sein oder das Rätsel mit dem Seed „{ $seed }“. Füge den Link des Rätsels ein oder lösche die Zeile.
set-twice = Dieses Rätsel steht schon in der Liste.
set-too-many = Ein Set fasst höchstens { $most } Rätsel.
set-too-many-lines = Die Liste darf höchstens { $most } Zeilen haben.
set-empty = Füge mindestens einen Rätsel-Link ein oder bau eine Leiter.
set-too-long = Mit diesen Rätseln wird der Link zu lang. Verteile sie auf zwei Sets.
set-list-too-long = Die Liste darf höchstens { $most } Zeichen haben.
set-title-too-long = Der Titel darf höchstens { $most } Zeichen haben.
ladder-no-room =
    { $count ->
        [0] Ein Set fasst höchstens { $most } Rätsel, und deine Links füllen es schon.
       *[other] Ein Set fasst höchstens { $most } Rätsel, und deine Links lassen noch Platz für { $count }.
    }
set-link-broken = Der Link zu diesem Set ist abgeschnitten oder verändert. Lass dir den ganzen Link noch einmal geben.

set-untitled = Ein Rätsel-Set
set-made-heading = Dein Set
set-made-lede =
    { $count ->
        [one] Dein Set hat { $count } Rätsel. Es steckt im Link, also heb ihn auf oder setz ein Lesezeichen.
       *[other] Dein Set hat { $count } Rätsel. Alle stecken im Link, also heb ihn auf oder setz ein Lesezeichen.
    }
set-left-out-note =
    { $count ->
        [one] { $count } Zeile hatte keinen Link, galt als Überschrift und wurde weggelassen.
       *[other] { $count } Zeilen hatten keinen Link, galten als Überschriften und wurden weggelassen.
    }
set-guide-off-note = (ohne Anleitung)
set-share-by-code = Die Klasse scannt den Code oder öffnet den Link.
set-share-no-code = Dieses Set ist zu lang für einen QR-Code. Schick der Klasse den Link oder mach zwei Sets daraus.
set-print-button = Arbeitsblätter drucken
set-edit-button = Rätsel oder Titel ändern
set-teacher-summary = Für die Lehrkraft: Link und Arbeitsblätter
stage-of-set = Set { $number }/{ $count }

afresh-offer = Nicht deine Häkchen?
afresh-button = Von vorn beginnen
afresh-heading = Dieses Set von vorn beginnen?
afresh-lede = Für die nächste Person am selben Computer: Die Häkchen des Sets werden entfernt, und jedes seiner Rätsel beginnt neu.
afresh-record-note = Das Logbuch dieses Browsers behält jeden Sieg und seine Serie.
afresh-shared-warning-html = <strong>Dieses Logbuch liegt auch auf anderen Geräten, und das Set beginnt auch dort von vorn.</strong> Soll dort alles bleiben, <a href="{ $link }">trenne stattdessen dieses Gerät</a>.
afresh-cancel-button = Häkchen behalten
afresh-unconfirmed-error = Der Server hat es nicht bestätigt. Prüfe die Verbindung und versuch es noch mal.
afresh-done-note = Bereit für die nächste Person.

set-hide-answers-button = Lösungen weglassen
set-show-answers-button = Lösungen am Ende anfügen
set-print-no-code-note = Dieses Set ist zu lang für einen QR-Code. Der Code jedes Blatts öffnet darum nur sein Rätsel, außerhalb des Sets.
