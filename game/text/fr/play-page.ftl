counter-budget-html = <b><span id="crossings">{ $used }</span> sur <span id="budget">{ $budget }</span></b> traversées
scene-label = La rivière
waiting-for-server = En attente du serveur…
cast-off-risky = Une erreur fait perdre
cast-off-too-soon = Pas encore
cast-off-unwarned = La barque attend : cette traversée peut faire perdre. Vérifiez, puis partez.
pair-and = et
share-done = Copié
share-copied = Copié. Collez-le où vous voulez.
share-selected = Le texte est sélectionné. Copiez-le pour le partager.
review-link = Bilan
spoiler = (révèle la paire cachée)
play-preview = Faites traverser les { $count } passagers sans laisser une paire interdite sans surveillance. Ferez-vous le score idéal ?
counter-shortest-label = minimum restant
tide-heading = Marée
notice-hidden-pair = Une paire est cachée
new-puzzle-button = Autre énigme
give-up-button = Abandonner
cancel-button = Non, continuer
position-heading = La position
position-button = Lire la position
share-heading = Partager cette énigme
share-button = Partager
worksheet-link = Imprimer une fiche
workshop-copy-link = Modifier une copie
keys-help-html = Quand le plateau a le focus : <kbd>←</kbd> <kbd>→</kbd> déplacent le focus · <kbd>Entrée</kbd>, ou la lettre ou le numéro d’un pion, le choisit · <kbd>↑</kbd> <kbd>↓</kbd> font traverser · <kbd>Échap</kbd> annule le choix · <kbd>P</kbd> lit la position · <kbd>N</kbd> fait lire le panneau au lecteur d’écran
party-preview = Faites traverser les { $count } voyageurs sans enfreindre de règle. Ferez-vous le score idéal ?
counter-minutes = min
tag-weight = poids
tag-minutes = minutes
tide-repeats = en boucle
can-row = sait ramer
review-last = Bilan de la dernière partie
practice-banner = Entraînement non enregistré.
intro-party = Faites traverser les { $count } voyageurs sans enfreindre de règle.
intro = Faites traverser les { $count } passagers sans laisser ensemble une paire affichée.
intro-seats =
    { $craft ->
        [bridge] Pas plus de { $count } à la fois sur le pont.
       *[ferry]
            { $count ->
                [one] La barque a { $count } place.
               *[other] La barque a { $count } places.
            }
    }
intro-keys = Le premier lien mène au plateau. Droite avance, Entrée choisit, Haut fait traverser. N lit le panneau.
intro-island-keys = Entre deux escales, Haut choisit la plus lointaine, et Bas la plus proche.
intro-device = Faites passer tout le monde, en respectant le panneau.
landing = Après la traversée :
skip-to-board = Aller au plateau
sound = Son
down-holds = Ce chargement ferait perdre : Bas ne fait donc pas partir. Haut, si.
