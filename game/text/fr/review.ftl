review-not-yet-heading = Pas encore de bilan
review-not-yet-lede = Le bilan dévoilerait la solution : il s’ouvre quand la partie est finie ou abandonnée.
review-not-yet-button = Aller à l’énigme
review-ask = Révéler la paire cachée ?
review-ask-why = Vous jouez encore à cette énigme, sans avoir trouvé sa paire cachée. Le bilan la révèle.
review-ask-yes = Oui, voir le bilan
review-title = Bilan : { $puzzle }
review-heading = Le bilan de votre partie
review-practice-heading = Le bilan de votre entraînement
review-attempt = C’était l’essai { $attempt }.
review-earlier = C’était l’essai { $attempt }. Votre partie en cours est restée telle quelle.
review-stale = La partie que vous examiniez a changé depuis, ou n’est plus conservée.
review-stale-instead = Voici à la place votre dernière partie terminée.
review-overtaken = Vous avez terminé une autre partie depuis.
review-latest-link = Voir son bilan
review-of-practice = C’était un entraînement, repris avant la traversée { $trip }. Il n’est pas enregistré.
review-recorded-link = Bilan de votre partie enregistrée
review-not-practice = Ceci est votre partie enregistrée, pas votre entraînement.
review-practice-link = Retour à l’entraînement
review-dead-end =
    { $count ->
        [one] Cette partie est arrivée dans une impasse après { $count } traversée.
       *[other] Cette partie est arrivée dans une impasse après { $count } traversées.
    }
review-idea = L’idée
review-hidden = La paire cachée : { $pairs-le }.
review-back-button = Retour à l’énigme
review-mistakes = Ce qui n’a pas marché
review-no-mistakes = Toutes vos traversées suivaient un plus court chemin.
review-more-mistakes =
    { $count ->
        [one] { $count } autre figure dans la liste de vos traversées, ci-dessous.
       *[other] { $count } autres figurent dans la liste de vos traversées, ci-dessous.
    }
review-trips = Toutes vos traversées ({ $count })
review-no-trips = Vous n’avez fait aucune traversée.
review-best-and-rules = Un chemin idéal, et les règles
review-side-by-side = Les deux chemins, côte à côte
verdict-best = Idéal
verdict-wasteful = Détour
verdict-fatal = Fatal
verdict-unlucky = Malchance
verdict-moot = Trop tard
why-best = Sur un plus court chemin.
why-lost-already = Il ne restait déjà plus de chemin.
why-unlucky = Idéale d’après les paires connues.
why-stranded = Elle a laissé ensemble : { $pairs }.
why-turned-back = Elle a buté sur la paire cachée, ce qui a coûté 1 traversée.
why-no-route = Elle n’a laissé aucun chemin.
why-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] Elle a coûté { $count } minute.
               *[other] Elle a coûté { $count } minutes.
            }
       *[crossings]
            { $count ->
                [one] Elle a coûté { $count } traversée.
               *[other] Elle a coûté { $count } traversées.
            }
    }
why-short =
    { $count ->
        [one] Elle a coûté { $count } traversée, ce qui a dépassé le budget.
       *[other] Elle a coûté { $count } traversées, ce qui a dépassé le budget.
    }
better-load =
    { $count ->
        [0] Mieux : partir à vide.
       *[other] Mieux : { $items-le }.
    }
to-go =
    { $unit ->
        [minutes]
            { $count ->
                [one] Encore { $count } minute.
               *[other] Encore { $count } minutes.
            }
       *[crossings]
            { $count ->
                [one] Encore { $count } traversée.
               *[other] Encore { $count } traversées.
            }
    }
to-go-none = Plus aucun chemin.
review-gave-up-here = Vous avez abandonné ici, alors qu’on pouvait encore gagner.
practice-from = Réessayer d’ici
practice-from-name = Réessayer d’ici, avant la traversée { $trip }
review-chart-heading = Distance au but
chart-label =
    { $unit ->
        [minutes] Le minimum de minutes restant après chacune de vos traversées, comparé à un chemin idéal. La liste de vos traversées donne les mêmes chiffres.
       *[crossings] Le minimum de traversées restant après chacune de vos traversées, comparé à un chemin idéal. La liste de vos traversées donne les mêmes chiffres.
    }
chart-key =
    { $unit ->
        [minutes] Minutes restantes. Le trait plein est le vôtre. Les pointillés sont un chemin idéal, qui part de { $par }.
       *[crossings] Traversées restantes. Le trait plein est le vôtre. Les pointillés sont un chemin idéal, qui part de { $par } et baisse d’une unité à chaque fois.
    }
chart-no-route = impasse
review-trips-made = traversées faites
route-yours = Votre chemin
route-best = Un chemin idéal
route-at = { $name } : { $trip }
route-ended =
    { $count ->
        [one] { $name } : terminé après { $count } traversée
       *[other] { $name } : terminé après { $count } traversées
    }
steps-start = Côte à côte : le départ
steps-at = Côte à côte : traversée { $step } sur { $last }
review-previous-trip = Traversée précédente
review-next-trip = Traversée suivante
review-start = Au début
review-end = À la fin
