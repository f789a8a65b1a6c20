review-not-yet-heading = Noch kein Rückblick
review-not-yet-lede = Der Rückblick würde die Lösung verraten. Er öffnet sich, wenn deine Runde vorbei ist oder du aufgibst.
review-not-yet-button = Zum Rätsel
review-ask = Das geheime Paar zeigen?
review-ask-why = Du spielst dieses Rätsel noch und hast das geheime Paar nicht gefunden. Der Rückblick verrät es.
review-ask-yes = Ja, Rückblick zeigen

review-title = Rückblick: { $puzzle }
review-heading = Deine Runde im Rückblick
review-practice-heading = Deine Übung im Rückblick
review-attempt = Das war Versuch { $attempt }.
review-earlier = Das war Versuch { $attempt }. Deine laufende Runde ist, wie du sie verlassen hast.
review-stale = Die Runde aus deinem Rückblick hat sich inzwischen geändert oder ist nicht mehr gespeichert.
review-stale-instead = Hier ist stattdessen deine letzte beendete Runde.
review-overtaken = Du hast seither eine weitere Runde beendet.
review-latest-link = Zu deren Rückblick
review-of-practice = Das war eine Übung ab der Stellung vor Überquerung { $trip }. Sie wird nicht gewertet.
review-recorded-link = Rückblick auf die gewertete Runde
review-not-practice = Das ist deine gewertete Runde, nicht deine Übung.
review-practice-link = Zurück zur Übung
review-dead-end =
    { $count ->
        [one] Diese Runde geriet nach { $count } Überquerung in eine Sackgasse.
       *[other] Diese Runde geriet nach { $count } Überquerungen in eine Sackgasse.
    }
review-idea = Die Idee
review-hidden = Das geheime Paar: { $pairs }.
review-back-button = Zurück zum Rätsel

review-mistakes = Was schiefging
review-no-mistakes = Jede deiner Überquerungen lag auf einem kürzesten Weg.
review-more-mistakes =
    { $count ->
        [one] { $count } weitere steht unten in der Liste all deiner Überquerungen.
       *[other] { $count } weitere stehen unten in der Liste all deiner Überquerungen.
    }
review-trips = Alle deine Überquerungen ({ $count })
review-no-trips = Du hast keine Überquerung gemacht.
review-best-and-rules = Ein bester Weg und die Regeln
review-side-by-side = Beide Wege im Vergleich
verdict-best = Optimal
verdict-wasteful = Umweg
verdict-fatal = Fatal
verdict-unlucky = Pech
verdict-moot = Zu spät
why-best = Auf einem kürzesten Weg.
why-lost-already = Schon vorher gab es keinen Weg mehr.
why-unlucky = Optimal nach den Paaren, die du kanntest.
why-stranded = Dabei blieben zusammen zurück: { $pairs }.
why-turned-back = Sie stieß auf das geheime Paar. Das kostete 1 Überquerung.
why-no-route = Danach gab es keinen Weg mehr.
why-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] Das kostete { $count } Minute.
               *[other] Das kostete { $count } Minuten.
            }
       *[crossings]
            { $count ->
                [one] Das kostete { $count } Überquerung.
               *[other] Das kostete { $count } Überquerungen.
            }
    }
why-short =
    { $count ->
        [one] Das kostete { $count } Überquerung und sprengte das Limit.
       *[other] Das kostete { $count } Überquerungen und sprengte das Limit.
    }
better-load =
    { $count ->
        [0] Besser: leer fahren.
       *[other] Besser: { $items }.
    }
to-go =
    { $unit ->
        [minutes]
            { $count ->
                [one] Noch nötig: { $count } Minute.
               *[other] Noch nötig: { $count } Minuten.
            }
       *[crossings]
            { $count ->
                [one] Noch nötig: { $count } Überquerung.
               *[other] Noch nötig: { $count } Überquerungen.
            }
    }
to-go-none = Kein Weg mehr zum Ziel.
review-gave-up-here = Hier hast du aufgegeben, obwohl das Rätsel noch zu lösen war.
practice-from = Ab hier neu versuchen
practice-from-name = Ab hier neu versuchen, vor Überquerung { $trip }

review-chart-heading = Abstand zum Ziel
chart-label =
    { $unit ->
        [minutes] Die mindestens noch nötigen Minuten nach jeder deiner Überquerungen, neben einem besten Weg. Die Liste deiner Überquerungen nennt dieselben Zahlen.
       *[crossings] Die mindestens noch nötigen Überquerungen nach jeder deiner Überquerungen, neben einem besten Weg. Die Liste deiner Überquerungen nennt dieselben Zahlen.
    }
chart-key =
    { $unit ->
        [minutes] Noch nötige Minuten. Die durchgezogene Linie ist deine. Die gestrichelte ist ein bester Weg, der bei { $par } beginnt.
       *[crossings] Noch nötige Überquerungen. Die durchgezogene Linie ist deine. Die gestrichelte ist ein bester Weg, der bei { $par } beginnt und jedes Mal um eins sinkt.
    }
chart-no-route = kein Weg
review-trips-made = Überquerungen

route-yours = Dein Weg
route-best = Ein bester Weg
route-at = { $name }: { $trip }
route-ended =
    { $count ->
        [one] { $name }: nach { $count } Überquerung zu Ende
       *[other] { $name }: nach { $count } Überquerungen zu Ende
    }
steps-start = Im Vergleich: der Start
steps-at = Im Vergleich: Überquerung { $step } von { $last }
review-previous-trip = Vorige Überquerung
review-next-trip = Nächste Überquerung
review-start = Zum Anfang
review-end = Zum Ende
