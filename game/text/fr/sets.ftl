set-make = Créer un parcours
set-lede = Jusqu’à 20 énigmes derrière un seul lien, pour une classe ou un ami. Ni compte ni nom à donner : chaque élève voit ses réussites sur son propre écran.
set-edit-lede = Un parcours modifié reçoit un nouveau lien et un nouveau code QR. Les anciens ouvrent toujours le parcours tel qu’il était.
set-title-label = Titre (facultatif)
set-links-heading = Choisissez vous-même
set-puzzles-label = Liens d’énigmes ou de parcours, un par ligne
set-make-button = Créer le parcours
ladder-heading = Ou laissez-nous choisir
ladder-game-label = Jeu
ladder-mixed = Un mélange de jeux
ladder-count-label = Énigmes
ladder-button = Créer une progression
ladder-hint = Les liens ci-dessus restent dans le parcours. La progression les suit, de facile à difficile.
set-line-error = Ligne { $line } : { $cause }
set-no-link = Ce n’est pas le lien d’une énigme. Ouvrez l’énigme, et copiez son adresse.
set-heading-or-seed = C’est peut-être un titre, ou l’énigme de la graine « { $seed } ». Collez le lien de l’énigme, ou supprimez la ligne.
set-twice = Cette énigme est déjà dans la liste.
set-too-many = Un parcours contient { $most } énigmes au plus.
set-too-many-lines = La liste est limitée à { $most } lignes.
set-empty = Collez au moins un lien d’énigme, ou créez une progression.
set-too-long = Ces énigmes donnent un lien trop long. Répartissez-les en deux parcours.
set-list-too-long = La liste est limitée à { $most } caractères.
set-title-too-long = Le titre est limité à { $most } caractères.
ladder-no-room =
    { $count ->
        [0] Un parcours contient { $most } énigmes au plus, et vos liens le remplissent.
       *[other] Un parcours contient { $most } énigmes au plus, et vos liens permettent d’en ajouter { $count }.
    }
set-link-broken = Le lien de ce parcours est tronqué ou modifié. Redemandez le lien complet.
set-untitled = Un parcours d’énigmes
set-made-heading = Votre parcours
set-made-lede =
    { $count ->
        [one] Votre parcours compte { $count } énigme. Tout tient dans son lien : gardez-le, ou ajoutez cette page à vos favoris.
       *[other] Votre parcours compte { $count } énigmes. Tout tient dans son lien : gardez-le, ou ajoutez cette page à vos favoris.
    }
set-left-out-note =
    { $count ->
        [one] { $count } ligne sans lien a été prise pour un titre et ignorée.
       *[other] { $count } lignes sans lien ont été prises pour des titres et ignorées.
    }
set-guide-off-note = (sans le guide)
set-share-by-code = Les élèves scannent le code ou ouvrent le lien.
set-share-no-code = Ce parcours est trop long pour un code QR. Envoyez le lien aux élèves, ou coupez-le en deux.
set-print-button = Imprimer les fiches
set-edit-button = Modifier les énigmes ou le titre
set-teacher-summary = Pour l’enseignant : le lien et les fiches
stage-of-set = Parcours { $number }/{ $count }
afresh-offer = Le travail de quelqu’un d’autre ?
afresh-button = Repartir de zéro
afresh-heading = Reprendre ce parcours de zéro ?
afresh-lede = Pour l’élève suivant sur un ordinateur partagé : les coches du parcours sont effacées, et chaque énigme recommence.
afresh-record-note = Le palmarès de ce navigateur garde toutes ses victoires et sa série.
afresh-shared-warning-html = <strong>Ce palmarès est aussi sur d’autres appareils, où le parcours repartira également de zéro.</strong> Pour ne pas y toucher, <a href="{ $link }">dissociez plutôt cet appareil</a>.
afresh-cancel-button = Garder les coches
afresh-unconfirmed-error = Le serveur n’a pas confirmé. Vérifiez la connexion, et réessayez.
afresh-done-note = Prêt pour l’élève suivant.
set-hide-answers-button = Retirer les solutions
set-show-answers-button = Ajouter les solutions, à la fin
set-print-no-code-note = Ce parcours est trop long pour un code QR : le code de chaque fiche ouvre son énigme seule, hors du parcours.
