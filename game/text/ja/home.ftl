home-preview = 禁止のペアを一緒に残さずに、すべてを向こう岸へ運びましょう。
home-title = River Reckoning：川渡りパズル
home-heading = みんなを向こう岸へ。
home-lede = 小さな舟が1そう。お客は、一緒に残せない者ばかり。

home-family-with-ferryman = 船頭あり
home-summary-with-ferryman = 何を運ぶかを選びます。
home-play-with-ferryman = 船頭ありで遊ぶ
home-family-without-ferryman = 船頭なし
home-summary-without-ferryman = 旅人が自分でこぎます。
home-play-without-ferryman = 船頭なしで遊ぶ
home-play-button = 遊ぶ
home-games-count = { $count }種類、初級から上級まで
home-rules-label = { $game }のルール
home-summary-cross = 木箱は6つ、席は2つ。ペアはすべて立て札に。1手の油断で負けになります。
home-summary-reckoning = 潮で席の数が変わり、ペアが1組隠されています。
home-summary-deep = 木箱は最大12個。潮も手数制限もある、物足りない人向け。
home-summary-company = こげる者は一部だけ。仲の悪い者もいます。
home-summary-shores = 両岸に旅人がいたり、途中に島があったり。

home-voyage-summary = コツをひとつずつ学べる道のり。
home-classics-summary = 有名な川渡り16問。
home-seed-heading = シードをお持ちですか？
home-seed-hint = 同じ言葉なら、だれにでも同じ問題が出ます。
home-workshop-link = 自分の問題を作る
home-set-link = 授業用の問題集を作る
