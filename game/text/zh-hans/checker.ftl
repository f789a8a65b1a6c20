checker-link = 检查答案
checker-title = 检查答案：{ $puzzle }
checker-lede = 输入或粘贴一种走法，看看能否过关。不计入记录，也不会透露更好的走法。
checker-label = 答案
checker-how-ferryman = 每行写一步，写明船上带了什么。空船就写“空船”。
checker-how-party = 每行写一步，写出过河的每一位。
checker-how-island = 再写上靠岸的地方：此岸、小岛或对岸。
checker-names = 可用的名字：{ $names }。
checker-limits = 也可以用JSON列表。最多{ $crossings }步、{ $characters }个字符。
checker-button = 检查
checker-confirm-button = 确认并检查
checker-play = 查看谜题

checker-blank = 这里还没有走法。请每行写一步。
checker-too-long = 共有{ $given }个字符，上限是{ $most }个。请只保留走法。
checker-too-many-lines = 最多{ $lines }行，每行最多{ $characters }个字符。请只保留走法，每行一步。
checker-too-many-crossings = 最多只能写{ $most }步。
checker-too-many-questions = 看不明白的超过{ $most }行。请每行一步，只写过河者的名字。
checker-too-fast = 这个地址检查得太频繁了，请一分钟后再试。
checker-unreachable = 连不上服务器。你的答案还在，联网后请再检查一次。

checker-meets-hidden = 这种走法不能过关：它符合告示上的规则，但会因隐藏冤家而折返。
checker-hidden-untested = 只有按告示规则能过关的走法，才会检查隐藏冤家。

checker-questions = 有{ $count }行需要再看看
checker-questions-how = 请改正不对的勾选，或在下框中重写该行。
checker-replied = 你的回答
checker-word = “{ $word }”
checker-doubt-words = 看不懂这里的{ $words }。
checker-doubt-no-load = 没有写谁过河。
checker-doubt-two-ways = 这里有两个方向。如果是两步，请各写一行。
checker-doubt-unclear = 这可能有几种意思。如果是好几步，请各写一行。
checker-doubt-unnumbered = 别的步都有序号，这一行没有。
checker-doubt-order = 序号在这一行或前面变小了。请只留一种走法，并按顺序写。
checker-doubt-gap = 序号在这里跳号了，前面可能漏了一步。
checker-doubt-title = 这一行可能是标题，而不是一步。
checker-doubt-repeat = 这一行和前面说的可能是同一步。
checker-doubt-state = 这可能是在说谁在哪里，而不是谁过河。
checker-doubt-which = 不清楚其中哪些过河。
checker-doubt-landing = 没有写船在哪里靠岸。
checker-aboard = 过河的：
checker-is-crossing = 这是一步
checker-is-no-crossing = 这不是一步
checker-lands =
    { $landing ->
        [near] 去此岸
        [island] 去小岛
       *[far] 去对岸
    }

checker-understood = 识别结果
checker-column-number = 步
checker-column-written = 原文
checker-column-meaning = 识别为
checker-asked = 见上方提问
checker-skipped = 不算一步
checker-at-fault = 这一步违规。
