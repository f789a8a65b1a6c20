counter-budget-html = <b><span id="crossings">{ $used }</span>/<span id="budget">{ $budget }</span></b> 手
scene-label = 川
waiting-for-server = サーバーを待っています…
cast-off-risky = まちがえると負け
cast-off-too-soon = まだです
cast-off-unwarned = 負けるおそれがあるため、舟は出ませんでした。確かめてから出発してください。
pair-and = と
share-done = コピー済み
share-copied = コピーしました。好きな場所に貼り付けられます。
share-selected = 文章を選択しました。コピーして共有してください。
review-link = ふり返り
spoiler = （隠しペアがわかります）
play-preview = 禁止のペアを一緒に残さずに、{ $count }個すべてを向こう岸へ。最短で渡せますか？
counter-shortest-label = ここから最短
tide-heading = 潮
notice-hidden-pair = 隠しペアが1組
new-puzzle-button = 新しい問題
give-up-button = 降参
cancel-button = いいえ、続ける
position-heading = いまの局面
position-button = 局面を読む
share-heading = この問題を共有
share-button = 共有
worksheet-link = プリントを印刷
workshop-copy-link = コピーして編集
keys-help-html = 盤面にフォーカスがあるとき：<kbd>←</kbd> <kbd>→</kbd> 移動 · <kbd>Enter</kbd> か各項目の文字・数字で選ぶ · <kbd>↑</kbd> <kbd>↓</kbd> 渡る · <kbd>Esc</kbd> 選び直す · <kbd>P</kbd> 局面を読む · <kbd>N</kbd> スクリーンリーダーで立て札を読む
party-preview = ルールを守って、{ $count }人の旅人をみんな渡しましょう。最短で渡せますか？
counter-minutes = 分
tag-weight = 重さ
tag-minutes = 分
tide-repeats = くり返し
can-row = こげる
review-last = 前回をふり返る
practice-banner = 練習中：記録されません。
intro-party = ルールを守って、{ $count }人の旅人をみんな渡しましょう。
intro = 立て札のペアを一緒に残さずに、{ $count }個すべてを渡しましょう。
intro-seats =
    { $craft ->
        [bridge] 橋は一度に{ $count }人までです。
       *[ferry] 舟は{ $count }席です。
    }
intro-keys = 最初のリンクで盤面へ移動します。右キーで次へ進み、Enterで選び、上キーで渡ります。Nで立て札を読みます。
intro-island-keys = 行き先が2つあるときは、上キーで遠いほう、下キーで近いほうへ渡ります。
intro-device = 立て札を守って、みんなを渡しましょう。
landing = 渡ったあと：
skip-to-board = 盤面へ移動
sound = 音
down-holds = この積み荷では負けるため、下キーでは出発しません。上キーなら出発します。
