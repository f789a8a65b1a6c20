language-picker-label = 语言
language-picker-button = 切换
language-waits-note = 这种语言需要先下载，联网后打开下一个页面时生效。

set-language-label = 学生使用的语言
set-language-any = 各用各的语言
set-language-button = 更新链接
