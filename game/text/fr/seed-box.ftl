seed-example = loutre-agile-42
seed-box-label = Graine ou lien
seed-box-game-label = Jeu de la graine
seed-box-submit = Ouvrir
seed-page-title = Ouvrir une énigme
seed-box-readings = Ou ouvrez celle que vous cherchiez :
seed-box-words-seed = graine, la graine, ma graine, notre graine, graine du jour, seed
seed-box-words-label = jeu, niveau, difficulté
