stay-aboard-button =
    { $craft ->
        [bridge] 过桥后留在桥上
       *[ferry] 靠岸后留在船上
    }
stay-aboard =
    { $craft ->
        [bridge] 过桥的人会留在桥上。
       *[ferry] 靠岸后，乘客会留在船上。
    }
step-ashore =
    { $craft ->
        [bridge] 过桥的人会下桥。
       *[ferry] 靠岸后，乘客会下船。
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] 到了此岸。仍在桥上：{ $items }。
               *[far] 到了对岸。仍在桥上：{ $items }。
            }
       *[ferry]
            { $side ->
                [near] 到了此岸。仍在船上：{ $items }。
                [island] 到了小岛。仍在船上：{ $items }。
               *[far] 到了对岸。仍在船上：{ $items }。
            }
    }
crossed-too-many = { crossed }潮水变了，船上只能留{ $aboard }位。
