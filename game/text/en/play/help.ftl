### Hints and taking back, in puzzles with no ferryman. $landing is where a crossing ends.

hint-button = Hint
take-back-button = Take back
# It is on the first screen, beside those two buttons, so it must be very short.
help-cost = Help rules out par.
help-taken = Helped: a win counts, but not as par.
help-keys-html = <kbd>?</kbd> gives a hint · <kbd>Z</kbd> takes back a crossing
no-help = A game with a ferryman has no hints, and no taking back.
took-back = Took back the crossing with { $items }.
nothing-to-take-back = There is no crossing to take back.
practice-began-here = This practice began here, so there is no crossing to take back.
trail-heading = Crossings so far
trail-crossing =
    { $landing ->
        [near] To the near bank with { $items }
        [island] To the island with { $items }
       *[far] To the far bank with { $items }
    }

## The three steps of a hint.

hint-who = Hint 1 of 3: think about { $name }, who crosses next on a best route.
hint-aim-opening =
    { $count ->
        [one] Hint 2 of 3: aim for this in { $count } crossing.
       *[other] Hint 2 of 3: aim for this in { $count } crossings.
    }
hint-aim = { hint-aim-opening } Near bank: { $near }. Far bank: { $far }.
hint-aim-with-island = { hint-aim-opening } Near bank: { $near }. Island: { $island }. Far bank: { $far }.
hint-load =
    { $landing ->
        [near] Hint 3 of 3: cross to the near bank with just { $items }.
        [island] Hint 3 of 3: cross to the island with just { $items }.
       *[far] Hint 3 of 3: cross to the far bank with just { $items }.
    }
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] Hint 3 of 3: this choice is right. Cross to the near bank.
               *[far] Hint 3 of 3: this choice is right. Cross to the far bank.
            }
       *[ferry]
            { $landing ->
                [near] Hint 3 of 3: this load is right. Cross to the near bank.
                [island] Hint 3 of 3: this load is right. Cross to the island.
               *[far] Hint 3 of 3: this load is right. Cross to the far bank.
            }
    }

## A hint when the player must go back.

hint-dead-end =
    { $count ->
        [one] Hint: no route is left from here. Take back { $count } crossing.
       *[other] Hint: no route is left from here. Take back { $count } crossings.
    }
hint-too-long =
    { $count ->
        [one] Hint: a round may take { $most_trips } crossings, and this one is running out. Take back { $count } crossing.
       *[other] Hint: a round may take { $most_trips } crossings, and this one is running out. Take back { $count } crossings.
    }

## A helped win. $unit is what the round is counted in.

ended-helped = Across, with help!
result-helped =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute, with help. Par is { $par }.
               *[other] { $count } minutes, with help. Par is { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } crossing, with help. Par is { $par }.
               *[other] { $count } crossings, with help. Par is { $par }.
            }
    }
# $score is a number with its unit, such as "7 crossings".
share-helped = { $heading }: across with help in { $score }, on attempt { $attempt }.
challenge-you-helped = You had help.
