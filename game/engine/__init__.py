"""Rules, search, dealing and rounds, in pure Python: no Django, clock or I/O.

docs/python.md shows them by example. Glossary:

item      A thing to ferry, known here by its index on the board. With no ferryman, a traveller.
group     A set of items, as an int with bit i set for item i. A load is a group.
landing   Where the ferry can lie and items can stand: the near bank, the far one, or an *island*.
          An island is *beside* the way between the banks, or *between* them.
placing   Which landing each item is at. Between two banks, its number is the far bank's group.
spread    A set of groups or placings, as an int with bit k set for number k.
pair      Two items, lower index first, that must not stay on a bank that the ferryman leaves.
tide      The ferry's capacity, crossing by crossing, repeating. It starts at the first crossing.
river     All that search needs: how many items, the pairs, the tide, and whether an empty
          ferry may leave the near bank. Most functions take a party in its place.
party     A river with no ferryman: travellers, rowers, rules, tide, and any weights or minutes.
          It may have an island, and has *two shores* if some start far and must end near.
rower     A traveller who can row. A party's ferry moves only with one aboard.
company   Everyone in one place: left behind, aboard, or at the landing after the crossing.
rule      Something that no company of a party may be. Each *kind* of rule is a class.
breach    One reason why a party's load may not cross: no rower, too heavy, or a broken rule.
fault     A stranded pair, or a breach.
position  A placing, where the ferry lies, and the crossings completed, which fix the tide.
          It is *wrapped* when those are counted modulo the river's period.
move      A load and the landing that it crosses to.
route     The moves of successive crossings or, where the ferry has no choice, just their loads.
stage     A wrapped position without its placing. A *layer* is a spread at one stage and one cost.
table     Every position's *distance*: the least cost of a win from there.
cost      What a crossing adds to the score: 1, or in a *timed* puzzle the slowest one's minutes.
par       The least cost of a winning route. Such a route is *shortest*, or *best*.
puzzle    A river or party with named items, a game's rules and perhaps a hidden pair.
padded    Of a puzzle: long only because it waits for the tide.
layout    A puzzle without its names: pairs by position, tide and hidden pair, or its party.
shape     A river up to renaming its items, or a party's graph of reachable positions.
level     A game at one difficulty: the values from which a seed deals a puzzle.
role      What a dealt traveller is in the story, such as keeper or fierce. A *plot* is a rule
          between roles, and a *troupe* has names for them all.
draft     A party that Far Shores has drawn, and may yet reject.
trip      A cast-off that counts: a crossing, or an attempt that the hidden pair turned back.
round     One attempt at a puzzle.
"""
