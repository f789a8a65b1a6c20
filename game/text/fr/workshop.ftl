workshop-lede = Créez votre propre énigme, puis partagez son lien ou imprimez-la pour une classe.
workshop-check = Vérifier
workshop-verdict = Le verdict
workshop-unchecked = Appuyez sur « Vérifier » pour avoir le verdict sur vos modifications.
workshop-unreachable = Le serveur est injoignable. Vos modifications restent ici, et seront vérifiées à son retour.
workshop-not-ready = Pas encore prête
workshop-questions =
    { $count ->
        [one] Une question
       *[other] Quelques questions
    }
workshop-board = Votre énigme
workshop-play = Jouer
workshop-print = Imprimer une fiche
workshop-link-holds = Toute l’énigme tient dans ce lien, gardez-le :
workshop-changed = Vous avez modifié l’énigme : il lui faut un nouveau lien.
workshop-new-link = Afficher le lien
heading-items = Passagers
heading-travellers = Voyageurs
heading-groups = Groupes
heading-pairs = Paires à ne pas laisser ensemble
heading-rules = Leurs règles
heading-ferry = La traversée
field-rules = Règles
field-rules-hint = Passe-Rivière a un budget, et une erreur fait perdre. River Reckoning refuse l’erreur.
field-rules-travellers = Sans passeur : à eux de ramer
field-rules-hint-travellers = Une traversée qui enfreint une règle est refusée. Les règles valent à terre et à bord.
field-tide = Places dans la barque
field-tide-hint = Le passeur n’occupe pas de place. Un nombre, ou une marée : 2, 1, 2.
field-tide-hint-travellers = Chacun à bord occupe une place. Un nombre, ou une marée : 3, 2.
field-limit-hint = Seulement si les voyageurs ont un poids.
field-hidden = Paire cachée (facultatif)
field-hidden-hint = Au joueur de la découvrir.
hidden-none = Aucune
field-title = Titre (facultatif)
field-title-hint = Il figure sur la page de l’énigme, et en tête de sa fiche.
figure-weight = Poids
figure-minutes = Minutes
figures-hint = Donnez un poids à tous ou à personne, et de même pour les minutes. Une traversée dure le temps du plus lent à bord.
party-limit = Charge maximale de la barque
choice-rowers = Qui sait ramer :
choice-far = Qui part de la rive opposée, et doit finir sur celle-ci :
field-island = Île
field-island-hint = La barque peut s’y arrêter, et chacun peut y attendre. Elle est déserte au début et à la fin.
field-island-none = Pas d’île
field-island-beside = Une île, escale facultative
field-island-between = Une île, escale obligatoire
row-name = Nom { $number }
row-number = ligne { $number }
row-new = le nouveau voyageur
row-add = Un autre nom
row-add-button = Ajouter
row-weight = Poids pour { $name-le }
row-minutes = Minutes pour { $name-le }
row-up = Monter { $name-le }
row-remove = Retirer { $name-le }
group-add = Ajouter un groupe
group-name = Nom du groupe { $number }
group-number = groupe { $number }
group-members = Qui est dans « { $name } »
group-all = Tout le groupe « { $name } »
group-remove = Retirer le groupe « { $name } », mais pas ses membres
rule-add = Ajouter une règle
rule-add-exception = Ajouter une exception
rule-remove = Retirer la règle { $number }
blank-empty = …
blank-nobody = personne
blank-everyone = tout le monde
blank-figures-hint = Donnez un nombre à ceux qui sont concernés, et laissez les autres vides.
blank-done = Terminé
paste-items = Collez ou tapez une liste, ou modifiez les lignes ci-dessous.
paste-example-items = Par exemple : renard, maïs, 2 poules
paste-take-items = Remplir
paste-pairs = Collez ou tapez les paires, ou cochez-les ci-dessous.
paste-example-pairs = Par exemple : le renard mange la poule
paste-take-pairs = Les cocher
paste-too-long = Ce texte a { $count } caractères, et ce champ en accepte { $most } au plus.
paste-no-items = Aucun nom n’a été trouvé. Mettez-en un par ligne, ou séparez-les par des virgules.
ask-rows = Que faire de ces { $count } noms ?
ask-rows-add = Les ajouter aux lignes ci-dessous
ask-rows-replace = Remplacer les lignes, avec les paires et les règles de ceux qui partent
ask-rows-rename = Renommer les lignes dans l’ordre, en gardant paires, règles et nombres
ask-table = Des lignes comme « { $text } » ont plusieurs parties. Où sont les passagers ?
ask-table-column = Une colonne : { $text }
ask-table-lines = Chaque ligne entière : { $text }
ask-table-cells = Chaque partie : { $text }
ask-several = « { $text } » peut se lire de plusieurs façons. Quels sont les passagers ?
ask-stray = « { $text } » fait-il partie de ceux qui traversent ?
ask-stray-out = Non, l’écarter
ask-stray-in = Oui, le garder
ask-stray-end = Ne garder que « { $text } »
ask-count = Que désigne « { $text } » ?
ask-count-several = Un groupe de { $count }, tous appelés « { $text } »
ask-count-name = Un seul nom
ask-numbers = Que sont les nombres dans « { $text } » ?
ask-numbers-list = Rien : les ignorer
ask-numbers-quantity = La quantité de chacun
ask-numbers-weight = Des poids
ask-numbers-minutes = Des minutes
ask-ferryman = « { $text } » est-il le passeur ?
ask-ferryman-seated = Oui, et j’ai compté sa place
ask-ferryman-standing = Oui, et toutes les places sont pour les autres
ask-ferryman-cargo = Non, un passager
ask-line = Que faut-il cocher pour « { $text } » ?
ask-line-found =
    { $count ->
        [0] Aucun passager n’y est cité. Corrigez le texte, ou ajoutez les passagers.
        [one] On n’y trouve que { $names-le }. Corrigez le texte, ou ajoutez l’autre passager.
       *[other] On y trouve { $names-le }.
    }
ask-line-tick = Cocher { $pairs }
ask-line-tick-alike =
    { $count ->
        [2] Cocher les deux lignes formulées ainsi
       *[other] Cocher les { $count } lignes formulées ainsi
    }
ask-line-refuse = Ne rien cocher
ask-line-refuse-alike = Ne rien cocher pour les lignes formulées ainsi
note-heading = « { $text } » a été pris pour un titre.
note-split = « { $text } » a été séparé en plusieurs passagers. Si c’est un seul nom, collez-le entre guillemets.
note-ferryman = « { $text } » a été pris pour le passeur, qui n’a besoin ni de place ni de ligne.
note-unpaired =
    { $count ->
        [one] { $text } n’est dans aucune paire. À retirer si ce n’est pas un passager.
       *[other] { $text } ne sont dans aucune paire. Retirez ce qui n’est pas un passager.
    }
quoted-text = « { $text } »
row-unnamed = La ligne { $number } n’a pas de nom. Donnez-lui-en un, ou retirez-la.
items-too-few = Une énigme demande au moins deux passagers.
items-too-many = Cela fait { $count } passagers, et une énigme en accepte { $most } au plus.
items-length = { $text } ne convient pas : un nom a de 1 à { $most } caractères.
items-control = Un nom ne peut pas contenir de caractères de contrôle.
items-twice = { $text } figure deux fois. Donnez à chaque passager son propre nom.
seats-unreadable = Donnez un nombre de places de 1 à { $most }, ou jusqu’à { $longest } de ces nombres pour une marée : 2, 1, 2. Ne comptez pas le passeur.
title-unfit = Un titre tient sur une ligne de { $most } caractères au plus.
rules-unknown = Choisissez les règles de l’énigme.
rules-too-many = Une énigme accepte { $most } règles au plus.
hidden-needs-reckoning = Seules les règles de River Reckoning cachent une paire.
hidden-not-listed = Ne cachez qu’une paire, et cochez-la aussi parmi les paires.
party-rule-empty = La règle { $number } a un blanc à remplir.
party-rule-count = La règle { $number } doit citer exactement { $count } voyageurs.
party-rule-overlap = La règle { $number } a le même voyageur dans deux de ses blancs.
party-rule-range = Les nombres de la règle { $number } vont de 1 à { $most }.
party-rule-figures = La règle { $number } demande un nombre pour chaque nom.
island-too-many = Cela fait { $count } voyageurs, et une énigme avec île en accepte { $most } au plus.
island-unknown = Choisissez l’emplacement de l’île, ou pas d’île.
party-not-whole = { $text } n’est pas un nombre entier supérieur à 0.
party-no-weight = { $text } n’a pas de poids. Donnez un poids à tous, ou à personne.
party-no-minutes = { $text } n’a pas de minutes. Donnez des minutes à tous, ou à personne.
party-no-limit = Indiquez la charge maximale de la barque, ou retirez les poids.
party-no-weights = Donnez un poids à chacun, ou retirez la charge maximale de la barque.
party-weight-range = Un poids va de 1 à { $most }.
party-minutes-range = Les minutes vont de 1 à { $most }.
party-timed-tide = Avec des minutes, une marée a { $most } nombres au plus.
verdict-solvable = Faisable : score idéal { $par }
verdict-solvable-minutes =
    { $count ->
        [one] Faisable : score idéal { $count } minute
       *[other] Faisable : score idéal { $count } minutes
    }
verdict-pairs-add =
    { $count ->
        [0] Les paires n’ajoutent aucune traversée. Sans elles, le score idéal serait de { $plain }.
        [one] Les paires ajoutent { $count } traversée. Sans elles, le score idéal serait de { $plain }.
       *[other] Les paires ajoutent { $count } traversées. Sans elles, le score idéal serait de { $plain }.
    }
verdict-no-pairs = Il n’y a pas encore de paire.
verdict-crossings =
    { $count ->
        [one] Un chemin idéal compte { $count } traversée.
       *[other] Un chemin idéal compte { $count } traversées.
    }
verdict-rules-add = Sans les règles, le score idéal serait de { $plain }.
verdict-rules-add-nothing = Les règles n’ajoutent rien au score idéal.
verdict-no-rules = Il n’y a pas encore de règle.
verdict-long = Trop longue à jouer
verdict-long-why = Le score idéal est de { $par }, pour un maximum de { $most }. Ajoutez une place.
verdict-unsolvable = Elle n’a pas de solution
verdict-no-start =
    { $count ->
        [one] La première traversée a { $count } place, et tout chargement laisse une paire derrière lui.
       *[other] La première traversée a { $count } places, et tout chargement laisse une paire derrière lui.
    }
verdict-stalls = Les traversées permises ne font jamais passer plus de { $most } des { $count } passagers.
verdict-least =
    { $count ->
        [one] Il faudrait au moins { $count } place à chaque traversée.
       *[other] Il faudrait au moins { $count } places à chaque traversée.
    }
verdict-no-rower = Personne ne sait ramer.
verdict-no-near-rower = Aucun rameur ne part de la rive proche, où se trouve la barque.
verdict-broken-start = La règle { $number } est enfreinte avant le moindre mouvement.
verdict-too-heavy = Quelqu’un pèse plus que la barque ne supporte.
verdict-no-route = Aucune suite de traversées permises ne fait passer tout le monde.
remedy =
    { $count ->
        [one] Un seul changement la rendrait faisable.
       *[other] Ces { $count } changements réunis la rendraient faisable.
    }
remedy-tide =
    { $count ->
        [one] Donnez { $count } place à la barque.
       *[other] Donnez { $count } places à la barque.
    }
remedy-limit = Portez la charge maximale à { $count }.
remedy-island = Ajoutez une île, en escale facultative.
remedy-all-row = Laissez tout le monde ramer.
remedy-remove-rule = Retirez la règle { $number }.
remedy-apply =
    { $count ->
        [one] Appliquer ce changement
       *[other] Appliquer ces changements
    }
