### One name takes its article. A list goes without, which is natural and keeps the notice short.

rule-apart =
    { $who_count ->
        [1]
            { $from_count ->
                [1]
                    { $unless_count ->
                        [0] Halte { $who-accusative } { $from-von } fern.
                        [1] Halte { $who-accusative } { $from-von } fern, außer { $any_unless-nominative } ist dabei.
                       *[other] Halte { $who-accusative } { $from-von } fern, außer { $any_unless } ist dabei.
                    }
               *[other]
                    { $unless_count ->
                        [0] Halte { $who-accusative } von { $from } fern.
                        [1] Halte { $who-accusative } von { $from } fern, außer { $any_unless-nominative } ist dabei.
                       *[other] Halte { $who-accusative } von { $from } fern, außer { $any_unless } ist dabei.
                    }
            }
       *[other]
            { $from_count ->
                [1]
                    { $unless_count ->
                        [0] Halte { $who } { $from-von } fern.
                        [1] Halte { $who } { $from-von } fern, außer { $any_unless-nominative } ist dabei.
                       *[other] Halte { $who } { $from-von } fern, außer { $any_unless } ist dabei.
                    }
               *[other]
                    { $unless_count ->
                        [0] Halte { $who } von { $from } fern.
                        [1] Halte { $who } von { $from } fern, außer { $any_unless-nominative } ist dabei.
                       *[other] Halte { $who } von { $from } fern, außer { $any_unless } ist dabei.
                    }
            }
    }
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] Wo { $who-nominative } ist, darf { $by-nominative } nicht in der Überzahl sein.
               *[other] { $who-Nominative } darf nie bei mehr als einem von diesen sein: { $by }.
            }
       *[other]
            { $by_count ->
                [1] Wo { $any_who } ist, müssen sie dort mindestens so viele sein wie { $by-nominative }.
               *[other] Wo { $any_who } ist, müssen sie dort mindestens so viele sein wie { $by }.
            }
    }
rule-matched =
    { $who_count ->
        [1]
            { $by_count ->
                [1] Halte { $who-accusative } { $by-von } fern.
               *[other] Halte { $who-accusative } von { $by } fern.
            }
        [2]
            { $by_count ->
                [1] Halte { $by-accusative } von { $who } fern, außer beide sind da.
               *[other] Wo { $any_who } ist, müssen sie dort zahlreicher sein als { $by }.
            }
       *[other]
            { $by_count ->
                [1] { $by-Nominative } darf nie bei genau einem von diesen sein: { $who }.
               *[other] Wo { $any_who } ist, müssen sie dort zahlreicher sein als { $by }.
            }
    }
rule-lonely =
    { $who_count ->
        [1] { $who-Nominative } darf nie allein sein.
       *[other] Weder { $who_but_last } noch { $who_last } darf je ganz allein sein.
    }
rule-unwatched =
    { $who_count ->
        [1] { $who-Nominative } darf nie allein sein.
        [2] { $who } dürfen nie allein sein, weder einzeln noch zu zweit.
       *[other] { $who } dürfen nie allein oder nur unter sich sein.
    }
rule-quarrel = { $who } dürfen nie zu zweit allein sein.
rule-feud = { $who } dürfen nie zusammen an Bord sein.
rule-tempted =
    { $shares_count ->
        [1] { $shares-Nominative } darf nie bei Waren sein, die zusammen mehr wert sind als der eigene Anteil. Anteil: { $shares_figures }. Waren: { $worth_figures }.
       *[other] Wo genau einer von { $shares } ist, dürfen die Waren dort zusammen nicht mehr wert sein als dessen Anteil. Anteile: { $shares_figures }. Waren: { $worth_figures }.
    }

classic-three-couples-rule = Halte { $from-accusative } von fremden Beschützern fern, außer { $unless-nominative } ist dabei.
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = Wo ein Schaf ist, dürfen nie mehr Wölfe als Schafe sein.
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = Wo ein Mensch ist, dürfen nie mehr Tiere als Menschen sein.
classic-family-raft-rule-1 = Halte den Vater von Tochter und Mädel fern, außer die Mutter ist dabei.
classic-family-raft-rule-2 = Halte die Mutter von Junge und Bub fern, außer der Vater ist dabei.
classic-family-raft-rule-3 = Halte den Dieb von der Familie fern, außer der Polizist ist dabei.
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = Wo ein Händler ist, dürfen nie mehr Räuber als Händler sein.
classic-the-stranger-rule = Der Werwolf darf nie mit genau einem Dorfbewohner zusammen sein.
classic-three-smugglers-rule = Wo genau ein Schmuggler ist, dürfen die Säcke dort zusammen nicht mehr wert sein als sein Anteil. Anteile: { $shares_figures }. Säcke: { $worth_figures }.
