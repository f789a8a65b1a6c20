seats =
    { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }
way-near = ida
way-far = volta
tide-step =
    { $ahead ->
        [0] agora: { tide-seats }
       *[other] depois: { tide-seats }
    }
tide-seats =
    { $side ->
        [near] { seats } na ida
        [far] { seats } na volta
       *[any] { seats }
    }
sign-near = Margem de cá
sign-island = Ilha
sign-far = Margem de lá
item-lettered = { $letter }, { $shape }
item-named = { $name }, { $letter }, { $shape }
item-at-risk = { $label }, em perigo
cast-off =
    { $craft ->
        [bridge] Cruzar
       *[ferry] Zarpar
    }
cast-off-to-near = Lado de cá
cast-off-to-island = Ilha
cast-off-to-far = Lado de lá
cast-off-losing = Zarpar e perder
cast-off-losing-name = Zarpar e perder a partida
cast-off-over =
    { $craft ->
        [bridge] Descanso
       *[ferry] Atracado
    }
clear-button =
    { $craft ->
        [bridge] Esvaziar
       *[ferry] Esvaziar
    }
clear-button-name =
    { $craft ->
        [bridge] Esvaziar a ponte
       *[ferry] Esvaziar o barco
    }
ferry-sign =
    { $craft ->
        [bridge] Ponte
       *[ferry] Barco
    }
restart = Recomeçar
restart-over = Jogar de novo
confirm-restart = Sim, recomeçar
confirm-give-up = Sim, desistir
where-near = na margem de cá
where-island = na ilha
where-far = na margem de lá
where-ferry =
    { $craft ->
        [bridge] na ponte
       *[ferry] no barco
    }
item = { $name }, { $where }
cast-off-name =
    { $craft ->
        [bridge]
            { $items-count ->
                [0]
                    { $landing ->
                        [near] Cruzar para a margem de cá
                       *[far] Cruzar para a margem de lá
                    }
               *[other]
                    { $landing ->
                        [near] Cruzar para a margem de cá com { $items-definite }
                       *[far] Cruzar para a margem de lá com { $items-definite }
                    }
            }
       *[ferry]
            { $items-count ->
                [0]
                    { $landing ->
                        [near] Zarpar para a margem de cá sem carga
                        [island] Zarpar para a ilha sem carga
                       *[far] Zarpar para a margem de lá sem carga
                    }
               *[other]
                    { $landing ->
                        [near] Zarpar para a margem de cá com { $items-definite }
                        [island] Zarpar para a ilha com { $items-definite }
                       *[far] Zarpar para a margem de lá com { $items-definite }
                    }
            }
    }
cast-off-barred-name = { $label }, não permitido
cast-off-risky-name = { $label }. Uma carga errada pode custar a partida
item-bound =
    { $goal ->
        [near] { $label }, deve terminar na margem de cá
       *[far] { $label }, deve terminar na margem de lá
    }
item-key = { $label }, tecla { $key }
item-rows = { $label }, sabe remar
item-cannot-row = { $label }, não sabe remar
item-weight = { $label }, pesa { $weight }
item-minutes =
    { $count ->
        [one] { $label }, leva { $count } minuto
       *[other] { $label }, leva { $count } minutos
    }
crossings-label =
    { $count ->
        [0] travessias
        [one] travessia
       *[other] travessias
    }
par-label = mínimo
par-label-minutes = min no mínimo
