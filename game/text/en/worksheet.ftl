## Worksheets.

qr-code = QR code
sheet-goal = Ferry everything from the near bank to the far bank. Each crossing carries no more items than it has seats, and the ferryman needs none.
sheet-empty-either = The ferry may cross empty either way.
sheet-empty-back = The ferry may come back empty, but never go over empty.
sheet-par =
    { $count ->
        [one] It can be done in { $count } crossing.
       *[other] It can be done in { $count } crossings.
    }
sheet-budget =
    { $count ->
        [one] It can be done in { $count } crossing, and you may use { $budget }.
       *[other] It can be done in { $count } crossings, and you may use { $budget }.
    }
sheet-title = Worksheet: { $puzzle }
sheet-overleaf = Go on overleaf. The seats repeat: { $tide }.
sheet-print = Print
sheet-hide-answer-button = Leave out the answer
sheet-show-answer-button = Add the answer, on its own page
sheet-play = Play it
sheet-qr-caption = Scan to play it online
sheet-rules = The rules
sheet-key-heading = What the signs mean
sheet-key-marks = ▶ start, ⚑ goal, ⇄ crossings, ★ the best that can be done, ✓ allowed, ✗ not allowed
sheet-place-in-set = Puzzle { $number } of { $count }
sheet-needs-oar = The ferry needs someone with an oar.
sheet-mat =
    { $craft ->
        [bridge] A river with two banks and a bridge, to move the cut-outs on
       *[ferry] A river with two banks and a boat, to move the cut-outs on
    }
sheet-trip = Crossing
sheet-seats =
    { $craft ->
        [bridge] At most
       *[ferry] Seats
    }
sheet-aboard =
    { $craft ->
        [bridge] Who crosses
       *[ferry] Aboard
    }
sheet-cut-outs-heading = Cut these out
sheet-answer = The answer
sheet-goal-party = Get everyone from the near bank to the far bank in the ferry. Everyone aboard takes a seat.
sheet-goal-bridge = Get everyone over the bridge, from the near bank to the far bank.
sheet-goal-two-shores = Get everyone to the bank opposite the one where they start. The ferry starts at the near bank, and may end anywhere. Everyone aboard takes a seat.
sheet-rules-hold = Each rule holds on both banks and aboard, and those who land count at once.
sheet-rules-hold-island = Each rule holds on both banks, on the island and aboard, and those who land count at once.
sheet-mat-island = A river with two banks, an island and a boat, to move the cut-outs on
sheet-lands-at = Lands at
sheet-minutes =
    { $count ->
        [one] It can be done in { $count } minute.
       *[other] It can be done in { $count } minutes.
    }

## A puzzle in pictures.

# $others is joined by "or". It holds on a bank that the ferryman is away from.
sketch-pair = Never leave { $name } with { $others }.
sketch-seats = Seats: { $seats }
sketch-starts-far =
    { $count ->
        [one] On the far bank, { $items } waits to cross to the near bank.
       *[other] On the far bank, { $items } wait to cross to the near bank.
    }
sketch-island-beside = The ferry may go from any landing to any other, and anyone may wait on the island.
sketch-island-between = Every crossing begins or ends at the island, and anyone may wait there.
sketch-bound-near = bound for the near bank
sketch-bound-far = bound for the far bank
