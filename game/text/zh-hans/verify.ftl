judged-par-crossings = 这种走法用{ $count }步过关，是最优解。
judged-par-minutes = 这种走法用{ $count }分钟过关，是最优解。
judged-over-par-crossings = 这种走法用{ $count }步过关，比最优多{ $extra }步。
judged-over-par-minutes = 这种走法用{ $count }分钟过关，比最优多{ $extra }分钟。
judged-won-crossings = 这种走法用{ $count }步过关。题目太大，算不出最优。
judged-won-minutes = 这种走法用{ $count }分钟过关。题目太大，算不出最优。
judged-empty = 这种走法没走完：一步也没有。
judged-unfinished = 这种走法走了{ $count }步，还没走完。尚未到达：{ $items }。

foul-after-goal = 第{ $trip }步是多余的：第{ $made }步就已过关。
foul-over-budget = 第{ $trip }步超出了{ $made }步的上限。
foul-needs-landing = 第{ $trip }步有两处可去，却没写在哪里靠岸。
foul-wrong-landing = 第{ $trip }步从一岸直达另一岸，但船必须在小岛停靠。
foul-no-island = 第{ $trip }步要去小岛，但这道题没有岛。
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] 第{ $trip }步要去此岸，但火把已经在那里了。
               *[far] 第{ $trip }步要去对岸，但火把已经在那里了。
            }
       *[ferry]
            { $ferry ->
                [near] 第{ $trip }步要去此岸，但船已经在那里了。
                [island] 第{ $trip }步要去小岛，但船已经在那里了。
               *[far] 第{ $trip }步要去对岸，但船已经在那里了。
            }
    }
foul-wrong-bank =
    { $ferry ->
        [near] 第{ $trip }步从此岸出发，带不了{ $items }。
        [island] 第{ $trip }步从小岛出发，带不了{ $items }。
       *[far] 第{ $trip }步从对岸出发，带不了{ $items }。
    }
foul-full =
    { $craft ->
        [bridge] 第{ $trip }步走了{ $aboard }人，但桥一次只能过{ $count }人。
       *[ferry] 第{ $trip }步载了{ $aboard }个，但船只有{ $count }个座位。
    }
foul-needs-load = 第{ $trip }步是空船，但船不能空着离开此岸。
foul-stranded =
    { $ferry ->
        [near] 第{ $trip }步把{ $pairs }一起留在了此岸。
       *[far] 第{ $trip }步把{ $pairs }一起留在了对岸。
    }
foul-no-rower =
    { $craft ->
        [bridge] 第{ $trip }步没有人拿火把。
       *[ferry] 第{ $trip }步船上没有会划船的。
    }
foul-too-heavy = 第{ $trip }步载重{ $weight }，超过上限{ $limit }。
foul-broken-rule =
    { $place ->
        [near] 第{ $trip }步让{ $items }在此岸，违反规则{ $number }。{ $rule }
        [island] 第{ $trip }步让{ $items }在岛上，违反规则{ $number }。{ $rule }
        [far] 第{ $trip }步让{ $items }在对岸，违反规则{ $number }。{ $rule }
       *[aboard] 第{ $trip }步让{ $items }在船上，违反规则{ $number }。{ $rule }
    }
foul-unknown-name = 第{ $trip }步的{ $value }不在 "items" 里。
foul-repeated-name = 第{ $trip }步写了两次{ $value }。
foul-unknown-landing = 第{ $trip }步的靠岸处{ $value }不是 "near"、"island" 或 "far"。
foul-surplus-landing = 第{ $trip }步有靠岸处{ $value }，但 "route" 里没有对应的乘客。

json-no-route = 缺少 "route"。请给出要判定的走法，例如 [["山羊"], []]。
json-not-load = "route" 的第{ $number }步必须是名字列表，而不是{ $value }。
verify-help = 判定JSON文件中每道题的走法。
verify-line = { $heading }。{ $verdict }
verify-totals = 共{ $count }种走法：最优{ $par }，过关{ $won }，未走完{ $unfinished }，违规{ $illegal }。
solve-replaced = 注意：第{ $number }题给出的走法不能过关，已被替换。{ $verdict }
solve-replaced-unread = 注意：第{ $number }题给出的走法无法读取，已被替换：{ $cause }
solve-replaced-more = 注意：另有{ $count }种走法也被替换。可用verify命令全部判定。
