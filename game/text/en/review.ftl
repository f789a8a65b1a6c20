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
review-of-practice = This was practice, from before crossing { $trip }. It is not recorded.
review-recorded-link = Review your recorded round
review-not-practice = This is your recorded round, not your practice.
review-practice-link = Back to your practice
review-dead-end =
    { $count ->
        [one] This round reached a dead end after { $count } crossing.
       *[other] This round reached a dead end after { $count } crossings.
    }
review-idea = The idea
review-hidden = The hidden pair: { $pairs }.
review-back-button = Back to the puzzle

## Each crossing's verdict.

review-mistakes = What went wrong
review-no-mistakes = Every crossing that you made was on a shortest route.
review-more-mistakes =
    { $count ->
        [one] { $count } more is in the list of all your crossings, below.
       *[other] { $count } more are in the list of all your crossings, below.
    }
review-trips = All your crossings ({ $count })
review-no-trips = You made no crossings.
review-best-and-rules = A best route, and the rules
review-side-by-side = The two routes, side by side
verdict-best = Best
verdict-wasteful = Wasteful
verdict-fatal = Fatal
verdict-unlucky = Unlucky
verdict-moot = Too late
why-best = On a shortest route.
why-lost-already = No route was left before it.
why-unlucky = Best by the pairs you knew.
why-stranded = It left together: { $pairs }.
why-turned-back = It met the hidden pair, which cost 1 crossing.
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
to-go =
    { $unit ->
        [minutes]
            { $count ->
                [one] Still to go: { $count } minute.
               *[other] Still to go: { $count } minutes.
            }
       *[crossings]
            { $count ->
                [one] Still to go: { $count } crossing.
               *[other] Still to go: { $count } crossings.
            }
    }
to-go-none = Still to go: no route.
review-gave-up-here = You gave up here, where the puzzle could still be won.
practice-from = Try again from here
practice-from-name = Try again from here, before crossing { $trip }

## The chart.

review-chart-heading = Distance to the goal
chart-label =
    { $unit ->
        [minutes] The fewest minutes still needed after each of your crossings, beside a best route. The list of your crossings gives the same figures.
       *[crossings] The fewest crossings still needed after each of your crossings, beside a best route. The list of your crossings gives the same figures.
    }
chart-key =
    { $unit ->
        [minutes] Minutes still needed. The solid line is yours. The dashed line is a best route, which starts at { $par }.
       *[crossings] Crossings still needed. The solid line is yours. The dashed line is a best route, which starts at { $par } and drops by one each time.
    }
chart-no-route = no route
review-trips-made = crossings made

## The two routes, side by side.

route-yours = Your route
route-best = A best route
route-at = { $name }: { $trip }
route-ended =
    { $count ->
        [one] { $name }: ended after { $count } crossing
       *[other] { $name }: ended after { $count } crossings
    }
steps-start = Side by side: the start
steps-at = Side by side: crossing { $step } of { $last }
review-previous-trip = Previous crossing
review-next-trip = Next crossing
review-start = To the start
review-end = To the end
