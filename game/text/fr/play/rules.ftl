### Each rule must be true when read literally: the English file says exactly what each means.

rule-apart =
    { $unless_count ->
        [0] Jamais { $any_who-le } avec { $any_from-le }.
       *[other] Jamais { $any_who-le } avec { $any_from-le }, sauf si { $any_unless-le } est là.
    }
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] Là où est { $who-le }, jamais { $by-le } ne doit être en surnombre.
               *[other]
                    { $by-gender ->
                        [feminine] Jamais { $who-le } avec plus d’une de celles-ci : { $by-le }.
                       *[other] Jamais { $who-le } avec plus d’un de ceux-ci : { $by-le }.
                    }
            }
       *[other]
            { $by_count ->
                [1] Là où est { $any_who-le }, jamais { $by-le } ne doit les dépasser en nombre.
               *[other] Là où est { $any_who-le }, jamais { $by-le } ne doivent les dépasser en nombre.
            }
    }
rule-matched =
    { $who_count ->
        [1] Jamais { $who-le } avec { $any_by-le }.
       *[other]
            { $by_count ->
                [1]
                    { $who_count ->
                        [2] Jamais { $by-le } avec { $any_who-le }, sauf avec les deux à la fois.
                       *[other]
                            { $who-gender ->
                                [feminine] Jamais { $by-le } avec { $any_who-le }, sauf avec au moins deux d’entre elles.
                               *[other] Jamais { $by-le } avec { $any_who-le }, sauf avec au moins deux d’entre eux.
                            }
                    }
               *[other] Là où est { $any_who-le }, jamais { $by-le } ne doivent les égaler ni les dépasser en nombre.
            }
    }
rule-lonely =
    { $who_count ->
        [1] { $who-Le } ne doit jamais être sans compagnie.
       *[other] Jamais { $any_who-le } sans compagnie.
    }
rule-unwatched =
    { $who_count ->
        [1] { $who-Le } ne doit jamais être sans compagnie.
        [2] Là où est { $any_who-le }, il faut aussi quelqu’un d’autre que ces deux-là.
       *[other] Là où est { $any_who-le }, il faut aussi quelqu’un d’extérieur à ce groupe.
    }
rule-quarrel = Jamais { $who-le } en tête-à-tête.
rule-feud = Jamais { $who-le } ensemble dans la barque.
rule-tempted =
    { $shares_count ->
        [1] Jamais { $shares-le } avec des biens valant au total plus que sa part. Part : { $shares_figures }. Biens : { $worth_figures }.
        [2] Là où { $any_shares-le } est sans l’autre, le total des biens ne doit pas dépasser sa part. Parts : { $shares_figures }. Biens : { $worth_figures }.
       *[other] Là où { $any_shares-le } est sans aucun des autres, le total des biens ne doit pas dépasser sa part. Parts : { $shares_figures }. Biens : { $worth_figures }.
    }

classic-three-couples-rule = Jamais { $from-le } avec le gardien d’un autre, sauf si { $unless-le } est là.
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = Là où il y a un mouton, jamais plus de loups que de moutons.
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = Là où il y a un humain, jamais plus d’animaux que d’humains.
classic-family-raft-rule-1 = Jamais le père avec la fille ou la fillette, sauf si la mère est là.
classic-family-raft-rule-2 = Jamais la mère avec le garçon ou le gamin, sauf si le père est là.
classic-family-raft-rule-3 = Jamais le voleur avec un membre de la famille, sauf si le policier est là.
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = Là où il y a un marchand, jamais plus de brigands que de marchands.
classic-the-stranger-rule = Jamais le loup-garou seul avec un villageois.
classic-three-smugglers-rule = Là où il n’y a qu’un contrebandier, le total des sacs ne doit pas dépasser sa part. Parts : { $shares_figures }. Sacs : { $worth_figures }.
