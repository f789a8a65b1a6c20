## The form that makes a set.

set-make = Make a set
set-lede = Up to 20 puzzles behind one link, for a class or a friend. Nobody needs an account or gives a name: each pupil’s ticks show on their own screen.
set-edit-lede = A changed set gets a new link and QR code. The old ones still open the set as it was.
set-title-label = Title, if you like
set-links-heading = Choose your own
set-puzzles-label = Links to puzzles or sets, one on each line
set-make-button = Make the set
ladder-heading = Or let us choose
ladder-game-label = Game
ladder-mixed = A mix of games
ladder-count-label = Puzzles
ladder-button = Make a ladder, easy to hard
ladder-hint = Any links above stay in the set, and the ladder follows them.

## What is wrong with it.

set-line-error = Line { $line }: { $cause }
set-no-link = That is not the link to one puzzle. Open the puzzle, and copy its address.
set-heading-or-seed = That could be a heading, or the puzzle with the seed “{ $seed }”. Paste the puzzle’s link, or delete the line.
set-twice = That puzzle is in the list already.
set-too-many = A set holds { $most } puzzles at most.
set-too-many-lines = The list can have { $most } lines at most.
set-empty = Paste at least one puzzle’s link, or make a ladder.
set-too-long = These puzzles make too long a link. Split them into two sets.
set-list-too-long = The list can have { $most } characters at most.
set-title-too-long = The title can have { $most } characters at most.
ladder-no-room =
    { $count ->
        [0] A set holds { $most } puzzles at most, and your links fill it.
       *[other] A set holds { $most } puzzles at most, and your links leave room for { $count } more.
    }
set-link-broken = This set’s link is cut off or altered. Ask for the whole link again.

## A made set.

set-untitled = A set of puzzles
set-made-heading = Your set
set-made-lede =
    { $count ->
        [one] Your set has { $count } puzzle. Its link holds it, so keep the link or bookmark this page.
       *[other] Your set has { $count } puzzles. Its link holds them all, so keep the link or bookmark this page.
    }
set-left-out-note =
    { $count ->
        [one] { $count } line had no link, so it was taken for a heading and left out.
       *[other] { $count } lines had no link, so they were taken for headings and left out.
    }
set-guide-off-note = (without the guide)
set-share-by-code = Pupils scan the code or open the link.
set-share-no-code = This set is too long for a QR code. Send pupils the link, or split it into two sets.
set-print-button = Print the worksheets
set-edit-button = Change the puzzles or title
set-teacher-summary = For the teacher: the link and worksheets
stage-of-set = Set { $number }/{ $count }

## The next pupil at a shared computer.

afresh-offer = Someone else’s work?
afresh-button = Start afresh
afresh-heading = Start this set afresh?
afresh-lede = For the next pupil at a shared computer: the set’s ticks are cleared, and each of its puzzles starts again.
afresh-record-note = This browser’s record keeps every win and its daily streak.
afresh-shared-warning-html = <strong>This record is on other devices too, and the set will start afresh there as well.</strong> To leave them as they are, <a href="{ $link }">unlink this device</a> instead.
afresh-cancel-button = Keep the ticks
afresh-unconfirmed-error = The server has not confirmed it. Check the connection, and try again.
afresh-done-note = Ready for the next pupil.

## A printed set.

set-hide-answers-button = Leave out the answers
set-show-answers-button = Add the answers, at the end
set-print-no-code-note = This set is too long for a QR code, so each sheet’s code opens its puzzle alone, outside the set.
