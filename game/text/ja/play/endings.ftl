ended-won = みんな渡れました！
ended-at-par = 最短でクリア！
ended-stranded = ペアを残しました
ended-short = 手数が足りません
ended-stuck = 行き止まり
ended-gave-up = 降参しました
spoken-loss = { $headline }。{ $result }
result-short = { $count }手足りません。あと{ $shortest }手必要ですが、残りは{ $left }手です。最短は{ $par }手。
result-stuck = この潮では、ここから先へ進む道がありません。最短は{ $par }手。
revealed = 隠しペアは{ $pairs }でした。
share = { $heading }。みんなを渡せるかな？ { $link }
result-stranded =
    { $side ->
        [near] こちら岸に{ $pairs }を一緒に残しました。最短は{ $par }手。
       *[far] 向こう岸に{ $pairs }を一緒に残しました。最短は{ $par }手。
    }
result-at-par =
    { $unit ->
        [minutes] { $count }分（最短{ $par }）。
       *[crossings] { $count }手（最短{ $par }）。
    }
result-over-par =
    { $unit ->
        [minutes] { $count }分（最短{ $par }＋余分{ $extra }）。
       *[crossings] { $count }手（最短{ $par }＋余分{ $extra }）。
    }
result-turned-back =
    { $extra ->
        [0] { $count }手（最短{ $par }＋隠しペア発見1）。
       *[other] { $count }手（最短{ $par }＋余分{ $extra }＋隠しペア発見1）。
    }
result-gave-up =
    { $unit ->
        [minutes] { $count }分でやめました。最短は{ $par }分。
       *[crossings] { $count }手でやめました。最短は{ $par }手。
    }
next-stage = 次のステージ
next-voyage = 舟旅
next-set = 問題集に戻る
next-classic = ほかの名作
next-new = 新しい問題
next-review = ふり返りに戻る
daily-streak = { $count }日連続。
daily-next = 次のデイリーまで{ $hours }時間{ $minutes }分。
share-daily = { $site } デイリー #{ $number }
share-par = { $heading }：{ $attempt }回目の挑戦で最短クリア。
share-over = { $heading }：{ $attempt }回目の挑戦でクリア（最短＋{ $count }手）。
share-over-minutes = { $heading }：{ $attempt }回目の挑戦でクリア（最短＋{ $count }分）。
share-lost = { $heading }：{ $attempt }回目の挑戦は川の勝ち。
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜
