"""Rules, search, dealing and rounds, in pure Python: no Django, clock or I/O.

Glossary:

item      A thing to ferry, known here by its index on the board.
group     A set of items, as an int with bit i set for item i. A load is a group.
pair      Two items, lower index first, that must not stay on a bank that the ferry leaves.
tide      The ferry's capacity, crossing by crossing, repeating. It starts at the first crossing.
river     All that search needs: how many items, the pairs, the tide, and whether an empty
          ferry may leave the near bank.
position  The group on the far bank and the crossings completed, which fix ferry and tide.
route     The loads of successive crossings.
par       The length of a shortest winning route.
puzzle    A river with named items, a game's rules and perhaps a hidden pair.
layout    A puzzle without its names: pairs by position, tide, hidden pair.
shape     A river up to renaming its items.
level     A game at one difficulty: the values from which a seed deals a puzzle.
trip      A cast-off that counts: a crossing, or an attempt that the hidden pair turned back.
round     One attempt at a puzzle.
"""
