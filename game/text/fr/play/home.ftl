home-lesson-button = Apprendre en 1 min
home-daily-button = Défi du jour
home-voyage-resume-button = Cap sur le Voyage
home-next-stage = À suivre : { $title }
home-daily-won = Le défi du jour est gagné.
home-daily-keep =
    { $count ->
        [one] Gagnez le défi du jour pour prolonger votre série de { $count } jour.
       *[other] Gagnez le défi du jour pour prolonger votre série de { $count } jours.
    }
home-daily-result-button = Résultat du jour
home-new-button = Nouvelle énigme
home-carry-on = Reprendre : { $title }
