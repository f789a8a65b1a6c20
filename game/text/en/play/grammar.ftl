### Punctuation and dates. A translation declares its names' `forms` here too, and may replace
### CLDR's joining words with `list-and-last`, `list-and-between`, `list-or-last` and
### `list-or-between`. See docs/languages.md.

# Between two sentences. Japanese and Chinese have { "" }.
sentence-gap = { " " }
# After a title or a label that is followed by a sentence.
full-stop = { "." }
# Between numbers, or between names in a list that the sentence ends itself.
comma = { ", " }
# Between pairs: "wolf and goat; goat and cabbage".
semicolon = { "; " }
# Around the number after a name: "cook (8)".
figure-opening = { " (" }
figure-closing = )

## Each date may use $day and $year, which are numbers, and CLDR's $weekday, $short_weekday,
## $narrow_weekday, $month and $month_alone. In Japanese and Chinese, $month is "12月".

date-in-full = { $weekday } { $day } { $month } { $year }
date-month = { $month_alone } { $year }
date-in-month = { $weekday } { $day }
# The heading of a calendar's narrow column.
date-column = { $short_weekday }
