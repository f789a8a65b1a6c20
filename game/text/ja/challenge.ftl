challenge-preview =
    { $help ->
        [helped] 友だちは{ $score }でクリアしました（助けあり）。この記録を破れますか？
       *[unhelped] 友だちは{ $score }でクリアしました。この記録を破れますか？
    }
challenge-preview-at-par = 友だちは最短の{ $score }でクリアしました。あなたも並べますか？
challenge-heading = あなたと友だち
challenge-same-route = まったく同じ手順でした。
challenge-parting = { $number }手目で手順が分かれます。
challenge-step = 手
challenge-yours = あなた
challenge-theirs = 友だち
