story-wolf-goat-cabbage = 船夫要运三样东西，船上却只能带一样。他一走开，狼就会吃山羊，山羊就会吃白菜。
source-wolf-goat-cabbage = 约克的阿尔昆《砥砺青年的问题集》第18题，约成书于公元800年。
idea-wolf-goat-cabbage = 两对冤家里都有山羊，所以它先过河。窍门是它还得回来：运过第二样之后把山羊带回，第三样就能过河，山羊也始终不会和冤家留在一起。

story-heavy-family = 父母带着两个孩子找到一条小船。船只能载一个大人或两个孩子，四个人都会划。
source-heavy-family = 约克的阿尔昆《砥砺青年的问题集》第19题，约成书于公元800年。
idea-heavy-family = 大人只能独自过河，所以对岸得有个孩子等着把船划回来。两个孩子过去，一个回来，大人过去，另一个孩子回来。这四步送过一个大人。做两遍，最后孩子们再过河。

story-three-couples = 母鸡、青蛙和蝴蝶各带着一个孩子。自己的家长不在时，孩子不能和别的家长在一起。船有两个座位。
source-three-couples = 约克的阿尔昆《砥砺青年的问题集》第17题，约成书于公元800年。原题是三对兄妹，后来的书改成了爱吃醋的丈夫和他们的妻子。
idea-three-couples = 孩子们在一起很安全，所以先送孩子，再让两位家长去和自己的孩子会合。转折在第六步：一位家长带着自己的孩子一起回来。然后最后两位家长过河，剩下的就只是接孩子了。

story-soldiers-and-boys = 三个士兵来到河边，两个男孩有一条船。船只能载一个士兵或两个男孩。所有人都要到对岸。
source-soldiers-and-boys = 亨利·杜德尼的谜题，原题是整整一队士兵。
idea-soldiers-and-boys = 男孩负责来回送船：两人过去，一人回来，士兵过去，另一人回来。每个士兵要这四步，最后男孩们再用一步：3 × 4 + 1 = 13。

story-family-and-dog = 父母各重150，船最多也只能载150。两个男孩各重75。狗只有30，但不会划船。
source-family-and-dog = 亨利·杜德尼《数学中的娱乐》（1917年）第373题。
idea-family-and-dog = 男孩来回送船，每个大人要四步，男孩们自己再要一步。狗跟大人或两个男孩同船都会超重，所以要一个男孩专为它往返一次：4 + 4 + 2 + 1 = 11。

story-missionaries-and-cannibals = 三只羊和三只狼共用一条双座小船。有羊的地方，狼不能比羊多。
source-missionaries-and-cannibals = 19世纪末起以“传教士与野人”闻名，是讲搜索的经典例题。OEIS编号A356480。
idea-missionaries-and-cannibals = 羊全在同一岸，或者与狼数目相等时，才是安全的。所以先送狼，再一次送两只羊。多数人想不到的是第六步：一羊一狼一起划回来。然后最后两只羊过河，剩下的就只是接狼了。

story-one-strong-monkey = 三个人、一只大猩猩和两只猴子有一条双座小船。有人的地方，动物不能比人多。人都会划船，动物里只有大猩猩会。
source-one-strong-monkey = “传教士与野人”的加难版，出自rec.puzzles题库。
idea-one-strong-monkey = 走法和三羊三狼相似，但最后的人上岸时，大猩猩必须在对岸，好回去接猴子。为此中途要多往返一次：一个人把大猩猩带过去，再把一只猴子带回来。

story-five-and-five = 五只羊和五只狼有一条三座小船。有羊的地方，狼不能比羊多。
source-five-and-five = 三个座位能解的最大规模的“传教士与野人”。OEIS编号A356480。
idea-five-and-five = 先把三只狼送过去，并让船回到此岸，三只羊就能过河与它们持平。一羊一狼划回来，最后三只羊过河。剩下的就只是接狼了。

story-five-couples = 五位家长各带着一个孩子。自己的家长不在时，孩子不能和别的家长在一起。船有三个座位。
source-five-couples = 亨利·杜德尼《数学中的娱乐》（1917年）第375题。
idea-five-couples = 先把三个孩子留在对岸，他们的三位家长就能一起过河。一位家长带孩子划回来，此岸的三位家长再过河。剩下的就只是接孩子了。

story-bridge-and-torch = 四个朋友要在夜里过桥，只有一支火把。一次最多走两人，以慢的为准。他们分别要1、2、5、10分钟。
source-bridge-and-torch = 索尔·莱夫莫尔和伊丽莎白·库克于1981年发表，原题中各人的用时与本题不同。
idea-bridge-and-torch = 让飞毛腿逐个护送要19分钟。更好的办法是让最慢的两人同行，把5分钟藏进10分钟里。为此，得有个走得快的先在对岸等着送回火把：2 + 1 + 10 + 2 + 2 = 17。

story-lantern-family = 一家五口要在夜里过桥，只有一盏灯。一次最多走两人，以慢的为准。他们分别要1、3、6、8、12分钟。
source-lantern-family = 作者不详的网页游戏，原作的灯到30就会熄灭。
idea-lantern-family = 让一个孩子在对岸等着送灯，再让最慢的两人同行，把8分钟藏进12分钟里。爸爸没有慢的搭档，就由走得快的男孩护送。

story-family-raft = 一家六口、一个警察和一个小偷共用一只双人木筏。妈妈不在，爸爸就训女儿；爸爸不在，妈妈就训儿子。只有警察管得住小偷。
source-family-raft = 作者不详的Flash游戏，2005年已在网上流传。
idea-family-raft = 小偷可以独自待着，所以警察能送一个孩子过去，再把小偷带回来。接着由家长送另一个孩子。中途父母一起过河，警察和小偷随后。后半程与前半程对称。

story-merchants-and-robbers = 此岸的三个强盗要和对岸的三个商人互换位置。两伙人里各有一人会划船，船有两个座位。有商人的地方，强盗不能比商人多。
source-merchants-and-robbers = 民间谜题，作者不详。
idea-merchants-and-robbers = 会划船的强盗先独自过去。会划船的商人接着连划五步，每步带一位乘客。多数人想不到的是第四步：他把会划船的强盗带回来。这样两岸都保持均势，最后那个强盗自己划过去。

story-the-stranger = 六个村民和一个陌生人共用一条船，陌生人是狼人。有两个村民在，它就不敢动手，但谁也不能单独和它在一起。大家都会划船，船有两个座位。
source-the-stranger = 改编自junichimorii的River Crossing Fantasy中的一题。
idea-the-stranger = 狼人不能和任何人同船，只能独自过河。对岸得有三个村民等着，这样一人划回去后还剩两人。所以它恰好在正中间过河，即十三步中的第七步，此时两岸各有三个村民。

story-three-smugglers = 贾尔斯、贾斯珀和蒂莫西的份额是800、500和300，分装在三个袋子里。没有同伙盯着，谁身边的财物都不能超过自己的份额。船有两个座位，一个袋子占一座。
source-three-smugglers = 亨利·杜德尼《数学中的娱乐》（1917年）第374题。
idea-three-smugglers = 两个走私贩会互相盯着。先把两个较小的袋子运过去，贾斯珀和蒂莫西就能一起过河。这两袋在第6步和第8步运回，其间贾尔斯把大袋运过去。有那两人守着大袋，他就能去取另外两袋了。

story-four-couples-and-an-island = 四位家长各带着一个孩子。自己的家长不在时，孩子不能和别的家长在一起。只有两个座位本来无解，好在河中有座小岛，谁都可以在那里等候。
source-four-couples-and-an-island = 亨利·杜德尼《数学中的娱乐》（1917年）第376题。原题规则更严，要17步。
idea-four-couples-and-an-island = 孩子待在岛上很安全，家长就能腾出手送别的家长。船不必原路返回：第7到9步绕三处转一圈，岛上的孩子换了一个。然后最后两位家长过河，剩下的就只是接孩子了。

classic-story = 故事
guide-off = 关闭引导
guide-on = 跟着引导玩
classic-solution = 查看解法
classics-all = 全部名题
classics-title = 经典过河问题
classics-lede = 从狼羊菜到杜德尼的小岛，十六道著名的过河题。可以动手玩，也可以看解法。
classics = 经典名题
classic-par-minutes = 最优{ $count }分钟。
classic-par = 最优{ $count }步。
classic-at-par =
    { $unit ->
        [minutes] ★ 你的最好成绩：{ $count }分钟，已达最优。
       *[crossings] ★ 你的最好成绩：{ $count }步，已达最优。
    }
classic-best =
    { $unit ->
        [minutes] 你的最好成绩：{ $count }分钟。
       *[crossings] 你的最好成绩：{ $count }步。
    }
solution-of = { $title }的解法
solution = 解法
solution-preview = 解题思路，以及最短答案的逐步图解。
solution-try = 先自己试试
solution-steps = 逐步图解
solution-least-minutes = 搜索所有局面可知，不可能少于{ $count }分钟。
solution-least = 搜索所有局面可知，不可能少于{ $count }步。
solution-source = 出处
solution-play = 开始玩
