challenge-preview =
    { $help ->
        [helped] 朋友用{ $score }过了河（有求助）。你能做得更好吗？
       *[unhelped] 朋友用{ $score }过了河。你能做得更好吗？
    }
challenge-preview-at-par = 朋友用{ $score }过了河，正是最优。你能追平吗？
challenge-heading = 你和朋友
challenge-same-route = 你们的走法一模一样。
challenge-parting = 你们从第{ $number }步起走法不同。
challenge-step = 步
challenge-yours = 你
challenge-theirs = 朋友
