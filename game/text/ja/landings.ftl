load-to-landing =
    { $landing ->
        [near] { $items }をこちら岸へ
        [island] { $items }を島へ
       *[far] { $items }を向こう岸へ
    }
trip-to-landing =
    { $landing ->
        [near] { $items }がこちら岸へ
        [island] { $items }が島へ
       *[far] { $items }が向こう岸へ
    }

opening-landing-example = 初手は、たとえば{ $trip }渡すのが好手です。
island-wait = 最短手順のひとつでは、{ $at }手目に{ $items }を島で待たせます。
must-go-wrong-way = どこかで{ $items }を逆向きに運ぶ必要があります。
crux-landing = カギは{ $trip }渡す{ $at }手目。安全な{ $safe }通りのうち、最短になるのは{ $count }通りだけです。
