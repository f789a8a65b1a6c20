seed-example = misty-otter-42
seed-box-label = Seed or link
seed-box-game-label = Game, for a seed
seed-box-submit = Open it
seed-page-title = Open a puzzle
seed-box-readings = Or open the one that you meant:

## What people type around a seed, as in "seed: otter" or "level: hard". Commas separate the entries.

seed-box-words-seed = seed, the seed, my seed, our seed, today's seed
seed-box-words-label = game, level, difficulty
