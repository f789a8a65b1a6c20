## A challenge, in the link's preview and in the review.

challenge-preview =
    { $help ->
        [helped] A friend got across in { $score }, with help. Can you do better?
       *[unhelped] A friend got across in { $score }. Can you do better?
    }
challenge-preview-at-par = A friend got across in { $score }, which is par. Can you match it?
challenge-heading = You and your friend
challenge-same-route = You took the very same route.
challenge-parting = Your routes part at step { $number }.
challenge-step = Step
challenge-yours = You
challenge-theirs = Your friend
