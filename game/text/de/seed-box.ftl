seed-example = nebel-otter-42
seed-box-label = Seed oder Link
seed-box-game-label = Spiel zum Seed
seed-box-submit = Öffnen
seed-page-title = Ein Rätsel öffnen
seed-box-readings = Oder öffne das, was du meintest:

seed-box-words-seed = Seed, der Seed, mein Seed, unser Seed, heutiger Seed, Startwert
seed-box-words-label = Spiel, Stufe, Level, Schwierigkeit, Schwierigkeitsgrad
