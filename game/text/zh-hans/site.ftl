# 术语：crossing 步／a trip turned back 趟／par 最优／near bank 此岸／far bank 对岸／ferry 船／ferryman 船夫／
# tide 潮汐／seed 种子／round 局／attempt 尝试／pair 冤家／notice 告示／streak 连胜／position 局面／
# route 走法／budget 步数上限／help 求助／review 复盘／game 玩法／set 题集／worksheet 练习纸／
# guardian, ward 家长、孩子
site-short = 过河谜题
site-purpose = 在线离线都能玩的过河谜题。
page-title = { $page } · River Reckoning
nav-label = 网站
preview-alt = 船夫载着货物过河。
play-easy = { $game }：简单
button-easy = 简单
play-medium = { $game }：中等
button-medium = 中等
play-hard = { $game }：困难
button-hard = 困难
heading-html = { $title }，<bdi>{ $subtitle }</bdi>
nav-skip-content = 跳到正文
nav-menu = 菜单
nav-daily = 每日
nav-workshop = 工坊
nav-record = 记录
nav-rules = 规则
footer-promise = 每道题都经过验证，保证有解。无账号，无广告，无跟踪。
play-cross-button = 玩“货箱过河”
home-link = 首页
nav-voyage = 远航
nav-classics = 名题
nav-sets = 题集
