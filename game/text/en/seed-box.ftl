seed-example = misty-otter-42
seed-box-label = Seed or link
seed-box-game-label = Game, for a seed
seed-box-submit = Open it
seed-page-title = Open a puzzle
seed-box-readings = Or open the one that you meant:
