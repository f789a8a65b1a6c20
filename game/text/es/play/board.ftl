seats =
    { $count ->
        [one] { $count } asiento
       *[other] { $count } asientos
    }
way-near = ida
way-far = vuelta
tide-step =
    { $ahead ->
        [0] ahora: { tide-seats }
       *[other] luego: { tide-seats }
    }
tide-seats =
    { $side ->
        [near] { seats } de ida
        [far] { seats } de vuelta
       *[any] { seats }
    }
sign-near = Orilla cercana
sign-island = Isla
sign-far = Orilla lejana
item-lettered = { $letter }, { $shape }
item-named = { $name }, { $letter }, { $shape }
item-at-risk = { $label }, en peligro
cast-off =
    { $craft ->
        [bridge] Cruzar
       *[ferry] Zarpar
    }
cast-off-to-near = Cercana
cast-off-to-island = Isla
cast-off-to-far = Lejana
cast-off-losing = Zarpar y perder
cast-off-losing-name = Zarpar y perder la partida
cast-off-over =
    { $craft ->
        [bridge] Descanso
       *[ferry] Amarrada
    }
clear-button =
    { $craft ->
        [bridge] Despejar
       *[ferry] Vaciar
    }
clear-button-name =
    { $craft ->
        [bridge] Despejar el puente
       *[ferry] Vaciar la barca
    }
ferry-sign =
    { $craft ->
        [bridge] Puente
       *[ferry] Barca
    }
restart = Reiniciar
restart-over = Repetir
confirm-restart = Sí, reiniciar
confirm-give-up = Sí, me rindo
where-near = en la orilla cercana
where-island = en la isla
where-far = en la orilla lejana
where-ferry =
    { $craft ->
        [bridge] en el puente
       *[ferry] en la barca
    }
item = { $name }, { $where }
cast-off-name =
    { $craft ->
        [bridge]
            { $items-count ->
                [0]
                    { $landing ->
                        [near] Cruzar hacia la orilla cercana
                       *[far] Cruzar hacia la orilla lejana
                    }
               *[other]
                    { $landing ->
                        [near] Cruzar hacia la orilla cercana con { $items-definite }
                       *[far] Cruzar hacia la orilla lejana con { $items-definite }
                    }
            }
       *[ferry]
            { $items-count ->
                [0]
                    { $landing ->
                        [near] Zarpar hacia la orilla cercana sin carga
                        [island] Zarpar hacia la isla sin carga
                       *[far] Zarpar hacia la orilla lejana sin carga
                    }
               *[other]
                    { $landing ->
                        [near] Zarpar hacia la orilla cercana con { $items-definite }
                        [island] Zarpar hacia la isla con { $items-definite }
                       *[far] Zarpar hacia la orilla lejana con { $items-definite }
                    }
            }
    }
cast-off-barred-name = { $label }, no permitido
cast-off-risky-name = { $label }. Una mala carga puede hacerte perder
item-bound =
    { $goal ->
        [near] { $label }, debe terminar en la orilla cercana
       *[far] { $label }, debe terminar en la orilla lejana
    }
item-key = { $label }, tecla { $key }
item-rows = { $label }, sabe remar
item-cannot-row = { $label }, no sabe remar
item-weight = { $label }, pesa { $weight }
item-minutes =
    { $count ->
        [one] { $label }, tarda { $count } minuto
       *[other] { $label }, tarda { $count } minutos
    }
crossings-label =
    { $count ->
        [one] cruce
       *[other] cruces
    }
par-label = mínimo
par-label-minutes = min mínimo
