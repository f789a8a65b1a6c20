## How a first round ended.

ending-won = Won
ending-stranded = Left a pair together
ending-short = Ran out of crossings
ending-stuck = Got stuck
ending-gave-up = Gave up
ending-restarted = Started again
record-win =
    { $count ->
        [one] { $count } trip, attempt { $attempt }
       *[other] { $count } trips, attempt { $attempt }
    }
archive-title = Past dailies
record-title = Your record
archive-lede-html = One puzzle a day, the same for everybody, harder as the week goes on. Only a round begun on the day itself adds to <a href="{ $link }">your streak</a>.
erase-heading = Erase your record?
erase-lede = Your results, your streak and your saved rounds will be deleted for good.
erase-cancel-button = Keep it
erase-confirm-button = Yes, erase it
erase-unconfirmed-error = The server did not confirm it, so your record may still be there. Nothing on this device was deleted. Try again when you are online.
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
join-lede = Both devices will then play as one player, with every win and streak day of each. It cannot be undone, so go on only if the code is your own.
join-ours = This device: { $played } played, { $won } won.
join-theirs = The other device: { $played } played, { $won } won.
join-yes = Yes, join them
join-no = No, keep them apart

## How a daily went.

day-par = At par, on the day
day-won = Won on the day
day-par-late = At par, on another day
day-won-late = Won on another day
day-tried = Tried
record-joined = The two records are now one, on both devices.
calendar-key = ★ at par, ✓ won, · tried. A green day counts for your streak.
record-by-game = By game
