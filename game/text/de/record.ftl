ending-won = Gewonnen
ending-helped = Mit Hilfe gewonnen
ending-stranded = Ein Paar zurückgelassen
ending-short = Zu wenig Überquerungen
ending-stuck = Festgefahren
ending-gave-up = Aufgegeben
ending-restarted = Neu gestartet
record-win =
    { $count ->
        [one] { $count } Überquerung, Versuch { $attempt }
       *[other] { $count } Überquerungen, Versuch { $attempt }
    }
record-win-helped =
    { $count ->
        [one] { $count } Überquerung mit Hilfe, Versuch { $attempt }
       *[other] { $count } Überquerungen mit Hilfe, Versuch { $attempt }
    }
archive-title = Frühere Tagesrätsel
record-title = Dein Logbuch
archive-lede-html = Jeden Tag ein Rätsel, für alle dasselbe, im Lauf der Woche immer schwerer. Nur eine am selben Tag begonnene Runde zählt für <a href="{ $link }">deine Serie</a>.
erase-heading = Dein Logbuch löschen?
erase-lede = Deine Ergebnisse, deine Serie und deine gespeicherten Runden werden endgültig gelöscht.
erase-shared-warning = Dieses Logbuch wird mit einem anderen Gerät geteilt und auch dort gelöscht.
erase-maybe-shared-note = Hast du ein anderes Gerät mit diesem Logbuch verbunden, wird es auch dort gelöscht.
erase-unlink-offer-html = Soll es nur hier verschwinden, <a href="{ $link }">trenne dieses Gerät</a>.
erase-cancel-button = Behalten
erase-confirm-button = Ja, löschen
erase-unconfirmed-error = Der Server hat es nicht bestätigt, dein Logbuch ist also vielleicht noch da. Auf diesem Gerät wurde nichts gelöscht. Versuch es noch mal, wenn du online bist.
unlink-heading = Dieses Gerät trennen?
unlink-lede = Dieses Gerät vergisst dein Logbuch und beginnt von vorn. Deine anderen Geräte behalten alles, auch was du hier gespielt hast.
unlink-caution = Mach nur weiter, wenn ein anderes Gerät das Logbuch noch hat. Sonst kannst du es nie wieder öffnen.
unlink-alone-warning = Es ist kein anderes Gerät mit diesem Logbuch bekannt. Ohne eines kannst du es nie wieder öffnen.
unlink-cancel-button = Verbunden bleiben
unlink-confirm-button = Ja, trennen
unlink-unconfirmed-error = Der Server hat es nicht bestätigt, das Gerät ist also vielleicht noch verbunden. Darauf wurde nichts gelöscht. Versuch es noch mal, wenn du online bist.
record-unlinked-note = Dieses Gerät ist getrennt. Dein Logbuch bleibt auf deinen anderen Geräten.
record-erased-elsewhere-note = Dein Logbuch wurde auf einem anderen Gerät gelöscht, darum beginnt dieses von vorn.
record-shared-note = Dieses Logbuch wird mit einem anderen Gerät geteilt.
record-unlink-button = Dieses Gerät trennen
record-erased-note = Dein Logbuch und deine gespeicherten Runden sind gelöscht.
record-upload-waiting-note = Runden von diesem Gerät haben den Server noch nicht erreicht und fehlen hier. Sie bleiben erhalten und werden gesendet, sobald er sie annimmt.
record-played = Gespielt
record-won = Gewonnen
record-at-par = Mit Par
record-streak = Serie
record-best-streak = Beste Serie
record-counting-note = Jedes Rätsel zählt einmal, und „mit Par“ zählt nur erste Runden. Eine Serie sind Tagesrätsel in Folge, jedes in einer Runde gewonnen, die an seinem Tag begann.
record-latest-heading = Letzte Rätsel
record-puzzle = Rätsel
record-first-round = Erste Runde
record-first-win = Erster Sieg
record-won-at-par = Mit Par gewonnen
record-not-yet = Noch nicht
record-storage-heading = Was gespeichert wird
record-storage-note = Ein Cookie in diesem Browser enthält eine zufällige Kennung, unter der deine Ergebnisse liegen. Beides bleibt ein Jahr ab deinem letzten Zug.
record-erase-button = Mein Logbuch löschen

move-own = Das ist der Code dieses Geräts. Gib ihn auf dem anderen ein.
move-wrong = Dieser Code ist falsch, benutzt oder abgelaufen. Prüfe ihn oder hol dir auf dem anderen Gerät einen neuen.

section-daily = Tagesrätsel
section-classic = Die Klassiker
section-workshop = Werkstatt-Rätsel
move-title = Auf einem anderen Gerät spielen
move-yours = Der Code dieses Geräts
move-how = Scanne mit dem anderen Gerät das Quadrat, oder öffne dort diese Seite und gib den Code ein. Er gilt einmal, in den nächsten { $count } Minuten. Wer ihn benutzt, teilt dein Logbuch.
move-nothing = Dieses Gerät hat noch kein Logbuch. Öffne diese Seite auf dem Gerät, das eines hat, um den Code zu bekommen.
move-enter = Hast du einen Code von einem anderen Gerät?
move-code = Code
move-go = Weiter
join-title = Beide Logbücher verbinden?
join-lede = Beide Geräte spielen dann als eine Person, mit allen Siegen und Serientagen. Du kannst ein Gerät später trennen, die Logbücher aber nicht wieder aufteilen. Mach also nur weiter, wenn es dein eigener Code ist.
join-ours = Dieses Gerät: { $played } gespielt, { $won } gewonnen.
join-theirs = Das andere Gerät: { $played } gespielt, { $won } gewonnen.
join-yes = Ja, verbinden
join-no = Nein, getrennt lassen
joined-heading = Schon verbunden
joined-lede = Der Code hat seinen Dienst getan, und dieses Gerät hat das Logbuch.

day-par = Mit Par, am selben Tag
day-won = Am selben Tag gewonnen
day-par-late = Mit Par, an einem anderen Tag
day-won-late = An einem anderen Tag gewonnen
day-tried = Versucht
record-joined = Die zwei Logbücher sind jetzt eines, auf beiden Geräten.
calendar-key = ★ mit Par, ✓ gewonnen, · versucht. Ein grüner Tag zählt für deine Serie.
record-by-game = Nach Spiel

too-many-puzzles = Du hast in kurzer Zeit sehr viele neue Rätsel begonnen. Warte eine Minute, bevor du dieses beginnst. Deine Runden und dein Logbuch sind sicher.
upload-erased = Dieses Logbuch wurde auf einem anderen Gerät gelöscht. Sende nur die seither gespielten Runden.
