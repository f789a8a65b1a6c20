# "o lobo" and "do lobo". A typed name or a crate's letter takes no article.
forms =
    .definite =
        { $gender ->
            [masculine] o { $name }
            [feminine] a { $name }
           *[unknown] { $name }
        }
    .de =
        { $gender ->
            [masculine] do { $name }
            [feminine] da { $name }
           *[unknown] de { $name }
        }

sentence-gap = { " " }
full-stop = { "." }
comma = { ", " }
semicolon = { "; " }
figure-opening = { " (" }
figure-closing = )

## Each date may use $day and $year, which are numbers, and CLDR's $weekday, $short_weekday,
## $narrow_weekday, $month and $month_alone. In Japanese and Chinese, $month is "12月".

date-in-full = { $weekday }, { $day } de { $month } de { $year }
date-month = { $month_alone } de { $year }
date-in-month = { $weekday }, { $day }
date-column = { $short_weekday }
