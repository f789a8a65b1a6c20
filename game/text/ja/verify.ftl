judged-par-crossings = 正解です。最短の{ $count }手です。
judged-par-minutes = 正解です。最短の{ $count }分です。
judged-over-par-crossings = 正解です。{ $count }手で、最短より{ $extra }手多い手順です。
judged-over-par-minutes = 正解です。{ $count }分で、最短より{ $extra }分長い手順です。
judged-won-crossings = { $count }手で正解です。問題が大きすぎて、最短は求められません。
judged-won-minutes = { $count }分で正解です。問題が大きすぎて、最短は求められません。
judged-empty = この手順は未完成です。1手もありません。
judged-unfinished = この手順は{ $count }手で途切れています。まだ着いていないもの：{ $items }。

foul-after-goal = { $trip }手目は余分です。{ $made }手目でゴールしています。
foul-over-budget = { $trip }手目は、手数制限の{ $made }手を超えています。
foul-needs-landing = { $trip }手目は行き先を選べますが、書かれていません。
foul-wrong-landing = { $trip }手目は岸から岸へ渡っていますが、舟は島に寄らなければなりません。
foul-no-island = { $trip }手目は島へ向かっていますが、この問題に島はありません。
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] { $trip }手目はこちら岸へ向かっていますが、たいまつはもうそこにあります。
               *[far] { $trip }手目は向こう岸へ向かっていますが、たいまつはもうそこにあります。
            }
       *[ferry]
            { $ferry ->
                [near] { $trip }手目はこちら岸へ向かっていますが、舟はもうそこにあります。
                [island] { $trip }手目は島へ向かっていますが、舟はもうそこにあります。
               *[far] { $trip }手目は向こう岸へ向かっていますが、舟はもうそこにあります。
            }
    }
foul-wrong-bank =
    { $ferry ->
        [near] { $trip }手目はこちら岸から出るので、{ $items }は連れて行けません。
        [island] { $trip }手目は島から出るので、{ $items }は連れて行けません。
       *[far] { $trip }手目は向こう岸から出るので、{ $items }は連れて行けません。
    }
foul-full =
    { $craft ->
        [bridge] { $trip }手目は{ $aboard }人ですが、橋を一度に渡れるのは{ $count }人までです。
       *[ferry] { $trip }手目は{ $aboard }席使いますが、舟は{ $count }席です。
    }
foul-needs-load = { $trip }手目は空の舟ですが、こちら岸から空では出られません。
foul-stranded =
    { $ferry ->
        [near] { $trip }手目で、こちら岸に{ $pairs }が一緒に残ります。
       *[far] { $trip }手目で、向こう岸に{ $pairs }が一緒に残ります。
    }
foul-no-rower =
    { $craft ->
        [bridge] { $trip }手目には、たいまつを持つ人がいません。
       *[ferry] { $trip }手目には、こぎ手が乗っていません。
    }
foul-too-heavy = { $trip }手目は重さが{ $weight }で、上限の{ $limit }を超えます。
foul-broken-rule =
    { $place ->
        [near] { $trip }手目で、こちら岸の{ $items }がルール{ $number }に反します。{ $rule }
        [island] { $trip }手目で、島の{ $items }がルール{ $number }に反します。{ $rule }
        [far] { $trip }手目で、向こう岸の{ $items }がルール{ $number }に反します。{ $rule }
       *[aboard] { $trip }手目で、舟の上の{ $items }がルール{ $number }に反します。{ $rule }
    }
foul-unknown-name = { $trip }手目の{ $value }は "items" にありません。
foul-repeated-name = { $trip }手目に{ $value }が2回あります。
foul-unknown-landing = { $trip }手目の行き先{ $value }は、"near"、"island"、"far" のどれでもありません。
foul-surplus-landing = { $trip }手目には行き先{ $value }がありますが、"route" に積み荷がありません。

json-no-route = "route" がありません。判定する積み荷を [["ヤギ"], []] のように指定してください。
json-not-load = "route" の{ $number }手目は、{ $value }ではなく名前のリストにしてください。
verify-help = JSONファイルの各問題の手順を判定します。
verify-line = { $heading }。{ $verdict }
verify-totals = 手順{ $count }件：最短{ $par }、正解{ $won }、未完成{ $unfinished }、違反{ $illegal }。
solve-replaced = 注：問題{ $number }の手順は正解でないため、置きかえました。{ $verdict }
solve-replaced-unread = 注：問題{ $number }の手順は読めないため、置きかえました：{ $cause }
solve-replaced-more = 注：ほかに{ $count }件を置きかえました。verifyコマンドですべて判定できます。
