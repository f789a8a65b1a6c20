### The teachers' page: a lesson on search.

teach-heading = A lesson on search
teach-lede = Fifty minutes, from a river puzzle to breadth-first and depth-first search. Nobody needs an account, or to have programmed.
teach-aims-heading = By the end, pupils can
teach-aim-map = draw a problem as positions joined by moves;
teach-aim-search = carry out both searches, keeping a frontier and a list of what was visited;
teach-aim-judge = say which search is sure to find the fewest moves, and how a search proves that there is no answer.
teach-needs-heading = What you need
teach-needs = A projector, a device for each pair, and a printed blank map for each pupil. On a search’s page, the arrow keys and a presenter’s clicker move a step.
teach-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
teach-ask = Ask:

teach-play-heading = Play
teach-play = In pairs, pupils ferry the wolf, the goat and the cabbage, and write down each crossing on its own line, the empty ones too.
teach-play-question = Is your answer the shortest? How could you be sure?
teach-play-answer = Par is { $par } crossings. To be sure of that, you must account for everything that could have been done instead.
teach-play-link = Play the puzzle

teach-draw-heading = Draw every position
teach-draw = A position is who is on each bank, and where the ferry lies. Hand out the blank map and let pupils fill it in. Then project the whole map, and choose a position to see which loads its rules forbid.
teach-draw-question = Four things, each on one of two banks, make 16 arrangements. Why does the map have fewer?
teach-draw-answer = It has { $positions }. In the other six, the goat has been left with the wolf or the cabbage.
teach-draw-blank-link = The blank map
teach-draw-map-link = The whole map

teach-breadth-heading = Search breadth-first
teach-breadth = The frontier holds the positions that are found but not yet visited. Here it is a queue. Before each step, have the class call out which position comes next, and what it will add.
teach-breadth-question = Why is the first route that it finds a shortest one?
teach-breadth-answer = It visits every position that is one crossing away, then every one that is two away, and so on. A shorter route would have been met sooner.
teach-breadth-link = Step through it

teach-depth-heading = Search depth-first
teach-depth = Change one thing: the frontier is a stack. Step through the same puzzle. Then half the class runs each search on the missionaries and cannibals, played here by sheep and wolves, and they compare counts.
teach-depth-question = Which search visits fewer positions? Is that one always better?
teach-depth-answer = For the sheep, breadth-first visits { $breadth } and depth-first { $depth }. But depth-first keeps the first route that it comes upon, which on another map may be far from the shortest.
teach-depth-link = The goat, depth-first
teach-depth-sheep-breadth-link = The sheep, breadth-first
teach-depth-sheep-depth-link = The sheep, depth-first

teach-proof-heading = When there is no answer
teach-proof = Add a fourth sheep and a fourth wolf. Take a vote on whether it can be done, and then run the search to its end.
teach-proof-question = The frontier is empty. What does that prove?
teach-proof-answer = All { $positions } positions that can be reached were visited, and none is the goal. So no route exists, however clever the player.
teach-proof-link = Search four and four
teach-unsolvable-title = Four sheep and four wolves

teach-check-heading = Check an answer
teach-check = Each pair types its crossings from the start of the lesson into the checker. Then they change one crossing, and predict the verdict.
teach-check-question = Why is checking an answer so much less work than finding one?
teach-check-answer = A check follows one route. A search may have to visit every position, and each traveller added can double their number.
teach-check-link = The checker

teach-further-heading = To go further
teach-further = On the bridge, crossings take different times, so the fewest crossings need not be the fewest minutes. Visiting the cheapest position first mends that, and is Dijkstra’s search. For homework, pupils can make a puzzle in the workshop, and explain its map.
teach-further-link = The bridge, breadth-first
