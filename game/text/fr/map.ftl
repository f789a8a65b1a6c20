map-heading = La carte
map-title = Carte : { $puzzle }
map-link = Voir sa carte
map-link-why = Voir pourquoi sur sa carte
map-open = Ouvrir la carte
map-open-hint = On peut l’explorer pas à pas, et l’imprimer.
map-withheld = Vous avez une partie en cours sur cette énigme : sa carte ne s’affiche qu’avec votre accord.
map-ask = Montrer la solution ?
map-ask-playing = Vous avez une partie en cours sur cette énigme. Sa carte montre toutes les façons de gagner.
map-ask-unplayed = Vous n’avez pas fini cette énigme. Sa carte montre toutes les façons de gagner.
map-ask-hidden = Elle révèle aussi la paire cachée.
map-ask-no = Non, je veux jouer
map-ask-yes = Oui, voir la carte
map-views = Vues de la carte
map-view-explore = Explorer
map-view-breadth = En largeur
map-view-depth = En profondeur
map-view-blanks = À compléter
map-print = Imprimer
map-blanks-positions =
    { $craft ->
        [bridge] Dans chaque case vide, dessinez chacun à sa place, et la torche. Chaque trait indique qui traverse.
       *[ferry] Dans chaque case vide, dessinez chacun à sa place, et la barque. Chaque trait indique qui traverse.
    }
map-blanks-all =
    { $craft ->
        [bridge] Dans chaque case vide, dessinez chacun à sa place, et la torche. Sur chaque trait, indiquez qui traverse.
       *[ferry] Dans chaque case vide, dessinez chacun à sa place, et la barque. Sur chaque trait, indiquez qui traverse.
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] Laisser aussi les traits vierges
       *[ferry] Masquer aussi les chargements
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] Montrer qui traverse
       *[ferry] Montrer les chargements
    }
map-pupil-name = Nom :
map-strips = La carte est imprimée en bandes. Chacune se termine par des positions estompées, d’où repart la suivante.
map-choose =
    { $craft ->
        [bridge] Choisissez une position pour voir qui peut traverser.
       *[ferry] Choisissez une position pour voir tous les chargements qui en partent.
    }
map-not-found = Cette position n’est pas sur la carte.
map-rules = Les règles
map-play = Jouer cette énigme
map-lesson = Une leçon sur les parcours de graphes, pour les enseignants
map-drawing = La carte. Chaque position est un lien.
map-whole =
    { $count ->
        [one] Les traversées permises n’atteignent que le départ : { $count } position.
       *[other] Les traversées permises atteignent { $count } positions, toutes sur la carte.
    }
map-part = Cette énigme est trop vaste pour être dessinée en entier : la carte montre { $count } positions sur ses chemins idéaux et alentour, et une partie de leurs traversées.
map-part-unsolvable = Cette énigme est trop vaste pour être dessinée en entier : la carte montre { $count } positions sur un chemin qui va le plus loin, et alentour.
map-dead-ends =
    { $count ->
        [0] Aucune n’est une impasse.
        [one] { $count } d’entre elles est une impasse.
       *[other] { $count } d’entre elles sont des impasses.
    }
map-unsolvable = Aucun chemin n’atteint le but. On en fait passer au plus { $count } sur { $size }, comme à la position { $number }.
map-no-first-crossing = Aucune première traversée n’est permise : l’énigme est insoluble.
map-broken-start = La règle { $number } est enfreinte avant toute traversée : l’énigme est insoluble.
map-kept = Vous avez suivi un chemin idéal.
map-left = Votre chemin a quitté les chemins idéaux à la traversée { $at }.
map-entered = Il est entré dans une impasse à la traversée { $at }.
map-stranded = Il a laissé ensemble une paire interdite à la traversée { $at }.
map-route-cut = Seules vos { $count } premières traversées sont dessinées.
map-kinds =
    { $count ->
        [one] Rien ne les distingue, ils comptent donc pour une seule sorte : { $kinds }.
       *[other] Rien ne distingue les membres d’un groupe, chacun compte donc pour une seule sorte : { $kinds }.
    }
map-key = Légende
map-key-card =
    { $craft ->
        [bridge] Rive opposée en haut, rive proche en bas. La torche est du côté le plus clair.
       *[ferry] Rive opposée en haut, rive proche en bas. La barque est du côté le plus clair.
    }
map-key-card-island = De haut en bas : rive opposée, île, rive proche. La barque est du côté le plus clair.
map-key-best = Un chemin idéal
map-key-yours = Votre chemin, avec les traversées arrivées à chaque position
map-key-rival = Le chemin de votre ami
map-key-goal = Le but
map-key-dead = Une impasse
map-key-arrow = Sens unique
map-key-seats = Le nombre sur la barque indique ses places
map-key-lit = Par où la recherche est arrivée
map-key-frontier = Dans la frontière
map-key-visited = Visitée
map-in-words = La carte en mots
map-position = Position { $number }
map-position-is = Position { $number }. { $facts }
map-landing =
    { $landing ->
        [near] Rive proche : { $items }.
        [island] Île : { $items }.
       *[far] Rive opposée : { $items }.
    }
map-tide =
    { $count ->
        [one] Elle a { $count } place, au temps { $turn } sur { $turns } de la marée.
       *[other] Elle a { $count } places, au temps { $turn } sur { $turns } de la marée.
    }
map-goal = C’est le but.
map-dead-end = Une impasse.
map-lost = Vous avez perdu ici.
map-blank = À compléter.
map-on-best = Sur un chemin idéal.
map-on-rival = Sur le chemin de votre ami.
map-on-yours =
    { $count ->
        [one] Vous étiez ici après la traversée { $trips }.
       *[other] Vous étiez ici après les traversées { $trips }.
    }
map-state =
    { $state ->
        [chosen] Choisie.
        [current] Visitée à l’instant.
        [visited] Visitée.
        [frontier] Dans la frontière.
       *[unfound] Pas encore trouvée.
    }
map-load =
    { $count ->
        [0]
            { $landing ->
                [near] À vide vers la rive proche
                [island] À vide vers l’île
               *[far] À vide vers la rive opposée
            }
       *[other]
            { $landing ->
                [near] Vers la rive proche avec { $items-le }
                [island] Vers l’île avec { $items-le }
               *[far] Vers la rive opposée avec { $items-le }
            }
    }
map-load-timed =
    { $count ->
        [one] { $load } ({ $count } minute)
       *[other] { $load } ({ $count } minutes)
    }
map-exit = { $load } : position { $number }.
map-exit-blank = Une traversée mène à la position { $number }.
map-loads =
    { $craft ->
        [bridge] Traversées permises : { $allowed } sur { $count }.
       *[ferry]
            { $count ->
                [0] Aucun chargement n’en part.
               *[other] Chargements permis : { $allowed } sur { $count }.
            }
    }
map-leads-to = Mène à la position { $number }
map-leads-off = Mène hors de cette partie de la carte.
map-strands = Ne jamais laisser ensemble : { $pairs }.
map-needs-load = La barque ne peut pas faire l’aller à vide.
map-no-rower = Personne à bord ne sait ramer.
map-too-heavy = Il pèse { $weight }, et la barque supporte { $limit }.
map-breaks-rule =
    { $place ->
        [near] Enfreint la règle { $number } sur la rive proche.
        [island] Enfreint la règle { $number } sur l’île.
        [far] Enfreint la règle { $number } sur la rive opposée.
       *[aboard] Enfreint la règle { $number } à bord.
    }
map-rule = Règle { $number } : { $rule }
map-loads-page = Page { $page } sur { $pages }
map-loads-earlier = Chargements précédents
map-loads-later = Chargements suivants
search-step =
    { $search ->
        [breadth] Parcours en largeur : étape { $step } sur { $last }
       *[depth] Parcours en profondeur : étape { $step } sur { $last }
    }
search-back = Retour
search-next = Étape suivante
search-end = À la fin
search-restart = Recommencer
search-frontier =
    { $search ->
        [breadth] Frontière, une file ({ $count })
       *[depth] Frontière, une pile ({ $count })
    }
search-visited = Visitées ({ $count })
search-begins =
    { $search ->
        [breadth] La frontière ne contient que le départ. Chaque étape visite la position qui attend depuis le plus longtemps.
       *[depth] La frontière ne contient que le départ. Chaque étape visite la dernière position trouvée.
    }
search-visits =
    { $count ->
        [0] On visite la position { $number }. Elle ne mène à rien de nouveau.
       *[other]
            { $search ->
                [breadth]
                    { $count ->
                        [one] On visite la position { $number }, et on ajoute { $count } nouvelle position en fin de file.
                       *[other] On visite la position { $number }, et on ajoute { $count } nouvelles positions en fin de file.
                    }
               *[depth]
                    { $count ->
                        [one] On visite la position { $number }, et on pose { $count } position au sommet de la pile.
                       *[other] On visite la position { $number }, et on pose { $count } positions au sommet de la pile.
                    }
            }
    }
search-found =
    { $count ->
        [one] La position { $number } est le but, atteint par un chemin de { $count } traversée.
       *[other] La position { $number } est le but, atteint par un chemin de { $count } traversées.
    }
search-minutes =
    { $count ->
        [one] Ce parcours ignore le temps : son chemin prend { $count } minute, pour un score idéal de { $par }.
       *[other] Ce parcours ignore le temps : son chemin prend { $count } minutes, pour un score idéal de { $par }.
    }
search-exhausted = On visite la position { $number }. La frontière est vide, et le but n’a jamais été trouvé.
search-of-part = Le parcours se limite à la partie dessinée et ignore les autres traversées. Sur l’énigme entière, l’ordre, les comptes et le résultat peuvent différer.
