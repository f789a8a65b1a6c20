### Names stand bare on their cards, and take the article in a sentence. Typed names stay as typed.

forms =
    .definite =
        { $gender ->
            [masculine] ال{ $name }
            [feminine] ال{ $name }
           *[unknown] { $name }
        }

sentence-gap = { " " }
full-stop = { "." }
comma = { "، " }
semicolon = { "؛ " }
figure-opening = { " (" }
figure-closing = )
date-in-full = { $weekday } { $day } { $month } { $year }
date-month = { $month_alone } { $year }
date-in-month = { $weekday } { $day }
date-column = { $narrow_weekday }
