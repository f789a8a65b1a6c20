seed-example = misty-otter-42
seed-box-label = シードまたはリンク
seed-box-game-label = ゲーム（シードの場合）
seed-box-submit = 開く
seed-page-title = 問題を開く
seed-box-readings = または、次から選んでください：

seed-box-words-seed = シード, シード値, 今日のシード
seed-box-words-label = ゲーム, レベル, 難易度
