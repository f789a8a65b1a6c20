seed-example = misty-otter-42
seed-box-label = 种子或链接
seed-box-game-label = 玩法（用于种子）
seed-box-submit = 打开
seed-page-title = 打开谜题
seed-box-readings = 或者打开你想要的那一题：

seed-box-words-seed = 种子, 种子号, 我的种子, 今日种子
seed-box-words-label = 玩法, 游戏, 关卡, 难度
