notice-pairs = 一緒に残さない
notice-rules = 両岸でも舟の上でも
notice-rules-island = 岸でも島でも舟の上でも
notice-ferry =
    { $craft ->
        [bridge] たいまつは1本
       *[ferry] 船頭なし
    }
rules-hold-everywhere = ルールは両岸でも舟の上でも守ります。着いた者は、すぐその岸の一員に数えます。
rules-hold-on-island = ルールは両岸でも島でも舟の上でも守ります。着いた者は、すぐその場所の一員に数えます。
ferry-seats =
    { $craft ->
        [bridge] 橋は一度に{ $count }人までで、たいまつが必要です。
       *[ferry] 舟は{ $count }人乗りで、オールを持つこぎ手が必要です。
    }
ferry-tidal = 舟にはオールを持つこぎ手が必要です。
ferry-limit = 舟に乗せられる重さは合計{ $limit }までです。
ferry-pace = 舟は、乗っている中でいちばん遅い者の速さで進みます。
bridge-pace = 遅いほうに合わせて歩きます。
ferry-two-shores = 全員が反対の岸へ渡ります。
ferry-island-beside = 島ではだれでも待てます。
ferry-island-between = 舟は毎回、島から出るか島に着きます。
starts-far = { $items }は向こう岸から始めます。

breach-no-rower =
    { $craft ->
        [bridge] たいまつを持つ人が必要です。
       *[ferry]
            { $when ->
                [refusal] 渡れません：こぎ手が乗っていません。
               *[warning] 注意：こぎ手が乗っていません。
            }
    }
breach-too-heavy =
    { $when ->
        [refusal] 渡れません：重さが{ $weight }で、上限の{ $limit }を超えます。
       *[warning] 注意：重さが{ $weight }で、上限の{ $limit }を超えます。
    }
breach-rule =
    { $when ->
        [refusal]
            { $place ->
                [near] 渡れません：こちら岸の{ $who }がルール{ $number }に反します。
                [island] 渡れません：島の{ $who }がルール{ $number }に反します。
                [far] 渡れません：向こう岸の{ $who }がルール{ $number }に反します。
               *[aboard] 渡れません：舟の上の{ $who }がルール{ $number }に反します。
            }
       *[warning]
            { $place ->
                [near] 注意：こちら岸の{ $who }がルール{ $number }に反します。
                [island] 注意：島の{ $who }がルール{ $number }に反します。
                [far] 注意：向こう岸の{ $who }がルール{ $number }に反します。
               *[aboard] 注意：舟の上の{ $who }がルール{ $number }に反します。
            }
    }
breach-more = ルール{ $numbers }にも反します。
