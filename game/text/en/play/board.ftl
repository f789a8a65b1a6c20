seats =
    { $count ->
        [one] { $count } seat
       *[other] { $count } seats
    }
way-near = over
way-far = back
# One step of the tide, for the ear. $ahead is how many crossings come before it.
tide-step =
    { $ahead ->
        [0] now: { tide-seats }
       *[other] then: { tide-seats }
    }
tide-seats =
    { $side ->
        [near] { seats } over
        [far] { seats } back
       *[any] { seats }
    }
sign-near = Near bank
sign-island = Island
sign-far = Far bank
item-lettered = { $letter }, { $shape }
item-named = { $name }, { $letter }, { $shape }
item-at-risk = { $label }, at risk
cast-off =
    { $craft ->
        [bridge] Cross
       *[ferry] Cast off
    }
# Where there is a choice of landings. Each must fit half of the hull.
cast-off-to-near = Near bank
cast-off-to-island = Island
cast-off-to-far = Far bank
cast-off-losing = Cast off and lose
cast-off-losing-name = Cast off and lose the round
cast-off-over =
    { $craft ->
        [bridge] Resting
       *[ferry] Moored
    }
clear-button =
    { $craft ->
        [bridge] Clear
       *[ferry] Unload
    }
clear-button-name =
    { $craft ->
        [bridge] Clear the bridge
       *[ferry] Unload the ferry
    }
ferry-sign =
    { $craft ->
        [bridge] Bridge
       *[ferry] Ferry
    }
restart = Start again
restart-over = Play again
confirm-restart = Yes, start again
confirm-give-up = Yes, give up
where-near = on the near bank
where-island = on the island
where-far = on the far bank
where-ferry =
    { $craft ->
        [bridge] on the bridge
       *[ferry] on the ferry
    }
item = { $name }, { $where }
cast-off-name =
    { $craft ->
        [bridge]
            { $landing ->
                [near] Cross to the near bank with { $items }
               *[far] Cross to the far bank with { $items }
            }
       *[ferry]
            { $landing ->
                [near] Cast off to the near bank with { $items }
                [island] Cast off to the island with { $items }
               *[far] Cast off to the far bank with { $items }
            }
    }
cast-off-barred-name = { $label }, not allowed
cast-off-risky-name = { $label }. A wrong load can lose the round
item-bound =
    { $goal ->
        [near] { $label }, must end on the near bank
       *[far] { $label }, must end on the far bank
    }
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
