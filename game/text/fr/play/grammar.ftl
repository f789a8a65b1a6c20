### `le` is a name with its definite article. A name that elides it has its own `.le`.

forms =
    .le =
        { $gender ->
            [masculine] le { $name }
            [feminine] la { $name }
           *[unknown] { $name }
        }

sentence-gap = { " " }
full-stop = { "." }
comma = { ", " }
semicolon = { "\u00A0; " }
figure-opening = { " (" }
figure-closing = )
date-in-full =
    { $day ->
        [1] { $weekday } { $day }er { $month } { $year }
       *[other] { $weekday } { $day } { $month } { $year }
    }
date-month = { $month_alone } { $year }
date-in-month =
    { $day ->
        [1] { $weekday } { $day }er
       *[other] { $weekday } { $day }
    }
date-column = { $short_weekday }
