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

## A list of stages.

set-game = Game
stages-onward = Play the next stage
stages-tally-html = <b id="stages-won">{ $won }</b> of { $count } won
stages-key = ✓ won, ★ won at par
voyage-lede = { $count } puzzles, from a first lesson to the hardest. Each chapter brings one idea. Nothing is locked, so start where you like.
stage-of-voyage = Voyage { $number }/{ $count }
