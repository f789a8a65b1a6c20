loaded =
    { $craft ->
        [bridge] { $items }上桥了。
       *[ferry] { $items }上来了。
    }
unloaded =
    { $craft ->
        [bridge] { $items }下桥了。
       *[ferry] { $items }下去了。
    }
cleared =
    { $craft ->
        [bridge] 桥上已清空。
       *[ferry] 船已清空。
    }
empty =
    { $craft ->
        [bridge] 桥上没有人。
       *[ferry] 船已经是空的了。
    }
turned-back = 船折返了！你发现了隐藏冤家：{ $pairs }。这一趟也算一步。
restarted =
    { $starts_far ->
        [0] 全都回到了此岸。第{ $attempt }次尝试。
       *[other] 大家都回到了起点。第{ $attempt }次尝试。
    }
gave-up = 本局结束。
ask-restart = 要重来吗？本次尝试将就此结束。
ask-give-up = 要放弃吗？本次尝试将就此结束。
cancel-restart = 继续游戏。
cancel-give-up = 继续游戏。
wrong-bank =
    { $craft ->
        [bridge] 不能选{ $items }：火把在另一岸。
       *[ferry]
            { $island ->
                [none] { $items }上不了船：船在另一岸。
               *[other] { $items }上不了船：船在别处。
            }
    }
full =
    { $craft ->
        [bridge] 桥上一次只能走{ $count }人，请先换下一位。
       *[ferry] 船满了：这一步只有{ $count }个座位，请先腾出位置。
    }
needs-load = 船不能空着离开此岸，请先装点什么。
would-strand = 船夫不肯把这些冤家留在一起：{ $pairs }。
over = 本局已结束。再玩一次，或者换一题吧。
too-many-trips = 每局最多{ $most_trips }步，请重来。
unknown = 这个玩法里没有这种操作，局面未变。
opening = 点货物上船，点船出发。
warning-long = 注意：会有{ $count }对冤家留在一起，包括{ $pairs }。
safe = 告示上的冤家都不会留在一起。
counters-budget = 限{ $budget }步，已用{ $used }步，最少还要{ $shortest }步。
tide-next = 潮汐：现在{ $count }座，之后是{ $then }，如此循环。
dead-end = 死局：从这里已无解。
crossed =
    { $side ->
        [near] { $items }到了此岸。
        [island] { $items }到了小岛。
       *[far] { $items }到了对岸。
    }
crossed-empty =
    { $side ->
        [near] 空船到了此岸。
       *[far] 空船到了对岸。
    }
position =
    { $side ->
        [near] 此岸：{ $near }。船上（停在此岸）：{ $ferry }。对岸：{ $far }。
       *[far] 此岸：{ $near }。船上（停在对岸）：{ $ferry }。对岸：{ $far }。
    }
position-with-bridge =
    { $side ->
        [near] 此岸：{ $near }。桥上（火把在此岸）：{ $ferry }。对岸：{ $far }。
       *[far] 此岸：{ $near }。桥上（火把在对岸）：{ $ferry }。对岸：{ $far }。
    }
position-with-island =
    { $side ->
        [near] 此岸：{ $near }。小岛：{ $island }。对岸：{ $far }。船上（停在此岸）：{ $ferry }。
        [island] 此岸：{ $near }。小岛：{ $island }。对岸：{ $far }。船上（停在小岛）：{ $ferry }。
       *[far] 此岸：{ $near }。小岛：{ $island }。对岸：{ $far }。船上（停在对岸）：{ $ferry }。
    }
warning-pairs =
    { $side ->
        [near] 冤家会一起留在此岸：{ $pairs }。
       *[far] 冤家会一起留在对岸：{ $pairs }。
    }
warning-opening = 先装点什么吧。空船出发会留下冤家：{ $pairs }。
counters =
    { $unit ->
        [minutes] 已用{ $count }分钟，最优{ $par }分钟。
       *[crossings] 已走{ $count }步，最优{ $par }步。
    }
opening-pairs = 先装点什么吧：每对冤家都有危险。
party-empty =
    { $craft ->
        [bridge] 选一选谁来拿火把。
       *[ferry] 先让一位持桨者上船。
    }
party-safe =
    { $count ->
        [1] 这一步符合所有规则。
       *[other] 去哪一处都符合所有规则。
    }
landing-safe =
    { $landing ->
        [near] 可以去此岸。
        [island] 可以去小岛。
       *[far] 可以去对岸。
    }
party-weight = 载重{ $weight }，上限{ $limit }。
party-minutes = 需要{ $count }分钟。
practising = 这是从你所选局面开始的练习，不计入记录。
opening-party =
    { $craft ->
        [bridge] 点旅客上桥，再点“过桥”。
       *[ferry] 点旅客上船，点船出发。
    }
