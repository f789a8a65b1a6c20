ended-won = 全都过河啦！
ended-at-par = 最优过关！
ended-stranded = 冤家留在了一起
ended-short = 步数不够了
ended-stuck = 无路可走
ended-gave-up = 你放弃了
spoken-loss = { $headline }。{ $result }
result-short = 还差{ $count }步：最少还要{ $shortest }步，你只剩{ $left }步。最优是{ $par }步。
result-stuck = 按这样的潮汐，已经无路可走。最优是{ $par }步。
revealed = 隐藏的冤家是{ $pairs }。
share = { $heading }。你能让大家都过河吗？ { $link }
result-stranded =
    { $side ->
        [near] 冤家留在了此岸：{ $pairs }。最优是{ $par }步。
       *[far] 冤家留在了对岸：{ $pairs }。最优是{ $par }步。
    }
result-at-par =
    { $unit ->
        [minutes] { $count }分钟，最优{ $par }分钟。
       *[crossings] { $count }步，最优{ $par }步。
    }
result-over-par =
    { $unit ->
        [minutes] { $count }分钟：最优{ $par }，多用了{ $extra }。
       *[crossings] { $count }步：最优{ $par }，多用了{ $extra }。
    }
result-turned-back =
    { $extra ->
        [0] { $count }步：最优{ $par }，另有1步发现了隐藏冤家。
       *[other] { $count }步：最优{ $par }，多用了{ $extra }，另有1步发现了隐藏冤家。
    }
result-gave-up =
    { $unit ->
        [minutes] 你用了{ $count }分钟后停下。最优是{ $par }分钟。
       *[crossings] 你走了{ $count }步后停下。最优是{ $par }步。
    }
next-stage = 下一关
next-voyage = 远航之旅
next-set = 回到题集
next-classic = 换一道名题
next-new = 换一题
next-review = 回到复盘
daily-streak = 已连胜{ $count }天。
daily-next = 距下一道题还有{ $hours }小时{ $minutes }分。
share-daily = { $site } 每日一题 #{ $number }
share-par = { $heading }：第{ $attempt }次尝试，最优过关。
share-over = { $heading }：第{ $attempt }次尝试过关，比最优多{ $count }步。
share-over-minutes = { $heading }：第{ $attempt }次尝试过关，比最优多{ $count }分钟。
share-lost = { $heading }：第{ $attempt }次尝试，输给了这条河。
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜
