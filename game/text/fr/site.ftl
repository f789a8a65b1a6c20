### Glossary. The player is « vous ». A no-break space stands before ? ! : ; % and inside « ».
###
### puzzle: énigme         round: partie          attempt: essai          daily: défi du jour
### crossing: traversée    a trip turned back: trajet    route: chemin           par: score idéal, idéal
### ferry: barque          ferryman: passeur      seat: place             tide: marée
### near bank: rive proche far bank: rive opposée landing: escale         cast off: partir
### item: passager         traveller: voyageur    crate: caisse           load: chargement
### pair: paire            notice: panneau        seed: graine            streak: série
### record: palmarès       review: bilan          set: parcours           ladder: progression
### workshop: atelier      worksheet: fiche       hint: indice            take back: annuler

site-short = Reckoning
site-purpose = Des énigmes de passage de rivière, en ligne ou hors ligne.
page-title = { $page } · River Reckoning
nav-label = Site
preview-alt = Un passeur fait traverser une rivière à sa cargaison.
play-easy = { $game } : facile
button-easy = Facile
play-medium = { $game } : moyen
button-medium = Moyen
play-hard = { $game } : difficile
button-hard = Difficile
heading-html = { $title }, <bdi>{ $subtitle }</bdi>
nav-skip-content = Aller au contenu
nav-menu = Menu
nav-daily = Défi
nav-workshop = Atelier
nav-record = Palmarès
nav-rules = Règles
footer-promise = Chaque énigme a une solution, vérifiée d’avance. Sans compte, sans publicité, sans traceur.
play-cross-button = Jouer à Passe-Rivière
home-link = Accueil
nav-voyage = Voyage
nav-classics = Classiques
nav-sets = Parcours
