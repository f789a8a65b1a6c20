### What an action did, and how things stand. An event's kind is its sentence's key.
### $side is where the ferry lies, and $unit is what the round is counted in.

loaded =
    { $craft ->
        [bridge] Sent { $items } onto the bridge.
       *[ferry] Loaded { $items }.
    }
unloaded =
    { $craft ->
        [bridge] Took { $items } off the bridge.
       *[ferry] Unloaded { $items }.
    }
cleared =
    { $craft ->
        [bridge] Cleared the bridge.
       *[ferry] Emptied the ferry.
    }
empty =
    { $craft ->
        [bridge] Nobody is on the bridge.
       *[ferry] The ferry is already empty.
    }
turned-back = Turned back! You found the hidden pair: { $pairs }. The trip counts as a crossing.
restarted =
    { $starts_far ->
        [0] Everything is back on the near bank. Attempt { $attempt }.
       *[other] Everyone is back where they began. Attempt { $attempt }.
    }
gave-up = The round is over.
ask-restart = Start again? This attempt will end unfinished.
ask-give-up = Give up? This attempt will end unfinished.
cancel-restart = Playing on.
cancel-give-up = Playing on.
wrong-bank =
    { $craft ->
        [bridge] You cannot choose { $items }: the torch is at the other bank.
       *[ferry]
            { $island ->
                [none] You cannot load { $items }: the ferry is at the other bank.
               *[other] You cannot load { $items }: the ferry is at another landing.
            }
    }
full =
    { $craft ->
        [bridge] The bridge bears only { $count } at a time. Take someone off first.
       *[ferry]
            { $count ->
                [one] The ferry is full: it has { $count } seat on this crossing. Unload something first.
               *[other] The ferry is full: it has { $count } seats on this crossing. Unload something first.
            }
    }
needs-load = The ferry will not leave the near bank empty. Load something first.
would-strand = The ferryman will not leave these together: { $pairs }.
over = This round is over. Play again, or take a new puzzle.
too-many-trips = A round may take { $most_trips } crossings at most. Start again.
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
        [island] Crossed to the island with { $items }.
       *[far] Crossed to the far bank with { $items }.
    }
crossed-empty =
    { $side ->
        [near] Crossed to the near bank empty.
       *[far] Crossed to the far bank empty.
    }
position =
    Near bank: { $near }.
    { $side ->
        [near] Ferry, at the near bank: { $ferry }.
       *[far] Ferry, at the far bank: { $ferry }.
    }
    Far bank: { $far }.
position-with-bridge =
    Near bank: { $near }.
    { $side ->
        [near] Bridge, with the torch at the near bank: { $ferry }.
       *[far] Bridge, with the torch at the far bank: { $ferry }.
    }
    Far bank: { $far }.
position-with-island =
    Near bank: { $near }.
    Island: { $island }.
    Far bank: { $far }.
    { $side ->
        [near] Ferry, at the near bank: { $ferry }.
        [island] Ferry, at the island: { $ferry }.
       *[far] Ferry, at the far bank: { $ferry }.
    }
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
       *[crossings]
            { $count ->
                [one] { $count } crossing, par { $par }.
               *[other] { $count } crossings, par { $par }.
            }
    }
opening-pairs = Load something: every pair is at risk.
party-empty =
    { $craft ->
        [bridge] Choose who takes the torch.
       *[ferry] Load someone with an oar.
    }
# $count is how many landings are on offer.
party-safe =
    { $count ->
        [1] This crossing keeps every rule.
       *[other] Either landing keeps every rule.
    }
landing-safe =
    { $landing ->
        [near] The near bank is safe.
        [island] The island is safe.
       *[far] The far bank is safe.
    }
party-weight = The load weighs { $weight } of { $limit }.
party-minutes =
    { $count ->
        [one] It takes { $count } minute.
       *[other] It takes { $count } minutes.
    }
practising = This is practice, from the position that you chose. Nothing is recorded.
opening-party =
    { $craft ->
        [bridge] Press a traveller to put them on the bridge, then press Cross.
       *[ferry] Press a traveller to load them, and the ferry to cast off.
    }
