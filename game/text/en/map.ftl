### A puzzle's map. A "position" is where everyone stands between two crossings.

map-heading = The map
map-title = Map: { $puzzle }
map-link = See its map
map-link-why = See why on its map
map-open = Open the map
map-open-hint = It can be searched step by step, and printed.
map-withheld = You have a round of this puzzle open, so its map asks before it shows.

## Asking first.

map-ask = Show the answer?
map-ask-playing = You have a round of this puzzle open. Its map shows every way to win.
map-ask-unplayed = You have not finished this puzzle. Its map shows every way to win.
map-ask-hidden = It names the hidden pair too.
map-ask-no = No, let me play
map-ask-yes = Yes, show the map

## The page.

map-views = Ways to see the map
map-view-explore = Explore
map-view-breadth = Breadth-first
map-view-depth = Depth-first
map-view-blanks = With blanks
map-print = Print
map-blanks-positions =
    { $craft ->
        [bridge] In every empty box, draw where everyone is, and the torch. Each line shows who crosses.
       *[ferry] In every empty box, draw where everyone is, and the ferry. Each line shows who crosses.
    }
map-blanks-all =
    { $craft ->
        [bridge] In every empty box, draw where everyone is, and the torch. On each line, show who crosses.
       *[ferry] In every empty box, draw where everyone is, and the ferry. On each line, show who crosses.
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] Leave the lines blank too
       *[ferry] Leave the loads blank too
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] Show who crosses
       *[ferry] Show the loads
    }
map-pupil-name = Name:
map-strips = The map is printed in strips. Each ends with pale positions, from which the next goes on.
map-choose =
    { $craft ->
        [bridge] Choose a position to see who can cross from it.
       *[ferry] Choose a position to see every load from it.
    }
map-not-found = That position is not on this map.
map-rules = The rules
map-play = Play this puzzle
map-lesson = A lesson on search, for teachers
map-drawing = The map. Each position is a link.

## What the map shows.

map-whole =
    { $count ->
        [one] Safe crossings reach only the start: { $count } position.
       *[other] Safe crossings reach { $count } positions, and the map shows them all.
    }
map-part = This puzzle is too large to draw whole, so the map shows { $count } positions on and near its best routes, and some of their crossings.
map-part-unsolvable = This puzzle is too large to draw whole, so the map shows { $count } positions on and near a route that gets furthest.
map-dead-ends =
    { $count ->
        [0] None of them is a dead end.
        [one] { $count } of them is a dead end.
       *[other] { $count } of them are dead ends.
    }
map-unsolvable = No route reaches the goal. At most { $count } of the { $size } get across, as in position { $number }.
map-no-first-crossing = No first crossing is allowed, so the puzzle cannot be solved.
map-broken-start = Rule { $number } is broken before anyone crosses, so the puzzle cannot be solved.
map-kept = Your route kept to a best one.
map-left = Your route left the best ones at crossing { $at }.
map-entered = It entered a dead end at crossing { $at }.
map-stranded = It left a pair together at crossing { $at }.
map-route-cut = Only your first { $count } crossings are drawn.
map-kinds =
    { $count ->
        [one] Nothing tells these apart, so they count as one kind: { $kinds }.
       *[other] Nothing tells those in each group apart, so each counts as one kind: { $kinds }.
    }

## The key.

map-key = Key
map-key-card =
    { $craft ->
        [bridge] Far bank above, near bank below. The torch is at the pale one.
       *[ferry] Far bank above, near bank below. The ferry is at the pale one.
    }
map-key-card-island = Far bank, island and near bank, from the top. The ferry is at the pale one.
map-key-best = A best route
map-key-yours = Your route, with the crossings that ended at each position
map-key-rival = Your friend’s route
map-key-goal = The goal
map-key-dead = A dead end
map-key-arrow = One way only
map-key-seats = The number on the ferry is its seats
map-key-lit = How the search got here
map-key-frontier = In the frontier
map-key-visited = Visited

## Each position and line, in words.

map-in-words = The map in words
map-position = Position { $number }
map-position-is = Position { $number }. { $facts }
map-landing =
    { $landing ->
        [near] Near bank: { $items }.
        [island] Island: { $items }.
       *[far] Far bank: { $items }.
    }
map-tide =
    { $count ->
        [one] It has { $count } seat, at turn { $turn } of the tide’s { $turns }.
       *[other] It has { $count } seats, at turn { $turn } of the tide’s { $turns }.
    }
map-goal = This is the goal.
map-dead-end = A dead end.
map-lost = Your round was lost here.
map-blank = Left blank.
map-on-best = On a best route.
map-on-rival = On your friend’s route.
map-on-yours =
    { $count ->
        [one] You were here after crossing { $trips }.
       *[other] You were here after these crossings: { $trips }.
    }
map-state =
    { $state ->
        [chosen] Chosen.
        [current] Just visited.
        [visited] Visited.
        [frontier] In the frontier.
       *[unfound] Not found yet.
    }
map-load =
    { $count ->
        [0]
            { $landing ->
                [near] Empty to the near bank
                [island] Empty to the island
               *[far] Empty to the far bank
            }
       *[other]
            { $landing ->
                [near] To the near bank with { $items }
                [island] To the island with { $items }
               *[far] To the far bank with { $items }
            }
    }
map-load-timed =
    { $count ->
        [one] { $load } ({ $count } minute)
       *[other] { $load } ({ $count } minutes)
    }
map-exit = { $load }: position { $number }.
map-exit-blank = A crossing leads to position { $number }.

## The loads from a chosen position.

map-loads =
    { $craft ->
        [bridge] Ways to go on from here: { $allowed } of { $count }.
       *[ferry]
            { $count ->
                [0] No load leaves it.
                [one] { $allowed } of { $count } load may cross.
               *[other] { $allowed } of { $count } loads may cross.
            }
    }
map-leads-to = Leads to position { $number }
map-leads-off = Leads beyond this part of the map.
map-strands = Never leave together: { $pairs }.
map-needs-load = The ferry may not go over empty.
map-no-rower = Nobody aboard can row.
map-too-heavy = It weighs { $weight }, and the ferry bears { $limit }.
map-breaks-rule =
    { $place ->
        [near] Breaks rule { $number } on the near bank.
        [island] Breaks rule { $number } on the island.
        [far] Breaks rule { $number } on the far bank.
       *[aboard] Breaks rule { $number } aboard.
    }
map-rule = Rule { $number }: { $rule }
map-loads-page = Page { $page } of { $pages }
map-loads-earlier = Earlier loads
map-loads-later = More loads

## A search, step by step. $search is "breadth" or "depth".

search-step =
    { $search ->
        [breadth] Breadth-first search: step { $step } of { $last }
       *[depth] Depth-first search: step { $step } of { $last }
    }
search-back = Back
search-next = Next step
search-end = To the end
search-restart = Start again
search-frontier =
    { $search ->
        [breadth] Frontier, a queue ({ $count })
       *[depth] Frontier, a stack ({ $count })
    }
search-visited = Visited ({ $count })
search-begins =
    { $search ->
        [breadth] The frontier holds only the start. Each step visits the position that has waited longest.
       *[depth] The frontier holds only the start. Each step visits the position that was found last.
    }
search-visits =
    { $count ->
        [0] Visit position { $number }. It leads to nothing new.
        [one]
            { $search ->
                [breadth] Visit position { $number }, and put { $count } new position at the back of the queue.
               *[depth] Visit position { $number }, and put { $count } position on top of the stack.
            }
       *[other]
            { $search ->
                [breadth] Visit position { $number }, and put { $count } new positions at the back of the queue.
               *[depth] Visit position { $number }, and put { $count } positions on top of the stack.
            }
    }
search-found =
    { $count ->
        [one] Position { $number } is the goal, found by a route of { $count } crossing.
       *[other] Position { $number } is the goal, found by a route of { $count } crossings.
    }
search-minutes =
    { $count ->
        [one] This search ignores time: its route takes { $count } minute, and par is { $par }.
       *[other] This search ignores time: its route takes { $count } minutes, and par is { $par }.
    }
search-exhausted = Visit position { $number }. The frontier is empty, and the goal was never found.
search-of-part = The search keeps to the drawn part and skips all other crossings, so its order, counts and result may differ from a search of the whole puzzle.
