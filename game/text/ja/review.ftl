review-not-yet-heading = ふり返りはまだです
review-not-yet-lede = 答えがわかってしまうため、プレイを終えるか降参すると開きます。
review-not-yet-button = 問題へ
review-ask = 隠しペアを表示しますか？
review-ask-why = この問題はプレイ中で、隠しペアはまだ見つかっていません。ふり返りを開くとわかってしまいます。
review-ask-yes = はい、ふり返りを見る

review-title = ふり返り：{ $puzzle }
review-heading = プレイのふり返り
review-practice-heading = 練習のふり返り
review-attempt = { $attempt }回目の挑戦です。
review-earlier = { $attempt }回目の挑戦です。いまのプレイはそのまま残っています。
review-stale = 見ていたプレイは、その後変わったか、もう保存されていません。
review-stale-instead = 代わりに、最後に終えたプレイを表示します。
review-overtaken = このあとに終えたプレイがあります。
review-latest-link = そちらをふり返る
review-of-practice = { $trip }手目の前からの練習です。記録には残りません。
review-recorded-link = 記録されたプレイをふり返る
review-not-practice = これは練習ではなく、記録されたプレイです。
review-practice-link = 練習に戻る
review-dead-end = このプレイは{ $count }手で行き止まりになりました。
review-idea = 考え方
review-hidden = 隠しペア：{ $pairs }。
review-back-button = 問題に戻る

review-mistakes = つまずいたところ
review-no-mistakes = すべての手が最短手順どおりでした。
review-more-mistakes = ほかの{ $count }件は、下の全手順にあります。
review-trips = あなたの全手順（{ $count }）
review-no-trips = 1手も渡っていません。
review-best-and-rules = 最短手順とルール
review-side-by-side = 2つの手順をくらべる
verdict-best = 最善
verdict-wasteful = 遠回り
verdict-fatal = 敗着
verdict-unlucky = 不運
verdict-moot = 手遅れ
why-best = 最短手順どおりです。
why-lost-already = この手の前から、もう解けませんでした。
why-unlucky = わかっていたペアの範囲では最善でした。
why-stranded = { $pairs }を一緒に残しました。
why-turned-back = 隠しペアに当たり、1手の損になりました。
why-no-route = この手で解けなくなりました。
why-cost =
    { $unit ->
        [minutes] { $count }分の損です。
       *[crossings] { $count }手の損です。
    }
why-short = { $count }手の損で、手数制限を超えました。
better-load =
    { $count ->
        [0] 正着は空の舟。
       *[other] 正着は{ $items }。
    }
to-go =
    { $unit ->
        [minutes] ゴールまで{ $count }分。
       *[crossings] ゴールまで{ $count }手。
    }
to-go-none = ゴールへの道はありません。
review-gave-up-here = ここで降参しましたが、まだ解ける局面でした。
practice-from = ここからやり直す
practice-from-name = ここからやり直す（{ $trip }手目の前）

review-chart-heading = ゴールまでの距離
chart-label =
    { $unit ->
        [minutes] 各手のあとに必要な最短の時間を、最短手順とくらべたグラフ。同じ数字は全手順の一覧にもあります。
       *[crossings] 各手のあとに必要な最短の手数を、最短手順とくらべたグラフ。同じ数字は全手順の一覧にもあります。
    }
chart-key =
    { $unit ->
        [minutes] 残りの時間。実線はあなた、破線は{ $par }分から始まる最短手順です。
       *[crossings] 残りの手数。実線はあなた、破線は{ $par }手から1つずつ減る最短手順です。
    }
chart-no-route = 道なし
review-trips-made = 渡った回数

route-yours = あなたの手順
route-best = 最短手順
route-at = { $name }：{ $trip }
route-ended = { $name }：{ $count }手で終了
steps-start = くらべる：スタート
steps-at = くらべる：{ $step }/{ $last }手目
review-previous-trip = 前の手
review-next-trip = 次の手
review-start = 最初へ
review-end = 最後へ
