opening-load = 所有最优走法的第一步都是送{ $items }。
opening-load-example = 第一步可以送{ $items }。
must-return = 之后，{ $items }必须回来。
must-return-example = 总得有谁回来，比如{ $items }。
must-return-nothing = 不需要往回带任何东西。
crux =
    关键是第{ $at }步（{ $items-count ->
        [0] 空船
       *[other] { $items }
    }）：{ $safe }种安全的载法中，只有{ $count }种能保持最优。
crux-surprise =
    { $side ->
        [near] 关键是第{ $at }步：虽然还能多带，但只送{ $items }过去。
       *[far] 关键是第{ $at }步：看似走回头路，却要让{ $items }回来。
    }
tide-pinch = 潮汐卡在第{ $at }步：那里如果是{ $high }座而不是{ $seats }座，最优还能更少。
tide-free = 只要用好座位多的那几步，潮汐就不会增加步数。
tide-cost =
    { $unit ->
        [minutes] 潮汐中座位少的那几步，总共让最优多了{ $count }分钟。
       *[crossings] 潮汐中座位少的那几步，总共让最优多了{ $count }步。
    }

trip-made =
    { $side ->
        [near] 去：{ $items }
       *[far] 回：{ $items }
    }
trip-turned-back =
    { $side ->
        [near] 去程中折返：{ $items }
       *[far] 回程中折返：{ $items }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] 火把在此岸。
               *[far] 火把在对岸。
            }
       *[ferry]
            { $side ->
                [near] 船停在此岸。
                [island] 船停在小岛。
               *[far] 船停在对岸。
            }
    }
bank-near = 此岸
bank-island = 小岛
bank-far = 对岸
so-far-minutes = 已用{ $count }分钟。

never-together = 不能留在一起：{ $pairs }。
ferry-steady = 除船夫外，船有{ $count }个座位。
ferry-tide = 座位数随潮汐依次循环：{ $seats }。
ferry-rowers = 会划船的：{ $items }。
ferry-all-row = 大家都会划船。
weights = 重量：{ $figures }。
paces = 用时（分钟）：{ $figures }。
