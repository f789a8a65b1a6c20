forms =
    .nominative =
        { $gender ->
            [masculine] der { $name }
            [feminine] die { $name }
            [neuter] das { $name }
           *[unknown] { $name }
        }
    .accusative =
        { $gender ->
            [masculine] den { $name }
            [feminine] die { $name }
            [neuter] das { $name }
           *[unknown] { $name }
        }
    .dative =
        { $gender ->
            [masculine] dem { $name }
            [feminine] der { $name }
            [neuter] dem { $name }
           *[unknown] { $name }
        }
    .von =
        { $gender ->
            [masculine] vom { $name }
            [feminine] von der { $name }
            [neuter] vom { $name }
           *[unknown] von { $name }
        }

sentence-gap = { " " }
full-stop = { "." }
comma = { ", " }
semicolon = { "; " }
figure-opening = { " (" }
figure-closing = )
date-in-full = { $weekday }, { $day }. { $month } { $year }
date-month = { $month_alone } { $year }
date-in-month = { $weekday }, { $day }.
date-column = { $short_weekday }
