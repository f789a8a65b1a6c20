home-preview = Faites tout passer de l’autre côté sans laisser une paire interdite sans surveillance.
home-title = River Reckoning : énigmes de passage de rivière
home-heading = Faites-les tous passer.
home-lede = Une petite barque, et des passagers à ne pas laisser ensemble.
home-family-with-ferryman = Avec passeur
home-summary-with-ferryman = À vous de charger.
home-play-with-ferryman = Jouer avec passeur
home-family-without-ferryman = Sans passeur
home-summary-without-ferryman = Aux voyageurs de ramer.
home-play-without-ferryman = Jouer sans passeur
home-play-button = Jouer
home-games-count =
    { $count ->
        [one] { $count } jeu, de facile à difficile
       *[other] { $count } jeux, de facile à difficile
    }
home-rules-label = Règles du jeu { $game }
home-summary-cross = Six caisses, deux places, toutes les paires affichées. Une étourderie, et c’est perdu.
home-summary-reckoning = La marée change le nombre de places, et une paire vous est cachée.
home-summary-deep = Jusqu’à douze caisses, une marée et un budget, pour qui n’a pas peur de perdre pied.
home-summary-company = Tous ne savent pas ramer, et tous ne s’entendent pas.
home-summary-shores = Des voyageurs sur les deux rives, ou une île où patienter.
home-voyage-summary = Un chemin guidé, une idée à la fois.
home-classics-summary = Seize traversées célèbres.
home-seed-heading = Vous avez une graine ?
home-seed-hint = Un même mot donne à tous la même énigme.
home-workshop-link = Créer votre énigme
home-set-link = Créer un parcours pour une classe
