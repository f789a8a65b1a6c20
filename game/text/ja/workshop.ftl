workshop-lede = 自分の問題を作って、リンクを共有したり、授業用に印刷したりできます。
workshop-check = 判定する
workshop-verdict = 判定
workshop-unchecked = 「判定する」を押すと、変更後の判定が出ます。
workshop-unreachable = サーバーにつながりません。変更はここに残り、つながったら判定します。
workshop-not-ready = まだ未完成です
workshop-questions =
    { $count ->
        [1] 1つ確認させてください
       *[other] いくつか確認させてください
    }
workshop-board = あなたの問題
workshop-play = 遊ぶ
workshop-print = プリントを印刷
workshop-link-holds = 問題はすべてこのリンクに入っています。控えておきましょう：
workshop-changed = 問題を変えたので、新しいリンクが必要です。
workshop-new-link = リンクを表示

heading-items = 荷物
heading-travellers = 旅人
heading-groups = グループ
heading-pairs = 一緒に残せないペア
heading-rules = 旅人のルール
heading-ferry = 渡り方
field-rules = ルール
field-rules-hint = 「木箱の渡し」は手数制限があり、ミスすると負けです。「潮読み」ではミスは止められます。
field-rules-travellers = 船頭なし：自分たちでこぐ
field-rules-hint-travellers = ルールに反する手は止められます。ルールは岸でも舟でも有効です。
field-tide = 舟の席の数
field-tide-hint = 船頭の席は要りません。数を1つ、または潮として「2, 1, 2」のように。
field-tide-hint-travellers = 乗る者はみな1席使います。数を1つ、または潮として「3, 2」のように。
field-limit-hint = 旅人に重さがある場合だけ。
field-hidden = 隠しペア（任意）
field-hidden-hint = 遊ぶ人が自分で見つけます。
hidden-none = なし
field-title = タイトル（任意）
field-title-hint = 問題のページとプリントの見出しに出ます。
figure-weight = 重さ
figure-minutes = 分
figures-hint = 重さも時間も、全員につけるか、だれにもつけないかです。1手の時間は、いちばん遅い者で決まります。
party-limit = 舟の重さの上限
choice-rowers = こげる者：
choice-far = 向こう岸からこちら岸へ渡る者：
field-island = 島
field-island-hint = 舟が寄れて、だれでも待てます。はじめも最後も無人です。
field-island-none = 島なし
field-island-beside = 寄らなくてもよい島
field-island-between = 必ず寄る島

row-name = 名前{ $number }
row-number = { $number }行目
row-new = 新しい旅人
row-add = 追加する名前
row-add-button = 追加
row-weight = { $name }の重さ
row-minutes = { $name }の時間（分）
row-up = { $name }を上へ
row-remove = { $name }を削除
group-add = グループを追加
group-name = グループ{ $number }の名前
group-number = グループ{ $number }
group-members = 「{ $name }」のメンバー
group-all = 「{ $name }」の全員
group-remove = グループ「{ $name }」を削除（メンバーは残す）

rule-add = ルールを追加
rule-add-exception = 例外を追加
rule-remove = ルール{ $number }を削除
blank-empty = …
blank-nobody = なし
blank-everyone = 全員
blank-figures-hint = 当てはまるものに数を入れ、ほかは空欄にしてください。
blank-done = 完了

paste-items = リストを貼り付けるか入力してください。下の欄を直接編集してもかまいません。
paste-example-items = 例：キツネ、コーン、ニワトリ
paste-take-items = 欄に入れる
paste-pairs = ペアを貼り付けるか入力してください。下でチェックしてもかまいません。
paste-example-pairs = 例：キツネとニワトリ
paste-take-pairs = チェックする
paste-too-long = { $count }文字ありますが、この欄は{ $most }文字までです。
paste-no-items = 名前が見つかりません。1行に1つ書くか、読点で区切ってください。
ask-rows = この{ $count }個の名前をどうしますか？
ask-rows-add = 下の行に加える
ask-rows-replace = 行を置きかえる（消えるもののペアとルールも削除）
ask-rows-rename = 上から順に名前を変える（ペア、ルール、数はそのまま）
ask-table = 「{ $text }」のような行は、いくつかの部分に分かれています。荷物はどれですか？
ask-table-column = 1つの列：{ $text }
ask-table-lines = 各行まるごと：{ $text }
ask-table-cells = すべての部分：{ $text }
ask-several = 「{ $text }」は何通りかに読めます。荷物はどれですか？
ask-stray = 「{ $text }」も川を渡りますか？
ask-stray-out = いいえ、省く
ask-stray-in = はい、残す
ask-stray-end = 「{ $text }」だけ残す
ask-count = 「{ $text }」は何ですか？
ask-count-several = 「{ $text }」が{ $count }つのグループ
ask-count-name = 1つの名前
ask-numbers = 「{ $text }」の数字は何ですか？
ask-numbers-list = 意味はないので省く
ask-numbers-quantity = それぞれの個数
ask-numbers-weight = 重さ
ask-numbers-minutes = 時間（分）
ask-ferryman = 「{ $text }」は船頭ですか？
ask-ferryman-seated = はい。席の数は船頭を含む
ask-ferryman-standing = はい。席の数は船頭を含まない
ask-ferryman-cargo = いいえ、お客です
ask-line = 「{ $text }」では何をチェックしますか？
ask-line-found =
    { $count ->
        [0] 荷物の名前がありません。欄の中で直すか、荷物を追加してください。
        [1] 名前は{ $names }だけです。欄の中で直すか、相手の荷物を追加してください。
       *[other] { $names }の名前があります。
    }
ask-line-tick = { $pairs }をチェック
ask-line-tick-alike =
    { $count ->
        [2] 同じ書き方の2行ともチェック
       *[other] 同じ書き方の{ $count }行すべてをチェック
    }
ask-line-refuse = チェックしない
ask-line-refuse-alike = 同じ書き方の行はどれもチェックしない
note-heading = 「{ $text }」は見出しとみなしました。
note-split = 「{ $text }」は別々の荷物に分けました。1つの名前なら、かぎかっこで囲んで貼り付けてください。
note-ferryman = 「{ $text }」は船頭とみなしました。席も行も要りません。
note-unpaired = { $text }はどのペアにも入っていません。荷物でなければ削除してください。

quoted-text = 「{ $text }」
row-unnamed = { $number }行目に名前がありません。名前をつけるか、削除してください。
items-too-few = 荷物は2つ以上必要です。
items-too-many = 荷物が{ $count }個ありますが、上限は{ $most }個です。
items-length = { $text }は使えません。名前は1〜{ $most }文字です。
items-control = 名前に制御文字は使えません。
items-twice = { $text }が2回あります。別々の名前をつけてください。
seats-unreadable = 席の数は1〜{ $most }で入力してください。潮にするなら「2, 1, 2」のように{ $longest }個まで並べます。船頭は数えません。
title-unfit = タイトルは1行、{ $most }文字までです。
rules-unknown = どのルールで遊ぶかを選んでください。
rules-too-many = ルールは{ $most }個までです。
hidden-needs-reckoning = ペアを隠せるのは「潮読み」のルールだけです。
hidden-not-listed = 隠すペアは1組だけにして、ペアの一覧でもチェックしてください。
party-rule-empty = ルール{ $number }に空欄があります。
party-rule-count = ルール{ $number }には、旅人をちょうど{ $count }人選んでください。
party-rule-overlap = ルール{ $number }の2つの欄に、同じ旅人がいます。
party-rule-range = ルール{ $number }の数は1〜{ $most }です。
party-rule-figures = ルール{ $number }では、名前ごとに数が必要です。
island-too-many = 旅人が{ $count }人いますが、島のある問題は{ $most }人までです。
island-unknown = 島の種類か「島なし」を選んでください。
party-not-whole = { $text }は1以上の整数ではありません。
party-no-weight = { $text }に重さがありません。全員につけるか、だれにもつけないでください。
party-no-minutes = { $text }に時間がありません。全員につけるか、だれにもつけないでください。
party-no-limit = 舟の重さの上限を入れるか、重さを消してください。
party-no-weights = 全員に重さをつけるか、舟の重さの上限を消してください。
party-weight-range = 重さは1〜{ $most }です。
party-minutes-range = 時間は1〜{ $most }分です。
party-timed-tide = 時間を使う場合、潮の数は{ $most }個までです。

verdict-solvable = 解けます：最短{ $par }手
verdict-solvable-minutes = 解けます：最短{ $count }分
verdict-pairs-add =
    { $count ->
        [0] ペアがあっても手数は増えません。ペアがなければ最短{ $plain }手です。
       *[other] ペアのせいで{ $count }手増えています。ペアがなければ最短{ $plain }手です。
    }
verdict-no-pairs = ペアはまだありません。
verdict-crossings = 最短手順は{ $count }手です。
verdict-rules-add = ルールがなければ、最短は{ $plain }です。
verdict-rules-add-nothing = ルールがあっても最短は変わりません。
verdict-no-rules = ルールはまだありません。
verdict-long = 長すぎて遊べません
verdict-long-why = 最短が{ $par }で、上限は{ $most }です。席を増やしてください。
verdict-unsolvable = 解けません
verdict-no-start = 初手は{ $count }席で、何を乗せてもペアが残ります。
verdict-stalls = 安全に渡せるのは、{ $count }個のうち{ $most }個までです。
verdict-least = 解くには、少なくとも毎回{ $count }席が必要です。
verdict-no-rower = こげる者がいません。
verdict-no-near-rower = 舟のあるこちら岸に、こげる者がいません。
verdict-broken-start = 動く前からルール{ $number }に反しています。
verdict-too-heavy = 舟の上限より重い者がいます。
verdict-no-route = 全員を安全に渡す手順がありません。

remedy =
    { $count ->
        [1] 1か所変えれば解けます。
       *[other] 次の{ $count }か所をすべて変えれば解けます。
    }
remedy-tide = 舟を{ $count }席にする。
remedy-limit = 舟の重さの上限を{ $count }にする。
remedy-island = 寄らなくてもよい島を置く。
remedy-all-row = 全員がこげるようにする。
remedy-remove-rule = ルール{ $number }を削除する。
remedy-apply = このとおり変更する
