map-heading = 局面图
map-title = 局面图：{ $puzzle }
map-link = 查看局面图
map-link-why = 在局面图上看原因
map-open = 打开局面图
map-open-hint = 可以逐步搜索，也可以打印。
map-withheld = 这道题你还有一局没玩完，显示局面图前会先问你。

map-ask = 要显示答案吗？
map-ask-playing = 这道题你还有一局没玩完。局面图会显示所有解法。
map-ask-unplayed = 你还没做完这道题。局面图会显示所有解法。
map-ask-hidden = 隐藏冤家也会揭晓。
map-ask-no = 不，我自己玩
map-ask-yes = 是，显示局面图

map-views = 查看方式
map-view-explore = 浏览
map-view-breadth = 广度优先
map-view-depth = 深度优先
map-view-blanks = 填空
map-print = 打印
map-blanks-positions =
    { $craft ->
        [bridge] 在每个空框里画出大家各在哪里，以及火把的位置。连线上标着谁过河。
       *[ferry] 在每个空框里画出大家各在哪里，以及船的位置。连线上标着谁过河。
    }
map-blanks-all =
    { $craft ->
        [bridge] 在每个空框里画出大家各在哪里，以及火把的位置。在连线上标出谁过河。
       *[ferry] 在每个空框里画出大家各在哪里，以及船的位置。在连线上标出谁过河。
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] 连线也留空
       *[ferry] 乘客也留空
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] 显示谁过桥
       *[ferry] 显示乘客
    }
map-pupil-name = 姓名：
map-strips = 地图分段打印。每段以浅色的局面结尾，下一段从那里接着画。
map-choose =
    { $craft ->
        [bridge] 选一个局面，查看从它出发的所有走法。
       *[ferry] 选一个局面，查看从它出发的所有载法。
    }
map-not-found = 图上没有这个局面。
map-rules = 规则
map-play = 玩这道题
map-lesson = 给老师：一堂搜索课
map-drawing = 局面图。每个局面都是链接。

map-whole = 安全过河能到达{ $count }个局面，图上已全部画出。
map-part = 这道题太大，画不全。图上是最优走法及其附近的{ $count }个局面，以及部分连线。
map-part-unsolvable = 这道题太大，画不全。图上是走得最远的一种走法及其附近的{ $count }个局面。
map-dead-ends =
    { $count ->
        [0] 其中没有死局。
       *[other] 其中有{ $count }个是死局。
    }
map-unsolvable = 没有走法能到终点。{ $size }个里最多只有{ $count }个能过河，如局面{ $number }。
map-no-first-crossing = 第一步怎么走都不行，所以本题无解。
map-broken-start = 还没过河就违反了规则{ $number }，所以本题无解。
map-kept = 你一直走在最优路线上。
map-left = 你在第{ $at }步偏离了最优路线。
map-entered = 第{ $at }步走进了死局。
map-stranded = 第{ $at }步把一对冤家留在了一起。
map-route-cut = 只画出了你的前{ $count }步。
map-kinds = 下列每组的成员没有区别，各算作一类：{ $kinds }。

map-key = 图例
map-key-card =
    { $craft ->
        [bridge] 上为对岸，下为此岸。火把在浅色的一边。
       *[ferry] 上为对岸，下为此岸。船在浅色的一边。
    }
map-key-card-island = 从上到下是对岸、小岛、此岸。船在浅色的一处。
map-key-best = 最优走法
map-key-yours = 你的走法，标有到达各局面的步数
map-key-rival = 朋友的走法
map-key-goal = 终点
map-key-dead = 死局
map-key-arrow = 单向
map-key-seats = 船上的数字是座位数
map-key-lit = 搜索到这里的路径
map-key-frontier = 待访问
map-key-visited = 已访问

map-in-words = 局面图的文字版
map-position = 局面{ $number }
map-position-is = 局面{ $number }。{ $facts }
map-landing =
    { $landing ->
        [near] 此岸：{ $items }。
        [island] 小岛：{ $items }。
       *[far] 对岸：{ $items }。
    }
map-tide = 船有{ $count }个座位，处于潮汐{ $turns }步周期的第{ $turn }步。
map-goal = 这是终点。
map-dead-end = 死局。
map-lost = 你这局输在这里。
map-blank = 留空。
map-on-best = 在最优路线上。
map-on-rival = 在朋友的路线上。
map-on-yours = 你在第{ $trips }步后到过这里。
map-state =
    { $state ->
        [chosen] 已选中。
        [current] 刚访问。
        [visited] 已访问。
        [frontier] 待访问。
       *[unfound] 尚未发现。
    }
map-load =
    { $count ->
        [0]
            { $landing ->
                [near] 空船去此岸
                [island] 空船去小岛
               *[far] 空船去对岸
            }
       *[other]
            { $landing ->
                [near] { $items }去此岸
                [island] { $items }去小岛
               *[far] { $items }去对岸
            }
    }
map-load-timed = { $load }（{ $count }分钟）
map-exit = { $load }：局面{ $number }。
map-exit-blank = 有一步通向局面{ $number }。

map-loads =
    { $craft ->
        [bridge] { $count }种走法中，{ $allowed }种可行。
       *[ferry]
            { $count ->
                [0] 从这里没有任何载法。
               *[other] { $count }种载法中，{ $allowed }种可以过河。
            }
    }
map-leads-to = 通向局面{ $number }
map-leads-off = 通向图外的局面。
map-strands = 不能留在一起：{ $pairs }。
map-needs-load = 不能空船去对岸。
map-no-rower = 船上没有会划船的。
map-too-heavy = 载重{ $weight }，超过上限{ $limit }。
map-breaks-rule =
    { $place ->
        [near] 在此岸违反规则{ $number }。
        [island] 在岛上违反规则{ $number }。
        [far] 在对岸违反规则{ $number }。
       *[aboard] 在船上违反规则{ $number }。
    }
map-rule = 规则{ $number }：{ $rule }
map-loads-page = 第{ $page }页，共{ $pages }页
map-loads-earlier = 前面的载法
map-loads-later = 更多载法

search-step =
    { $search ->
        [breadth] 广度优先搜索：第{ $step }步，共{ $last }步
       *[depth] 深度优先搜索：第{ $step }步，共{ $last }步
    }
search-back = 上一步
search-next = 下一步
search-end = 到最后
search-restart = 从头开始
search-frontier =
    { $search ->
        [breadth] 待访问队列（{ $count }）
       *[depth] 待访问栈（{ $count }）
    }
search-visited = 已访问（{ $count }）
search-begins =
    { $search ->
        [breadth] 待访问的只有起点。每一步访问等得最久的局面。
       *[depth] 待访问的只有起点。每一步访问最后发现的局面。
    }
search-visits =
    { $count ->
        [0] 访问局面{ $number }，没有新发现。
       *[other]
            { $search ->
                [breadth] 访问局面{ $number }，把{ $count }个新局面排到队尾。
               *[depth] 访问局面{ $number }，把{ $count }个局面压到栈顶。
            }
    }
search-found = 局面{ $number }就是终点，找到的走法共{ $count }步。
search-minutes = 这种搜索不考虑时间：它的走法要{ $count }分钟，最优是{ $par }分钟。
search-exhausted = 访问局面{ $number }。已没有待访问的局面，始终没找到终点。
search-of-part = 搜索只在画出的部分里进行，不考虑其他走法。如果搜索整道谜题，顺序、数目和结果都可能不同。
