stay-aboard-button = 靠岸后留在船上
stay-aboard = 靠岸后，乘客会留在船上。
step-ashore = 靠岸后，乘客会下船。
crossed-staying =
    { $side ->
        [near] 到了此岸。仍在船上：{ $items }。
        [island] 到了小岛。仍在船上：{ $items }。
       *[far] 到了对岸。仍在船上：{ $items }。
    }
crossed-too-many = { crossed }潮水变了，船上只能留{ $aboard }位。
