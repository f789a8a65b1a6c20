"""The form in which people make puzzles. `checking.check` is the way in.

draft     The form's whole content, which need not be a puzzle yet. The server keeps none of it.
row       An item or a traveller. Its id outlives its name and its position.
group     Some rows under one name. Its id starts with "g".
control   One fact about each row or group, such as "weight" or "rule-0-who".
mark      A control's value for one row or group: a tick or a figure.
blank     A part of a sentence where rows or groups are chosen.
"""
