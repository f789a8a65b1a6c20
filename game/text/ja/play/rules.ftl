rule-apart =
    { $unless_count ->
        [0]
            { $who_count ->
                [1]
                    { $from_count ->
                        [1] { $who }は、{ $from }と一緒にしない。
                        [2] { $who }は、{ $from }のどちらとも一緒にしない。
                       *[other] { $who }は、{ $from }のだれとも一緒にしない。
                    }
               *[other]
                    { $from_count ->
                        [1] { $who }はそれぞれ、{ $from }と一緒にしない。
                        [2] { $who }はそれぞれ、{ $from }のどちらとも一緒にしない。
                       *[other] { $who }はそれぞれ、{ $from }のだれとも一緒にしない。
                    }
            }
       *[other]
            { $who_count ->
                [1]
                    { $from_count ->
                        [1] { $who }は、{ $from }と一緒にしない。ただし{ $any_unless }がいればよい。
                        [2] { $who }は、{ $from }のどちらとも一緒にしない。ただし{ $any_unless }がいればよい。
                       *[other] { $who }は、{ $from }のだれとも一緒にしない。ただし{ $any_unless }がいればよい。
                    }
               *[other]
                    { $from_count ->
                        [1] { $who }はそれぞれ、{ $from }と一緒にしない。ただし{ $any_unless }がいればよい。
                        [2] { $who }はそれぞれ、{ $from }のどちらとも一緒にしない。ただし{ $any_unless }がいればよい。
                       *[other] { $who }はそれぞれ、{ $from }のだれとも一緒にしない。ただし{ $any_unless }がいればよい。
                    }
            }
    }
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] { $who }がいる場所では、その数を{ $by }の数が超えないこと。
               *[other] { $who }と一緒にいてよいのは、{ $by }のうち1人まで。
            }
       *[other] { $any_who }がいる場所では、その人数を{ $by }の人数が超えないこと。
    }
rule-matched =
    { $who_count ->
        [1]
            { $by_count ->
                [1] { $who }は、{ $by }と一緒にしない。
               *[other] { $who }は、{ $by }のだれとも一緒にしない。
            }
       *[other]
            { $by_count ->
                [1]
                    { $who_count ->
                        [2] { $by }は、{ $who }の片方だけとは一緒にしない（両方いればよい）。
                       *[other] { $by }は、{ $who }のうち1人だけとは一緒にしない（2人以上ならよい）。
                    }
               *[other] { $any_who }がいる場所では、その人数より{ $by }の人数が少ないこと（同数もだめ）。
            }
    }
rule-lonely =
    { $who_count ->
        [1] { $who }をひとりきりにしない。
        [2] { $who }は、どちらもひとりきりにしない。
       *[other] { $who }は、だれもひとりきりにしない。
    }
rule-unwatched =
    { $who_count ->
        [1] { $who }をひとりきりにしない。
        [2] { $any_who }がいる場所には、この2人以外のだれかが必要。
       *[other] { $any_who }がいる場所には、この{ $who_count }人以外のだれかが必要。
    }
rule-quarrel = { $who }をふたりきりにしない。
rule-feud = { $who }を一緒に舟に乗せない。
rule-tempted =
    { $shares_count ->
        [1] { $shares }がいる場所では、品物の合計がその人の取り分を超えないこと。取り分：{ $shares_figures }。品物：{ $worth_figures }。
       *[other] { $shares }のうち1人だけがいる場所では、品物の合計がその人の取り分を超えないこと。取り分：{ $shares_figures }。品物：{ $worth_figures }。
    }

classic-three-couples-rule = { $from }は、{ $unless }ぬきでよその親と一緒にしない。
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = 羊がいる場所では、オオカミを羊より多くしない。
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = 人がいる場所では、動物を人より多くしない。
classic-family-raft-rule-1 = 父は、母ぬきでどの少女とも一緒にしない。
classic-family-raft-rule-2 = 母は、父ぬきでどの少年とも一緒にしない。
classic-family-raft-rule-3 = 泥棒は、警官ぬきで家族のだれとも一緒にしない。
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = 商人がいる場所では、盗賊を商人より多くしない。
classic-the-stranger-rule = 人狼のいる場所で、村人をちょうど1人にしない。
classic-three-smugglers-rule = 密輸人が1人だけの場所では、袋の合計がその取り分を超えないこと。取り分：{ $shares_figures }。袋：{ $worth_figures }。
