## A puzzle's idea.

opening-load = Every best route starts with { $items } aboard.
opening-load-example = One good first load is { $items }.
must-return = Later, { $items } must come back.
must-return-example = Something must come back, such as { $items }.
must-return-nothing = Nothing ever needs to come back.
crux =
    The key is crossing { $at }, with { $items-count ->
        [0] an empty ferry
       *[other] { $items }
    }: { $count ->
        [one] no other of its { $safe } safe loads keeps to par.
       *[other] only { $count } of its { $safe } safe loads keep to par.
    }
crux-surprise =
    { $side ->
        [near] The key is crossing { $at }: go over with only { $items }, though a fuller load is allowed.
       *[far] The key is crossing { $at }: come back with { $items }, though it feels like undoing your work.
    }
tide-pinch = The tide decides at crossing { $at }: with { $high } seats there instead of { $seats }, par would be lower.
tide-free = The tide adds nothing to par, if you use its wide crossings well.
tide-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] The tide’s narrow crossings together add { $count } minute to par.
               *[other] The tide’s narrow crossings together add { $count } minutes to par.
            }
       *[crossings]
            { $count ->
                [one] The tide’s narrow crossings together add { $count } crossing to par.
               *[other] The tide’s narrow crossings together add { $count } crossings to par.
            }
    }

## A route, in words and drawn. $side is the bank that a crossing leaves, or where the ferry lies.

trip-made =
    { $side ->
        [near] Over with { $items }
       *[far] Back with { $items }
    }
trip-turned-back =
    { $side ->
        [near] Turned back on the way over with { $items }
       *[far] Turned back on the way back with { $items }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] The torch is at the near bank.
               *[far] The torch is at the far bank.
            }
       *[ferry]
            { $side ->
                [near] The ferry is at the near bank.
                [island] The ferry is at the island.
               *[far] The ferry is at the far bank.
            }
    }
bank-near = Near bank
bank-island = Island
bank-far = Far bank
so-far-minutes =
    { $count ->
        [one] { $count } minute so far.
       *[other] { $count } minutes so far.
    }

## A puzzle's rules, as sentences.

never-together = Never leave together: { $pairs }.
ferry-steady =
    { $count ->
        [one] The ferry has { $count } seat, besides the ferryman’s.
       *[other] The ferry has { $count } seats, besides the ferryman’s.
    }
# $seats is "2, 1, 3": the seats on the first crossing, the second and so on, then again.
ferry-tide = The tide gives these seats, repeating: { $seats }.
ferry-rowers = Who can row: { $items }.
ferry-all-row = Everyone can row.
weights = Weights: { $figures }.
# How long each takes to cross: "cook (8) and sailor (5)".
paces = Minutes: { $figures }.
