"""The site. `game.engine` is its Python interface, and the other packages are internal.

Glossary, beyond the engine's:

address       A puzzle's path without its outer slashes, as in "cross/misty-otter-42".
named puzzle  A puzzle with its address, its title and its items' names. Variables are `named`.
listed puzzle A layout in the admin's list: a `models.Puzzle`. Variables are often `row`.
verdict       One reviewer's judgement or note. It has an entry in each of its puzzles' records.
desk          The admin's page for one listed puzzle. Its queue is those that wait in a list.
claim         The puzzle that a reviewer has open, which the queue keeps from the others.
draft         A note that a reviewer typed, and that no verdict has stored yet.
daily         The puzzle of one date: the schedule's, or a listed one that replaces it.
player        A random id in a signed cookie.
keeper        The player who holds the record of others that were joined to it.
save          A round with its revision and the time it began, as it is stored.
store         One player's saves, in a Django session of their own.
revision      A save's count of changes. An action must quote it.
result        One player's history with one puzzle. The record is all their results.
board         The flat description of a round that the templates paint.
device        A browser playing without the server.
twin          The device's JavaScript copy of the engine and the board.
stencil       The play page's markup with placeholders, which the device fills in.
upload        Rounds played on a device, sent to the server.
"""
