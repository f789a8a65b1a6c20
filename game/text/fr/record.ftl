ending-won = Gagnée
ending-helped = Gagnée avec aide
ending-stranded = Paire laissée ensemble
ending-short = Budget épuisé
ending-stuck = Sans issue
ending-gave-up = Abandonnée
ending-restarted = Recommencée
record-win =
    { $count ->
        [one] { $count } traversée, essai { $attempt }
       *[other] { $count } traversées, essai { $attempt }
    }
record-win-helped =
    { $count ->
        [one] { $count } traversée avec aide, essai { $attempt }
       *[other] { $count } traversées avec aide, essai { $attempt }
    }
archive-title = Défis passés
record-title = Votre palmarès
archive-lede-html = Une énigme par jour, la même pour tous, plus dure au fil de la semaine. Seule une partie commencée le jour même prolonge <a href="{ $link }">votre série</a>.
erase-heading = Effacer votre palmarès ?
erase-lede = Vos résultats, votre série et vos parties enregistrées seront supprimés pour de bon.
erase-shared-warning = Ce palmarès est partagé avec un autre appareil, où il sera aussi effacé.
erase-maybe-shared-note = Si vous avez associé un autre appareil à ce palmarès, il y sera aussi effacé.
erase-unlink-offer-html = Pour ne le retirer que d’ici, <a href="{ $link }">dissociez cet appareil</a>.
erase-cancel-button = Le garder
erase-confirm-button = Oui, l’effacer
erase-unconfirmed-error = Le serveur n’a pas confirmé : votre palmarès existe peut-être encore. Rien n’a été supprimé sur cet appareil. Réessayez une fois en ligne.
unlink-heading = Dissocier cet appareil ?
unlink-lede = Cet appareil oubliera votre palmarès et repartira de zéro. Vos autres appareils gardent tout, y compris ce que vous avez joué ici.
unlink-caution = Ne continuez que si un autre appareil a encore ce palmarès. Sinon, vous ne pourrez plus l’ouvrir.
unlink-alone-warning = Aucun autre appareil connu n’a ce palmarès. Sans cela, vous ne pourrez plus l’ouvrir.
unlink-cancel-button = Ne rien changer
unlink-confirm-button = Oui, le dissocier
unlink-unconfirmed-error = Le serveur n’a pas confirmé : cet appareil est peut-être encore associé. Rien n’y a été supprimé. Réessayez une fois en ligne.
record-unlinked-note = Cet appareil est dissocié. Votre palmarès reste sur vos autres appareils.
record-erased-elsewhere-note = Votre palmarès a été effacé sur un autre appareil : celui-ci est reparti de zéro.
record-shared-note = Ce palmarès est partagé avec un autre appareil.
record-unlink-button = Dissocier cet appareil
record-erased-note = Votre palmarès et vos parties enregistrées sont effacés.
record-upload-waiting-note = Des parties jouées sur cet appareil n’ont pas encore atteint le serveur, et ne sont donc pas comptées ici. Elles sont conservées, et partiront dès qu’il les acceptera.
record-played = Jouées
record-won = Gagnées
record-at-par = Score idéal
record-streak = Série
record-best-streak = Meilleure série
record-counting-note = Chaque énigme compte une fois, et « score idéal » ne retient que les premières parties. Une série est une suite de défis, chacun gagné dans une partie commencée le jour même.
record-latest-heading = Dernières énigmes
record-puzzle = Énigme
record-first-round = Première partie
record-first-win = Première victoire
record-won-at-par = Gagnée au score idéal
record-not-yet = Pas encore
record-storage-heading = Ce qui est conservé
record-storage-note = Un cookie de ce navigateur contient un identifiant aléatoire, sous lequel vos résultats sont enregistrés. Tous deux durent un an après votre dernier coup.
record-erase-button = Effacer mon palmarès
move-own = C’est le code de cet appareil. Saisissez-le sur l’autre.
move-wrong = Ce code est faux, déjà utilisé ou expiré. Vérifiez-le, ou obtenez-en un nouveau sur l’autre appareil.
section-daily = Défis du jour
section-classic = Les classiques
section-workshop = Énigmes de l’atelier
move-title = Jouer sur un autre appareil
move-yours = Le code de cet appareil
move-how = Sur l’autre appareil, scannez le carré, ou ouvrez cette page et saisissez le code. Il sert une seule fois, dans les { $count } minutes. Quiconque l’utilise partage votre palmarès.
move-nothing = Cet appareil n’a pas encore de palmarès. Ouvrez cette page sur celui qui en a un, pour obtenir son code.
move-enter = Vous avez le code d’un autre appareil ?
move-code = Code
move-go = Continuer
join-title = Réunir les deux palmarès ?
join-lede = Les deux appareils ne feront plus qu’un joueur, avec toutes les victoires et tous les jours de série de chacun. Vous pourrez dissocier un appareil, mais plus séparer les palmarès : ne continuez que si ce code est le vôtre.
join-ours = Cet appareil. Énigmes jouées : { $played }, gagnées : { $won }.
join-theirs = L’autre appareil. Énigmes jouées : { $played }, gagnées : { $won }.
join-yes = Oui, les réunir
join-no = Non, les garder séparés
joined-heading = Déjà réunis
joined-lede = Ce code a déjà servi, et cet appareil a bien le palmarès.
day-par = Score idéal, le jour même
day-won = Gagné le jour même
day-par-late = Score idéal, un autre jour
day-won-late = Gagné un autre jour
day-tried = Tenté
record-joined = Les deux palmarès n’en font plus qu’un, sur les deux appareils.
calendar-key = ★ score idéal, ✓ gagné, · tenté. Un jour vert compte dans votre série.
record-by-game = Par jeu
too-many-puzzles = Vous avez commencé beaucoup d’énigmes en peu de temps. Patientez une minute avant celle-ci. Vos parties et votre palmarès sont à l’abri.
upload-erased = Ce palmarès a été effacé sur un autre appareil. N’envoyez que les parties jouées depuis.
