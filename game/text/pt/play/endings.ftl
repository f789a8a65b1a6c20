ended-won = Todos atravessaram!
ended-at-par = Travessia perfeita!
ended-stranded = Ficaram juntos
ended-short = Sem travessias
ended-stuck = Sem saída
ended-gave-up = Você desistiu
spoken-loss = { $headline }. { $result }
result-short =
    { $count ->
        [one] Falta { $count } travessia: a melhor rota precisa de mais { $shortest }, e você tem { $left }. O mínimo é { $par }.
       *[other] Faltam { $count } travessias: a melhor rota precisa de mais { $shortest }, e você tem { $left }. O mínimo é { $par }.
    }
result-stuck = A maré não deixa nenhuma rota a partir daqui. O mínimo é { $par }.
revealed = A dupla oculta era: { $pairs }.
share = { $heading }. Você consegue atravessar todo mundo? { $link }
result-stranded =
    { $side ->
        [near]
            { $count ->
                [one] Você deixou esta dupla na margem de cá: { $pairs }. O mínimo é { $par }.
               *[other] Você deixou estas duplas na margem de cá: { $pairs }. O mínimo é { $par }.
            }
       *[far]
            { $count ->
                [one] Você deixou esta dupla na margem de lá: { $pairs }. O mínimo é { $par }.
               *[other] Você deixou estas duplas na margem de lá: { $pairs }. O mínimo é { $par }.
            }
    }
result-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minuto: o mínimo é { $par }.
               *[other] { $count } minutos: o mínimo é { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } travessia: o mínimo é { $par }.
               *[other] { $count } travessias: o mínimo é { $par }.
            }
    }
result-over-par =
    { $unit ->
        [minutes] { $count } minutos: { $par } do mínimo e { $extra } a mais.
       *[crossings] { $count } travessias: { $par } do mínimo e { $extra } a mais.
    }
result-turned-back =
    { $extra ->
        [0] { $count } travessias: { $par } do mínimo e 1 para descobrir a dupla oculta.
       *[other] { $count } travessias: { $par } do mínimo, { $extra } a mais e 1 para descobrir a dupla oculta.
    }
result-gave-up =
    { $unit ->
        [minutes]
            { $count ->
                [0] Você parou depois de { $count } minutos. O mínimo é { $par }.
                [one] Você parou depois de { $count } minuto. O mínimo é { $par }.
               *[other] Você parou depois de { $count } minutos. O mínimo é { $par }.
            }
       *[crossings]
            { $count ->
                [0] Você parou depois de { $count } travessias. O mínimo é { $par }.
                [one] Você parou depois de { $count } travessia. O mínimo é { $par }.
               *[other] Você parou depois de { $count } travessias. O mínimo é { $par }.
            }
    }
next-stage = Próxima fase
next-voyage = A Jornada
next-set = Voltar à série
next-classic = Outro clássico
next-new = Novo desafio
next-review = Voltar à análise
daily-streak =
    { $count ->
        [0] Sequência: { $count } dias.
        [one] Sequência: { $count } dia.
       *[other] Sequência: { $count } dias.
    }
daily-next = Próximo desafio em { $hours } h { $minutes } min.
share-daily = { $site }, desafio diário nº { $number }
share-par = { $heading }: resolvido com o mínimo, na tentativa { $attempt }.
share-over = { $heading }: resolvido com { $count } acima do mínimo, na tentativa { $attempt }.
share-over-minutes =
    { $count ->
        [one] { $heading }: resolvido com { $count } minuto acima do mínimo, na tentativa { $attempt }.
       *[other] { $heading }: resolvido com { $count } minutos acima do mínimo, na tentativa { $attempt }.
    }
share-lost = { $heading }: o rio venceu a tentativa { $attempt }.
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜
