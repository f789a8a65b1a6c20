rule-apart =
    { $unless_count ->
        [0]
            { $who_count ->
                [1] { $who }不能与{ $any_from }在一起。
               *[other] { $who }都不能与{ $any_from }在一起。
            }
       *[other]
            { $who_count ->
                [1] { $who }不能与{ $any_from }在一起，除非{ $any_unless }在场。
               *[other] { $who }都不能与{ $any_from }在一起，除非{ $any_unless }在场。
            }
    }
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] 有{ $who }在的地方，{ $by }的数量不能比其多。
               *[other] { $who }身边，{ $by }最多只能有一个。
            }
       *[other] 有{ $any_who }在的地方，{ $by }的总数不能多于前者。
    }
rule-matched =
    { $who_count ->
        [1] { $who }不能与{ $any_by }在一起。
       *[other]
            { $by_count ->
                [1]
                    { $who_count ->
                        [2] { $by }不能与{ $any_who }在一起，除非后两位都在场。
                       *[other] { $by }不能与{ $any_who }在一起，除非后者至少有两位在场。
                    }
               *[other] 有{ $any_who }在的地方，{ $by }的总数必须少于前者。
            }
    }
rule-lonely =
    { $who_count ->
        [1] { $who }不能落单。
       *[other] { $who }，谁都不能落单。
    }
rule-unwatched =
    { $who_count ->
        [1] { $who }不能落单。
        [2] 有{ $any_who }在的地方，必须有这两位以外的同伴。
       *[other] 有{ $any_who }在的地方，必须有这几位以外的同伴。
    }
rule-quarrel = { $who }不能单独相处。
rule-feud = { $who }不能同船。
rule-tempted =
    { $shares_count ->
        [1] 有{ $shares }在的地方，该处财物总值不能超过其份额。份额：{ $shares_figures }。财物：{ $worth_figures }。
       *[other] { $shares }中只有一位在场时，该处财物总值不能超过其份额。份额：{ $shares_figures }。财物：{ $worth_figures }。
    }

classic-three-couples-rule = { $unless }不在时，{ $from }不能与别的家长在一起。
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = 有羊的地方，狼不能比羊多。
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = 有人的地方，动物不能比人多。
classic-family-raft-rule-1 = 妈妈不在时，爸爸不能与任何女孩在一起。
classic-family-raft-rule-2 = 爸爸不在时，妈妈不能与任何男孩在一起。
classic-family-raft-rule-3 = 警察不在时，小偷不能与任何家庭成员在一起。
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = 有商人的地方，强盗不能比商人多。
classic-the-stranger-rule = 狼人身边不能恰好只有一个村民。
classic-three-smugglers-rule = 只有一个走私贩的地方，袋子总值不能超过他的份额。份额：{ $shares_figures }。袋子：{ $worth_figures }。
