## Why a JSON file is refused.

json-line = line { $line }: { $cause }
json-too-large = the input is larger than { $size } MB. Split it into smaller files.
json-encoding = this is not UTF-8 text. Save the file as UTF-8.
json-syntax = not valid JSON at column { $column }: { $fault }.
json-deep = the JSON is nested too deeply.
json-number = { $text } is not a number that JSON can hold
json-field-twice = the field { $field } is given twice
json-no-puzzle = there is no puzzle in the input.
json-not-object = expected an object with items, pairs and tide, not { $value }.
json-typo = { $typo } is not a field. Did you mean "{ $field }"?
json-missing = "{ $field }" is missing.
json-not-list = "{ $field }" must be a list, not { $value }.
json-item-count = "items" must name 1 to { $most } items, not { $given }.
json-not-name = an item must be a name in quotes, not { $value }.
json-twice = { $value } is in "{ $field }" twice.
json-tide = "tide" must be 1 to { $most } whole numbers above 0, not { $value }.
json-empty-outbound = "empty_outbound" must be true or false, not { $value }.
json-hidden = the hidden pair { $value } must also be in "pairs".
json-not-pair = a pair must be a list of two different items, not { $value }.
json-pair-unknown = the pair { $pair } names { $value }, not in "items".
json-needs-no-ferryman = "pairs" is missing. For travellers who row themselves, add "ferryman": false.
json-needs-ferryman = "{ $field }" needs a ferryman. Without one, use "rules".
json-no-rower = "rowers" is empty, so the ferry could never move.
json-too-many-rules = "rules" may hold { $most } rules at most, not { $given }.
json-weights-and-limit = "weights" and "limit" go together. Give both, or neither.
json-illegal-start = rule { $number } is broken at the start, with everyone on the near bank.
json-illegal-bank =
    { $bank ->
        [near] rule { $number } is broken at the start, by those on the near bank.
       *[far] rule { $number } is broken at the start, by those in "starts_far".
    }
json-island = "island" must be "beside" or "between", not { $value }.
json-island-size = with an island, "items" may name { $most } items at most, not { $given }.
json-island-minutes = with an island and more than { $items } items, "minutes" go up to { $most }.
json-timed-tide = with "minutes" and more than { $items } items, this puzzle's "tide" may hold { $most } numbers at most, not { $given }.
json-unknown-name = "{ $field }" names { $value }, not in "items".
json-figure = "{ $field }" takes whole numbers from { $least } to { $most }, not { $value }.
json-not-map = "{ $field }" must be an object that gives items their numbers, not { $value }.
json-lacks = "{ $field }" has no number for { $value }.
json-in-rule = rule { $number }: { $cause }
json-kind = a rule is an object whose "kind" is { $kinds }, not { $value }.
json-rule-field = { $value } is not a field of this kind, which has { $fields }.
json-rule-empty = { $fields } must name somebody.
json-rule-count = { $fields } must name exactly { $size }.
json-rule-overlap = nobody can be in both { $fields }.

## The commands deal, solve and generate.

deal-help = Print puzzles, each with its hidden pair and a best route.
deal-seeds-help = seeds or, after classic, names or, after daily, dates like 2027-01-11
deal-no-classic = There is no such classic. Choose from: { $names }.
difficulty-help = easy by default
json-help = one JSON object a line
solve-help = Print par and a best route for each puzzle in a JSON file.
solve-file-help = a path, or - for standard input
solve-stdin = standard input
solve-unreadable = Cannot read { $source }: { $cause }.
solve-heading = Puzzle { $number }
solve-heading-seed = Puzzle { $number }: { $seed }
solve-unread =
    { $count ->
        [one] Note: the field { $fields } was not read, so it has no effect on par.
       *[other] Note: the fields { $fields } were not read, so they have no effect on par.
    }
solve-more-fields = { $count } more
solve-unread-with-ferryman = The fields for travellers who row themselves count only beside "ferryman": false.
generate-help = List new puzzles for review in the admin.
generate-count-help = 50 by default
generate-count = --count must be 1 or more.

## A puzzle in the terminal.

print-items = Items: { $items }
print-pairs = Pairs: { $pairs }
print-no-pairs = Pairs: none
print-hidden = { $pair } (hidden)
print-rowers = Row:   { $items }
print-starts-far = Far:   { $items }, bound for the near bank
print-island =
    { $island ->
        [beside] Isle:  beside the way, so a crossing joins any two landings
       *[between] Isle:  between the banks, so every crossing begins or ends there
    }
print-rule = Rule:  { $rule }
print-weights = Weigh: { $figures } (limit { $limit })
print-minutes = Take:  { $figures } (minutes)
print-tide = Tide:  { $tide }
print-par = Par:   { $par }
print-par-budget = Par:   { $par } (budget { $budget })
print-par-minutes = Par:   { $par } minutes
print-over = over
print-back = back
print-to =
    { $landing ->
        [near] to the near bank
        [island] to the island
       *[far] to the far bank
    }
print-unsolvable = Par:   none: this puzzle is unsolvable
