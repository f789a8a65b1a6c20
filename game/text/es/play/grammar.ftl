# "el lobo", "al lobo" and "del lobo". A typed name or a crate's letter takes no article.
forms =
    .definite =
        { $gender ->
            [masculine] el { $name }
            [feminine] la { $name }
           *[unknown] { $name }
        }
    .a =
        { $gender ->
            [masculine] al { $name }
            [feminine] a la { $name }
           *[unknown] a { $name }
        }
    .de =
        { $gender ->
            [masculine] del { $name }
            [feminine] de la { $name }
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
date-in-month = { $weekday } { $day }
date-column = { $short_weekday }
