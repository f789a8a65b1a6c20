## The admin. Django's own pages bring their own sentences.
## $status is "pending", "approved" or "rejected". For a note with no verdict it is none of them.

admin-site = River Reckoning admin
admin-home = Home
admin-status-name =
    { $status ->
        [approved] Approved
        [rejected] Rejected
       *[pending] Pending
    }
admin-puzzle = Puzzle
# The last part of a list of names.
admin-more-puzzles = { $count } more
admin-cancel = Cancel
admin-refusal-title = Nothing was changed
admin-action-refused = Nothing was changed. { $reason }
admin-sign-in-changed = Nothing was changed, because the sign-in that your page came from has ended. Any note that you typed is kept, so that you can send it again.

## The list.

admin-puzzles = Puzzles
admin-game = Game
admin-difficulty = Difficulty
admin-hardness-bits = Hardness (bits)
admin-plays = Plays
admin-win-rate = Win rate
admin-helped = Helped
admin-plays-helped = { $share }% of its plays were won with help.
admin-at-par = At par
admin-latest-note = Latest note
admin-approve = Approve
admin-reject = Reject
admin-approve-shapes = Approve all listed of the same shapes
admin-reject-shapes = Reject all listed of the same shapes
admin-filter-game = game
admin-filter-difficulty = difficulty
admin-filter-batch = batch
admin-batch-latest = The latest batch
admin-batch-earlier = An earlier batch
admin-review-count =
    { $count ->
        [one] Review { $count } puzzle
       *[other] Review { $count } puzzles
    }
admin-bad-selection = The selection is not a list of puzzles.
admin-list-note-unsaved = The note below is one that you typed earlier. It goes with your next verdict here, unless you clear it.

## Searching.

admin-search-help = Search by a seed or part of one, or paste any link to a puzzle.
admin-search = Search
admin-search-count =
    { $count ->
        [one] { $count } puzzle.
       *[other] { $count } puzzles.
    }
admin-search-show-all = Show all { $count }
admin-found-heading =
    { $count ->
        [1] The puzzle that this names
       *[other] What this seed gives on each level
    }
admin-found-as =
    { $status ->
        [approved] Approved, as { $puzzle }
        [rejected] Rejected, as { $puzzle }
       *[pending] Pending, as { $puzzle }
    }
admin-found-add = List it
admin-found-may-not-add = Not listed. Listing it takes the permission to add puzzles.
admin-found-added = { $puzzle } is listed.
admin-search-not-dealt = That puzzle is not dealt from a seed, so it is never listed or reviewed.
admin-search-needs-date = That link gives each player the daily of their own date. Add the date, as in daily/{ $day }.
admin-search-needs-seed = That link deals a new puzzle each time. Ask for the link with the seed.

## Deleting.

admin-delete = Delete
admin-delete-title = Delete from the list
admin-delete-question = This takes { $puzzles } off the list, and cannot be undone. Players’ links will still work.
admin-delete-loses-verdicts =
    { $count ->
        [one] The verdicts and notes on { $count } puzzle go too:
       *[other] The verdicts and notes on { $count } puzzles go too:
    }
admin-delete-button =
    { $count ->
        [one] Delete { $count } puzzle
       *[other] Delete { $count } puzzles
    }
admin-deleted =
    { $count ->
        [one] Deleted { $count } puzzle.
       *[other] Deleted { $count } puzzles.
    }
admin-undeletable-rejected = { $puzzle } cannot be deleted while it is rejected, since it would then be dealt again.
admin-undeletable-daily = { $puzzle } cannot be deleted, since it is the daily for { $day }.
admin-undeletable-more = { $count } more cannot be deleted, for the same reasons.
admin-delete-outdated = Nothing was deleted, since something changed after you were asked. Here it is as it stands.

## Generating.

admin-generate-title = Generate puzzles
admin-generate = Generate
admin-generate-count = Count
admin-generate-difficulty-help = River Cross has only one.
admin-generated =
    { $count ->
        [one] Listed { $count } new puzzle for { $level }.
       *[other] Listed { $count } new puzzles for { $level }.
    }
admin-generated-last =
    { $count ->
        [one] Listed { $count } new puzzle for { $level }. The level is exhausted: all { $total } of its layouts are listed.
       *[other] Listed { $count } new puzzles for { $level }. The level is exhausted: all { $total } of its layouts are listed.
    }

## A puzzle's facts.

admin-graph-label = The forbidden pairs
admin-graph-hidden-pair = Hidden (dashed): { $pair }.
admin-par = Par
admin-tide = Tide
admin-hardness = Hardness
admin-board-label = The puzzle as the player sees it
admin-par-compared = { $par }, where { $usual } is usual
admin-hardness-compared = { $bits } bits, where { $usual } is usual
admin-hardness-rank = Harder than { $share }% of its level
admin-plays-compared = { $count }: { $won }% won, { $at_par }% at par. On its level, { $usual }% are won.
admin-best-routes = Best routes
admin-dead-ends = Dead ends
admin-dead-ends-share = { $dead } of { $reachable } reachable positions
admin-hidden-pair = Hidden pair
admin-hidden-idle = Does not change par
admin-hidden-matters = Changes par, from { $par }
admin-same-shape = Same shape
admin-same-shape-count = { $count } listed
admin-play = Play it
admin-play-in-new-tab = Play it in a new tab
admin-rules = Rules
admin-padded = Padded: it is long only because it waits for the tide. Even if approved, it is dealt last, when a player has no other new puzzle left.
admin-route-heading = A best route
admin-status = Status
# In the notation of Django's date filter, like the other formats.
admin-time-format = j M Y, H:i T
admin-history = History

## The desk.

admin-note = Note
admin-note-unsaved = Note (not saved yet)
admin-note-missing = Type a note first.
admin-whole-shape = Apply to all { $count } listed of this shape
admin-mark-pending = Mark as pending
admin-bar-label = Verdict
admin-skip = Skip
admin-back = Back
admin-queue-left = { $count } left
admin-shortcuts-switch = Use single-letter keys
admin-save-note = Save the note
admin-make-daily = Make it a daily
admin-queue-empty = No more puzzles wait in this list.
admin-queue-taken =
    { $count ->
        [one] { $count } more puzzle waits in this list, but another reviewer has it open.
       *[other] { $count } more puzzles wait in this list, but other reviewers have them open.
    }
admin-also-open = This puzzle is also open in another browser, at the desk of { $reviewers }.
admin-gone-title = Not on the list
admin-gone = This puzzle is not listed. Someone may have deleted it.
admin-gone-next = Review the next

## Verdicts, and undoing them.

admin-verdicts-label = Verdicts and notes, the latest first
admin-verdict-by =
    { $status ->
        [approved] Approved, by { $reviewer } on { $when }
        [rejected] Rejected, by { $reviewer } on { $when }
        [pending] Pending, by { $reviewer } on { $when }
       *[note] Note by { $reviewer } on { $when }
    }
admin-verdict-yielded =
    { $status ->
        [approved] { $reviewer } would have approved it on { $when }, but kept its status
        [rejected] { $reviewer } would have rejected it on { $when }, but kept its status
       *[pending] { $reviewer } would have marked it as pending on { $when }, but kept its status
    }
admin-last-verdict =
    { $status ->
        [approved] You approved { $puzzles }.
        [rejected] You rejected { $puzzles }.
        [pending] You marked { $puzzles } as pending.
       *[note] You saved a note on { $puzzles }.
    }
admin-last-yielded = You kept the status of { $puzzles }.
admin-same-verdict = Someone had just given { $puzzles } the same verdict. Yours is stored beside theirs.
admin-undo = Undo
admin-undo-verdict =
    { $count ->
        [1] Undo
       *[other] Undo on all { $count }
    }
admin-undone = Undid the verdict on { $puzzles }.
admin-undone-by = Undone by { $reviewer }
admin-nothing-to-undo = That verdict is already undone, or its puzzles are deleted.
admin-other-verdict-stands =
    { $count ->
        [1] { $puzzles } keeps its status, by another verdict.
       *[other] { $puzzles } keep their statuses, by other verdicts.
    }
admin-still-daily = { $puzzle } is still the daily for { $day }.
admin-last-puzzle = Nothing was rejected: { $level } must keep at least one puzzle to deal, so its last cannot be rejected.

## Lines in a puzzle's history.

admin-log-verdict =
    { $status ->
        [approved] Marked approved. { $note }
        [rejected] Marked rejected. { $note }
        [pending] Marked pending. { $note }
       *[note] Saved a note. { $note }
    }
admin-log-yielded = Disagreed, but kept the status. { $note }
admin-log-undone = Undid a verdict by { $reviewer }.
admin-log-listed = Listed from a search.

## A verdict that would overrule another.

admin-clash-title = Overrule another verdict?
admin-clash =
    { $count ->
        [one] Nothing has changed yet. { $count } puzzle has a verdict or a note that you may not have seen:
       *[other] Nothing has changed yet. { $count } puzzles have verdicts or notes that you may not have seen:
    }
admin-clash-stored-either-way = Whether you keep or overrule, every verdict and note stays on record, under its reviewer's name.
admin-your-note = Your note: { $note }
admin-clash-keep =
    { $others ->
        [0] Keep what is there
        [1] Keep what is there, and judge the other one
       *[other] Keep what is there, and judge the other { $others }
    }
admin-clash-overrule =
    { $status ->
        [approved] Overrule, and approve
        [rejected] Overrule, and reject
       *[pending] Overrule, and mark as pending
    }
admin-status-kept = Made no change to the status of { $puzzles }. Your verdict is on record.

## Dailies.

admin-dailies = Dailies
admin-replacements = Replacements
admin-day = Day
admin-day-format = D j M Y
admin-short-day-format = D j M
admin-level = Level
admin-day-replace = Replace
admin-day-replaced-by = Replaced by { $puzzle }
admin-day-begun = That date has begun somewhere, so its puzzle is fixed.
admin-day-out-of-range = Choose a date from { $first } to { $last }.
admin-day-taken = That day is already replaced, by { $puzzle }. Change it from the calendar.
admin-day-change = Change
admin-day-fixed = Fixed
admin-day-repeats = Same shape as { $day }
admin-measures = Par { $par }, { $bits } bits
admin-earlier-weeks = Earlier
admin-later-weeks = Later
admin-daily-add = Replace another day
admin-daily-title = Replace a daily
admin-daily-changed = Since this page was opened, the replacement has become { $puzzle } on { $day }. Save again to overwrite that.
admin-daily-delete-question = { $puzzle } will no longer be the daily for { $day }, which gets its scheduled puzzle back.
admin-daily-not-deleted = Nothing was deleted, since the replacement has become { $puzzle } on { $day } after you were asked.
admin-daily-repeat-warning = { $puzzle } has the same shape as the daily for { $days }. Players may know it.
admin-daily-help = The link or seed of an approved puzzle. The box suggests those that have not been a daily.
admin-daily-any-level = Whichever lists it
admin-daily-level-help = Needed only for a bare seed that is not the listed one.
admin-daily-needs-level = That seed names { $puzzles }. Choose a level.
admin-daily-unapproved =
    { $status ->
        [rejected] { $puzzle } is rejected. Approve it first.
       *[pending] { $puzzle } is pending. Approve it first.
    }
admin-daily-unlisted = No listed puzzle has that link or seed. List it and approve it first.
admin-daily-search-link = Find it in the list

## The front page.

admin-days-caption = Rounds and players a day
admin-rounds = Rounds
admin-players = Players
admin-levels-caption = Wins by level, in first rounds
admin-dailies-caption = The dailies, in first rounds
admin-surprises-caption = Where hardness and win rates disagree most
admin-surprise-harder = Harder than measured
admin-surprise-easier = Easier than measured
admin-no-surprises = Nowhere yet. This compares the listed puzzles of a level that have { $count } plays or more.
