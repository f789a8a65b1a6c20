seats = { $count }席
way-near = 行き
way-far = 帰り
tide-step =
    { $ahead ->
        [0] 今回：{ tide-seats }
       *[other] 次：{ tide-seats }
    }
tide-seats =
    { $side ->
        [near] 行き{ seats }
        [far] 帰り{ seats }
       *[any] { seats }
    }
sign-near = こちら岸
sign-island = 島
sign-far = 向こう岸
item-lettered = { $letter }、{ $shape }
item-named = { $name }、{ $letter }、{ $shape }
item-at-risk = { $label }、危険
cast-off =
    { $craft ->
        [bridge] 渡る
       *[ferry] 出発
    }
cast-off-to-near = こちら岸
cast-off-to-island = 島
cast-off-to-far = 向こう岸
cast-off-losing = 出発すると負け
cast-off-losing-name = 出発すると負けになります
cast-off-over =
    { $craft ->
        [bridge] 休憩中
       *[ferry] 停泊中
    }
clear-button =
    { $craft ->
        [bridge] 岸に戻す
       *[ferry] 降ろす
    }
clear-button-name =
    { $craft ->
        [bridge] 全員を岸に戻す
       *[ferry] 舟からすべて降ろす
    }
ferry-sign =
    { $craft ->
        [bridge] 橋
       *[ferry] 舟
    }
restart = やり直す
restart-over = もう一度
confirm-restart = はい、やり直す
confirm-give-up = はい、降参する
where-near = こちら岸
where-island = 島
where-far = 向こう岸
where-ferry =
    { $craft ->
        [bridge] 橋の上
       *[ferry] 舟の上
    }
item = { $name }、{ $where }
cast-off-name =
    { $craft ->
        [bridge]
            { $landing ->
                [near] こちら岸へ渡る。橋の上：{ $items }
               *[far] 向こう岸へ渡る。橋の上：{ $items }
            }
       *[ferry]
            { $landing ->
                [near] こちら岸へ出発。舟の上：{ $items }
                [island] 島へ出発。舟の上：{ $items }
               *[far] 向こう岸へ出発。舟の上：{ $items }
            }
    }
cast-off-barred-name = { $label }、渡れません
cast-off-risky-name = { $label }。積み荷をまちがえると負けることがあります
item-bound =
    { $goal ->
        [near] { $label }、目的地はこちら岸
       *[far] { $label }、目的地は向こう岸
    }
item-key = { $label }、キーは{ $key }
item-rows = { $label }、こげる
item-cannot-row = { $label }、こげない
item-weight = { $label }、重さ{ $weight }
item-minutes = { $label }、{ $count }分かかる
crossings-label = 手
par-label = 最短
par-label-minutes = 最短（分）
