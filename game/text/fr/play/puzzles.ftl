game-cross = Passe-Rivière
game-reckoning = River Reckoning
game-deep = Eaux profondes
game-classic = Le loup, la chèvre et le chou
game-workshop = Énigme de l’atelier
subtitle-daily = défi du { $day }
seed-empty = Une graine contient au moins une lettre, un chiffre ou un symbole.
seed-long = Cette graine est trop longue : 64 caractères au plus.
seed-control = Une graine ne peut pas contenir de caractères de contrôle.
no-difficulty = Ce niveau n’existe pas. Choisissez facile, moyen ou difficile.
no-puzzle = Il n’y a pas d’énigme à cette adresse.
not-our-link = Ce lien ne mène à aucune énigme. Collez le lien d’une énigme, ou tapez une graine.
which-game = Cette graine indique un niveau, mais pas son jeu. Choisissez le jeu.
which-difficulty = Cette graine indique son jeu, mais pas un niveau précis. Choisissez le niveau.
which-seed = Ce texte contient une graine, { $seed }, et d’autres mots. Saisissez la graine seule, et choisissez son jeu.
no-such-level = Ce jeu n’a pas ce niveau. Saisissez la graine seule, et choisissez son jeu.
no-date = Ce n’est pas une date. L’adresse d’un défi ressemble à /daily/2026-12-01/.
daily-early = Les défis du jour commencent le { $day }.
daily-late = Ce jour n’a encore commencé nulle part. Revenez le moment venu.
link-broken = Le lien de cette énigme est tronqué ou modifié. Redemandez le lien complet.
link-newer = Le lien de cette énigme est modifié, ou vient d’une version plus récente du site.
more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
easy = facile
medium = moyen
hard = difficile
level = { $game }, { $difficulty }
subtitle-graded = { $difficulty }, { $seed }
heading = { $title }, { $subtitle }
game-company = Drôle d’équipage
game-shores = Rives lointaines
site = River Reckoning
