story-wolf-goat-cabbage = Un passeur a trois passagers à faire traverser, et une seule place. Sans lui, le loup mangerait la chèvre, et la chèvre le chou.
source-wolf-goat-cabbage = Problème 18 des Propositions pour aiguiser l’esprit des jeunes, d’Alcuin d’York, vers l’an 800.
idea-wolf-goat-cabbage = La chèvre est dans les deux paires : elle passe donc la première. L’astuce, c’est qu’elle revient. Une fois le deuxième passager de l’autre côté, la ramener permet au troisième de traverser sans qu’elle reste jamais avec l’un ou l’autre.
story-heavy-family = Deux parents et leurs deux enfants trouvent une petite barque. Elle porte un parent ou les deux enfants, et tous savent ramer.
source-heavy-family = Problème 19 des Propositions pour aiguiser l’esprit des jeunes, d’Alcuin d’York, vers l’an 800.
idea-heavy-family = Un parent ne peut traverser que seul : un enfant doit donc attendre en face pour ramener la barque. Les deux enfants passent, l’un revient, un parent passe, l’autre enfant revient. Ces quatre traversées font passer un parent. Faites-le deux fois, et les enfants passent en dernier.
story-three-couples = Une poule, une grenouille et un papillon voyagent chacun avec leur petit. Aucun petit ne peut être avec le gardien d’un autre si le sien n’est pas là. La barque a deux places.
source-three-couples = Problème 17 des Propositions pour aiguiser l’esprit des jeunes, d’Alcuin d’York, vers l’an 800, où ce sont des frères et leurs sœurs. D’autres livres en ont fait des maris jaloux et leurs épouses.
idea-three-couples = Envoyez d’abord les petits, qui ne risquent rien entre eux. Deux gardiens peuvent alors rejoindre les leurs. Tout se joue à la sixième traversée : un gardien et son petit reviennent ensemble. Les deux derniers gardiens passent, et il ne reste qu’à aller chercher les autres petits.
story-soldiers-and-boys = Trois soldats arrivent à une rivière où deux garçons ont une barque. Elle porte un soldat ou les deux garçons. Tout le monde doit finir sur la rive opposée.
source-soldiers-and-boys = Une énigme de Henry Dudeney, qui fait passer toute une colonne de soldats.
idea-soldiers-and-boys = Les garçons font la navette. Tous deux passent, l’un revient, un soldat passe, l’autre garçon revient. Chaque soldat coûte ces quatre traversées, et il en faut une dernière aux garçons : 3 × 4 + 1 = 13.
story-family-and-dog = Les parents pèsent 150 chacun, et la barque ne porte pas davantage. Les garçons pèsent 75 chacun. Le chien ne pèse que 30, mais ne sait pas ramer.
source-family-and-dog = Numéro 373 des Amusements in Mathematics de Henry Dudeney, 1917.
idea-family-and-dog = Chaque parent demande quatre traversées, les garçons faisant la navette, et il en faut une de plus aux garçons. Le chien est trop lourd pour accompagner un parent ou les deux garçons : l’un d’eux fait donc un aller-retour pour lui. 4 + 4 + 2 + 1 = 11.
story-missionaries-and-cannibals = Trois moutons et trois loups se partagent une barque à deux places. Là où il y a un mouton, il ne doit jamais y avoir plus de loups que de moutons.
source-missionaries-and-cannibals = Connu depuis la fin du XIXe siècle comme le problème des missionnaires et des cannibales, c’est un cas d’école des algorithmes de recherche. L’OEIS le répertorie sous A356480.
idea-missionaries-and-cannibals = Les moutons ne risquent rien s’ils sont tous sur la même rive, ou à égalité avec les loups. Faites donc passer des loups, puis deux moutons d’un coup. Presque tout le monde manque la sixième étape : un mouton et un loup reviennent ensemble. Les deux derniers moutons passent, et il ne reste qu’à aller chercher les autres loups.
story-one-strong-monkey = Trois humains, un gorille et deux singes ont une barque à deux places. Là où il y a un humain, il ne doit jamais y avoir plus d’animaux que d’humains. Tous les humains savent ramer ; chez les animaux, seul le gorille.
source-one-strong-monkey = Une version plus difficile des missionnaires et des cannibales, tirée des archives de rec.puzzles.
idea-one-strong-monkey = Tout se passe comme avec les moutons et les loups, mais le gorille doit être sur la rive opposée à l’arrivée des derniers humains, pour retourner chercher un singe. Il faut pour cela un aller-retour de plus à mi-parcours, où un humain emmène le gorille et ramène un singe.
story-five-and-five = Cinq moutons et cinq loups ont une barque à trois places. Là où il y a un mouton, il ne doit jamais y avoir plus de loups que de moutons.
source-five-and-five = Le plus grand problème de missionnaires et de cannibales soluble avec trois places. L’OEIS le répertorie sous A356480.
idea-five-and-five = Laissez trois loups en face et ramenez la barque, pour que trois moutons puissent les rejoindre à égalité. Un mouton et un loup reviennent, puis les trois derniers moutons passent. Il ne reste qu’à aller chercher les autres loups.
story-five-couples = Cinq gardiens voyagent chacun avec leur petit. Aucun petit ne peut être avec le gardien d’un autre si le sien n’est pas là. La barque a trois places.
source-five-couples = Numéro 375 des Amusements in Mathematics de Henry Dudeney, 1917.
idea-five-couples = Laissez trois petits sur la rive opposée, pour que leurs trois gardiens puissent passer ensemble. Un gardien revient avec son petit, puis les trois gardiens de la rive proche traversent. Il ne reste qu’à aller chercher les autres petits.
story-bridge-and-torch = Quatre amis doivent passer un pont de nuit, avec une seule torche. On traverse à deux au plus, au pas du plus lent. Ils mettent 1, 2, 5 et 10 minutes.
source-bridge-and-torch = Publié par Saul Levmore et Elizabeth Cook en 1981, avec d’autres durées.
idea-bridge-and-torch = Si le coureur escorte tout le monde, il faut 19 minutes. Mieux vaut envoyer les deux plus lents ensemble, pour que le 5 se cache dans le 10. Un ami rapide doit alors déjà attendre en face pour rapporter la torche : 2 + 1 + 10 + 2 + 2 = 17.
story-lantern-family = Une famille de cinq doit passer un pont de nuit, avec une seule lanterne. On traverse à deux au plus, au pas du plus lent. Ils mettent 1, 3, 6, 8 et 12 minutes.
source-lantern-family = Un jeu en ligne d’auteur inconnu, où la lanterne s’éteint à 30.
idea-lantern-family = Envoyez les deux plus lents ensemble, pour que le 8 se cache dans le 12, pendant qu’un enfant attend en face pour rapporter la lanterne. Le père n’a pas de compagnon lent : le garçon rapide l’escorte.
story-family-raft = Une famille de six, un policier et un voleur se partagent un radeau à deux places. Chaque parent est trop sévère avec deux des enfants quand l’autre n’est pas là, et seul le policier tient le voleur en respect.
source-family-raft = Un jeu Flash d’auteur inconnu, en ligne dès 2005.
idea-family-raft = Le voleur peut rester seul : le policier est donc libre d’emmener un enfant, puis de ramener le voleur. Le parent de cet enfant va ensuite chercher l’autre. À mi-parcours, les parents passent ensemble, suivis du policier et du voleur. La seconde moitié est le miroir de la première.
story-merchants-and-robbers = Trois brigands sur cette rive et trois marchands sur l’autre doivent échanger leurs places. Chaque troupe a un rameur, et la barque a deux places. Là où il y a un marchand, il ne doit jamais y avoir plus de brigands que de marchands.
source-merchants-and-robbers = Une énigme traditionnelle, d’auteur inconnu.
idea-merchants-and-robbers = Le brigand rameur passe seul. Le marchand rameur fait ensuite cinq traversées, chacune avec un passager. Presque tout le monde manque la quatrième étape : il ramène le brigand rameur. Les forces restent ainsi égales sur les deux rives, et ce brigand n’a plus qu’à passer le dernier.
story-the-stranger = Six villageois partagent une barque avec un inconnu, qui est un loup-garou. Il n’ose rien contre deux, mais aucun villageois ne doit être seul avec lui. Tous savent ramer, et la barque a deux places.
source-the-stranger = D’après une énigme de River Crossing Fantasy, de junichimorii.
idea-the-stranger = Le loup-garou ne peut partager la barque avec personne : il doit passer seul. Trois villageois doivent l’attendre en face, pour qu’il en reste deux quand l’un repart. Il passe donc au beau milieu, à la septième traversée sur treize, avec trois villageois sur chaque rive.
story-three-smugglers = Gilles, Gaspard et Timothée ont des parts de 800, 500 et 300, en trois sacs. Aucun ne doit rester avec plus que sa part, à moins qu’un autre le surveille. La barque a deux places, et un sac en prend une.
source-three-smugglers = Numéro 374 des Amusements in Mathematics de Henry Dudeney, 1917.
idea-three-smugglers = Deux contrebandiers se surveillent l’un l’autre. Faites d’abord passer les deux plus petits sacs, pour que Gaspard et Timothée traversent ensemble. Ces deux sacs reviennent aux traversées 6 et 8 et, entre-temps, Gilles emporte le gros. Pendant que Gaspard et Timothée le gardent, il va chercher les deux autres.
story-four-couples-and-an-island = Quatre gardiens voyagent chacun avec leur petit. Aucun petit ne peut être avec le gardien d’un autre si le sien n’est pas là. Avec deux places, c’est impossible, mais cette rivière a une île, où chacun peut attendre.
source-four-couples-and-an-island = Numéro 376 des Amusements in Mathematics de Henry Dudeney, 1917. Sa règle, plus stricte, demande 17 traversées.
idea-four-couples-and-an-island = Un petit ne risque rien sur l’île, et son gardien est alors libre d’en faire passer un autre. La barque n’a pas à revenir par le même chemin : aux traversées 7 à 9, elle fait le tour des trois escales, et un petit en remplace un autre sur l’île. Les deux derniers gardiens passent, et il ne reste qu’à aller chercher les autres petits.

classic-story = L’histoire
guide-off = Jouer sans le guide
guide-on = Jouer avec le guide
classic-solution = Voir la solution
classics-all = Tous les classiques
classics-title = Les énigmes classiques de passage de rivière
classics-lede = Seize traversées célèbres, du loup, de la chèvre et du chou jusqu’à l’île de Dudeney. Jouez-les, ou lisez leur solution.
classics = Les classiques
classic-par-minutes = Score idéal : { $count } minutes.
classic-par = Score idéal : { $count }.
classic-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] ★ Votre record : { $count } minute, le score idéal.
               *[other] ★ Votre record : { $count } minutes, le score idéal.
            }
       *[crossings]
            { $count ->
                [one] ★ Votre record : { $count } traversée, le score idéal.
               *[other] ★ Votre record : { $count } traversées, le score idéal.
            }
    }
classic-best =
    { $unit ->
        [minutes]
            { $count ->
                [one] Votre record : { $count } minute.
               *[other] Votre record : { $count } minutes.
            }
       *[crossings]
            { $count ->
                [one] Votre record : { $count } traversée.
               *[other] Votre record : { $count } traversées.
            }
    }
solution-of = Solution : { $title }
solution = Solution
solution-preview = L’idée de l’énigme, et sa solution la plus courte dessinée pas à pas.
solution-try = Essayer d’abord
solution-steps = Pas à pas
solution-least-minutes = L’examen de toutes les positions montre qu’on ne peut pas réussir en moins de { $count } minutes.
solution-least = L’examen de toutes les positions montre qu’on ne peut pas réussir en moins de { $count } traversées.
solution-source = Son origine
solution-play = Jouer
