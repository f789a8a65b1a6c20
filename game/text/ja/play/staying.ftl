stay-aboard-button =
    { $craft ->
        [bridge] 渡っても橋に残る
       *[ferry] 着いても乗ったまま
    }
stay-aboard =
    { $craft ->
        [bridge] 渡った人は橋に残ります。
       *[ferry] 着いても舟に乗ったままにします。
    }
step-ashore =
    { $craft ->
        [bridge] 渡った人は岸に上がります。
       *[ferry] 着いたら舟から降ります。
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] こちら岸へ渡りました。橋の上：{ $items }。
               *[far] 向こう岸へ渡りました。橋の上：{ $items }。
            }
       *[ferry]
            { $side ->
                [near] こちら岸へ渡りました。舟の上：{ $items }。
                [island] 島へ渡りました。舟の上：{ $items }。
               *[far] 向こう岸へ渡りました。舟の上：{ $items }。
            }
    }
crossed-too-many = { crossed }潮が変わり、舟に残れるのは{ $aboard }だけです。
