seats = { $count }座
way-near = 去
way-far = 回
tide-step =
    { $ahead ->
        [0] 现在：{ tide-seats }
       *[other] 然后：{ tide-seats }
    }
tide-seats =
    { $side ->
        [near] 去程{ seats }
        [far] 回程{ seats }
       *[any] { seats }
    }
sign-near = 此岸
sign-island = 小岛
sign-far = 对岸
item-lettered = { $letter }，{ $shape }
item-named = { $name }，{ $letter }，{ $shape }
item-at-risk = { $label }，有危险
cast-off =
    { $craft ->
        [bridge] 过桥
       *[ferry] 开船
    }
cast-off-to-near = 去此岸
cast-off-to-island = 去小岛
cast-off-to-far = 去对岸
cast-off-losing = 开船就输
cast-off-losing-name = 开船就会输掉本局
cast-off-over =
    { $craft ->
        [bridge] 休息中
       *[ferry] 已靠岸
    }
clear-button =
    { $craft ->
        [bridge] 清空
       *[ferry] 清空
    }
clear-button-name =
    { $craft ->
        [bridge] 清空桥面
       *[ferry] 清空小船
    }
ferry-sign =
    { $craft ->
        [bridge] 桥
       *[ferry] 船
    }
restart = 重来
restart-over = 再玩一次
confirm-restart = 是，重来
confirm-give-up = 是，放弃
where-near = 在此岸
where-island = 在岛上
where-far = 在对岸
where-ferry =
    { $craft ->
        [bridge] 在桥上
       *[ferry] 在船上
    }
item = { $name }，{ $where }
cast-off-name =
    { $craft ->
        [bridge]
            { $landing ->
                [near] 过桥去此岸，桥上：{ $items }
               *[far] 过桥去对岸，桥上：{ $items }
            }
       *[ferry]
            { $landing ->
                [near] 开船去此岸，船上：{ $items }
                [island] 开船去小岛，船上：{ $items }
               *[far] 开船去对岸，船上：{ $items }
            }
    }
cast-off-barred-name = { $label }，不允许
cast-off-risky-name = { $label }。装错可能输掉本局
item-bound =
    { $goal ->
        [near] { $label }，要到此岸
       *[far] { $label }，要到对岸
    }
item-key = { $label }，按键{ $key }
item-rows = { $label }，会划船
item-cannot-row = { $label }，不会划船
item-weight = { $label }，重{ $weight }
item-minutes = { $label }，要{ $count }分钟
crossings-label = 步
par-label = 最优
par-label-minutes = 最优（分）
