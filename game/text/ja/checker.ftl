checker-link = 答え合わせ
checker-title = 答え合わせ：{ $puzzle }
checker-lede = 手順を入力するか貼り付けると、正解かどうかがわかります。記録には残らず、よりよい手順も表示しません。
checker-label = 答え
checker-how-ferryman = 1行に1手ずつ、舟に乗せるものを書いてください。空の舟は「なし」と書きます。
checker-how-party = 1行に1手ずつ、渡る全員の名前を書いてください。
checker-how-island = 行き先（こちら岸、島、向こう岸）も書いてください。
checker-names = 使える名前：{ $names }。
checker-limits = JSONのリストも使えます。{ $crossings }手、{ $characters }文字まで入力できます。
checker-button = 答え合わせ
checker-confirm-button = 確定して答え合わせ
checker-play = 問題を見る

checker-blank = 手順がありません。1行に1手ずつ書いてください。
checker-too-long = { $given }文字ありますが、上限は{ $most }文字です。手順だけにしてください。
checker-too-many-lines = 入力できるのは{ $lines }行、各行{ $characters }文字までです。手順だけを1行に1手ずつ書いてください。
checker-too-many-crossings = 入力できるのは{ $most }手までです。
checker-too-many-questions = 読み取れない行が{ $most }行を超えています。1行に1手ずつ、渡るものの名前だけを書いてください。
checker-too-fast = このアドレスからの答え合わせが多すぎます。1分後にお試しください。
checker-unreachable = サーバーにつながりません。答えはここに残っています。つながったら、もう一度答え合わせをしてください。

checker-meets-hidden = この手順ではクリアできません。立て札のルールは守っていますが、隠しペアで引き返すことになります。
checker-hidden-untested = 隠しペアを調べるのは、立て札のルールでクリアできる手順だけです。

checker-questions = 確認したい行が{ $count }行あります
checker-questions-how = まちがったチェックを直すか、下の欄でその行を書き直してください。
checker-replied = あなたの回答
checker-word = 「{ $word }」
checker-doubt-words = { $words }の意味がわかりません。
checker-doubt-no-load = だれが渡るのか書かれていません。
checker-doubt-two-ways = 行き先が2つあります。2手なら行を分けてください。
checker-doubt-unclear = 何通りにも読めます。複数の手なら行を分けてください。
checker-doubt-unnumbered = この行にだけ番号がありません。
checker-doubt-order = この行かその上で、番号が前に戻っています。手順を1つだけ、順番どおりに書いてください。
checker-doubt-gap = ここで番号が飛んでいます。この上の手順が抜けているかもしれません。
checker-doubt-title = この行は手順ではなく、題名かもしれません。
checker-doubt-repeat = すぐ前と同じ1手のことかもしれません。
checker-doubt-state = 渡る者ではなく、居場所の説明かもしれません。
checker-doubt-which = このうちどれが渡るのか、はっきりしません。
checker-doubt-landing = 行き先が書かれていません。
checker-aboard = 渡るもの：
checker-is-crossing = 1手として数える
checker-is-no-crossing = 手ではない
checker-lands =
    { $landing ->
        [near] こちら岸へ
        [island] 島へ
       *[far] 向こう岸へ
    }

checker-understood = 読み取った内容
checker-column-number = 手
checker-column-written = 入力
checker-column-meaning = 読み取り
checker-asked = 上で確認中
checker-skipped = 手ではない
checker-at-fault = この手はルール違反です。
