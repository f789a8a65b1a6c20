## The Voyage's chapters.

chapter-back = Carrying back
chapter-back-idea = Sometimes you must bring something back. From stage 2, leaving a pair together loses the round.
chapter-budget = The budget
chapter-budget-idea = You have only four crossings to spare. Watch “shortest from here”.
chapter-tide = The tide
chapter-tide-idea = The seats change from crossing to crossing. Save the wide ones.
chapter-hidden = The hidden pair
chapter-hidden-idea = One pair is kept from you until you run into it.
chapter-rowers = Who rows?
chapter-rowers-idea = There is no ferryman now, so someone must row back.
chapter-keepers = Keepers
chapter-keepers-idea = Some behave only while their keeper is watching.
chapter-numbers = Numbers
chapter-numbers-idea = It is not who is together, but how many.
chapter-weight = Weight
chapter-weight-idea = The light ones make the shuttle.
chapter-time = Time
chapter-time-idea = Count minutes, not crossings.
chapter-sea = The open sea
chapter-sea-idea = The hardest that we have.

## Marks.

stage-won = won
stage-par = won at par

## Making a set.

ladder-mixed = A mix of games
set-title = Title, if you like
set-game = Game
set-count = Puzzles
set-puzzles = Links to puzzles, one on each line
set-line = Line { $line }: { $cause }
set-no-link = That is not the link to one puzzle. Open the puzzle, and copy its address.
set-twice = That puzzle is in the list already.
set-too-many = A set holds { $most } puzzles at most.
set-empty = Paste at least one puzzle’s link, or make a ladder.
set-too-long = These puzzles make too long a link. Split them into two sets.
set-broken = This set’s link is cut off or altered. Ask for the whole link again.
stages-onward = Play the next stage
stages-tally-html = <b id="stages-won">{ $won }</b> of { $count } won
stages-key = ✓ won, ★ won at par
voyage-lede = { $count } puzzles, from a first lesson to the hardest. Each chapter brings one idea. Nothing is locked, so start where you like.
set-print = Print the worksheets
set-untitled = A set of puzzles
set-teacher = For the teacher: the link, its QR code and worksheets
set-make = Make a set
set-ready = Your set
set-ready-lede =
    { $count ->
        [one] Your set has { $count } puzzle. Its link holds it, so keep it. Pupils scan the code or open the link.
       *[other] Your set has { $count } puzzles. Its link holds them all, so keep it. Pupils scan the code or open the link.
    }
set-lede = Up to 20 puzzles behind one link, for a class or a friend. Nobody needs an account or gives a name: each pupil’s ticks show on their own screen.
set-from-links = Choose your own
set-make-it = Make the set
set-ladder = Or let us choose
set-ladder-button = Make a ladder, easy to hard
set-no-answers = Leave out the answers
set-answers = Add the answers, at the end
stage-of-set = Set { $number }/{ $count }
stage-of-voyage = Voyage { $number }/{ $count }
