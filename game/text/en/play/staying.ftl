stay-aboard-button = Stay aboard after landing
stay-aboard = Passengers will stay aboard after landing.
step-ashore = Passengers will step off on landing.
crossed-staying =
    { $side ->
        [near] Crossed to the near bank. Still aboard: { $items }.
        [island] Crossed to the island. Still aboard: { $items }.
       *[far] Crossed to the far bank. Still aboard: { $items }.
    }
crossed-too-many = { crossed } The tide leaves room for only { $aboard } to stay aboard.
