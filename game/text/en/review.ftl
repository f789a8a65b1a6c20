## The review, and a puzzle's answer.

tide-pinch = The tide decides at crossing { $at }: with { $high } seats there instead of { $seats }, par would be lower.
tide-free = The tide adds nothing to par, if you use its wide crossings well.
why-best = On a shortest route.
why-stranded = It left together: { $pairs }.
why-turned-back = It met the hidden pair, which cost 1 trip.
why-no-route = It left no route.
why-unlucky = Best by the pairs you knew. { $why }
better = Better: { $items }.
better-empty = Better: go empty.
no-route = no route
first = Every best route starts with { $items } aboard.
back = Later, { $items } must come back.
back-some = Something must come back, such as { $items }.
back-none = Nothing ever needs to come back.
tide-cost = The tide’s narrow crossings together add { $count } crossings to par.
trip-near = Over with { $items }
trip-far = Back with { $items }
why-cost =
    { $count ->
        [one] It cost { $count } crossing.
       *[other] It cost { $count } crossings.
    }
why-short =
    { $count ->
        [one] It cost { $count } crossing, which broke the budget.
       *[other] It cost { $count } crossings, which broke the budget.
    }
to-go = Still to go: { $count }.
to-go-none = Still to go: no route.
verdict-best = Best
verdict-wasteful = Wasteful
verdict-fatal = Fatal
verdict-unlucky = Unlucky
route-yours = Your route
route-best = A best route
route-ended =
    { $count ->
        [one] { $name }: ended after { $count } trip
       *[other] { $name }: ended after { $count } trips
    }
route-at = { $name }: { $trip }
ferry-near = The ferry is at the near bank.
ferry-far = The ferry is at the far bank.
bank-near = Near bank
bank-far = Far bank
review-title = Review: { $puzzle }
review-hidden = The hidden pair: { $pairs }.
chart-label = The fewest crossings still needed after each of your trips, beside a best route. The lists below give the same figures.
steps-at = Side by side: trip { $step } of { $last }
steps-start = Side by side: the start
review-not-yet-heading = No review yet
review-not-yet-lede = A review would give the answer away, so it opens once your round is over or you give up.
review-not-yet-button = Go to the puzzle
review-heading = Your round, reviewed
review-idea = The idea
review-chart-heading = Distance to the goal
review-trips = Your trips
review-no-trips = You made none.
review-previous-trip = Previous trip
review-end = To the end
review-next-trip = Next trip
review-start = To the start
review-back-button = Back to the puzzle

## A puzzle's rules, as sentences.

never-together = Never leave together: { $pairs }.
ferry-steady =
    { $count ->
        [one] The ferry has { $count } seat, besides the ferryman’s.
       *[other] The ferry has { $count } seats, besides the ferryman’s.
    }
ferry-tide = The tide gives these seats, repeating: { $seats }.
ferry-rowers = Who can row: { $items }.
weights = Weights: { $figures }.
paces = Minutes: { $figures }.
why-cost-minutes =
    { $count ->
        [one] It cost { $count } minute.
       *[other] It cost { $count } minutes.
    }
so-far-minutes =
    { $count ->
        [one] { $count } minute so far.
       *[other] { $count } minutes so far.
    }
first-any = One good first load is { $items }.
crux-surprise-near = The key is crossing { $at }: go over with only { $items }, though a fuller load is allowed.
crux-surprise-far = The key is crossing { $at }: come back with { $items }, though it feels like undoing your work.
crux =
    { $count ->
        [one] The key is crossing { $at }, with { $items }: no other of its { $safe } safe loads keeps to par.
       *[other] The key is crossing { $at }, with { $items }: only { $count } of its { $safe } safe loads keep to par.
    }
why-lost-already = No route was left before it.
verdict-moot = Too late
trip-turned-near = Turned back on the way over with { $items }
trip-turned-far = Turned back on the way back with { $items }
chart-key = Crossings still needed. The solid line is yours. The dashed line is a best route, which starts at { $par } and drops by one each time.
chart-key-minutes = Minutes still needed. The solid line is yours. The dashed line is a best route, which starts at { $par }.
review-trips-made = trips made
review-dead-end =
    { $count ->
        [one] This round reached a dead end after { $count } trip.
       *[other] This round reached a dead end after { $count } trips.
    }

## The map of positions.

map-whole = Safe crossings can reach { $count } positions, and the map shows them all.
map-part = This puzzle has too many positions to draw, so the map shows { $count }: those on the two routes, and some next to them.
map-dead =
    { $count ->
        [one] { $count } of them is a dead end.
       *[other] { $count } of them are dead ends.
    }
map-no-dead = None of them is a dead end.
map-kept = Your route kept to a best one.
map-left = Your route left the best ones at trip { $at }.
map-entered = It entered a dead end at trip { $at }.
map-place-near = Far bank: { $far }. Ferry at the near bank.
map-place-far = Far bank: { $far }. Ferry at the far bank.
map-yours =
    { $count ->
        [one] You were here after trip { $trips }.
       *[other] You were here after these trips: { $trips }.
    }
map-start = You started here.
map-best = On the best route.
map-dead-end = A dead end.
map-heading = The map
map-key = Each dot is a position: the lower, the nearer the goal. Squares are dead ends. The thin solid line is your route, numbered by trip, and the broad dashed line is a best one.
map-in-words = Every position on the map, in words
review-earlier = This was attempt { $attempt }. Your present round is as you left it.
practice-from-name = Try again from here, before trip { $trip }
practice-from = Try again from here
review-ask = Show the hidden pair?
review-ask-why = You are still playing this puzzle, and have not found its hidden pair. The review names it.
review-ask-yes = Yes, show the review
ferry-all-row = Everyone can row.
