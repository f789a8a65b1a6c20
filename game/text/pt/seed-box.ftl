seed-example = lontra-feliz-42
seed-box-label = Semente ou link
seed-box-game-label = Jogo, se for semente
seed-box-submit = Abrir
seed-page-title = Abrir um desafio
seed-box-readings = Ou abra o que você queria:

## What people type around a seed, as in "seed: otter" or "level: hard". Commas separate the entries.

seed-box-words-seed = semente, a semente, minha semente, nossa semente, semente de hoje, seed
seed-box-words-label = jogo, nível, dificuldade
