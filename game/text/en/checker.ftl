### The page that checks a pasted answer.

checker-link = Check an answer
checker-title = Check an answer: { $puzzle }
checker-lede = Type or paste a route, and see whether it wins. Nothing is recorded, and no better route is shown.
checker-label = The answer
checker-how-ferryman = Write one crossing a line, naming what is aboard. For an empty ferry, write “nothing”.
checker-how-party = Write one crossing a line, naming everyone who crosses.
checker-how-island = Add where each lands: near, island or far.
checker-names = The names are: { $names }.
checker-limits = A JSON list works too. The box takes up to { $crossings } crossings, in { $characters } characters.
checker-button = Check
checker-confirm-button = Confirm and check
checker-play = See the puzzle

checker-blank = There are no crossings here. Write one a line.
checker-too-long = This has { $given } characters, and the box takes { $most }. Keep just the crossings.
checker-too-many-lines = The box takes { $lines } lines of up to { $characters } characters. Keep just the crossings, one a line.
checker-too-many-crossings = The box takes up to { $most } crossings.
checker-too-many-questions = More than { $most } lines are unclear. Keep just the names of those who cross, one crossing a line.
checker-too-fast = Too many checks came from this address. Try again in a minute.
checker-unreachable = The server cannot be reached. Your answer is still here. Check it again once you are connected.

checker-meets-hidden = This route does not win: it keeps the posted rules, but the hidden pair would turn it back.
checker-hidden-untested = The hidden pair is tested only on a route that wins by the posted rules.

## Questions.

checker-questions =
    { $count ->
        [one] One line needs a second look
       *[other] { $count } lines need a second look
    }
checker-questions-how = Correct any ticks that are wrong, or rewrite the line in the box below.
checker-replied = Your replies
checker-word = “{ $word }”
checker-doubt-words = The checker does not understand { $words } here.
checker-doubt-no-load = This does not say who crosses.
checker-doubt-two-ways = This goes two ways. If it is two crossings, give each a line.
checker-doubt-unclear = This could be read in more than one way. If it is several crossings, give each a line.
checker-doubt-unnumbered = This has no number, unlike the other crossings.
checker-doubt-order = The numbers start again or go down, here or above. Keep one route, in order.
checker-doubt-gap = The numbers jump here, so a crossing may be missing above.
checker-doubt-title = This may be a title, and not a crossing.
checker-doubt-repeat = This may be the same crossing as the one before.
checker-doubt-state = This may say who is where, and not who crosses.
checker-doubt-which = It is not clear which of them cross.
checker-doubt-landing = This does not say where the ferry lands.
checker-aboard = Who crosses:
checker-is-crossing = It is a crossing
checker-is-no-crossing = It is not a crossing
checker-lands =
    { $landing ->
        [near] To the near bank
        [island] To the island
       *[far] To the far bank
    }

## What was understood.

checker-understood = What the checker understood
checker-column-number = Crossing
checker-column-written = Written
checker-column-meaning = Read as
checker-asked = Asked above
checker-skipped = Not a crossing
checker-at-fault = This crossing is illegal.
