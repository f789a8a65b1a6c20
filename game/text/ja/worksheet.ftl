qr-code = QRコード
sheet-goal = すべてをこちら岸から向こう岸へ運びましょう。一度に運べるのは席の数までで、船頭は席を使いません。
sheet-empty-either = 舟は行きも帰りも空で渡れます。
sheet-empty-back = 帰りは空でもかまいませんが、行きは空では渡れません。
sheet-par = { $count }手で解けます。
sheet-budget = { $count }手で解けます。{ $budget }手まで使えます。
sheet-title = プリント：{ $puzzle }
sheet-overleaf = 続きは裏へ。席の数は{ $tide }のくり返しです。
sheet-print = 印刷
sheet-hide-answer-button = 解答を省く
sheet-show-answer-button = 別のページに解答をつける
sheet-play = 遊ぶ
sheet-qr-caption = 読み取ってオンラインで遊ぶ
sheet-rules = ルール
sheet-key-heading = 記号の意味
sheet-key-marks = ▶ スタート、⚑ ゴール、⇄ 手数、★ 最短、✓ よい、✗ だめ
sheet-place-in-set = 第{ $number }問（全{ $count }問）
sheet-needs-oar = 舟にはオールを持つこぎ手が必要です。
sheet-mat =
    { $craft ->
        [bridge] 切り抜いたコマを動かすための、両岸と橋のある川
       *[ferry] 切り抜いたコマを動かすための、両岸と舟のある川
    }
sheet-trip = 手
sheet-seats =
    { $craft ->
        [bridge] 定員
       *[ferry] 席
    }
sheet-aboard =
    { $craft ->
        [bridge] 渡る人
       *[ferry] 乗るもの
    }
sheet-cut-outs-heading = 切り抜いて使おう
sheet-answer = 解答
sheet-goal-party = 全員を舟でこちら岸から向こう岸へ渡しましょう。乗る者はみな1席使います。
sheet-goal-bridge = 橋を使って、全員をこちら岸から向こう岸へ渡しましょう。
sheet-goal-two-shores = 全員を、はじめとは反対の岸へ渡しましょう。舟はこちら岸から出て、最後はどこにあってもかまいません。乗る者はみな1席使います。
sheet-rules-hold = ルールは両岸でも舟の上でも守ります。着いた者は、すぐその岸の一員に数えます。
sheet-rules-hold-island = ルールは両岸でも島でも舟の上でも守ります。着いた者は、すぐその場所の一員に数えます。
sheet-mat-island = 切り抜いたコマを動かすための、両岸と島と舟のある川
sheet-lands-at = 行き先
sheet-minutes = { $count }分で渡れます。

sketch-pair = { $name }は、{ $others }と一緒に残さない。
sketch-seats = 席：{ $seats }
sketch-starts-far = 向こう岸では、{ $items }がこちら岸へ渡るのを待っています。
sketch-island-beside = 舟はどの岸や島からでも、ほかのどこへでも行けます。島ではだれでも待てます。
sketch-island-between = 舟は毎回、島から出るか島に着きます。島ではだれでも待てます。
sketch-bound-near = こちら岸行き
sketch-bound-far = 向こう岸行き
