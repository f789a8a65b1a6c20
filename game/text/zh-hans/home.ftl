home-preview = 把所有东西运过河，别让冤家留在一起。
home-title = River Reckoning：过河谜题
home-heading = 让大家都过河。
home-lede = 一条小船，一群不能留在一起的乘客。

home-family-with-ferryman = 有船夫
home-summary-with-ferryman = 带什么，你说了算。
home-play-with-ferryman = 玩有船夫的题
home-family-without-ferryman = 没有船夫
home-summary-without-ferryman = 旅客自己划船。
home-play-without-ferryman = 玩没有船夫的题
home-play-button = 开始
home-games-count = { $count }种玩法，由易到难
home-rules-label = { $game }的规则
home-summary-cross = 六个货箱，两个座位，冤家全在告示上。一步不慎就会输。
home-summary-reckoning = 座位随潮汐增减，还有一对冤家瞒着你。
home-summary-deep = 多达十二个货箱，有潮汐，限步数。嫌别的太浅就来这里。
home-summary-company = 有的不会划船，有的合不来。
home-summary-shores = 两岸都有旅客，或者有座小岛可以落脚。

home-voyage-summary = 循序渐进，一次学一招。
home-classics-summary = 十六道著名的过河题。
home-seed-heading = 有种子吗？
home-seed-hint = 输入同一个词，人人都会得到同一道题。
home-workshop-link = 自己出一道题
home-set-link = 给班级建题集
