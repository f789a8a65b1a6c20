teach-heading = 探索の授業
teach-lede = 川渡りパズルから幅優先探索と深さ優先探索までを、50分で。アカウントもプログラミングの経験も要りません。
teach-aims-heading = 学習の目標
teach-aim-map = 問題を、局面とそれを結ぶ手の図で表せる。
teach-aim-search = 訪問待ちと訪問済みのリストを使って、2つの探索を実行できる。
teach-aim-judge = どちらの探索なら必ず最短が見つかるか、解がないことを探索でどう証明するかを説明できる。
teach-needs-heading = 用意するもの
teach-needs = プロジェクター、2人に1台の端末、1人1枚の穴うめマップ。探索のページは、矢印キーやプレゼン用リモコンで1ステップずつ進められます。
teach-minutes = { $count }分
teach-ask = 発問：

teach-play-heading = 遊ぶ
teach-play = 2人1組でオオカミとヤギとキャベツを渡し、空の舟の手も含めて1行に1手ずつ書きとめます。
teach-play-question = その答えは最短ですか？どうすれば確かめられますか？
teach-play-answer = 最短は{ $par }手です。そう言い切るには、ほかに選べた手をすべて調べる必要があります。
teach-play-link = 問題で遊ぶ

teach-draw-heading = すべての局面をかく
teach-draw = 局面とは、それぞれの岸にだれがいて、舟がどこにあるかのことです。穴うめマップを配って記入させます。次に完成したマップを映し、局面を選んで、どの乗せ方がルール違反かを見ます。
teach-draw-question = 4つのものが2つの岸のどちらかにある並び方は16通り。マップの局面がそれより少ないのはなぜでしょう？
teach-draw-answer = 局面は{ $positions }個です。残りの6通りでは、ヤギがオオカミかキャベツと一緒に残されています。
teach-draw-blank-link = 穴うめマップ
teach-draw-map-link = 完成したマップ

teach-breadth-heading = 幅優先で探索する
teach-breadth = 見つけたがまだ訪れていない局面を「訪問待ち」に入れます。ここではキューを使います。進める前に毎回、次はどの局面で、何が加わるかをクラスに答えさせます。
teach-breadth-question = 最初に見つかる手順が最短なのはなぜでしょう？
teach-breadth-answer = 1手で行ける局面をすべて訪れ、次に2手で行ける局面をすべて、と進むからです。もっと短い手順があれば、先に見つかっているはずです。
teach-breadth-link = 1ステップずつ見る

teach-depth-heading = 深さ優先で探索する
teach-depth = 変えるのは1つだけ。訪問待ちをスタックにして、同じ問題をたどります。次にクラスを半分に分け、「宣教師と人食い人種」（ここでは羊とオオカミ）をそれぞれの方法で探索して、訪れた数をくらべます。
teach-depth-question = 訪れる局面が少ないのはどちらでしょう？そちらがいつも優れていますか？
teach-depth-answer = 羊の問題では、幅優先が{ $breadth }個、深さ優先が{ $depth }個です。ただし深さ優先は最初に出会った手順を採るので、ほかのマップでは最短からかけ離れることがあります。
teach-depth-link = ヤギを深さ優先で
teach-depth-sheep-breadth-link = 羊を幅優先で
teach-depth-sheep-depth-link = 羊を深さ優先で

teach-proof-heading = 答えがないとき
teach-proof = 羊とオオカミを4匹ずつに増やします。解けるかどうか予想を聞いてから、最後まで探索します。
teach-proof-question = 訪問待ちが空になりました。何が証明できたでしょう？
teach-proof-answer = 行ける{ $positions }局面をすべて訪れて、どれもゴールではありませんでした。つまり、どんなに工夫しても解けません。
teach-proof-link = 4匹ずつを探索する
teach-unsolvable-title = 4匹の羊と4匹のオオカミ

teach-check-heading = 答え合わせをする
teach-check = 授業のはじめに書いた手順を、組ごとに答え合わせのページに入力します。次に1手だけ変えて、判定を予想します。
teach-check-question = 答えを確かめるのが、見つけるよりずっと楽なのはなぜでしょう？
teach-check-answer = 確かめるときは1つの手順をたどるだけです。探索ではすべての局面を訪れることもあり、その数は旅人が1人増えるたびに倍になりえます。
teach-check-link = 答え合わせのページ

teach-further-heading = 発展
teach-further = 橋の問題では1手ごとに時間がちがうので、手数が最少でも時間が最短とは限りません。コストの小さい局面から訪れれば解決し、これがダイクストラ法です。宿題には、工房で問題を作り、そのマップを説明させてもよいでしょう。
teach-further-link = 橋を幅優先で
