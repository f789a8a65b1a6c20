set-make = 問題集を作る
set-lede = 20問までを1つのリンクにまとめて、クラスや友だちに渡せます。アカウントも名前も要りません。クリアの印は、生徒それぞれの画面に出ます。
set-edit-lede = 問題集を変えると、リンクとQRコードが新しくなります。古いものでは、元の問題集が開きます。
set-title-label = タイトル（任意）
set-links-heading = 自分で選ぶ
set-puzzles-label = 問題や問題集のリンク（1行に1つ）
set-make-button = 問題集を作る
ladder-heading = おまかせで選ぶ
ladder-game-label = ゲーム
ladder-mixed = いろいろなゲーム
ladder-count-label = 問題数
ladder-button = やさしい順に作る
ladder-hint = 上のリンクは問題集に残り、おまかせの問題がその後に続きます。

set-line-error = { $line }行目：{ $cause }
set-no-link = 1つの問題へのリンクではありません。問題を開いて、アドレスをコピーしてください。
set-heading-or-seed = 見出しなのか、シード「{ $seed }」の問題なのかわかりません。問題のリンクを貼るか、この行を消してください。
set-twice = その問題はもうリストにあります。
set-too-many = 問題集に入るのは{ $most }問までです。
set-too-many-lines = リストは{ $most }行までです。
set-empty = 問題のリンクを1つ以上貼るか、おまかせで作ってください。
set-too-long = リンクが長くなりすぎます。2つの問題集に分けてください。
set-list-too-long = リストは{ $most }文字までです。
set-title-too-long = タイトルは{ $most }文字までです。
ladder-no-room =
    { $count ->
        [0] 問題集は{ $most }問までで、貼ったリンクでもういっぱいです。
       *[other] 問題集は{ $most }問までで、あと{ $count }問だけ入ります。
    }
set-link-broken = 問題集のリンクが途中で切れたか、書きかえられています。リンク全体をもう一度もらってください。

set-untitled = 問題集
set-made-heading = あなたの問題集
set-made-lede = { $count }問の問題集です。中身はすべてリンクに入っているので、リンクを控えるか、このページをブックマークしてください。
set-left-out-note = リンクのない{ $count }行は、見出しとみなして省きました。
set-guide-off-note = （ガイドなし）
set-share-by-code = 生徒はQRコードを読み取るか、リンクを開きます。
set-share-no-code = この問題集は長すぎてQRコードにできません。リンクを送るか、2つに分けてください。
set-print-button = プリントを印刷
set-edit-button = 問題やタイトルを変える
set-teacher-summary = 先生向け：リンクとプリント
stage-of-set = 問題集 { $number }/{ $count }

afresh-offer = 前の人の続きですか？
afresh-button = 最初から始める
afresh-heading = この問題集を最初から始めますか？
afresh-lede = 共用のパソコンを次の生徒が使うときに。クリアの印が消え、どの問題も最初からになります。
afresh-record-note = このブラウザーのクリア記録と連続記録は残ります。
afresh-shared-warning-html = <strong>この記録はほかの端末にもあり、そちらでも問題集が最初からになります。</strong>そのままにしたい場合は、代わりに<a href="{ $link }">この端末の連携を解除</a>してください。
afresh-cancel-button = 印を残す
afresh-unconfirmed-error = サーバーの確認が取れません。接続を確かめて、もう一度お試しください。
afresh-done-note = 次の人の準備ができました。

set-hide-answers-button = 解答を省く
set-show-answers-button = 最後に解答をつける
set-print-no-code-note = この問題集は長すぎてQRコードにできないため、各プリントのコードは、その問題だけを単独で開きます。
