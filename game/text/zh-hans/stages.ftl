chapter-shore = 起航
chapter-shore-idea = 每种过河题都尝一尝。带字母的货箱，留下一对冤家就会输。
chapter-rowers = 谁来划船？
chapter-rowers-idea = 没有船夫，总得有谁把船划回来。
chapter-back = 往回带
chapter-back-idea = 有时得把捣蛋鬼带回来。
chapter-weight = 重量
chapter-weight-idea = 轻的负责来回送船。
chapter-hidden = 隐藏冤家
chapter-hidden-idea = 有一对冤家，碰上了才知道。
chapter-budget = 捣蛋鬼
chapter-budget-idea = 找出谁最爱惹事，围绕它来安排。货箱题只有四步余量。
chapter-time = 时间
chapter-time-idea = 算的是分钟，不是步数。
chapter-keepers = 看护者
chapter-keepers-idea = 有些家伙，有人看着才老实。
chapter-shores = 两岸互换
chapter-shores-idea = 两岸都有旅客，回程也有人搭船。
chapter-tide = 潮汐
chapter-tide-idea = 每一步的座位都在变，座位多的要省着用。
chapter-numbers = 比多少
chapter-numbers-idea = 不看谁和谁在一起，只看有几个。
chapter-island = 小岛
chapter-island-idea = 两岸都不安全时，还有第三处可以落脚。
chapter-sea = 驶向大海
chapter-sea-idea = 最难的题都在这里。

stage-won = 已过关
stage-par = 最优过关

set-game = 玩法
stages-onward = 玩下一关
stages-tally-html = 已过<b id="stages-won">{ $won }</b>关，共{ $count }关
stages-key = ✓ 过关，★ 最优过关
voyage-lede = 从入门到最难，共{ $count }道题，每章学一招。关卡都不上锁，从哪里开始都行。
stage-of-voyage = 远航 { $number }/{ $count }
