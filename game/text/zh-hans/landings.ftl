load-to-landing =
    { $landing ->
        [near] 送{ $items }去此岸
        [island] 送{ $items }去小岛
       *[far] 送{ $items }去对岸
    }
trip-to-landing =
    { $landing ->
        [near] { $items }去此岸
        [island] { $items }去小岛
       *[far] { $items }去对岸
    }

opening-landing-example = 第一步可以{ $trip }。
island-wait = 在一种最优走法中，第{ $at }步把{ $items }留在岛上等候。
must-go-wrong-way = 途中必须把{ $items }往反方向送一次。
crux-landing = 关键是第{ $at }步，{ $trip }：{ $safe }种安全的选择中，只有{ $count }种能保持最优。
