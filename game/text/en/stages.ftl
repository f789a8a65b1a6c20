## The Voyage's chapters.

chapter-shore = Setting out
chapter-shore-idea = A taste of each kind of crossing. With lettered crates, leaving a pair together loses the round.
chapter-rowers = Who rows?
chapter-rowers-idea = With no ferryman, someone must always row back.
chapter-back = Carrying back
chapter-back-idea = Sometimes the troublemaker must come back with you.
chapter-weight = Weight
chapter-weight-idea = The light ones make the shuttle.
chapter-hidden = The hidden pair
chapter-hidden-idea = One pair is kept from you until you run into it.
chapter-budget = Troublemakers
chapter-budget-idea = Find who causes most of the trouble, and plan around them. Crates leave only four crossings to spare.
chapter-time = Time
chapter-time-idea = Count minutes, not crossings.
chapter-keepers = Keepers
chapter-keepers-idea = Some behave only while their keeper is watching.
chapter-shores = Two shores
chapter-shores-idea = Both banks have travellers, so the way back has passengers too.
chapter-tide = The tide
chapter-tide-idea = The seats change from crossing to crossing. Save the wide ones.
chapter-numbers = Numbers
chapter-numbers-idea = It is not who is together, but how many.
chapter-island = The island
chapter-island-idea = When neither bank is safe, there is a third place to wait.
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
