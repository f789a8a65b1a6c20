notice-pairs = Ne jamais laisser ensemble
notice-rules = Sur chaque rive et à bord
notice-rules-island = À chaque escale et à bord
notice-ferry =
    { $craft ->
        [bridge] Une seule torche
       *[ferry] Sans passeur
    }
rules-hold-everywhere = Chaque règle vaut sur les deux rives et à bord. Ceux qui accostent comptent aussitôt.
rules-hold-on-island = Chaque règle vaut sur les deux rives, sur l’île et à bord. Ceux qui accostent comptent aussitôt.
ferry-seats =
    { $craft ->
        [bridge] Pas plus de { $count } à la fois sur le pont, et toujours avec la torche.
       *[ferry]
            { $count ->
                [one] La barque a { $count } place, et il lui faut un rameur.
               *[other] La barque a { $count } places, et il lui faut un rameur.
            }
    }
ferry-tidal = Il faut un rameur dans la barque.
ferry-limit = La barque supporte un poids de { $limit } au plus.
ferry-pace = La barque va au rythme du plus lent à bord.
bridge-pace = On marche au pas du plus lent.
ferry-two-shores = Chacun doit changer de rive.
ferry-island-beside = Chacun peut attendre sur l’île.
ferry-island-between = Chaque traversée part de l’île ou y arrive.
starts-far =
    { $count ->
        [one] Au départ, { $items-le } est sur la rive opposée.
       *[other] Au départ, { $items-le } sont sur la rive opposée.
    }
breach-no-rower =
    { $craft ->
        [bridge] Quelqu’un doit porter la torche.
       *[ferry]
            { $when ->
                [refusal] Départ refusé : personne à bord ne sait ramer.
               *[warning] Attention : personne à bord ne sait ramer.
            }
    }
breach-too-heavy =
    { $when ->
        [refusal] Départ refusé : la charge pèse { $weight }, et la barque supporte { $limit }.
       *[warning] Attention : la charge pèse { $weight }, et la barque supporte { $limit }.
    }
breach-rule =
    { $when ->
        [refusal]
            { $place ->
                [near] Départ refusé : avec { $who-le } sur la rive proche, la règle { $number } serait enfreinte.
                [island] Départ refusé : avec { $who-le } sur l’île, la règle { $number } serait enfreinte.
                [far] Départ refusé : avec { $who-le } sur la rive opposée, la règle { $number } serait enfreinte.
               *[aboard] Départ refusé : avec { $who-le } à bord, la règle { $number } serait enfreinte.
            }
       *[warning]
            { $place ->
                [near] Attention : avec { $who-le } sur la rive proche, la règle { $number } serait enfreinte.
                [island] Attention : avec { $who-le } sur l’île, la règle { $number } serait enfreinte.
                [far] Attention : avec { $who-le } sur la rive opposée, la règle { $number } serait enfreinte.
               *[aboard] Attention : avec { $who-le } à bord, la règle { $number } serait enfreinte.
            }
    }
breach-more =
    { $count ->
        [one] La règle { $numbers } aussi.
       *[other] Les règles { $numbers } aussi.
    }
