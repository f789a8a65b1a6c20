### The verdict on a route, for the checker and for the command verify.

judged-par-crossings =
    { $count ->
        [one] This route wins at par, in { $count } crossing.
       *[other] This route wins at par, in { $count } crossings.
    }
judged-par-minutes =
    { $count ->
        [one] This route wins at par, in { $count } minute.
       *[other] This route wins at par, in { $count } minutes.
    }
judged-over-par-crossings =
    { $count ->
        [one] This route wins, { $extra } over par, in { $count } crossing.
       *[other] This route wins, { $extra } over par, in { $count } crossings.
    }
judged-over-par-minutes =
    { $count ->
        [one] This route wins, { $extra } over par, in { $count } minute.
       *[other] This route wins, { $extra } over par, in { $count } minutes.
    }
judged-won-crossings =
    { $count ->
        [one] This route wins in { $count } crossing. The puzzle is too large to find its par.
       *[other] This route wins in { $count } crossings. The puzzle is too large to find its par.
    }
judged-won-minutes =
    { $count ->
        [one] This route wins in { $count } minute. The puzzle is too large to find its par.
       *[other] This route wins in { $count } minutes. The puzzle is too large to find its par.
    }
judged-empty = This route is unfinished: it has no crossings.
judged-unfinished =
    { $count ->
        [one] This route is unfinished after { $count } crossing. Still to arrive: { $items }.
       *[other] This route is unfinished after { $count } crossings. Still to arrive: { $items }.
    }

## An illegal crossing. $trip is its number, and $ferry is where it would begin.

foul-after-goal = Crossing { $trip } comes after the goal: the puzzle ended with crossing { $made }.
foul-over-budget = Crossing { $trip } is over the budget of { $made }.
foul-needs-landing = Crossing { $trip } does not say where it lands, and the ferry has a choice.
foul-wrong-landing = Crossing { $trip } goes from bank to bank, but the ferry must call at the island.
foul-no-island = Crossing { $trip } heads for the island, but this puzzle has none.
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] Crossing { $trip } heads for the near bank, but the torch is already there.
               *[far] Crossing { $trip } heads for the far bank, but the torch is already there.
            }
       *[ferry]
            { $ferry ->
                [near] Crossing { $trip } heads for the near bank, but the ferry is already there.
                [island] Crossing { $trip } heads for the island, but the ferry is already there.
               *[far] Crossing { $trip } heads for the far bank, but the ferry is already there.
            }
    }
foul-wrong-bank =
    { $ferry ->
        [near] Crossing { $trip } leaves from the near bank, so it cannot take { $items }.
        [island] Crossing { $trip } leaves from the island, so it cannot take { $items }.
       *[far] Crossing { $trip } leaves from the far bank, so it cannot take { $items }.
    }
foul-full =
    { $craft ->
        [bridge] Crossing { $trip } takes { $aboard }, but the bridge bears { $count } at a time.
       *[ferry]
            { $count ->
                [one] Crossing { $trip } takes { $aboard }, but the ferry has { $count } seat.
               *[other] Crossing { $trip } takes { $aboard }, but the ferry has { $count } seats.
            }
    }
foul-needs-load = Crossing { $trip } is empty, but the ferry may not leave the near bank without a load.
foul-stranded =
    { $ferry ->
        [near] Crossing { $trip } leaves { $pairs } together on the near bank.
       *[far] Crossing { $trip } leaves { $pairs } together on the far bank.
    }
foul-no-rower =
    { $craft ->
        [bridge] Crossing { $trip } has nobody to carry the torch.
       *[ferry] Crossing { $trip } has nobody aboard who can row.
    }
foul-too-heavy = Crossing { $trip } weighs { $weight }, but the ferry bears { $limit }.
foul-broken-rule =
    { $place ->
        [near] Crossing { $trip } breaks rule { $number }, with { $items } on the near bank. { $rule }
        [island] Crossing { $trip } breaks rule { $number }, with { $items } on the island. { $rule }
        [far] Crossing { $trip } breaks rule { $number }, with { $items } on the far bank. { $rule }
       *[aboard] Crossing { $trip } breaks rule { $number }, with { $items } aboard. { $rule }
    }
foul-unknown-name = Crossing { $trip } names { $value }, which is not in "items".
foul-repeated-name = Crossing { $trip } names { $value } twice.
foul-unknown-landing = Crossing { $trip } lands at { $value }, which is not "near", "island" or "far".
foul-surplus-landing = Crossing { $trip } has the landing { $value }, but no load in "route".

## The commands.

json-no-route = "route" is missing. Give the loads to judge, such as [["goat"], []].
json-not-load = crossing { $number } of "route" must be a list of names, not { $value }.
verify-help = Judge the route of each puzzle in a JSON file.
verify-line = { $heading }. { $verdict }
verify-totals = { $count } routes: { $par } at par, { $won } won, { $unfinished } unfinished, { $illegal } illegal.
solve-replaced = Note: the given route of puzzle { $number } does not win, and was replaced. { $verdict }
solve-replaced-unread = Note: the given route of puzzle { $number } was replaced unread: { $cause }
solve-replaced-more =
    { $count ->
        [one] Note: so was { $count } more route. The command verify judges them all.
       *[other] Note: so were { $count } more routes. The command verify judges them all.
    }
