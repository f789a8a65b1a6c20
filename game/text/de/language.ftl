language-picker-label = Sprache
language-picker-button = Ändern
language-waits-note = Diese Sprache muss erst geladen werden. Bist du wieder online, gilt sie ab der nächsten Seite, die du öffnest.

set-language-label = Sprache für die Klasse
set-language-any = Die jeweils eigene
set-language-button = Link ändern
