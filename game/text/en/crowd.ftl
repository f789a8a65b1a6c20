## How everyone did on a daily. $won, $par and $share are percentages.

crowd-heading = How everyone did
crowd-summary = Of { $count } players, { $won }% won, and { $par }% made par on their first attempt.
crowd-summary-sampled = Of { $count } players picked at random, { $won }% won, and { $par }% made par on their first attempt.
crowd-helped = { $share }% of players won with help.
crowd-standing =
    { $count ->
        [one] You took { $count } crossing, and { $share }% took fewer.
       *[other] You took { $count } crossings, and { $share }% took fewer.
    }
crowd-standing-best =
    { $count ->
        [one] You took { $count } crossing, and nobody took fewer.
       *[other] You took { $count } crossings, and nobody took fewer.
    }
crowd-standing-unwon = You did not get across in this round.
crowd-caption = Crossings in each player’s first win
crowd-score = { $count }
crowd-score-or-more = { $count } or more
crowd-unwon = No win
crowd-share = { $share }%
crowd-you = you
