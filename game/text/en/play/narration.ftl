### What an action did, and how things stand. An event's kind is its sentence's key.
### $side is where the ferry lies, and $unit is what the round is counted in.

loaded = Loaded { $items }.
unloaded = Unloaded { $items }.
cleared = Emptied the ferry.
empty = The ferry is already empty.
turned-back = Turned back! You found the hidden pair: { $pairs }. The trip counts.
restarted = Everything is back on the near bank. Attempt { $attempt }.
gave-up = The round is over.
ask-restart = Start again? This attempt will end unfinished.
ask-give-up = Give up? This attempt will end unfinished.
cancel-restart = Playing on.
cancel-give-up = Playing on.
wrong-bank = You cannot load { $items }: the ferry is at the other bank.
full =
    { $count ->
        [one] The ferry is full: it has { $count } seat on this crossing. Unload something first.
       *[other] The ferry is full: it has { $count } seats on this crossing. Unload something first.
    }
needs-load = The ferry will not leave the near bank empty. Load something first.
would-strand = The ferryman will not leave these together: { $pairs }.
over = This round is over. Play again, or take a new puzzle.
too-many-trips = A round may take { $most_trips } trips at most. Start again.
unknown = That is not a move in this game, so nothing changed.
opening = Press an item to load it, and the ferry to cast off.
warning-long = Warning: { $count } pairs would be left together, including { $pairs }.
safe = No pair on the notice would be left together.
counters-budget = { $used } of { $budget } crossings used, shortest from here { $shortest }.
tide-next =
    { $count ->
        [one] Tide: { $count } seat now, then { $then }, repeating.
       *[other] Tide: { $count } seats now, then { $then }, repeating.
    }
dead-end = Dead end: no route is left from here.
crossed =
    { $side ->
        [near] Crossed to the near bank with { $items }.
       *[far] Crossed to the far bank with { $items }.
    }
crossed-empty =
    { $side ->
        [near] Crossed to the near bank empty.
       *[far] Crossed to the far bank empty.
    }
position =
    { $side ->
        [near] { position-near }
       *[far] { position-far }
    }
position-near =
    Near bank: { $near }.
    Ferry, at the near bank: { $ferry }.
    Far bank: { $far }.
position-far =
    Near bank: { $near }.
    Ferry, at the far bank: { $ferry }.
    Far bank: { $far }.
warning-pairs =
    { $side ->
        [near]
            { $count ->
                [one] Warning: { $pairs } would be left together on the near bank.
               *[other] Warning: these would be left together on the near bank: { $pairs }.
            }
       *[far]
            { $count ->
                [one] Warning: { $pairs } would be left together on the far bank.
               *[other] Warning: these would be left together on the far bank: { $pairs }.
            }
    }
warning-opening = Load something first. An empty ferry would leave together: { $pairs }.
counters =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minute used, par { $par }.
               *[other] { $count } minutes used, par { $par }.
            }
        [trips]
            { $count ->
                [one] { $count } trip, par { $par }.
               *[other] { $count } trips, par { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } crossing, par { $par }.
               *[other] { $count } crossings, par { $par }.
            }
    }
party-empty = Load someone who can row: they have an oar.
party-safe = This crossing keeps every rule.
party-weight = The load weighs { $weight } of { $limit }.
party-minutes =
    { $count ->
        [one] It takes { $count } minute.
       *[other] It takes { $count } minutes.
    }
practising = This is practice, from the position that you chose. Nothing is recorded.
opening-party = Press a traveller to load them, and the ferry to cast off.
