seed-example = nutria-feliz-42
seed-box-label = Semilla o enlace
seed-box-game-label = Juego, si es una semilla
seed-box-submit = Abrir
seed-page-title = Abrir un acertijo
seed-box-readings = O abre el que buscabas:

## What people type around a seed, as in "seed: otter" or "level: hard". Commas separate the entries.

seed-box-words-seed = semilla, la semilla, mi semilla, nuestra semilla, semilla de hoy
seed-box-words-label = juego, nivel, dificultad
