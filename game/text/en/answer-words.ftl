### The words that the checker knows in a pasted answer, by what they do. Commas separate them, and
### an entry may be a phrase. Case and accents do not matter. Any other word makes the checker ask,
### so add one only if it means the same wherever it can turn up. Do not translate word for word.

# These change nothing.
answer-words-idle = the, a, an, with, along, together, just, only, again, now, first, next, finally, lastly, once more, both, can, will, of, last
# These change nothing either, unless a name follows: in "back to the goat", the goat is not aboard.
answer-words-to = to, towards, onto
answer-words-and = and, plus
# These name no traveller and no landing.
answer-words-thing = boat, ferry, raft, river, bridge, torch, lantern, crate, crates, trip, load, aboard, passengers, direction, landing
# A landing, without saying which for certain.
answer-words-place = bank, side, shore, other side, opposite bank, other bank, left bank, right bank, left side, right side, to the left, to the right
# The ferry crosses, one way or the other.
answer-words-motion = take, takes, took, taking, bring, brings, brought, bringing, carry, carries, carrying, cross, crosses, crossed, go, goes, went, come, comes, came, row, rows, rowed, sail, sails, ferries, move, moves, send, sends, transport, transports, travel, travels, walk, walks, across, get, gets, fetch, fetches, pick up, picks up
answer-words-ferryman = farmer, ferryman, boatman, man, he, she, I, you, we, me, himself, with him
# Nobody else is aboard.
answer-words-alone = alone, by himself, by herself, by yourself, by itself, on his own, on her own, on your own
# Nothing is aboard.
answer-words-empty = nothing, none, nobody, no one, empty, empty-handed, empty handed
answer-words-over = over, forward, forwards
answer-words-back = back, return, returns, returned, returning
answer-words-near = near, near bank, near side, near shore, starting bank, starting side, original bank, original side
answer-words-island = island, isle
answer-words-far = far, far bank, far side, far shore
# The landing after one of these is where the crossing begins.
answer-words-from = from
# Between two crossings on one line.
answer-words-then = then
# What follows one of these, to the end of the line, is about those who do not cross.
answer-words-leaving = leaving
# Before a crossing's number.
answer-words-step = step, trip, crossing, move
# After a number that only keeps the score.
answer-words-unit = min, mins, minute, minutes, kg
# Each entry is one more than the last, with "/" between words for the same number.
answer-words-counts = one, two, three, four, five, six
# Each entry is a name, and then what else people call it, with "/" between. After "2" and a name
# come any words that mean two of it.
answer-words-names = wolf: cannibal, sheep: missionary
