sentence-gap = { "" }
full-stop = 。
comma = 、
semicolon = 、
figure-opening = （
figure-closing = ）

date-in-full = { $year }年{ $month }{ $day }日（{ $short_weekday }）
date-month = { $year }年{ $month_alone }
date-in-month = { $day }日（{ $short_weekday }）
date-column = { $short_weekday }

list-and-last = と
list-and-between = と
list-or-last = か
list-or-between = か
