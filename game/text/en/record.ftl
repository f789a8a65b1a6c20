## How a first round ended.

ending-won = Won
ending-helped = Won with help
ending-stranded = Left a pair together
ending-short = Ran out of crossings
ending-stuck = Got stuck
ending-gave-up = Gave up
ending-restarted = Started again
record-win =
    { $count ->
        [one] { $count } crossing, attempt { $attempt }
       *[other] { $count } crossings, attempt { $attempt }
    }
record-win-helped =
    { $count ->
        [one] { $count } crossing with help, attempt { $attempt }
       *[other] { $count } crossings with help, attempt { $attempt }
    }
archive-title = Past dailies
record-title = Your record
archive-lede-html = One puzzle a day, the same for everybody, harder as the week goes on. Only a round begun on the day itself adds to <a href="{ $link }">your streak</a>.
erase-heading = Erase your record?
erase-lede = Your results, your streak and your saved rounds will be deleted for good.
erase-shared-warning = This record is shared with another device, and will be erased there too.
erase-maybe-shared-note = If you have joined another device to this record, it will be erased there too.
erase-unlink-offer-html = To take it off this device only, <a href="{ $link }">unlink this device</a>.
erase-cancel-button = Keep it
erase-confirm-button = Yes, erase it
erase-unconfirmed-error = The server did not confirm it, so your record may still be there. Nothing on this device was deleted. Try again when you are online.
unlink-heading = Unlink this device?
unlink-lede = This device will forget your record and start afresh. Your other devices keep all of it, with what you played here.
unlink-caution = Go on only if another device still has the record. Without one, you cannot open it again.
unlink-alone-warning = No other device is known to have this record. Without one, you cannot open it again.
unlink-cancel-button = Stay linked
unlink-confirm-button = Yes, unlink it
unlink-unconfirmed-error = The server did not confirm it, so this device may still be linked. Nothing on it was deleted. Try again when you are online.
record-unlinked-note = This device is unlinked. Your record stays on your other devices.
record-erased-elsewhere-note = Your record was erased on another device, so this one has started afresh.
record-shared-note = This record is shared with another device.
record-unlink-button = Unlink this device
record-erased-note = Your record and your saved rounds are erased.
record-upload-waiting-note = Rounds that you played on this device have not reached the server yet, so they are not counted here. They are kept, and will be sent when it takes them.
record-played = Played
record-won = Won
record-at-par = At par
record-streak = Streak
record-best-streak = Best streak
record-counting-note = Each puzzle counts once, and “at par” counts first rounds only. A streak is a run of dailies, each won in a round begun on its own date.
record-latest-heading = Latest puzzles
record-puzzle = Puzzle
record-first-round = First round
record-first-win = First win
record-won-at-par = Won at par
record-not-yet = Not yet
record-storage-heading = What is kept
record-storage-note = A cookie in this browser holds a random id, and your results are stored under it. Both last a year from your last move.
record-erase-button = Erase my record

## Moving a record.

move-own = That is this device’s own code. Enter it on the other device.
move-wrong = That code is wrong, used or expired. Check it, or get a new one on the other device.

## Results by game.

section-daily = Dailies
section-classic = The classics
section-workshop = Workshop puzzles
move-title = Play on another device
move-yours = This device’s code
move-how = On the other device, scan the square, or open this page and enter the code. It works once, in the next { $count } minutes. Whoever uses it shares your record.
move-nothing = This device has no record yet. Open this page on the device that has one, to get its code.
move-enter = Have a code from another device?
move-code = Code
move-go = Go on
join-title = Join the two records?
join-lede = Both devices will then play as one player, with every win and streak day of each. You can unlink a device later, but the records cannot be split again, so go on only if the code is your own.
join-ours = This device: { $played } played, { $won } won.
join-theirs = The other device: { $played } played, { $won } won.
join-yes = Yes, join them
join-no = No, keep them apart
joined-heading = Already joined
joined-lede = That code has done its work, and this device has the record.

## How a daily went.

day-par = At par, on the day
day-won = Won on the day
day-par-late = At par, on another day
day-won-late = Won on another day
day-tried = Tried
record-joined = The two records are now one, on both devices.
calendar-key = ★ at par, ✓ won, · tried. A green day counts for your streak.
record-by-game = By game

## Refusals.

too-many-puzzles = You have begun a great many new puzzles in a short time. Wait a minute before you begin this one. Your rounds and your record are safe.
upload-erased = This record was erased on another device. Send only the rounds that were played since.
