home-lesson-button = Aprende en un minuto
home-daily-button = Reto de hoy
home-voyage-resume-button = Seguir la Travesía
home-next-stage = Siguiente: { $title }
home-daily-won = Ya ganaste el reto de hoy.
home-daily-keep =
    { $count ->
        [one] Gana el reto de hoy para mantener tu racha de { $count } día.
       *[other] Gana el reto de hoy para mantener tu racha de { $count } días.
    }
home-daily-result-button = Resultado de hoy
home-new-button = Jugar otro acertijo
home-carry-on = Continuar: { $title }
