review-not-yet-heading = 还不能复盘
review-not-yet-lede = 复盘会泄露答案，所以要等本局结束或你放弃后才能看。
review-not-yet-button = 去做题
review-ask = 要揭晓隐藏冤家吗？
review-ask-why = 这道题你还在玩，也还没发现隐藏冤家。复盘会把它说出来。
review-ask-yes = 是，显示复盘

review-title = 复盘：{ $puzzle }
review-heading = 本局复盘
review-practice-heading = 练习复盘
review-attempt = 这是第{ $attempt }次尝试。
review-earlier = 这是第{ $attempt }次尝试。你正在玩的那局原样保留。
review-stale = 你刚才复盘的那局已有变动，或已不再保存。
review-stale-instead = 这里改为显示你最近结束的一局。
review-overtaken = 此后你又结束了一局。
review-latest-link = 复盘那一局
review-of-practice = 这是从第{ $trip }步之前开始的练习，不计入记录。
review-recorded-link = 复盘正式的那一局
review-not-practice = 这是计入记录的对局，不是练习。
review-practice-link = 回到练习
review-dead-end = 本局在{ $count }步后走进了死局。
review-idea = 思路
review-hidden = 隐藏冤家：{ $pairs }。
review-back-button = 回到谜题

review-mistakes = 错在哪里
review-no-mistakes = 你的每一步都在最短路线上。
review-more-mistakes = 另有{ $count }处，见下方的完整走法。
review-trips = 你的完整走法（{ $count }）
review-no-trips = 你一步也没走。
review-best-and-rules = 最优走法和规则
review-side-by-side = 两种走法对照
verdict-best = 最佳
verdict-wasteful = 绕路
verdict-fatal = 败着
verdict-unlucky = 不走运
verdict-moot = 为时已晚
why-best = 在最短路线上。
why-lost-already = 在这之前就已无解。
why-unlucky = 按你已知的冤家，这是最佳走法。
why-stranded = 留下了冤家：{ $pairs }。
why-turned-back = 碰上隐藏冤家，多花了1步。
why-no-route = 走完这步就无解了。
why-cost =
    { $unit ->
        [minutes] 多花了{ $count }分钟。
       *[crossings] 多花了{ $count }步。
    }
why-short = 多花了{ $count }步，超出了步数上限。
better-load =
    { $count ->
        [0] 更好的走法：空船。
       *[other] 更好的走法：{ $items }。
    }
to-go =
    { $unit ->
        [minutes] 还要{ $count }分钟。
       *[crossings] 还要{ $count }步。
    }
to-go-none = 已无路可走。
review-gave-up-here = 你在这里放弃了，其实还有解。
practice-from = 从这里再试
practice-from-name = 从这里再试，即第{ $trip }步之前

review-chart-heading = 离终点还有多远
chart-label =
    { $unit ->
        [minutes] 你每走一步后最少还要的分钟数，与最优走法对比。完整走法的列表里有同样的数字。
       *[crossings] 你每走一步后最少还要的步数，与最优走法对比。完整走法的列表里有同样的数字。
    }
chart-key =
    { $unit ->
        [minutes] 还要的分钟数。实线是你，虚线是最优走法，从{ $par }开始。
       *[crossings] 还要的步数。实线是你，虚线是最优走法，从{ $par }开始，每次减一。
    }
chart-no-route = 无解
review-trips-made = 已走步数

route-yours = 你的走法
route-best = 最优走法
route-at = { $name }：{ $trip }
route-ended = { $name }：{ $count }步后结束
steps-start = 对照：起点
steps-at = 对照：第{ $step }步，共{ $last }步
review-previous-trip = 上一步
review-next-trip = 下一步
review-start = 到开头
review-end = 到最后
