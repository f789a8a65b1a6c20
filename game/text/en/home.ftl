home-preview = Ferry everything across the river without leaving a forbidden pair alone.
home-title = River Reckoning: river-crossing puzzles
home-heading = Get everyone across.
home-lede = One small ferry, and passengers who must not be left together.

## The two families of games.

home-family-with-ferryman = With a ferryman
home-summary-with-ferryman = You choose what he carries.
home-play-with-ferryman = Play with a ferryman
home-family-without-ferryman = Without a ferryman
home-summary-without-ferryman = Travellers row themselves.
home-play-without-ferryman = Play without a ferryman
home-play-button = Play
home-games-count =
    { $count ->
        [one] { $count } game, easy to hard
       *[other] { $count } games, easy to hard
    }
home-rules-label = Rules of { $game }
home-summary-cross = Six crates, two seats, every pair on the notice. One careless crossing loses.
home-summary-reckoning = The tide changes the seats on the ferry, and one pair is kept from you.
home-summary-deep = Up to twelve crates, a tide and a budget, for when the others feel shallow.
home-summary-company = Only some can row, and some do not get on.
home-summary-shores = Travellers on both banks, or an island to wait on.

## The rest of the page.

home-voyage-summary = A guided path, one idea at a time.
home-classics-summary = Sixteen famous crossings.
home-seed-heading = Have a seed?
home-seed-hint = Any word gives everybody the same puzzle.
home-workshop-link = Make your own puzzle
home-set-link = Make a set for a class
