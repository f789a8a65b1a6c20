workshop-lede = Make a puzzle of your own, then share its link or print it for a class.
workshop-check = Check it
workshop-verdict = The verdict
workshop-unchecked = Press “Check it” for the verdict on your changes.
workshop-unreachable = The server cannot be reached. Your changes are kept here, and will be checked when it is back.
workshop-not-ready = Not ready yet
workshop-questions =
    { $count ->
        [one] One question
       *[other] A few questions
    }
workshop-board = Your puzzle
workshop-play = Play it
workshop-print = Print a worksheet
workshop-link-holds = The link holds the whole puzzle, so keep it:
workshop-changed = You have changed the puzzle, so it needs a new link.
workshop-new-link = Show the link

## The form.

heading-items = Items
heading-travellers = Travellers
heading-groups = Groups
heading-pairs = Pairs that cannot be left together
heading-rules = Their rules
heading-ferry = The crossing
field-rules = Rules
field-rules-hint = River Cross has a budget, and a slip loses. River Reckoning refuses a slip.
field-rules-travellers = No ferryman: they row themselves
field-rules-hint-travellers = A crossing that breaks a rule is refused. Rules hold ashore and aboard.
field-tide = Seats on the ferry
field-tide-hint = The ferryman needs no seat. One number, or a tide: 2, 1, 2.
field-tide-hint-travellers = Everyone aboard takes a seat. One number, or a tide: 3, 2.
field-limit-hint = Only if the travellers have weights.
field-hidden = Hidden pair, if you like
field-hidden-hint = The player has to find it out.
hidden-none = None
field-title = Title, if you like
field-title-hint = It is shown on the puzzle’s page, and heads its worksheet.
figure-weight = Weight
figure-minutes = Minutes
figures-hint = Give everyone a weight, or nobody, and likewise minutes. A crossing takes as long as the slowest aboard.
party-limit = The most that the ferry bears
choice-rowers = Who can row:
choice-far = Who starts on the far bank, and must end on this one:
field-island = Island
field-island-hint = The ferry may stop there, and anyone may wait. It begins and ends empty.
field-island-none = No island
field-island-beside = One that the ferry may pass
field-island-between = One where the ferry must stop

## Rows and groups.

row-name = Name { $number }
# What a row is called while it has no name.
row-number = row { $number }
row-new = the new traveller
row-add = Another name
row-add-button = Add
row-weight = Weight of { $name }
row-minutes = Minutes for { $name }
row-up = Move { $name } up
row-remove = Remove { $name }
group-add = Add a group
group-name = Name of group { $number }
# What a group is called while it has no name.
group-number = group { $number }
group-members = Who is in “{ $name }”
group-all = All of “{ $name }”
group-remove = Remove the group “{ $name }”, but not its members

## Rules. Their sentences are the notice's own.

rule-add = Add a rule
rule-add-exception = Add an exception
rule-remove = Remove rule { $number }
blank-empty = …
blank-nobody = nobody
blank-everyone = everyone
blank-figures-hint = Give a number to each one that belongs here, and leave the others empty.
blank-done = Done

## Pasted lists.

paste-items = Paste or type a list, or edit the rows below.
paste-example-items = For example: fox, corn, 2 hens
paste-take-items = Fill the rows
paste-pairs = Paste or type the pairs, or tick them below.
paste-example-pairs = For example: fox eats hen
paste-take-pairs = Tick them
paste-too-long = That is { $count } characters, and this box takes { $most } at most.
paste-no-items = No names were found in that. Put one on each line, or commas between them.
ask-rows = What should these { $count } names do?
ask-rows-add = Join the rows below
ask-rows-replace = Replace the rows, and any pairs and rules of those who go
ask-rows-rename = Rename the rows in order, keeping their pairs, rules and figures
ask-table = Lines such as “{ $text }” have several parts. Which are the items?
ask-table-column = One column: { $text }
ask-table-lines = Each whole line: { $text }
ask-table-cells = Every part: { $text }
ask-several = “{ $text }” can be read in more than one way. Which are the items?
ask-stray = Is “{ $text }” one of those who cross?
ask-stray-out = No, leave it out
ask-stray-in = Yes, keep it
ask-stray-end = Keep only “{ $text }”
ask-count = What is “{ $text }”?
ask-count-several = A group of { $count }, each called “{ $text }”
ask-count-name = One name
ask-numbers = What are the numbers in “{ $text }”?
ask-numbers-list = Nothing: leave them out
ask-numbers-quantity = How many there are of each
ask-numbers-weight = Weights
ask-numbers-minutes = Minutes
ask-ferryman = Is “{ $text }” the ferryman?
ask-ferryman-seated = Yes, and I counted the ferryman’s seat
ask-ferryman-standing = Yes, and the seats are all for the others
ask-ferryman-cargo = No, a passenger
ask-line = What should “{ $text }” tick?
ask-line-found =
    { $count ->
        [0] None of the items is named in it. Correct it in the box, or add the items.
        [one] Only { $names } is named in it. Correct it in the box, or add the other item.
       *[other] It names { $names }.
    }
ask-line-tick = Tick { $pairs }
ask-line-tick-alike =
    { $count ->
        [2] Tick both lines that are worded like this
       *[other] Tick all { $count } lines that are worded like this
    }
ask-line-refuse = Tick nothing
ask-line-refuse-alike = Tick nothing for any line that is worded like this
note-heading = “{ $text }” was taken as a heading.
note-split = “{ $text }” was split into separate items. If it is one name, paste it in double quotes.
note-ferryman = “{ $text }” was taken as the ferryman, who needs no seat and no row.
note-unpaired =
    { $count ->
        [one] { $text } is in no pair. Remove it if it is not an item.
       *[other] { $text } are in no pair. Remove any that is not an item.
    }

## What a puzzle cannot have.

quoted-text = “{ $text }”
row-unnamed = Row { $number } has no name. Give it one, or remove it.
items-too-few = A puzzle needs at least two items.
items-too-many = That is { $count } items, and a puzzle holds { $most } at most.
items-length = { $text } will not do: a name has 1 to { $most } characters.
items-control = A name cannot contain control characters.
items-twice = { $text } is listed twice. Give each item its own name.
seats-unreadable = Give a number of seats from 1 to { $most }, or up to { $longest } such numbers for a tide: 2, 1, 2. Do not count a ferryman.
title-unfit = A title is one line of up to { $most } characters.
rules-unknown = Choose whose rules the puzzle is played by.
rules-too-many = A puzzle holds { $most } rules at most.
hidden-needs-reckoning = Only River Reckoning’s rules hide a pair.
hidden-not-listed = Hide just one pair, and tick it among the pairs too.
party-rule-empty = Rule { $number } has a blank to fill.
party-rule-count = Rule { $number } must name exactly { $count } travellers.
party-rule-overlap = Rule { $number } has the same traveller in two of its blanks.
party-rule-range = The numbers in rule { $number } are from 1 to { $most }.
party-rule-figures = Rule { $number } needs a number for each name.
island-too-many = That is { $count } travellers, and a puzzle with an island holds { $most } at most.
island-unknown = Choose where the island lies, or no island.
party-not-whole = { $text } is not a whole number above 0.
party-no-weight = { $text } has no weight. Give everyone a weight, or nobody.
party-no-minutes = { $text } has no minutes. Give everyone minutes, or nobody.
party-no-limit = Say the most that the ferry bears, or take the weights out.
party-no-weights = Give everyone a weight, or take out the most that the ferry bears.
party-weight-range = A weight is from 1 to { $most }.
party-minutes-range = Minutes are from 1 to { $most }.
party-timed-tide = With minutes, a tide has { $most } numbers at most.

## Verdicts.

verdict-solvable = Solvable: par { $par }
verdict-solvable-minutes =
    { $count ->
        [one] Solvable: par { $count } minute
       *[other] Solvable: par { $count } minutes
    }
verdict-pairs-add =
    { $count ->
        [0] The pairs add no crossings. Without them, par would be { $plain }.
        [one] The pairs add { $count } crossing. Without them, par would be { $plain }.
       *[other] The pairs add { $count } crossings. Without them, par would be { $plain }.
    }
verdict-no-pairs = There are no pairs yet.
verdict-crossings =
    { $count ->
        [one] A best route has { $count } crossing.
       *[other] A best route has { $count } crossings.
    }
verdict-rules-add = Without the rules, par would be { $plain }.
verdict-rules-add-nothing = The rules add nothing to par.
verdict-no-rules = There are no rules yet.
verdict-long = Too long to play
verdict-long-why = Par is { $par }, and { $most } is the most. Add a seat.
verdict-unsolvable = It cannot be solved
verdict-no-start =
    { $count ->
        [one] The first crossing has { $count } seat, and every load leaves a pair behind.
       *[other] The first crossing has { $count } seats, and every load leaves a pair behind.
    }
verdict-stalls = Safe crossings never get more than { $most } of the { $count } items across.
verdict-least =
    { $count ->
        [one] The least capacity that would do is { $count } seat every time.
       *[other] The least capacity that would do is { $count } seats every time.
    }
verdict-no-rower = Nobody can row.
verdict-no-near-rower = Nobody who can row starts on the near bank, where the ferry lies.
verdict-broken-start = Rule { $number } is broken before anyone moves.
verdict-too-heavy = Somebody weighs more than the ferry bears.
verdict-no-route = No safe crossings get everyone across.

## A remedy: an opening sentence, and then one for each change.

remedy =
    { $count ->
        [one] One change would solve it.
       *[other] These { $count } changes together would solve it.
    }
remedy-tide =
    { $count ->
        [one] Give the ferry { $count } seat.
       *[other] Give the ferry { $count } seats.
    }
remedy-limit = Let the ferry bear { $count }.
remedy-island = Put an island beside the crossing.
remedy-all-row = Let everyone row.
remedy-remove-rule = Remove rule { $number }.
remedy-apply =
    { $count ->
        [one] Make that change
       *[other] Make those changes
    }
