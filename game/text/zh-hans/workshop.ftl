workshop-lede = 自己出题，分享链接或打印给全班。
workshop-check = 检查
workshop-verdict = 结果
workshop-unchecked = 点“检查”，查看修改后的结果。
workshop-unreachable = 连不上服务器。你的修改还在，恢复后会再检查。
workshop-not-ready = 还没准备好
workshop-questions =
    { $count ->
        [1] 有一个问题要确认
       *[other] 有几个问题要确认
    }
workshop-board = 你的谜题
workshop-play = 开始玩
workshop-print = 打印练习纸
workshop-link-holds = 整道题都在链接里，请保存好：
workshop-changed = 题目改过了，需要新的链接。
workshop-new-link = 显示链接

heading-items = 货物
heading-travellers = 旅客
heading-groups = 分组
heading-pairs = 不能留在一起的冤家
heading-rules = 旅客的规则
heading-ferry = 怎样过河
field-rules = 规则
field-rules-hint = “货箱过河”限步数，走错就输。“潮汐渡口”会拦下走错的一步。
field-rules-travellers = 没有船夫：旅客自己划
field-rules-hint-travellers = 违反规则的一步会被拦下。岸上和船上都要守规则。
field-tide = 船的座位数
field-tide-hint = 船夫不占座位。填一个数，或一组潮汐：2, 1, 2。
field-tide-hint-travellers = 船上每位都占一座。填一个数，或一组潮汐：3, 2。
field-limit-hint = 旅客有重量时才需要填。
field-hidden = 隐藏冤家（选填）
field-hidden-hint = 要玩家自己去发现。
hidden-none = 无
field-title = 标题（选填）
field-title-hint = 会显示在谜题页面和练习纸的开头。
figure-weight = 重量
figure-minutes = 分钟
figures-hint = 重量要么都填，要么都不填，分钟也一样。每一步的用时以最慢的为准。
party-limit = 船的最大载重
choice-rowers = 谁会划船：
choice-far = 谁从对岸出发，要到此岸：
field-island = 小岛
field-island-hint = 船可以停靠，谁都可以等候。开始和结束时岛上都是空的。
field-island-none = 没有小岛
field-island-beside = 船可以不停靠的岛
field-island-between = 船必须停靠的岛

row-name = 名字{ $number }
row-number = 第{ $number }行
row-new = 新旅客
row-add = 再加一个名字
row-add-button = 添加
row-weight = { $name }的重量
row-minutes = { $name }的分钟数
row-up = 上移{ $name }
row-remove = 删除{ $name }
group-add = 添加分组
group-name = 第{ $number }组的名称
group-number = 第{ $number }组
group-members = “{ $name }”的成员
group-all = “{ $name }”全体
group-remove = 删除分组“{ $name }”，保留成员

rule-add = 添加规则
rule-add-exception = 添加例外
rule-remove = 删除规则{ $number }
blank-empty = …
blank-nobody = 无
blank-everyone = 所有人
blank-figures-hint = 给属于这里的每一个填上数字，其余留空。
blank-done = 完成

paste-items = 粘贴或输入列表，也可以编辑下面各行。
paste-example-items = 例如：狐狸、玉米、母鸡
paste-take-items = 填入各行
paste-pairs = 粘贴或输入冤家，也可以在下面勾选。
paste-example-pairs = 例如：狐狸吃母鸡
paste-take-pairs = 勾选
paste-too-long = 共有{ $count }个字符，这里最多{ $most }个。
paste-no-items = 没有找到名字。请每行写一个，或用逗号隔开。
ask-rows = 这{ $count }个名字要怎么处理？
ask-rows-add = 加到下面各行之后
ask-rows-replace = 替换各行，并删去被替换者的冤家和规则
ask-rows-rename = 按顺序给各行改名，保留冤家、规则和数字
ask-table = “{ $text }”这样的行分成几部分。哪些是货物？
ask-table-column = 其中一列：{ $text }
ask-table-lines = 每一整行：{ $text }
ask-table-cells = 每一部分：{ $text }
ask-several = “{ $text }”有不止一种读法。哪些是货物？
ask-stray = “{ $text }”也要过河吗？
ask-stray-out = 不，去掉
ask-stray-in = 是，保留
ask-stray-end = 只保留“{ $text }”
ask-count = “{ $text }”是什么？
ask-count-several = 一组{ $count }个，都叫“{ $text }”
ask-count-name = 一个名字
ask-numbers = “{ $text }”里的数字是什么？
ask-numbers-list = 没有用，去掉
ask-numbers-quantity = 各自的数量
ask-numbers-weight = 重量
ask-numbers-minutes = 分钟
ask-ferryman = “{ $text }”是船夫吗？
ask-ferryman-seated = 是，座位数包括船夫
ask-ferryman-standing = 是，座位数不包括船夫
ask-ferryman-cargo = 不，是乘客
ask-line = “{ $text }”要勾选什么？
ask-line-found =
    { $count ->
        [0] 里面没有提到任何货物。请在框里改正，或添加货物。
        [1] 里面只提到{ $names }。请在框里改正，或添加另一件货物。
       *[other] 里面提到了{ $names }。
    }
ask-line-tick = 勾选{ $pairs }
ask-line-tick-alike =
    { $count ->
        [2] 这样写的两行都勾选
       *[other] 这样写的{ $count }行都勾选
    }
ask-line-refuse = 不勾选
ask-line-refuse-alike = 这样写的行都不勾选
note-heading = “{ $text }”已当作标题。
note-split = “{ $text }”已拆成几件货物。如果这是一个名字，请加上双引号再粘贴。
note-ferryman = “{ $text }”已当作船夫，不占座位，也不单列一行。
note-unpaired = { $text }没有冤家。如果不是货物，请删除。

quoted-text = “{ $text }”
row-unnamed = 第{ $number }行没有名字。请起个名字，或删除这一行。
items-too-few = 一道题至少要有两件货物。
items-too-many = 共有{ $count }件货物，一道题最多{ $most }件。
items-length = { $text }不行：名字应为1到{ $most }个字符。
items-control = 名字不能含有控制字符。
items-twice = { $text }出现了两次。请给每件货物起不同的名字。
seats-unreadable = 座位数请填1到{ $most }；如果是潮汐，最多填{ $longest }个这样的数：2, 1, 2。船夫不算在内。
title-unfit = 标题只能有一行，最多{ $most }个字符。
rules-unknown = 请选择这道题用哪种规则。
rules-too-many = 一道题最多{ $most }条规则。
hidden-needs-reckoning = 只有“潮汐渡口”的规则能隐藏冤家。
hidden-not-listed = 只能隐藏一对冤家，而且要在冤家列表里勾选它。
party-rule-empty = 规则{ $number }还有空没填。
party-rule-count = 规则{ $number }必须恰好选{ $count }位旅客。
party-rule-overlap = 规则{ $number }的两个空里有同一位旅客。
party-rule-range = 规则{ $number }里的数字应为1到{ $most }。
party-rule-figures = 规则{ $number }的每个名字都要有数字。
island-too-many = 共有{ $count }位旅客，有岛的题最多{ $most }位。
island-unknown = 请选择小岛的类型，或者不要小岛。
party-not-whole = { $text }不是正整数。
party-no-weight = { $text }没有重量。要么都填，要么都不填。
party-no-minutes = { $text }没有分钟数。要么都填，要么都不填。
party-no-limit = 请填写船的最大载重，或去掉重量。
party-no-weights = 请给每位都填上重量，或去掉船的最大载重。
party-weight-range = 重量应为1到{ $most }。
party-minutes-range = 分钟数应为1到{ $most }。
party-timed-tide = 计时的题里，潮汐最多{ $most }个数。

verdict-solvable = 有解：最优{ $par }步
verdict-solvable-minutes = 有解：最优{ $count }分钟
verdict-pairs-add =
    { $count ->
        [0] 冤家没有增加步数。没有冤家时，最优是{ $plain }步。
       *[other] 冤家增加了{ $count }步。没有冤家时，最优是{ $plain }步。
    }
verdict-no-pairs = 还没有冤家。
verdict-crossings = 最优走法共{ $count }步。
verdict-rules-add = 没有这些规则时，最优是{ $plain }。
verdict-rules-add-nothing = 这些规则不影响最优。
verdict-no-rules = 还没有规则。
verdict-long = 太长了，没法玩
verdict-long-why = 最优是{ $par }，上限是{ $most }。请加一个座位。
verdict-unsolvable = 无解
verdict-no-start = 第一步只有{ $count }个座位，怎么装都会留下冤家。
verdict-stalls = { $count }件货物中，最多只能安全运过{ $most }件。
verdict-least = 每一步至少要有{ $count }个座位才有解。
verdict-no-rower = 谁都不会划船。
verdict-no-near-rower = 船在此岸，可此岸没有会划船的。
verdict-broken-start = 还没动就违反了规则{ $number }。
verdict-too-heavy = 有一位比船的最大载重还重。
verdict-no-route = 没有走法能让大家都安全过河。

remedy =
    { $count ->
        [1] 改一处就有解了。
       *[other] 同时改这{ $count }处就有解了。
    }
remedy-tide = 把座位改为{ $count }个。
remedy-limit = 把最大载重改为{ $count }。
remedy-island = 加一座可以不停靠的小岛。
remedy-all-row = 让大家都会划船。
remedy-remove-rule = 删除规则{ $number }。
remedy-apply = 就这样改
