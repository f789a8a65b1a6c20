error-400-heading = Diese Anfrage ergibt keinen Sinn
error-400 = Sie ist fehlerhaft oder nennt einen Host, der nicht in ALLOWED_HOSTS steht.
error-403-heading = Nicht erlaubt
error-403 = Dazu fehlt dir die Berechtigung.
error-404-heading = An diesem Ufer ist nichts
error-404 = Unter dieser Adresse gibt es keine Seite.
error-413-heading = Zu viel Fracht
error-413 = Diese Anfrage ist größer als die { $size } KB, die diese Seite annimmt.
error-413-go-back = Geh im Browser zurück und kürze deine Eingabe.
error-429-heading = Immer mit der Ruhe
error-429 = Von deinem Browser oder Netzwerk kamen zu viele Anfragen. Warte eine Minute.
error-500-heading = Wir sind auf Grund gelaufen
error-500 = Bei uns ist etwas schiefgegangen. Deine gespeicherten Runden sind sicher.
error-503-heading = Die Fähre liegt in der Werft
error-503 = Die Datenbank ist nicht erreichbar. Deine Runde ist sicher: Versuch es gleich noch mal.
error-try-again-button = Noch mal versuchen
error-send-again-note = Lade die Seite neu, um deine Aktion samt allen Eingaben noch einmal zu senden.
error-back-unsent-button = Zurück, ohne zu senden

error-fields = Diese Anfrage hat mehr als die { $count } Felder, die diese Seite annimmt. Sende weniger auf einmal.
no-puzzle-heading = Hier ist kein Rätsel
stale-form-heading = Nichts wurde geändert
stale-form = Das Cookie des Formulars fehlte oder war alt. Erlaube Cookies, geh zurück, lade neu und versuch es noch mal.
locked-out-heading = Vorerst gesperrt
locked-out =
    { $count ->
        [one] Zu viele Anmeldungen mit diesem Namen sind von deiner Adresse aus gescheitert. Warte { $count } Minute.
       *[other] Zu viele Anmeldungen mit diesem Namen sind von deiner Adresse aus gescheitert. Warte { $count } Minuten.
    }
upload-refused = Diese Runden sind nach den Regeln nicht möglich.

busy-heading = Die Fähre ist voll
busy = Die Seite ist gerade überlastet. Deine Runde ist sicher: Versuch es gleich noch mal.
wrong-origin = Das kam von einer Adresse, die diese Seite nicht als ihre eigene kennt. Wenn du hier gespielt hast, bitte den Betreiber, RIVER_PUBLIC_URL zu prüfen.
