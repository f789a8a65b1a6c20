## A friend's win, from their link. $help is "helped" if they took a hint or took a crossing back.

challenge-target =
    { $help ->
        [helped] To beat: { $score }, with help
       *[unhelped] To beat: { $score }
    }
challenge-target-at-par = To match: { $score }
challenge-score =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
       *[crossings]
            { $count ->
                [one] { $count } crossing
               *[other] { $count } crossings
            }
    }
challenge-beaten = You beat your friend, who took { $score }.
challenge-matched = You matched your friend, who also took { $score }.
challenge-stands = Your friend is still ahead, with { $score }.
challenge-friend-helped = Your friend had help.
