counter-budget-html = <b><span id="crossings">{ $used }</span> of <span id="budget">{ $budget }</span></b> crossings
scene-label = The river
waiting-for-server = Waiting for the server…
cast-off-risky = A wrong load can lose
cast-off-too-soon = Not yet
cast-off-unwarned = The ferry stayed, since this crossing can lose the round. Look, then cast off.
pair-and = and
share-done = Copied
share-copied = Copied. Paste it anywhere.
share-selected = The text is selected. Copy it to share.
review-link = Review
spoiler = (shows the hidden pair)
play-preview = Ferry all { $count } items across the river without leaving a forbidden pair alone. Can you make par?
counter-shortest-label = shortest from here
tide-heading = Tide
notice-hidden-pair = One pair is hidden
new-puzzle-button = New puzzle
give-up-button = Give up
cancel-button = No, play on
position-heading = The position
position-button = Read the position
share-heading = Share this puzzle
share-button = Share
worksheet-link = Print a worksheet
workshop-copy-link = Edit a copy
keys-help-html = With focus on the board: <kbd>←</kbd> <kbd>→</kbd> move · <kbd>Enter</kbd> or an item’s letter or number chooses it · <kbd>↑</kbd> <kbd>↓</kbd> cross · <kbd>Esc</kbd> clears the choice · <kbd>P</kbd> reads the position · <kbd>N</kbd> has a screen reader read the notice
party-preview = Get all { $count } travellers across the river without breaking a rule. Can you make par?
counter-minutes = min
tag-weight = weight
tag-minutes = minutes
tide-repeats = repeats
can-row = can row
review-last = Review the last round
practice-banner = Practice: not recorded.
intro-party = Get all { $count } travellers across without breaking a rule.
intro = Ferry all { $count } items across, leaving no listed pair together.
intro-seats =
    { $craft ->
        [bridge] The bridge bears { $count } at a time.
       *[ferry]
            { $count ->
                [one] The ferry has { $count } seat.
               *[other] The ferry has { $count } seats.
            }
    }
intro-keys = The first link goes to the board. Right moves on, Enter chooses, Up crosses. N reads the notice.
intro-island-keys = Of two landings, Up takes the further, and Down the nearer.
intro-device = Get everyone across, as the notice allows.
landing = After the crossing:
skip-to-board = Skip to the board
sound = Sound
down-holds = That load would lose the round, so Down does not cast off. Up does.
