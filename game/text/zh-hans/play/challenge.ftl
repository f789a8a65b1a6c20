challenge-target =
    { $help ->
        [helped] 要超越：{ $score }（有求助）
       *[unhelped] 要超越：{ $score }
    }
challenge-target-at-par = 要追平：{ $score }
challenge-score =
    { $unit ->
        [minutes] { $count }分钟
       *[crossings] { $count }步
    }
challenge-beaten = 你赢了朋友，对方用了{ $score }。
challenge-matched = 你和朋友打平，都用了{ $score }。
challenge-stands = 朋友仍然领先，只用了{ $score }。
challenge-friend-helped = 朋友用过求助。
