home-lesson-button = Aprenda em 1 min
home-daily-button = Desafio de hoje
home-voyage-resume-button = Seguir a Jornada
home-next-stage = A seguir: { $title }
home-daily-won = Você venceu o desafio de hoje.
home-daily-keep =
    { $count ->
        [one] Vença o desafio de hoje para manter sua sequência de { $count } dia.
       *[other] Vença o desafio de hoje para manter sua sequência de { $count } dias.
    }
home-daily-result-button = Resultado de hoje
home-new-button = Jogar outro desafio
home-carry-on = Continuar: { $title }
