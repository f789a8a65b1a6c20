language-picker-label = Sprache
language-picker-button = Ändern
language-waits-note = Diese Sprache muss erst geladen werden. Sie gilt, sobald du wieder online bist.

set-language-label = Sprache für die Klasse
set-language-any = Die jeweils eigene
set-language-button = Link ändern
