judged-par-crossings =
    { $count ->
        [one] Ce chemin gagne au score idéal, en { $count } traversée.
       *[other] Ce chemin gagne au score idéal, en { $count } traversées.
    }
judged-par-minutes =
    { $count ->
        [one] Ce chemin gagne au score idéal, en { $count } minute.
       *[other] Ce chemin gagne au score idéal, en { $count } minutes.
    }
judged-over-par-crossings =
    { $count ->
        [one] Ce chemin gagne en { $count } traversée, soit { $extra } de plus que l’idéal.
       *[other] Ce chemin gagne en { $count } traversées, soit { $extra } de plus que l’idéal.
    }
judged-over-par-minutes =
    { $count ->
        [one] Ce chemin gagne en { $count } minute, soit { $extra } de plus que l’idéal.
       *[other] Ce chemin gagne en { $count } minutes, soit { $extra } de plus que l’idéal.
    }
judged-won-crossings =
    { $count ->
        [one] Ce chemin gagne en { $count } traversée. L’énigme est trop vaste pour calculer son score idéal.
       *[other] Ce chemin gagne en { $count } traversées. L’énigme est trop vaste pour calculer son score idéal.
    }
judged-won-minutes =
    { $count ->
        [one] Ce chemin gagne en { $count } minute. L’énigme est trop vaste pour calculer son score idéal.
       *[other] Ce chemin gagne en { $count } minutes. L’énigme est trop vaste pour calculer son score idéal.
    }
judged-empty = Ce chemin est inachevé : il n’a aucune traversée.
judged-unfinished =
    { $count ->
        [one] Ce chemin est inachevé après { $count } traversée. Il manque encore { $items-le }.
       *[other] Ce chemin est inachevé après { $count } traversées. Il manque encore { $items-le }.
    }
foul-after-goal = La traversée { $trip } vient après le but : l’énigme a pris fin à la traversée { $made }.
foul-over-budget = La traversée { $trip } dépasse le budget de { $made }.
foul-needs-landing = La traversée { $trip } ne dit pas où elle accoste, alors que la barque a le choix.
foul-wrong-landing = La traversée { $trip } va d’une rive à l’autre, mais la barque doit faire escale sur l’île.
foul-no-island = La traversée { $trip } va vers l’île, mais cette énigme n’en a pas.
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] La traversée { $trip } va vers la rive proche, mais la torche y est déjà.
               *[far] La traversée { $trip } va vers la rive opposée, mais la torche y est déjà.
            }
       *[ferry]
            { $ferry ->
                [near] La traversée { $trip } va vers la rive proche, mais la barque y est déjà.
                [island] La traversée { $trip } va vers l’île, mais la barque y est déjà.
               *[far] La traversée { $trip } va vers la rive opposée, mais la barque y est déjà.
            }
    }
foul-wrong-bank =
    { $ferry ->
        [near] La traversée { $trip } part de la rive proche : elle ne peut pas emmener { $items-le }.
        [island] La traversée { $trip } part de l’île : elle ne peut pas emmener { $items-le }.
       *[far] La traversée { $trip } part de la rive opposée : elle ne peut pas emmener { $items-le }.
    }
foul-full =
    { $craft ->
        [bridge] La traversée { $trip } en emmène { $aboard }, mais le pont n’en porte que { $count } à la fois.
       *[ferry]
            { $count ->
                [one] La traversée { $trip } en emmène { $aboard }, mais la barque a { $count } place.
               *[other] La traversée { $trip } en emmène { $aboard }, mais la barque a { $count } places.
            }
    }
foul-needs-load = La traversée { $trip } est à vide, mais la barque ne peut pas quitter la rive proche sans chargement.
foul-stranded =
    { $ferry ->
        [near] La traversée { $trip } laisse { $pairs-le } ensemble sur la rive proche.
       *[far] La traversée { $trip } laisse { $pairs-le } ensemble sur la rive opposée.
    }
foul-no-rower =
    { $craft ->
        [bridge] À la traversée { $trip }, personne ne porte la torche.
       *[ferry] À la traversée { $trip }, personne à bord ne sait ramer.
    }
foul-too-heavy = À la traversée { $trip }, la charge pèse { $weight }, mais la barque supporte { $limit }.
foul-broken-rule =
    { $place ->
        [near] La traversée { $trip } enfreint la règle { $number }, avec { $items-le } sur la rive proche. { $rule }
        [island] La traversée { $trip } enfreint la règle { $number }, avec { $items-le } sur l’île. { $rule }
        [far] La traversée { $trip } enfreint la règle { $number }, avec { $items-le } sur la rive opposée. { $rule }
       *[aboard] La traversée { $trip } enfreint la règle { $number }, avec { $items-le } à bord. { $rule }
    }
foul-unknown-name = La traversée { $trip } cite { $value }, qui n’est pas dans "items".
foul-repeated-name = La traversée { $trip } cite deux fois { $value }.
foul-unknown-landing = La traversée { $trip } accoste à { $value }, qui n’est ni "near", ni "island", ni "far".
foul-surplus-landing = La traversée { $trip } a l’escale { $value }, mais aucun chargement dans "route".
json-no-route = Il manque "route". Donnez les chargements à juger, par exemple [["goat"], []].
json-not-load = la traversée { $number } de "route" doit être une liste de noms, et non { $value }.
verify-help = Juger le chemin de chaque énigme d’un fichier JSON.
verify-line = { $heading }. { $verdict }
verify-totals = { $count } chemins. Idéaux : { $par }, gagnants : { $won }, inachevés : { $unfinished }, interdits : { $illegal }.
solve-replaced = Note : le chemin donné pour l’énigme { $number } ne gagne pas, et a été remplacé. { $verdict }
solve-replaced-unread = Note : le chemin donné pour l’énigme { $number } a été remplacé sans être lu : { $cause }
solve-replaced-more =
    { $count ->
        [one] Note : de même pour { $count } autre chemin. La commande verify les juge tous.
       *[other] Note : de même pour { $count } autres chemins. La commande verify les juge tous.
    }
