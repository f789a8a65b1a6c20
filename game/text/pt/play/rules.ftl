rule-apart =
    { $unless_count ->
        [0] Mantenha { $who-definite } longe { $from-de }.
       *[other] Mantenha { $who-definite } longe { $from-de }, a menos que { $any_unless-definite } esteja junto.
    }
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] Onde estiver { $who-definite }, { $by-definite } não pode ser maioria.
               *[other] { $who-Definite } nunca pode estar com mais de um destes: { $by-definite }.
            }
       *[other]
            { $by-count ->
                [1]
                    { $who-gender ->
                        [feminine] Onde estiver { $any_who-definite }: { $by-definite } não pode superá-las em número.
                       *[other] Onde estiver { $any_who-definite }: { $by-definite } não pode superá-los em número.
                    }
               *[other]
                    { $who-gender ->
                        [feminine] Onde estiver { $any_who-definite }: { $by-definite } não podem superá-las em número.
                       *[other] Onde estiver { $any_who-definite }: { $by-definite } não podem superá-los em número.
                    }
            }
    }
rule-matched =
    { $who_count ->
        [1] Mantenha { $who-definite } longe { $by-de }.
       *[other]
            { $by_count ->
                [1]
                    { $who_count ->
                        [2]
                            { $who-gender ->
                                [feminine] Mantenha { $by-definite } longe { $who-de }, a menos que ambas estejam ali.
                               *[other] Mantenha { $by-definite } longe { $who-de }, a menos que ambos estejam ali.
                            }
                       *[other]
                            { $who-gender ->
                                [feminine] Mantenha { $by-definite } longe { $who-de }, a menos que duas ou mais destas estejam ali.
                               *[other] Mantenha { $by-definite } longe { $who-de }, a menos que dois ou mais destes estejam ali.
                            }
                    }
               *[other]
                    { $who-gender ->
                        [feminine] Onde estiver { $any_who-definite }: { $by-definite } não podem igualá-las nem superá-las em número.
                       *[other] Onde estiver { $any_who-definite }: { $by-definite } não podem igualá-los nem superá-los em número.
                    }
            }
    }
rule-lonely =
    { $who_count ->
        [1] { $who-Definite } nunca pode estar sem companhia.
        [2] Nem { $who_but_last-definite } nem { $who_last-definite } podem estar sem companhia.
       *[other] Nenhum destes pode estar sem companhia: { $who-definite }.
    }
rule-unwatched =
    { $who_count ->
        [1] { $who-Definite } nunca pode estar sem companhia.
        [2]
            { $who-gender ->
                [feminine] { $who-Definite }, juntas ou separadas, sempre precisam de mais alguém por perto.
               *[other] { $who-Definite }, juntos ou separados, sempre precisam de mais alguém por perto.
            }
       *[other]
            { $who-gender ->
                [feminine] { $who-Definite }, juntas ou separadas, sempre precisam de alguém de fora do grupo.
               *[other] { $who-Definite }, juntos ou separados, sempre precisam de alguém de fora do grupo.
            }
    }
rule-quarrel =
    { $who-gender ->
        [feminine] { $who-Definite } nunca podem estar as duas a sós.
       *[other] { $who-Definite } nunca podem estar os dois a sós.
    }
rule-feud =
    { $who-gender ->
        [feminine] { $who-Definite } nunca podem ir juntas no barco.
       *[other] { $who-Definite } nunca podem ir juntos no barco.
    }
rule-tempted =
    { $shares_count ->
        [1] { $shares-Definite } nunca pode estar com bens cuja soma passe da sua parte. Parte: { $shares_figures }. Bens: { $worth_figures }.
       *[other] Onde há só um dentre { $shares-definite }, os bens ali não podem somar mais que a parte dele. Partes: { $shares_figures }. Bens: { $worth_figures }.
    }

## A classic may word its rules itself: all of them, or one by its number.

classic-three-couples-rule = Mantenha { $from-definite } longe de outros guardiões, a menos que { $unless-definite } esteja junto.
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = Onde houver alguma ovelha, não pode haver mais lobos que ovelhas.
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = Onde houver alguma pessoa, não pode haver mais animais que pessoas.
classic-family-raft-rule-1 = Mantenha o pai longe das duas meninas, a menos que a mãe esteja junto.
classic-family-raft-rule-2 = Mantenha a mãe longe dos dois meninos, a menos que o pai esteja junto.
classic-family-raft-rule-3 = Mantenha o ladrão longe da família, a menos que o policial esteja junto.
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = Onde houver algum mercador, não pode haver mais bandidos que mercadores.
classic-the-stranger-rule = O lobisomem nunca pode estar com apenas um aldeão.
classic-three-smugglers-rule = Onde houver só um contrabandista, os sacos ali não podem somar mais que a parte dele. Partes: { $shares_figures }. Sacos: { $worth_figures }.
