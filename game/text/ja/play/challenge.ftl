challenge-target =
    { $help ->
        [helped] 友だちの記録：{ $score }（助けあり）
       *[unhelped] 友だちの記録：{ $score }
    }
challenge-target-at-par = 並べるか：{ $score }
challenge-score =
    { $unit ->
        [minutes] { $count }分
       *[crossings] { $count }手
    }
challenge-beaten = 友だちの{ $score }に勝ちました。
challenge-matched = 友だちと同じ{ $score }でした。
challenge-stands = 友だちの{ $score }には、まだ届きません。
challenge-friend-helped = 友だちは助けを使いました。
