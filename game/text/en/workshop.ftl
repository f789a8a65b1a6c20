workshop-understood = What was understood
workshop-changed = You have changed the puzzle, so it needs a new link.
workshop-new-link = Show the link
workshop-link-holds = The link holds the whole puzzle, so keep it:
workshop-verdict = The verdict
workshop-server-cannot = The server cannot be reached, so this verdict may be out of date.
workshop-make-puzzle = Make a puzzle of your own, then share its link or print it for a class.
workshop-check = Check it
workshop-not-ready = Not ready yet
workshop-questions =
    { $count ->
        [one] One question
       *[other] A few questions
    }

## Verdicts.

verdict-long = Too long to play
verdict-long-why = Par is { $par }, and { $most } is the most. Add a seat.
verdict-solvable = Solvable: par { $par }
verdict-added = The pairs add { $count } crossings. Without them, par would be { $plain }.
verdict-added-nothing = The pairs add no crossings. Without them, par would be { $plain }.
verdict-no-pairs = There are no pairs yet.
verdict-unsolvable = It cannot be solved
verdict-no-start =
    { $count ->
        [one] The first crossing has { $count } seat, and every load leaves a pair behind.
       *[other] The first crossing has { $count } seats, and every load leaves a pair behind.
    }
verdict-stalls = Safe crossings never get more than { $most } of the { $count } items across.
verdict-solvable-minutes =
    { $count ->
        [one] Solvable: par { $count } minute
       *[other] Solvable: par { $count } minutes
    }
verdict-crossings =
    { $count ->
        [one] A best route has { $count } crossing.
       *[other] A best route has { $count } crossings.
    }
verdict-rules-add = Without the rules, par would be { $plain }.
verdict-rules-add-nothing = The rules add nothing to par.
verdict-no-rules = There are no rules yet.
verdict-no-rower = Nobody can row. Tick somebody under “Who can row”.
verdict-broken-start = Rule { $number } is broken before anyone moves.
verdict-too-heavy = Somebody weighs more than the ferry bears.
verdict-no-route = No safe crossings get everyone across.
verdict-drop-rule = It could be solved without rule { $number }.
verdict-more-rowers = It could be solved if everyone could row.
verdict-more-limit = It could be solved if the ferry bore more.
verdict-least =
    { $count ->
        [one] The least capacity that would do is { $count } seat every time.
       *[other] The least capacity that would do is { $count } seats every time.
    }

## The limits.

typed = “{ $text }”
items-too-few = Name at least two items, with commas between them or one on each line.
items-too-many = That is { $count } items, and a puzzle holds { $most } at most.
items-length = { $text } will not do: a name has 1 to { $most } characters.
items-control = A name cannot contain control characters.
items-twice = { $text } is listed twice. Give each item its own name.
seats-unreadable = Give a number of seats from 1 to { $most }, or up to { $longest } such numbers for a tide: 2, 1, 2. Do not count a ferryman.

## The form.

field-items = Items
field-items-hint = Up to 12 names, between commas or one on each line.
field-pairs = Pairs that cannot be left together
field-pairs-hint = Write them like wolf & goat, or wolf eats goat.
field-tide = Seats on the ferry
field-tide-hint = The ferryman needs no seat. One number, or a tide: 2, 1, 2.
field-rules = Rules
field-rules-hint = River Cross has a budget, and a slip loses. River Reckoning refuses a slip.
field-hidden = Hidden pair, if you like
field-hidden-hint = One of the pairs above, under River Reckoning’s rules.
field-rules-travellers = No ferryman: they row themselves
field-rules-hint-travellers = A crossing that breaks a rule is refused. Rules hold on both banks and aboard.
field-tide-hint-travellers = Everyone aboard takes a seat. One number, or a tide: 3, 2.
field-title = Title, if you like
field-title-hint = It is shown on the puzzle’s page, and heads its worksheet.
title-unfit = A title is one line of up to { $most } characters.
example-items = wolf, goat, cabbage
example-pairs =
    wolf & goat
    goat & cabbage
hidden-needs-reckoning = Only River Reckoning’s rules hide a pair.
hidden-not-listed = Hide just one pair, and list it among the pairs too.
pairs-two-ways = { $text } can be read in more than one way. Put double quotes around each name.
pairs-which = { $text } could be more than one of the items. Write the whole name.
pairs-itself = { $text } pairs an item with itself.
pairs-stranger = { $text } is not one of the items. Add it to the items.
pairs-unreadable = { $text } is not one pair. Write two items on each line: wolf & goat.

## Questions about text with two readings.

ask-more = Answer these first, or write one plain entry on each line.
ask-heading = Is { $text } a heading?
ask-heading-yes = Yes, leave it out
ask-heading-no = No, it belongs in the list
ask-remark = Is { $text } an item?
ask-remark-yes = No, leave it out
ask-remark-no = Yes, it is an item
ask-several = Is { $text } one item or two?
ask-several-yes = Separate items
ask-several-no = One item
ask-numbers = Are the numbers { $text } items?
ask-numbers-yes = No, leave them out
ask-numbers-no = Yes, they are items
ask-column = This looks like a table. Which are the items?
ask-column-only = Only { $text }
ask-column-all = All of it
ask-boat = Is { $text } the ferry?
ask-boat-yes = Yes, leave it out
ask-boat-no = No, it is carried across
ask-ferryman = Is { $text } the ferryman?
ask-ferryman-seated = Yes, and I counted the ferryman’s seat
ask-ferryman-standing = Yes, and the seats are all for the others
ask-ferryman-cargo = No, a passenger
ask-spelling = { $text } is not one of the items. Did you mean { $name }?
ask-spelling-yes = Yes, { $name }
ask-spelling-no = No
ask-pairs = { $text } is not one pair. What does it mean?
ask-pairs-two = Does { $text } mean that they cannot be left together?
ask-pairs-these = Keep apart: { $pairs }
ask-pairs-none = It forbids nothing

## Notes on what was understood.

note-heading = { $text } is taken as a heading.
note-column = Only the column { $text } is taken as items.
note-ferryman = { $text } is taken as the ferryman, who needs no seat.
note-quantity = { $text } is one item. For several, give each its own name.
note-wording = { $text } is taken to mean “cannot be left with”.
note-unpaired =
    { $count ->
        [one] { $text } is in no pair. Take it out if it is not an item.
       *[other] { $text } are in no pair. Take out any that is not an item.
    }

## A puzzle with no ferryman.

party-add-rule = Add a rule
party-rule = Rule { $number }
party-choose = Choose a kind…
party-remove = Remove this rule
party-apply = Update the form
party-figures = Weights and minutes
party-figures-hint = Fill a column for everyone, or leave it empty. A crossing takes as long as the slowest aboard.
party-who = Who
figure-weight = Weight
figure-minutes = Minutes
party-weight-of = Weight of { $name }
party-minutes-of = Minutes for { $name }
party-limit = The most that the ferry bears
kind-apart = Apart: never in one place
kind-outnumbered = Never outnumbered
kind-lonely = Lonely: never all alone
kind-quarrel = Quarrel: never just the two
kind-feud = Feud: never aboard together
tick-rowers = Who can row
tick-apart-who = Keep these
tick-apart-from = Away from these
tick-apart-unless = Unless one of these is there
tick-outnumbered-who = Never let these
tick-outnumbered-by = Be outnumbered by these
tick-lonely-who = Never leave these alone
tick-quarrel-who = The two who quarrel
tick-feud-who = The two who will not share the ferry
party-rule-empty = In rule { $number }, tick somebody under “{ $one }”.
party-rule-count = In rule { $number }, tick exactly two.
party-rule-overlap = In rule { $number }, nobody can be under both “{ $one }” and “{ $two }”.
party-not-whole = { $text } is not a whole number above 0.
party-no-weight = { $text } has no weight. Give everyone a weight, or nobody.
party-no-minutes = { $text } has no minutes. Give everyone minutes, or nobody.
party-no-limit = Say the most that the ferry bears, or take the weights out.
party-no-weights = Give everyone a weight, or take out the most that the ferry bears.
party-weight-range = A weight is from 1 to { $most }.
party-minutes-range = Minutes are from 1 to { $most }.
party-timed-tide = With minutes, a tide has { $most } numbers at most.
