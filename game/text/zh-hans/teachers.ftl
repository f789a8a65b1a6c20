teach-heading = 一堂搜索课
teach-lede = 五十分钟，从过河谜题讲到广度优先和深度优先搜索。不需要账号，也不需要编程基础。
teach-aims-heading = 学完后，学生能够
teach-aim-map = 把问题画成由一步步走法连起来的局面；
teach-aim-search = 借助待访问表和已访问表，完成两种搜索；
teach-aim-judge = 说出哪种搜索一定能找到最少步数，以及搜索怎样证明无解。
teach-needs-heading = 课前准备
teach-needs = 投影仪，每两人一台设备，每人一张空白局面图。在搜索页面上，可以用方向键或翻页笔逐步演示。
teach-minutes = { $count }分钟
teach-ask = 提问：

teach-play-heading = 玩一玩
teach-play = 两人一组，把狼、山羊和白菜运过河，每步记一行，空船也要记。
teach-play-question = 你的答案是最短的吗？怎样才能确定？
teach-play-answer = 最优是{ $par }步。要确定这一点，就得把其他所有可能的走法都考虑到。
teach-play-link = 玩这道题

teach-draw-heading = 画出所有局面
teach-draw = 局面就是两岸各有谁、船在哪里。发下空白局面图让学生填写，再投影完整的图，选一个局面，看看规则禁止哪些载法。
teach-draw-question = 四样东西各在两岸之一，共有16种排法。图上的为什么没那么多？
teach-draw-answer = 图上有{ $positions }种。另外六种里，山羊和狼或白菜留在了一起。
teach-draw-blank-link = 空白局面图
teach-draw-map-link = 完整局面图

teach-breadth-heading = 广度优先搜索
teach-breadth = 待访问表里是已发现但还没访问的局面，这里用的是队列。每走一步前，让全班说出下一个是哪个局面，它会带来哪些新局面。
teach-breadth-question = 为什么它最先找到的走法就是最短的？
teach-breadth-answer = 它先访问所有一步能到的局面，再访问所有两步能到的，依此类推。如果有更短的走法，早就碰到了。
teach-breadth-link = 逐步演示

teach-depth-heading = 深度优先搜索
teach-depth = 只改一处：待访问表换成栈，把同一道题再走一遍。然后全班分成两半，各用一种搜索解“传教士与野人”（这里由羊和狼扮演），比较访问的局面数。
teach-depth-question = 哪种搜索访问的局面少？它总是更好吗？
teach-depth-answer = 在羊和狼这道题里，广度优先访问{ $breadth }个，深度优先访问{ $depth }个。但深度优先只认最先碰到的走法，换一张图可能远非最短。
teach-depth-link = 狼羊菜：深度优先
teach-depth-sheep-breadth-link = 三羊三狼：广度优先
teach-depth-sheep-depth-link = 三羊三狼：深度优先

teach-proof-heading = 无解的时候
teach-proof = 再加一只羊和一只狼。先举手表决有没有解，再把搜索进行到底。
teach-proof-question = 待访问表空了，这证明了什么？
teach-proof-answer = 能到达的{ $positions }个局面都访问过了，没有一个是终点。所以再聪明的人也找不到解。
teach-proof-link = 搜索四羊四狼
teach-unsolvable-title = 四羊四狼过河

teach-check-heading = 检查答案
teach-check = 每组把开头记下的走法输入检查器，然后改动一步，预测结果。
teach-check-question = 为什么检查答案比找答案省事得多？
teach-check-answer = 检查只需沿一条路走。搜索却可能要访问所有局面，而每多一位旅客，局面数就可能翻倍。
teach-check-link = 答案检查器

teach-further-heading = 拓展
teach-further = 过桥时每一步用时不同，步数最少未必用时最少。改为先访问代价最小的局面就能解决，这就是迪杰斯特拉算法。课后可以让学生在工坊出一道题，并讲解它的局面图。
teach-further-link = 过桥：广度优先
