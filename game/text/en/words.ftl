### Words that teachers type around names in the workshop's pasted lists, with spaces between them.
### Do not translate word for word. Every language's words are known on every page, so add one only
### if it means the same wherever it can turn up. A gap only costs a question. Case and accents do
### not matter. Each Chinese or Japanese character is a word, so list single characters there.
### { "" } is an empty list. game/reading/words.toml adds signs and further words.

words-and = and
words-article = the a an
# "Wolf eats goat" makes a pair.
words-harm = eat eats ate devour devours bite bites kill kills attack attacks chase chases hunt hunts
# Whoever rows and is not cargo.
words-ferryman = farmer ferryman boatman ferrywoman rower
words-vessel = boat ferry raft canoe
# The headings of a pasted table's columns: any column, then those of weights, minutes and amounts.
words-heading = item items name names animal animals thing things pair pairs
words-weight = weight kg
words-minutes = minutes min time
words-quantity = qty quantity count amount
# One of these makes a first line look like a title.
words-title = puzzle puzzles crossing river riddle problem lesson worksheet
# "No pairs".
words-none = none nothing nobody
# Around a number of seats.
words-seats = seat seats place places passenger passengers
# From 1 to 12, with commas between numbers and spaces between words for the same one.
words-numbers = one single, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
