stay-aboard-button =
    { $craft ->
        [bridge] Stay on the bridge after crossing
       *[ferry] Stay aboard after landing
    }
stay-aboard =
    { $craft ->
        [bridge] Those who cross will stay on the bridge.
       *[ferry] Passengers will stay aboard after landing.
    }
step-ashore =
    { $craft ->
        [bridge] Those who cross will step off the bridge.
       *[ferry] Passengers will step off on landing.
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] Crossed to the near bank. Still on the bridge: { $items }.
               *[far] Crossed to the far bank. Still on the bridge: { $items }.
            }
       *[ferry]
            { $side ->
                [near] Crossed to the near bank. Still aboard: { $items }.
                [island] Crossed to the island. Still aboard: { $items }.
               *[far] Crossed to the far bank. Still aboard: { $items }.
            }
    }
crossed-too-many = { crossed } The tide leaves room for only { $aboard } to stay aboard.
