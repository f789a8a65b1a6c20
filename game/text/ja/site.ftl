# 用語：crossing 手／a trip turned back 出航／par 最短／near bank こちら岸／far bank 向こう岸／
# ferry 舟／ferryman 船頭／tide 潮／seed シード／round プレイ／attempt 挑戦／pair ペア／
# hidden pair 隠しペア／notice 立て札／streak 連続記録／position 局面／route 手順／budget 手数制限／
# help 助け／review ふり返り／set 問題集／worksheet プリント／guardian, ward 親、子ども
site-short = 川渡り
site-purpose = オンラインでもオフラインでも遊べる川渡りパズル。
page-title = { $page } · River Reckoning
nav-label = サイト
preview-alt = 船頭が荷物を乗せて川を渡っています。
play-easy = { $game }：初級
button-easy = 初級
play-medium = { $game }：中級
button-medium = 中級
play-hard = { $game }：上級
button-hard = 上級
heading-html = { $title }、<bdi>{ $subtitle }</bdi>
nav-skip-content = 本文へ移動
nav-menu = メニュー
nav-daily = デイリー
nav-workshop = 工房
nav-record = 記録
nav-rules = ルール
footer-promise = どの問題も、解けることを確かめてから出題します。登録不要、広告もトラッカーもありません。
play-cross-button = 「木箱の渡し」で遊ぶ
home-link = ホーム
nav-voyage = 舟旅
nav-classics = 名作
nav-sets = 問題集
