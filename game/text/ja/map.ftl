map-heading = マップ
map-title = マップ：{ $puzzle }
map-link = マップを見る
map-link-why = 理由をマップで見る
map-open = マップを開く
map-open-hint = 1ステップずつ探索したり、印刷したりできます。
map-withheld = この問題はプレイ中なので、マップを表示する前に確認します。

map-ask = 答えを表示しますか？
map-ask-playing = この問題はプレイ中です。マップにはすべての解き方が載っています。
map-ask-unplayed = この問題はまだ終えていません。マップにはすべての解き方が載っています。
map-ask-hidden = 隠しペアもわかります。
map-ask-no = いいえ、自分で解く
map-ask-yes = はい、マップを見る

map-views = マップの見方
map-view-explore = 自由に見る
map-view-breadth = 幅優先
map-view-depth = 深さ優先
map-view-blanks = 穴うめ
map-print = 印刷
map-blanks-positions =
    { $craft ->
        [bridge] 空いた枠に、全員の居場所とたいまつをかきましょう。線には、渡るものが示されています。
       *[ferry] 空いた枠に、全員の居場所と舟をかきましょう。線には、渡るものが示されています。
    }
map-blanks-all =
    { $craft ->
        [bridge] 空いた枠に、全員の居場所とたいまつをかきましょう。線には、渡るものをかきましょう。
       *[ferry] 空いた枠に、全員の居場所と舟をかきましょう。線には、渡るものをかきましょう。
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] 渡るものも空欄にする
       *[ferry] 渡るものも空欄にする
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] 渡るものを表示する
       *[ferry] 渡るものを表示する
    }
map-pupil-name = 名前：
map-strips = マップは分割して印刷しています。うすい色の局面から、次の図に続きます。
map-choose =
    { $craft ->
        [bridge] 局面を選ぶと、そこからの渡り方がすべて見られます。
       *[ferry] 局面を選ぶと、そこからの乗せ方がすべて見られます。
    }
map-not-found = その局面はこのマップにありません。
map-rules = ルール
map-play = この問題で遊ぶ
map-lesson = 先生向け：探索の授業
map-drawing = マップ。各局面はリンクです。

map-whole = 安全に行ける局面は{ $count }個で、すべてマップに載っています。
map-part = 大きすぎて全体はかけないため、最短手順とその近くの{ $count }局面と、手の一部を示します。
map-part-unsolvable = 大きすぎて全体はかけないため、いちばん先まで進める手順とその近くの{ $count }局面を示します。
map-dead-ends =
    { $count ->
        [0] 行き止まりはありません。
       *[other] そのうち{ $count }個が行き止まりです。
    }
map-unsolvable = ゴールに着く手順はありません。渡れるのは、局面{ $number }のように{ $size }のうち{ $count }までです。
map-no-first-crossing = 許される初手がないため、この問題は解けません。
map-broken-start = 渡る前からルール{ $number }に反しているため、この問題は解けません。
map-kept = あなたは最短手順どおりに進みました。
map-left = あなたは{ $at }手目で最短手順から外れました。
map-entered = { $at }手目で行き止まりに入りました。
map-stranded = { $at }手目で、一緒にできないペアを残しました。
map-route-cut = 最初の{ $count }手だけをかいています。
map-kinds = 次の各組は、中で区別がつかないため1種類と数えます：{ $kinds }。

map-key = 凡例
map-key-card =
    { $craft ->
        [bridge] 上が向こう岸、下がこちら岸。たいまつは色の薄いほうにあります。
       *[ferry] 上が向こう岸、下がこちら岸。舟は色の薄いほうにあります。
    }
map-key-card-island = 上から向こう岸、島、こちら岸。舟は色の薄いところにあります。
map-key-best = 最短手順
map-key-yours = あなたの手順（数字はその局面に着いた手）
map-key-rival = 友だちの手順
map-key-goal = ゴール
map-key-dead = 行き止まり
map-key-arrow = 一方通行
map-key-seats = 舟の数字は席の数
map-key-lit = 探索がたどった道
map-key-frontier = 訪問待ち
map-key-visited = 訪問済み

map-in-words = マップを文章で読む
map-position = 局面{ $number }
map-position-is = 局面{ $number }。{ $facts }
map-landing =
    { $landing ->
        [near] こちら岸：{ $items }。
        [island] 島：{ $items }。
       *[far] 向こう岸：{ $items }。
    }
map-tide = 舟は{ $count }席で、潮の周期{ $turns }手のうち{ $turn }手目です。
map-goal = ここがゴールです。
map-dead-end = 行き止まりです。
map-lost = あなたはここで負けました。
map-blank = 空欄です。
map-on-best = 最短手順の途中です。
map-on-rival = 友だちが通りました。
map-on-yours = あなたがここに着いた手：{ $trips }。
map-state =
    { $state ->
        [chosen] 選択中。
        [current] いま訪問。
        [visited] 訪問済み。
        [frontier] 訪問待ち。
       *[unfound] 未発見。
    }
map-load =
    { $count ->
        [0]
            { $landing ->
                [near] 空の舟でこちら岸へ
                [island] 空の舟で島へ
               *[far] 空の舟で向こう岸へ
            }
       *[other]
            { $landing ->
                [near] { $items }を連れてこちら岸へ
                [island] { $items }を連れて島へ
               *[far] { $items }を連れて向こう岸へ
            }
    }
map-load-timed = { $load }（{ $count }分）
map-exit = { $load }：局面{ $number }。
map-exit-blank = 1手で局面{ $number }へ行けます。

map-loads =
    { $craft ->
        [bridge] { $count }通りのうち、{ $allowed }通りで渡れます。
       *[ferry]
            { $count ->
                [0] ここからの乗せ方はありません。
               *[other] { $count }通りの乗せ方のうち、{ $allowed }通りで渡れます。
            }
    }
map-leads-to = 局面{ $number }へ
map-leads-off = マップの範囲外へ進みます。
map-strands = 一緒に残せません：{ $pairs }。
map-needs-load = 空の舟で向こう岸へは渡れません。
map-no-rower = こぎ手が乗っていません。
map-too-heavy = 重さが{ $weight }で、上限の{ $limit }を超えます。
map-breaks-rule =
    { $place ->
        [near] こちら岸でルール{ $number }に反します。
        [island] 島でルール{ $number }に反します。
        [far] 向こう岸でルール{ $number }に反します。
       *[aboard] 舟の上でルール{ $number }に反します。
    }
map-rule = ルール{ $number }：{ $rule }
map-loads-page = { $page }/{ $pages }ページ
map-loads-earlier = 前の乗せ方
map-loads-later = 次の乗せ方

search-step =
    { $search ->
        [breadth] 幅優先探索：ステップ{ $step }/{ $last }
       *[depth] 深さ優先探索：ステップ{ $step }/{ $last }
    }
search-back = 戻る
search-next = 次へ
search-end = 最後へ
search-restart = 最初から
search-frontier =
    { $search ->
        [breadth] 訪問待ちのキュー（{ $count }）
       *[depth] 訪問待ちのスタック（{ $count }）
    }
search-visited = 訪問済み（{ $count }）
search-begins =
    { $search ->
        [breadth] 訪問待ちはスタートだけです。毎回、いちばん長く待っている局面を訪れます。
       *[depth] 訪問待ちはスタートだけです。毎回、最後に見つけた局面を訪れます。
    }
search-visits =
    { $count ->
        [0] 局面{ $number }を訪れます。新しい局面はありません。
       *[other]
            { $search ->
                [breadth] 局面{ $number }を訪れ、新しい{ $count }局面をキューの最後に並べます。
               *[depth] 局面{ $number }を訪れ、{ $count }局面をスタックの上に積みます。
            }
    }
search-found = 局面{ $number }がゴールです。{ $count }手の手順で見つかりました。
search-minutes = この探索は時間を考えません。この手順は{ $count }分、最短は{ $par }分です。
search-exhausted = 局面{ $number }を訪れます。訪問待ちが空になり、ゴールは見つかりませんでした。
search-of-part = 探索するのはマップにかかれた範囲だけで、ほかの手は調べません。問題全体を探索すると、順番や数、結果が変わることがあります。
