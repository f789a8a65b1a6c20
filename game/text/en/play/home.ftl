## The home page's news of the daily, and its two buttons.

home-lesson-button = Learn in a minute
home-daily-button = Today’s puzzle
home-voyage-resume-button = Sail the Voyage
home-next-stage = Next: { $title }
home-daily-won = Today’s puzzle is won.
home-daily-keep =
    { $count ->
        [one] Win today’s puzzle to keep your streak of { $count } day.
       *[other] Win today’s puzzle to keep your streak of { $count } days.
    }
home-daily-result-button = Today’s result
home-new-button = Play a new puzzle
home-carry-on = Carry on: { $title }
