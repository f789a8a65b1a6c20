sentence-gap = { "" }
full-stop = 。
comma = 、
semicolon = ；
figure-opening = （
figure-closing = ）

date-in-full = { $year }年{ $month }{ $day }日{ $weekday }
date-month = { $year }年{ $month_alone }
date-in-month = { $day }日{ $weekday }
date-column = { $narrow_weekday }
