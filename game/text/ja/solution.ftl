opening-load = 最短手順の初手は、必ず{ $items }を乗せます。
opening-load-example = 初手は、たとえば{ $items }が好手です。
must-return = あとで{ $items }が戻る必要があります。
must-return-example = { $items }など、何かが戻る必要があります。
must-return-nothing = 何も連れて戻る必要はありません。
crux =
    カギは{ $at }手目（{ $items-count ->
        [0] 空の舟
       *[other] { $items }
    }）。安全な{ $safe }通りの乗せ方のうち、最短になるのは{ $count }通りだけです。
crux-surprise =
    { $side ->
        [near] カギは{ $at }手目。もっと乗せられますが、あえて{ $items }だけで渡ります。
       *[far] カギは{ $at }手目。後戻りに見えますが、{ $items }を乗せて戻ります。
    }
tide-pinch = { $at }手目は潮が決め手です。ここが{ $seats }席でなく{ $high }席なら、もっと短く解けます。
tide-free = 席の多い回をうまく使えば、潮で手数は増えません。
tide-cost =
    { $unit ->
        [minutes] 潮で席が減るせいで、最短は合わせて{ $count }分長くなっています。
       *[crossings] 潮で席が減るせいで、最短は合わせて{ $count }手長くなっています。
    }

trip-made =
    { $side ->
        [near] 行き：{ $items }
       *[far] 帰り：{ $items }
    }
trip-turned-back =
    { $side ->
        [near] 行きの途中で引き返し：{ $items }
       *[far] 帰りの途中で引き返し：{ $items }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] たいまつはこちら岸にあります。
               *[far] たいまつは向こう岸にあります。
            }
       *[ferry]
            { $side ->
                [near] 舟はこちら岸にあります。
                [island] 舟は島にあります。
               *[far] 舟は向こう岸にあります。
            }
    }
bank-near = こちら岸
bank-island = 島
bank-far = 向こう岸
so-far-minutes = ここまで{ $count }分。

never-together = 一緒に残してはいけないペア：{ $pairs }。
ferry-steady = 舟は、船頭のほかに{ $count }席です。
ferry-tide = 席の数は潮で変わり、{ $seats }の順にくり返します。
ferry-rowers = こげるのは{ $items }。
ferry-all-row = 全員がこげます。
weights = 重さ：{ $figures }。
paces = 時間（分）：{ $figures }。
