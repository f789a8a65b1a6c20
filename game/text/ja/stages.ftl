chapter-shore = 船出
chapter-shore-idea = いろいろな川渡りをひと口ずつ。文字つきの木箱は、ペアを一緒に残すと負けです。
chapter-rowers = だれがこぐ？
chapter-rowers-idea = 船頭がいなければ、だれかが舟を戻さなくてはなりません。
chapter-back = 連れて戻る
chapter-back-idea = 困り者は、連れて戻ることも必要です。
chapter-weight = 重さ
chapter-weight-idea = 軽い者が往復役になります。
chapter-hidden = 隠しペア
chapter-hidden-idea = ペアが1組、出くわすまで隠されています。
chapter-budget = 困り者
chapter-budget-idea = もめごとの元を見つけ、それを軸に考えましょう。木箱の問題では、余裕は4手だけです。
chapter-time = 時間
chapter-time-idea = 数えるのは、手数ではなく時間です。
chapter-keepers = 見張り役
chapter-keepers-idea = 見張られているときだけ、おとなしい者もいます。
chapter-shores = 両岸から
chapter-shores-idea = 両岸に旅人がいるので、帰りの舟にもお客がいます。
chapter-tide = 潮
chapter-tide-idea = 渡るたびに席の数が変わります。席の多い回を大切に。
chapter-numbers = 数くらべ
chapter-numbers-idea = だれと一緒かではなく、何人いるかが問題です。
chapter-island = 島
chapter-island-idea = どちらの岸も危ないときは、第3の場所で待ちましょう。
chapter-sea = 大海原
chapter-sea-idea = いちばんの難問ぞろいです。

stage-won = クリア
stage-par = 最短でクリア

set-game = ゲーム
stages-onward = 次のステージへ
stages-tally-html = { $count }問中<b id="stages-won">{ $won }</b>問クリア
stages-key = ✓ クリア、★ 最短でクリア
voyage-lede = 入門から最難問まで{ $count }問。章ごとにコツをひとつ学びます。どこから始めてもかまいません。
stage-of-voyage = 舟旅 { $number }/{ $count }
