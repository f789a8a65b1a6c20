seats =
    { $count ->
        [one] { $count } seat
       *[other] { $count } seats
    }
trips-label =
    { $count ->
        [one] trip
       *[other] trips
    }
way-near = over
way-far = back
tide-now = now
item-lettered = { $letter }, { $shape }
item-named = { $name }, { $letter }, { $shape }
item-at-risk = { $label }, at risk
cast-off = Cast off
cast-off-losing = Cast off and lose
cast-off-losing-name = Cast off and lose the round
cast-off-over = Moored
restart = Start again
restart-over = Play again
confirm-restart = Yes, start again
confirm-give-up = Yes, give up
where-near = on the near bank
where-far = on the far bank
where-ferry = on the ferry
item = { $name }, { $where }
cast-off-name-near = Cast off to the far bank with { $items }
cast-off-name-far = Cast off to the near bank with { $items }
cast-off-opening = Cast off empty
cast-off-opening-name = Cast off empty, which would lose the round
item-key = { $label }, key { $key }
item-rows = { $label }, can row
item-cannot-row = { $label }, cannot row
item-weight = { $label }, weighs { $weight }
item-minutes =
    { $count ->
        [one] { $label }, takes { $count } minute
       *[other] { $label }, takes { $count } minutes
    }
crossings-label =
    { $count ->
        [one] crossing
       *[other] crossings
    }
par-label = par
par-label-minutes = min par
