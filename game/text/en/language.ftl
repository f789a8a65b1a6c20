## The picker at the foot of every page.

language-picker-label = Language
language-picker-button = Change
language-waits-note = That language has to be downloaded first. Once you are connected, it will be used on the next page you open.

## The language of a set's link.

set-language-label = Language for pupils
# The first choice in that list. The others are the languages' own names.
set-language-any = Each pupil's own
set-language-button = Change the link
