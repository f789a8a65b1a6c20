ended-won = Everyone is across!
ended-at-par = Across at par!
ended-stranded = Left together
ended-short = Out of crossings
ended-stuck = Stuck
ended-gave-up = You gave up
# A headline has no full stop of its own, unless it is a win's.
spoken-loss = { $headline }. { $result }
result-short =
    { $count ->
        [one] You are { $count } crossing short: the best route needs { $shortest } more, and you have { $left } left. Par is { $par }.
       *[other] You are { $count } crossings short: the best route needs { $shortest } more, and you have { $left } left. Par is { $par }.
    }
result-stuck = The tide leaves no route from here. Par is { $par }.
revealed = The hidden pair was { $pairs }.
share = { $heading }. Can you get everyone across? { $link }
# $count is how many pairs. $pairs lists them: "wolf and goat; goat and cabbage".
result-stranded =
    { $side ->
        [near]
            { $count ->
                [one] You left { $pairs } together on the near bank. Par is { $par }.
               *[other] You left these together on the near bank: { $pairs }. Par is { $par }.
            }
       *[far]
            { $count ->
                [one] You left { $pairs } together on the far bank. Par is { $par }.
               *[other] You left these together on the far bank: { $pairs }. Par is { $par }.
            }
    }
# Par is the least that can win. A trip that the hidden pair turned back counts as a crossing.
result-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute: par { $par }.
               *[other] { $count } minutes: par { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } crossing: par { $par }.
               *[other] { $count } crossings: par { $par }.
            }
    }
result-over-par =
    { $unit ->
        [minutes] { $count } minutes: par { $par }, plus { $extra } extra.
       *[crossings] { $count } crossings: par { $par }, plus { $extra } extra.
    }
result-turned-back =
    { $extra ->
        [0] { $count } crossings: par { $par }, plus 1 finding the hidden pair.
       *[other] { $count } crossings: par { $par }, plus { $extra } extra, plus 1 finding the hidden pair.
    }
result-gave-up =
    { $unit ->
        [minutes]
            { $count ->
                [one] You stopped after { $count } minute. Par is { $par }.
               *[other] You stopped after { $count } minutes. Par is { $par }.
            }
       *[crossings]
            { $count ->
                [one] You stopped after { $count } crossing. Par is { $par }.
               *[other] You stopped after { $count } crossings. Par is { $par }.
            }
    }
next-stage = Next stage
next-voyage = The Voyage
next-set = Back to the set
next-classic = Another classic
next-new = New puzzle
next-review = Back to the review
daily-streak =
    { $count ->
        [one] Streak: { $count } day.
       *[other] Streak: { $count } days.
    }
daily-next = Next daily in { $hours } h { $minutes } min.
share-daily = { $site } daily #{ $number }
share-par = { $heading }: across at par, on attempt { $attempt }.
share-over = { $heading }: across, { $count } over par, on attempt { $attempt }.
share-over-minutes =
    { $count ->
        [one] { $heading }: across, { $count } minute over par, on attempt { $attempt }.
       *[other] { $heading }: across, { $count } minutes over par, on attempt { $attempt }.
    }
share-lost = { $heading }: the river won attempt { $attempt }.
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜
