counter-budget-html = <b><span id="crossings">{ $used }</span>/<span id="budget">{ $budget }</span></b> 步
scene-label = 河
waiting-for-server = 正在等待服务器…
cast-off-risky = 装错可能会输
cast-off-too-soon = 还不行
cast-off-unwarned = 这一步可能会输，所以船没有开。看清楚再开船。
pair-and = 和
share-done = 已复制
share-copied = 已复制，可以粘贴到任何地方。
share-selected = 文字已选中，复制即可分享。
review-link = 复盘
spoiler = （会揭晓隐藏冤家）
play-preview = 把{ $count }件货物全部运过河，别让冤家留在一起。你能做到最优吗？
counter-shortest-label = 最少还要
tide-heading = 潮汐
notice-hidden-pair = 还藏着一对冤家
new-puzzle-button = 换一题
give-up-button = 放弃
cancel-button = 不，继续玩
position-heading = 当前局面
position-button = 读出局面
share-heading = 分享这道题
share-button = 分享
worksheet-link = 打印练习纸
workshop-copy-link = 复制并改编
keys-help-html = 焦点在棋盘上时：<kbd>←</kbd> <kbd>→</kbd> 移动 · <kbd>Enter</kbd> 或对应的字母、数字选中 · <kbd>↑</kbd> <kbd>↓</kbd> 过河 · <kbd>Esc</kbd> 取消选择 · <kbd>P</kbd> 读出局面 · <kbd>N</kbd> 让读屏软件读告示
party-preview = 不违反规则，让{ $count }位旅客全部过河。你能做到最优吗？
counter-minutes = 分钟
tag-weight = 重量
tag-minutes = 分钟
tide-repeats = 循环
can-row = 会划船
review-last = 复盘上一局
practice-banner = 练习：不计入记录。
intro-party = 不违反规则，让{ $count }位旅客全部过河。
intro = 把{ $count }件货物全部运过河，别让告示上的冤家留在一起。
intro-seats =
    { $craft ->
        [bridge] 桥上一次最多走{ $count }人。
       *[ferry] 船有{ $count }个座位。
    }
intro-keys = 第一个链接通向棋盘。右方向键移动，Enter选中，上方向键过河，N读告示。
intro-island-keys = 有两处可去时，上方向键去较远的，下方向键去较近的。
intro-device = 遵守告示，让大家都过河。
landing = 过河之后：
skip-to-board = 跳到棋盘
sound = 声音
down-holds = 这样装会输掉本局，所以下方向键不开船。上方向键才会开。
