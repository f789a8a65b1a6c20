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
map-place-with-island =
    { $ferry ->
        [near] Island: { $island }. Far bank: { $far }. Ferry at the near bank.
        [island] Island: { $island }. Far bank: { $far }. Ferry at the island.
       *[far] Island: { $island }. Far bank: { $far }. Ferry at the far bank.
    }
