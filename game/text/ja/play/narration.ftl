loaded =
    { $craft ->
        [bridge] { $items }が橋に出ました。
       *[ferry] { $items }を乗せました。
    }
unloaded =
    { $craft ->
        [bridge] { $items }が岸に戻りました。
       *[ferry] { $items }を降ろしました。
    }
cleared =
    { $craft ->
        [bridge] 全員を橋から戻しました。
       *[ferry] 舟を空にしました。
    }
empty =
    { $craft ->
        [bridge] 橋にはだれもいません。
       *[ferry] 舟はもう空です。
    }
turned-back = 引き返しました！隠しペアは{ $pairs }です。この出航も1手に数えます。
restarted =
    { $starts_far ->
        [0] すべてこちら岸に戻りました。{ $attempt }回目の挑戦です。
       *[other] みんな元の岸に戻りました。{ $attempt }回目の挑戦です。
    }
gave-up = このプレイは終わりました。
ask-restart = やり直しますか？今回の挑戦は途中で終わります。
ask-give-up = 降参しますか？今回の挑戦は途中で終わります。
cancel-restart = 続けます。
cancel-give-up = 続けます。
wrong-bank =
    { $craft ->
        [bridge] { $items }は選べません。たいまつは反対の岸にあります。
       *[ferry]
            { $island ->
                [none] { $items }は乗せられません。舟は反対の岸にあります。
               *[other] { $items }は乗せられません。舟は別の場所にあります。
            }
    }
full =
    { $craft ->
        [bridge] 橋は一度に{ $count }人までです。先にだれかを戻してください。
       *[ferry] 満席です。今回は{ $count }席なので、先に何か降ろしてください。
    }
needs-load = こちら岸からは空の舟を出せません。何か乗せてください。
would-strand = { $pairs }を一緒に残しては、船頭が舟を出しません。
over = このプレイは終わりました。もう一度遊ぶか、新しい問題をどうぞ。
too-many-trips = 1回のプレイは{ $most_trips }手までです。やり直してください。
unknown = このゲームにはない操作なので、何も変わっていません。
opening = 荷物を押して乗せ、舟を押して出発。
warning-long = 注意：{ $pairs }など、{ $count }組のペアが残ります。
safe = 立て札のペアは残りません。
counters-budget = { $budget }手のうち{ $used }手を使用、ここから最短{ $shortest }手。
tide-next = 潮：今回は{ $count }席、その後は{ $then }のくり返し。
dead-end = 行き止まり：ここからは解けません。
crossed =
    { $side ->
        [near] { $items }を連れてこちら岸へ渡りました。
        [island] { $items }を連れて島へ渡りました。
       *[far] { $items }を連れて向こう岸へ渡りました。
    }
crossed-empty =
    { $side ->
        [near] 空の舟でこちら岸へ渡りました。
       *[far] 空の舟で向こう岸へ渡りました。
    }
position =
    { $side ->
        [near] こちら岸：{ $near }。舟（こちら岸）：{ $ferry }。向こう岸：{ $far }。
       *[far] こちら岸：{ $near }。舟（向こう岸）：{ $ferry }。向こう岸：{ $far }。
    }
position-with-bridge =
    { $side ->
        [near] こちら岸：{ $near }。橋（たいまつはこちら岸）：{ $ferry }。向こう岸：{ $far }。
       *[far] こちら岸：{ $near }。橋（たいまつは向こう岸）：{ $ferry }。向こう岸：{ $far }。
    }
position-with-island =
    { $side ->
        [near] こちら岸：{ $near }。島：{ $island }。向こう岸：{ $far }。舟（こちら岸）：{ $ferry }。
        [island] こちら岸：{ $near }。島：{ $island }。向こう岸：{ $far }。舟（島）：{ $ferry }。
       *[far] こちら岸：{ $near }。島：{ $island }。向こう岸：{ $far }。舟（向こう岸）：{ $ferry }。
    }
warning-pairs =
    { $side ->
        [near] 注意：こちら岸に{ $pairs }が一緒に残ります。
       *[far] 注意：向こう岸に{ $pairs }が一緒に残ります。
    }
warning-opening = 何か乗せましょう。空の舟では{ $pairs }が一緒に残ります。
counters =
    { $unit ->
        [minutes] { $count }分経過、最短{ $par }分。
       *[crossings] { $count }手、最短{ $par }手。
    }
opening-pairs = 何か乗せましょう。どのペアも危険です。
party-empty =
    { $craft ->
        [bridge] たいまつを持つ人を選びましょう。
       *[ferry] オールを持つこぎ手を乗せましょう。
    }
party-safe =
    { $count ->
        [1] このまま渡ってもルールを守れます。
       *[other] どちらへ渡ってもルールを守れます。
    }
landing-safe =
    { $landing ->
        [near] こちら岸へは渡れます。
        [island] 島へは渡れます。
       *[far] 向こう岸へは渡れます。
    }
party-weight = 重さは{ $weight }（上限{ $limit }）。
party-minutes = { $count }分かかります。
practising = 選んだ局面からの練習です。記録には残りません。
opening-party =
    { $craft ->
        [bridge] 旅人を押して橋に出し、「渡る」を押します。
       *[ferry] 旅人を押して乗せ、舟を押して出発。
    }
