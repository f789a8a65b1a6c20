stay-aboard-button = 着いても乗ったまま
stay-aboard = 着いても舟に乗ったままにします。
step-ashore = 着いたら舟から降ります。
crossed-staying =
    { $side ->
        [near] こちら岸へ渡りました。舟の上：{ $items }。
        [island] 島へ渡りました。舟の上：{ $items }。
       *[far] 向こう岸へ渡りました。舟の上：{ $items }。
    }
crossed-too-many = { crossed }潮が変わり、舟に残れるのは{ $aboard }だけです。
