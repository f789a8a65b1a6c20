## Before a review can be shown.

review-not-yet-heading = No review yet
review-not-yet-lede = A review would give the answer away, so it opens once your round is over or you give up.
review-not-yet-button = Go to the puzzle
review-ask = Show the hidden pair?
review-ask-why = You are still playing this puzzle, and have not found its hidden pair. The review names it.
review-ask-yes = Yes, show the review

## Which round this is.

review-title = Review: { $puzzle }
review-heading = Your round, reviewed
review-practice-heading = Your practice, reviewed
review-attempt = This was attempt { $attempt }.
review-earlier = This was attempt { $attempt }. Your present round is as you left it.
review-stale = The round that you were reviewing has changed since, or is no longer kept.
review-stale-instead = This is your latest finished round instead.
review-overtaken = You have finished a later round since.
review-latest-link = Review that one
review-of-practice = This was practice, from before trip { $trip }. It is not recorded.
review-recorded-link = Review your recorded round
review-not-practice = This is your recorded round, not your practice.
review-practice-link = Back to your practice
review-dead-end =
    { $count ->
        [one] This round reached a dead end after { $count } trip.
       *[other] This round reached a dead end after { $count } trips.
    }
review-idea = The idea
review-hidden = The hidden pair: { $pairs }.
review-back-button = Back to the puzzle

## Each trip's verdict.

review-trips = Your trips
review-no-trips = You made none.
verdict-best = Best
verdict-wasteful = Wasteful
verdict-fatal = Fatal
verdict-unlucky = Unlucky
verdict-moot = Too late
why-best = On a shortest route.
why-lost-already = No route was left before it.
why-unlucky = Best by the pairs you knew.
why-stranded = It left together: { $pairs }.
why-turned-back = It met the hidden pair, which cost 1 trip.
why-no-route = It left no route.
why-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] It cost { $count } minute.
               *[other] It cost { $count } minutes.
            }
       *[crossings]
            { $count ->
                [one] It cost { $count } crossing.
               *[other] It cost { $count } crossings.
            }
    }
why-short =
    { $count ->
        [one] It cost { $count } crossing, which broke the budget.
       *[other] It cost { $count } crossings, which broke the budget.
    }
better-load =
    { $count ->
        [0] Better: go empty.
       *[other] Better: { $items }.
    }
to-go = Still to go: { $count }.
to-go-none = Still to go: no route.
review-gave-up-here = You gave up here, where the puzzle could still be won.
practice-from = Try again from here
practice-from-name = Try again from here, before trip { $trip }

## The chart.

review-chart-heading = Distance to the goal
chart-label =
    { $unit ->
        [minutes] The fewest minutes still needed after each of your trips, beside a best route. The list of your trips gives the same figures.
       *[crossings] The fewest crossings still needed after each of your trips, beside a best route. The list of your trips gives the same figures.
    }
chart-key =
    { $unit ->
        [minutes] Minutes still needed. The solid line is yours. The dashed line is a best route, which starts at { $par }.
       *[crossings] Crossings still needed. The solid line is yours. The dashed line is a best route, which starts at { $par } and drops by one each time.
    }
chart-no-route = no route
review-trips-made = trips made

## The two routes, side by side.

route-yours = Your route
route-best = A best route
route-at = { $name }: { $trip }
route-ended =
    { $count ->
        [one] { $name }: ended after { $count } trip
       *[other] { $name }: ended after { $count } trips
    }
steps-start = Side by side: the start
steps-at = Side by side: trip { $step } of { $last }
review-previous-trip = Previous trip
review-next-trip = Next trip
review-start = To the start
review-end = To the end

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
