### Routes and positions in a puzzle with an island.

load-to-landing =
    { $landing ->
        [near] { $items } to the near bank
        [island] { $items } to the island
       *[far] { $items } to the far bank
    }
trip-to-landing =
    { $landing ->
        [near] To the near bank with { $items }
        [island] To the island with { $items }
       *[far] To the far bank with { $items }
    }

## A puzzle's idea. $trip is a `load-to-landing`.

opening-landing-example = One good first crossing takes { $trip }.
island-wait = On one best route, crossing { $at } leaves { $items } waiting on the island.
must-go-wrong-way = At some point, { $items } must be carried the wrong way.
crux-landing =
    { $count ->
        [one] The key is crossing { $at }, which takes { $trip }: no other of its { $safe } safe choices keeps to par.
       *[other] The key is crossing { $at }, which takes { $trip }: only { $count } of its { $safe } safe choices keep to par.
    }
