"""Rules, search, dealing and rounds, in pure Python: no Django, clock or I/O.

Glossary:

item      A thing to ferry, known here by its index on the board. With no ferryman, a traveller.
group     A set of items, as an int with bit i set for item i. A load is a group.
spread    A set of groups, as an int with bit k set for group k.
pair      Two items, lower index first, that must not stay on a bank that the ferryman leaves.
tide      The ferry's capacity, crossing by crossing, repeating. It starts at the first crossing.
river     All that search needs: how many items, the pairs, the tide, and whether an empty
          ferry may leave the near bank. Most functions take a party in its place.
party     A river with no ferryman: travellers, rowers, rules, tide, and any weights or minutes.
rower     A traveller who can row. A party's ferry moves only with one aboard.
company   Everyone in one place: left behind, aboard, or on the landing bank after the crossing.
rule      Something that no company of a party may be. Each *kind* of rule is a class.
breach    One reason why a party's load may not cross: no rower, too heavy, or a broken rule.
fault     A stranded pair, or a breach.
position  The group on the far bank and the crossings completed, which fix ferry and tide.
route     The loads of successive crossings.
cost      What a crossing adds to the score: 1, or in a *timed* puzzle the slowest one's minutes.
par       The least cost of a winning route. Such a route is *shortest*, or *best*.
puzzle    A river or party with named items, a game's rules and perhaps a hidden pair.
padded    Of a puzzle: long only because it waits for the tide.
layout    A puzzle without its names: pairs by position, tide and hidden pair, or its party.
shape     A river up to renaming its items, or a party's graph of reachable positions.
level     A game at one difficulty: the values from which a seed deals a puzzle.
role      What a dealt traveller is in the story, such as keeper or fierce. A *plot* is a rule
          between roles, and a *troupe* has names for them all.
trip      A cast-off that counts: a crossing, or an attempt that the hidden pair turned back.
round     One attempt at a puzzle.
"""
