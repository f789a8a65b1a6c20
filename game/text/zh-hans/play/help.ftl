hint-button = 提示
take-back-button = 撤回
help-cost = 求助不计最优。
help-taken = 已求助：过关有效，但不计最优。
help-keys-html = <kbd>?</kbd> 提示 · <kbd>Z</kbd> 撤回一步
no-help = 有船夫的玩法没有提示，也不能撤回。
took-back = 已撤回{ $items }过河的那一步。
nothing-to-take-back = 没有哪步可撤回。
practice-began-here = 练习从这里开始，没有哪步可撤回。
trail-heading = 走法记录
trail-crossing =
    { $landing ->
        [near] { $items }去此岸
        [island] { $items }去小岛
       *[far] { $items }去对岸
    }

hint-who = 提示1/3：想想{ $name }，最优走法的下一步就轮到这一位。
hint-aim-opening = 提示2/3：用{ $count }步走成这样。
hint-aim = { hint-aim-opening }此岸：{ $near }。对岸：{ $far }。
hint-aim-with-island = { hint-aim-opening }此岸：{ $near }。小岛：{ $island }。对岸：{ $far }。
hint-load =
    { $landing ->
        [near] 提示3/3：只让{ $items }去此岸。
        [island] 提示3/3：只让{ $items }去小岛。
       *[far] 提示3/3：只让{ $items }去对岸。
    }
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] 提示3/3：这样就对了，去此岸吧。
                [island] 提示3/3：这样就对了，去小岛吧。
               *[far] 提示3/3：这样就对了，去对岸吧。
            }
       *[ferry]
            { $landing ->
                [near] 提示3/3：这样就对了，去此岸吧。
                [island] 提示3/3：这样就对了，去小岛吧。
               *[far] 提示3/3：这样就对了，去对岸吧。
            }
    }

hint-dead-end = 提示：从这里已无解，请撤回{ $count }步。
hint-too-long = 提示：每局最多{ $most_trips }步，快不够用了。请撤回{ $count }步。

ended-helped = 求助后过关！
result-helped =
    { $unit ->
        [minutes] { $count }分钟，有求助。最优是{ $par }分钟。
       *[crossings] { $count }步，有求助。最优是{ $par }步。
    }
share-helped = { $heading }：第{ $attempt }次尝试，用{ $score }过关（有求助）。
challenge-you-helped = 你求助过。
