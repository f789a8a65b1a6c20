hint-button = ヒント
take-back-button = 1手戻す
help-cost = 使うと★なし。
help-taken = 助けあり：クリアしても最短扱いにはなりません。
help-keys-html = <kbd>?</kbd> ヒント · <kbd>Z</kbd> 1手戻す
no-help = 船頭のいるゲームでは、ヒントも「1手戻す」も使えません。
took-back = { $items }が渡った1手を戻しました。
nothing-to-take-back = 戻せる手がありません。
practice-began-here = 練習はここから始めたので、戻せる手がありません。
trail-heading = ここまでの手順
trail-crossing =
    { $landing ->
        [near] { $items }がこちら岸へ
        [island] { $items }が島へ
       *[far] { $items }が向こう岸へ
    }

hint-who = ヒント1/3：{ $name }に注目。最短の手順では次に渡ります。
hint-aim-opening = ヒント2/3：{ $count }手でこの形を目指しましょう。
hint-aim = { hint-aim-opening }こちら岸：{ $near }。向こう岸：{ $far }。
hint-aim-with-island = { hint-aim-opening }こちら岸：{ $near }。島：{ $island }。向こう岸：{ $far }。
hint-load =
    { $landing ->
        [near] ヒント3/3：{ $items }だけでこちら岸へ渡りましょう。
        [island] ヒント3/3：{ $items }だけで島へ渡りましょう。
       *[far] ヒント3/3：{ $items }だけで向こう岸へ渡りましょう。
    }
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] ヒント3/3：この選び方で正解です。こちら岸へ渡りましょう。
               *[far] ヒント3/3：この選び方で正解です。向こう岸へ渡りましょう。
            }
       *[ferry]
            { $landing ->
                [near] ヒント3/3：この乗せ方で正解です。こちら岸へ渡りましょう。
                [island] ヒント3/3：この乗せ方で正解です。島へ渡りましょう。
               *[far] ヒント3/3：この乗せ方で正解です。向こう岸へ渡りましょう。
            }
    }

hint-dead-end = ヒント：ここからは解けません。{ $count }手戻しましょう。
hint-too-long = ヒント：1回のプレイは{ $most_trips }手までで、このままでは足りません。{ $count }手戻しましょう。

ended-helped = 助けを借りてクリア！
result-helped =
    { $unit ->
        [minutes] 助けありで{ $count }分。最短は{ $par }分。
       *[crossings] 助けありで{ $count }手。最短は{ $par }手。
    }
share-helped = { $heading }：{ $attempt }回目の挑戦、{ $score }でクリア（助けあり）。
challenge-you-helped = あなたは助けを使いました。
