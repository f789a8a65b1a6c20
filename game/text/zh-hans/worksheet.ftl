qr-code = 二维码
sheet-goal = 把所有东西从此岸运到对岸。每一步带的不能超过座位数，船夫不占座位。
sheet-empty-either = 去程回程都可以空船。
sheet-empty-back = 可以空船回来，但不能空船过去。
sheet-par = { $count }步就能完成。
sheet-budget = { $count }步就能完成，最多可以用{ $budget }步。
sheet-title = 练习纸：{ $puzzle }
sheet-overleaf = 请在背面继续。座位数按{ $tide }循环。
sheet-print = 打印
sheet-hide-answer-button = 不附答案
sheet-show-answer-button = 另起一页附上答案
sheet-play = 开始玩
sheet-qr-caption = 扫码在线玩
sheet-rules = 规则
sheet-key-heading = 符号说明
sheet-key-marks = ▶ 起点，⚑ 终点，⇄ 步数，★ 最优，✓ 可以，✗ 不可以
sheet-place-in-set = 第{ $number }题，共{ $count }题
sheet-needs-oar = 船上须有持桨者。
sheet-mat =
    { $craft ->
        [bridge] 有两岸和一座桥的河，用来摆放剪下的卡片
       *[ferry] 有两岸和小船的河，用来摆放剪下的卡片
    }
sheet-trip = 步
sheet-seats =
    { $craft ->
        [bridge] 最多
       *[ferry] 座位
    }
sheet-aboard =
    { $craft ->
        [bridge] 谁过桥
       *[ferry] 船上
    }
sheet-cut-outs-heading = 剪下来用
sheet-answer = 答案
sheet-goal-party = 用船把大家从此岸送到对岸。船上每位都占一个座位。
sheet-goal-bridge = 让大家过桥，从此岸走到对岸。
sheet-goal-two-shores = 把每一位都送到出发时的另一岸。船从此岸出发，最后停在哪里都行。船上每位都占一个座位。
sheet-rules-hold = 每条规则在两岸和船上都要遵守。船一靠岸，船上各位即算上岸。
sheet-rules-hold-island = 每条规则在两岸、岛上和船上都要遵守。船一靠岸，船上的就算在该处。
sheet-mat-island = 有两岸、小岛和小船的河，用来摆放剪下的卡片
sheet-lands-at = 靠岸处
sheet-minutes = { $count }分钟就能完成。

sketch-pair = { $name }不能与{ $others }留在一起。
sketch-seats = 座位：{ $seats }
sketch-starts-far = { $items }在对岸，等着到此岸来。
sketch-island-beside = 船可以在任意两处之间往来，谁都可以在岛上等候。
sketch-island-between = 每一步都必须从小岛出发或到达小岛，谁都可以在岛上等候。
sketch-bound-near = 要到此岸
sketch-bound-far = 要到对岸
