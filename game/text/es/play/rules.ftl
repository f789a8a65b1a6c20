rule-apart =
    { $unless_count ->
        [0] Mantén { $who-a } lejos { $from-de }.
       *[other] Mantén { $who-a } lejos { $from-de }, salvo que esté { $any_unless-definite }.
    }
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] Donde esté { $who-definite }, { $by-definite } no puede ser mayoría.
               *[other] { $who-Definite } nunca puede estar con más de uno de estos: { $by-definite }.
            }
       *[other]
            { $by-count ->
                [1]
                    { $who-gender ->
                        [feminine] Donde esté { $any_who-definite }, no puede superarlas en número { $by-definite }.
                       *[other] Donde esté { $any_who-definite }, no puede superarlos en número { $by-definite }.
                    }
               *[other]
                    { $who-gender ->
                        [feminine] Donde esté { $any_who-definite }, no pueden superarlas en número { $by-definite }.
                       *[other] Donde esté { $any_who-definite }, no pueden superarlos en número { $by-definite }.
                    }
            }
    }
rule-matched =
    { $who_count ->
        [1] Mantén { $who-a } lejos { $by-de }.
       *[other]
            { $by_count ->
                [1]
                    { $who_count ->
                        [2]
                            { $who-gender ->
                                [feminine] Mantén { $by-a } lejos { $who-de }, salvo que estén ambas.
                               *[other] Mantén { $by-a } lejos { $who-de }, salvo que estén ambos.
                            }
                       *[other]
                            { $who-gender ->
                                [feminine] Mantén { $by-a } lejos { $who-de }, salvo que estén dos o más de estas.
                               *[other] Mantén { $by-a } lejos { $who-de }, salvo que estén dos o más de estos.
                            }
                    }
               *[other]
                    { $who-gender ->
                        [feminine] Donde esté { $any_who-definite }, no pueden igualarlas ni superarlas en número { $by-definite }.
                       *[other] Donde esté { $any_who-definite }, no pueden igualarlos ni superarlos en número { $by-definite }.
                    }
            }
    }
rule-lonely =
    { $who_count ->
        [1] { $who-Definite } nunca puede estar sin compañía.
        [2] Ni { $who_but_last-definite } ni { $who_last-definite } pueden estar sin compañía.
       *[other] Ninguno de estos puede estar sin compañía: { $who-definite }.
    }
rule-unwatched =
    { $who_count ->
        [1] { $who-Definite } nunca puede estar sin compañía.
        [2]
            { $who-gender ->
                [feminine] { $who-Definite }, juntas o por separado, siempre necesitan a alguien más.
               *[other] { $who-Definite }, juntos o por separado, siempre necesitan a alguien más.
            }
       *[other]
            { $who-gender ->
                [feminine] { $who-Definite }, juntas o por separado, siempre necesitan a alguien ajeno al grupo.
               *[other] { $who-Definite }, juntos o por separado, siempre necesitan a alguien ajeno al grupo.
            }
    }
rule-quarrel =
    { $who-gender ->
        [feminine] { $who-Definite } nunca pueden estar las dos a solas.
       *[other] { $who-Definite } nunca pueden estar los dos a solas.
    }
rule-feud =
    { $who-gender ->
        [feminine] { $who-Definite } nunca pueden ir juntas en la barca.
       *[other] { $who-Definite } nunca pueden ir juntos en la barca.
    }
rule-tempted =
    { $shares_count ->
        [1] { $shares-Definite } nunca puede estar con bienes que sumen más que su parte. Parte: { $shares_figures }. Bienes: { $worth_figures }.
       *[other] Donde haya solo uno de entre { $shares-definite }, los bienes de allí no pueden sumar más que su parte. Partes: { $shares_figures }. Bienes: { $worth_figures }.
    }

## A classic may word its rules itself: all of them, or one by its number.

classic-three-couples-rule = Mantén { $from-a } lejos de otros tutores, salvo que esté { $unless-definite }.
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = Donde haya alguna oveja, no puede haber más lobos que ovejas.
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = Donde haya alguna persona, no puede haber más animales que personas.
classic-family-raft-rule-1 = Mantén al padre lejos de las dos hijas, salvo que esté la madre.
classic-family-raft-rule-2 = Mantén a la madre lejos de los hijos varones, salvo que esté el padre.
classic-family-raft-rule-3 = Mantén al ladrón lejos de la familia, salvo que esté el policía.
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = Donde haya algún mercader, no puede haber más bandidos que mercaderes.
classic-the-stranger-rule = El hombre lobo nunca puede estar con un solo aldeano.
classic-three-smugglers-rule = Donde haya un solo contrabandista, los sacos de allí no pueden sumar más que su parte. Partes: { $shares_figures }. Sacos: { $worth_figures }.
