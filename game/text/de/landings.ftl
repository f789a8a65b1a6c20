load-to-landing =
    { $landing ->
        [near] { $items } zum Startufer
        [island] { $items } zur Insel
       *[far] { $items } zum Zielufer
    }
trip-to-landing =
    { $landing ->
        [near] Zum Startufer mit { $items-dative }
        [island] Zur Insel mit { $items-dative }
       *[far] Zum Zielufer mit { $items-dative }
    }

opening-landing-example = Eine gute erste Überquerung: { $trip }.
island-wait = Auf einem besten Weg lässt Überquerung { $at } { $items-accusative } auf der Insel warten.
must-go-wrong-way = Irgendwann musst du { $items-accusative } in die falsche Richtung fahren.
crux-landing =
    { $count ->
        [one] Der Schlüssel ist Überquerung { $at } ({ $trip }): Von ihren { $safe } sicheren Möglichkeiten hält nur diese das Par.
       *[other] Der Schlüssel ist Überquerung { $at } ({ $trip }): Von ihren { $safe } sicheren Möglichkeiten halten nur { $count } das Par.
    }
