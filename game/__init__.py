"""The site. `game.engine` is its Python interface, and the other packages are internal.

Glossary, beyond the engine's:

address       A puzzle's path without its outer slashes, as in "cross/misty-otter-42".
named puzzle  A puzzle with its address, its title and its items' names. Variables are `named`.
listing       A layout in the admin's list, with a reviewer's verdict.
verdict       One judgement of some listings, with what they had before, so that it can be undone.
desk          The admin's page for one listing. Its queue is the listings that wait in a list.
daily         The puzzle of one date: the schedule's, or a listing that replaces it.
player        A random id in a signed cookie.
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
