language-picker-label = Langue
language-picker-button = Changer
language-waits-note = Cette langue doit d’abord être téléchargée. Une fois en ligne, vous la verrez sur la prochaine page ouverte.
set-language-label = Langue des élèves
set-language-any = Celle de chaque élève
set-language-button = Modifier le lien
