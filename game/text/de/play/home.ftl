home-lesson-button = In einer Minute lernen
home-daily-button = Tagesrätsel
home-voyage-resume-button = Auf die Reise
home-next-stage = Als Nächstes: { $title }
home-daily-won = Das Tagesrätsel ist gelöst.
home-daily-keep =
    { $count ->
        [one] Löse das Tagesrätsel, um deine Serie von { $count } Tag zu halten.
       *[other] Löse das Tagesrätsel, um deine Serie von { $count } Tagen zu halten.
    }
home-daily-result-button = Heutiges Ergebnis
home-new-button = Neues Rätsel spielen
home-carry-on = Weiterspielen: { $title }
