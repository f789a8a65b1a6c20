set-make = 创建题集
set-lede = 一个链接最多装20道题，发给全班或朋友。不用账号，也不用留名：每个学生的进度都显示在自己的屏幕上。
set-edit-lede = 修改后的题集会有新的链接和二维码。旧的仍会打开原来的题集。
set-title-label = 标题（选填）
set-links-heading = 自己挑题
set-puzzles-label = 谜题或题集的链接，每行一个
set-make-button = 生成题集
ladder-heading = 或者让我们来挑
ladder-game-label = 玩法
ladder-mixed = 混合玩法
ladder-count-label = 题数
ladder-button = 由易到难自动选题
ladder-hint = 上面的链接会留在题集里，自动选的题排在后面。

set-line-error = 第{ $line }行：{ $cause }
set-no-link = 这不是某一道题的链接。请打开那道题，复制它的地址。
set-heading-or-seed = 这可能是标题，也可能是种子为“{ $seed }”的题。请粘贴谜题链接，或删掉这一行。
set-twice = 这道题已经在列表里了。
set-too-many = 一个题集最多{ $most }道题。
set-too-many-lines = 列表最多{ $most }行。
set-empty = 请至少粘贴一道题的链接，或者自动选题。
set-too-long = 这些题生成的链接太长，请分成两个题集。
set-list-too-long = 列表最多{ $most }个字符。
set-title-too-long = 标题最多{ $most }个字符。
ladder-no-room =
    { $count ->
        [0] 一个题集最多{ $most }道题，你的链接已经占满了。
       *[other] 一个题集最多{ $most }道题，除去你的链接还能加{ $count }道。
    }
set-link-broken = 题集链接不完整或被改动过，请重新索取完整链接。

set-untitled = 谜题集
set-made-heading = 你的题集
set-made-lede = 题集共有{ $count }道题，全都存在链接里，请保存链接或收藏本页。
set-left-out-note = 有{ $count }行没有链接，已当作标题略去。
set-guide-off-note = （无引导）
set-share-by-code = 学生扫码或打开链接即可。
set-share-no-code = 题集太长，无法生成二维码。请把链接发给学生，或分成两个题集。
set-print-button = 打印练习纸
set-edit-button = 修改题目或标题
set-teacher-summary = 给老师：链接和练习纸
stage-of-set = 题集 { $number }/{ $count }

afresh-offer = 这是别人的进度？
afresh-button = 从头开始
afresh-heading = 要从头开始这个题集吗？
afresh-lede = 供共用电脑的下一位学生使用：题集的对勾会被清除，每道题都重新开始。
afresh-record-note = 这个浏览器的过关记录和连胜都会保留。
afresh-shared-warning-html = <strong>其他设备上也有这份记录，那边的题集也会从头开始。</strong>不想影响它们，请改为<a href="{ $link }">解除本机关联</a>。
afresh-cancel-button = 保留对勾
afresh-unconfirmed-error = 服务器没有确认。请检查网络后重试。
afresh-done-note = 下一位同学可以开始了。

set-hide-answers-button = 不附答案
set-show-answers-button = 在最后附上答案
set-print-no-code-note = 题集太长，无法生成二维码，所以每张纸上的码只单独打开那一道题。
