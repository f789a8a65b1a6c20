## The admin. Django's own pages bring their own sentences.

admin-site = River Reckoning admin
admin-home = Home
admin-pending = Pending
admin-approved = Approved
admin-rejected = Rejected
admin-puzzle = Puzzle
admin-more = { $count } more
admin-cancel = Cancel
admin-refused = Nothing was changed
admin-nothing-changed = Nothing was changed. { $reason }

## The list.

admin-puzzles = Puzzles
admin-game = Game
admin-difficulty = Difficulty
admin-hardness-bits = Hardness (bits)
admin-plays = Plays
admin-win-rate = Win rate
admin-at-par = At par
admin-approve = Approve
admin-reject = Reject
admin-approve-shapes = Approve all listed of the same shapes
admin-reject-shapes = Reject all listed of the same shapes
admin-by-game = game
admin-by-difficulty = difficulty
admin-by-batch = batch
admin-latest = The latest batch
admin-earlier = An earlier batch
admin-review-count =
    { $count ->
        [one] Review { $count } puzzle
       *[other] Review { $count } puzzles
    }
admin-bad-selection = The selection is not a list of puzzles.

## Searching.

admin-search-help = Search by a seed or part of one, or paste any link to a puzzle.
admin-search = Search
admin-results =
    { $count ->
        [one] { $count } puzzle.
       *[other] { $count } puzzles.
    }
admin-show-all = Show all { $count }
admin-found =
    { $count ->
        [one] The puzzle that this names
       *[other] What this seed gives on each level
    }
admin-found-pending = Pending, as { $puzzle }
admin-found-approved = Approved, as { $puzzle }
admin-found-rejected = Rejected, as { $puzzle }
admin-list-it = List it
admin-cannot-list = Not listed. Listing it takes the permission to add puzzles.
admin-listed = { $puzzle } is listed.
admin-not-dealt = That puzzle is not dealt from a seed, so it is never listed or reviewed.
admin-which-daily = That link gives each player the daily of their own date. Add the date, as in daily/{ $day }.
admin-no-seed = That link deals a new puzzle each time. Ask for the link with the seed.

## Deleting.

admin-delete = Delete
admin-delete-selected = Delete
admin-delete-title = Delete from the list
admin-delete-going = This takes { $puzzles } off the list, and cannot be undone. Links to them will still work.
admin-delete-judged =
    { $count ->
        [one] One has a verdict or a note, which goes too.
       *[other] { $count } of them have a verdict or a note, which goes too.
    }
admin-delete-count =
    { $count ->
        [one] Delete { $count } puzzle
       *[other] Delete { $count } puzzles
    }
admin-deleted =
    { $count ->
        [one] Deleted { $count } puzzle.
       *[other] Deleted { $count } puzzles.
    }
admin-stays-rejected = { $puzzle } cannot be deleted while it is rejected, since it would then be dealt again.
admin-stays-daily = { $puzzle } cannot be deleted, since it is the daily for { $day }.
admin-more-stay = { $count } more cannot be deleted, for the same reasons.
admin-selection-changed = Nothing was deleted, since the selection changed after you were asked. Here it is as it stands.

## Generating.

admin-generate-title = Generate puzzles
admin-generate = Generate
admin-count = Count
admin-one-difficulty = River Cross has only one.
admin-generated =
    { $count ->
        [one] Listed { $count } new puzzle for { $level }.
       *[other] Listed { $count } new puzzles for { $level }.
    }
admin-exhausted = The level is exhausted: all { $count } of its layouts are listed.

## A puzzle's facts.

admin-graph = The forbidden pairs
admin-hidden-dashed = Hidden (dashed): { $pair }.
admin-par = Par
admin-tide = Tide
admin-hardness = Hardness
admin-board = The puzzle as the player sees it
admin-par-compared = { $par }, where { $usual } is usual
admin-hardness-compared = { $bits } bits, where { $usual } is usual
admin-harder-than = Harder than { $share }% of its level
admin-played = { $count }: { $won }% won, { $at_par }% at par. On its level, { $usual }% are won.
admin-routes = Best routes
admin-dead-ends = Dead ends
admin-dead-of = { $dead } of { $reachable } reachable positions
admin-hidden = Hidden pair
admin-hidden-idle = Does not change par
admin-hidden-matters = Changes par, from { $par }
admin-same-shape = Same shape
admin-shape-count = { $count } listed
admin-play = Play it
admin-rules = Rules
admin-rowers = Who can row: { $items }.
admin-padded = Padded: it is long only because it waits for the tide. If approved, it is dealt last.
admin-route = A best route
admin-status = Status
admin-judged-by = { $status }, by { $reviewer } on { $when }
admin-time-format = j M Y, H:i T
admin-history = History
admin-note = Note

## Verdicts.

admin-whole-shape = Apply to all { $count } listed of this shape
admin-mark-pending = Mark as pending
admin-bar = Verdict
admin-skip = Skip
admin-back = Back
admin-left = { $count } left
admin-keys = Use single-letter keys
admin-save-note = Save the note
admin-make-daily = Make it a daily
admin-queue-empty = No more puzzles wait in this list.
admin-gone-title = Not on the list
admin-gone = This puzzle is not listed. Someone may have deleted it.
admin-carry-on = Review the next
admin-you-approved = You approved { $puzzles }.
admin-you-rejected = You rejected { $puzzles }.
admin-you-pending = You marked { $puzzles } as pending.
admin-log-approved = Marked approved. { $note }
admin-log-rejected = Marked rejected. { $note }
admin-log-pending = Marked pending. { $note }
admin-log-undone = Undid a verdict.
admin-log-listed = Listed from a search.
admin-you-noted = You changed the note on { $puzzles }.
admin-undo = Undo
admin-undo-standing =
    { $count ->
        [one] Undo this verdict
       *[other] Undo this verdict, on all { $count } puzzles
    }
admin-undone = Undid the verdict on { $puzzles }.
admin-already-undone = That verdict is already undone.
admin-not-undone =
    { $count ->
        [one] { $count } puzzle was judged again or deleted since, and stays as it is.
       *[other] { $count } puzzles were judged again or deleted since, and stay as they are.
    }
admin-still-daily = { $puzzle } is still the daily for { $day }.
admin-last-puzzle = Nothing was rejected: { $level } must keep at least one puzzle to deal, so its last cannot be rejected.

## A verdict that would replace another.

admin-clash-title = Replace what you have not seen?
admin-clash-approved =
    { $count ->
        [one] Nothing has changed yet. Approving would replace a verdict or note that your page did not show.
       *[other] Nothing has changed yet. Approving would replace { $count } verdicts or notes that your page did not show.
    }
admin-clash-rejected =
    { $count ->
        [one] Nothing has changed yet. Rejecting would replace a verdict or note that your page did not show.
       *[other] Nothing has changed yet. Rejecting would replace { $count } verdicts or notes that your page did not show.
    }
admin-clash-pending =
    { $count ->
        [one] Nothing has changed yet. Marking as pending would replace a verdict or note that your page did not show.
       *[other] Nothing has changed yet. Marking as pending would replace { $count } verdicts or notes that your page did not show.
    }
admin-your-note = Your note: { $note }
admin-keep = Keep what is there
admin-keep-and-judge =
    { $count ->
        [one] Keep what is there, and judge the other one
       *[other] Keep what is there, and judge the other { $count }
    }
admin-overrule =
    { $count ->
        [one] Replace it
       *[other] Replace all { $count }
    }
admin-left-alone = Made no change to { $puzzles }.
admin-already-judged = Someone else had just given { $puzzles } the same verdict.

## Dailies.

admin-dailies = Dailies
admin-replacements = Replacements
admin-day = Day
admin-day-format = D j M Y
admin-level = Level
admin-replace = Replace
admin-replaced-by = Replaced by { $puzzle }
admin-day-begun = That date has begun somewhere, so its puzzle is fixed.
admin-day-span = Choose a date from { $first } to { $last }.
admin-daily-changed = Since this page was opened, the replacement has become { $puzzle } on { $day }. Save again to overwrite that.
admin-day-taken = That day is already replaced, by { $puzzle }. Change it from the calendar.
admin-short-day-format = D j M
admin-measures = Par { $par }, { $bits } bits
admin-earlier-weeks = Earlier
admin-later-weeks = Later
admin-replace-any = Replace another day
admin-change = Change
admin-fixed = Fixed
admin-repeats = Same shape as { $day }
admin-repeat-warning = { $puzzle } has the same shape as the daily for { $days }. Players may know it.
admin-replacement = Replace a daily
admin-daily-help = The link or seed of an approved puzzle. The box suggests those that have not been a daily.
admin-any-level = Whichever lists it
admin-level-help = Needed only for a bare seed that is not the listed one.
admin-which-level = That seed names { $puzzles }. Choose a level.
admin-daily-pending = { $puzzle } is pending. Approve it first.
admin-daily-rejected = { $puzzle } is rejected. Approve it first.
admin-daily-unlisted = No listed puzzle has that link or seed. List it and approve it first.
admin-find = Find it in the list

## The front page.

admin-by-day = Rounds and players a day
admin-rounds = Rounds
admin-players = Players
admin-by-level = Wins by level, in first rounds
admin-by-daily = The dailies, in first rounds
admin-surprises = Where hardness and win rates disagree most
admin-plays-harder = Harder than measured
admin-plays-easier = Easier than measured
admin-no-surprises = Nowhere yet. This compares the listed puzzles of a level that have { $count } plays or more.
