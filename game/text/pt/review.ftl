## Before a review can be shown.

review-not-yet-heading = Ainda não há análise
review-not-yet-lede = A análise entregaria a resposta, então só abre quando a partida acaba ou você desiste.
review-not-yet-button = Ir para o desafio
review-ask = Mostrar a dupla oculta?
review-ask-why = Você ainda está jogando este desafio e não descobriu a dupla oculta. A análise a revela.
review-ask-yes = Sim, mostrar a análise

## Which round this is.

review-title = Análise: { $puzzle }
review-heading = Análise da sua partida
review-practice-heading = Análise do seu treino
review-attempt = Esta foi a tentativa { $attempt }.
review-earlier = Esta foi a tentativa { $attempt }. Sua partida atual está como você a deixou.
review-stale = A partida que você analisava mudou ou não está mais guardada.
review-stale-instead = No lugar dela, esta é sua última partida concluída.
review-overtaken = Depois desta, você concluiu outra partida.
review-latest-link = Analisar essa
review-of-practice = Isto foi um treino, iniciado antes da travessia { $trip }. Ele não é registrado.
review-recorded-link = Analisar sua partida registrada
review-not-practice = Esta é sua partida registrada, não seu treino.
review-practice-link = Voltar ao treino
review-dead-end =
    { $count ->
        [0] Esta partida ficou sem saída depois de { $count } travessias.
        [one] Esta partida ficou sem saída depois de { $count } travessia.
       *[other] Esta partida ficou sem saída depois de { $count } travessias.
    }
review-idea = A ideia
review-hidden = A dupla oculta: { $pairs }.
review-back-button = Voltar ao desafio

## Each crossing's verdict.

review-mistakes = O que deu errado
review-no-mistakes = Todas as suas travessias seguiram uma rota ideal.
review-more-mistakes = Há mais { $count } na lista de todas as suas travessias, abaixo.
review-trips = Todas as suas travessias ({ $count })
review-no-trips = Você não fez nenhuma travessia.
review-best-and-rules = Uma rota ideal e as regras
review-side-by-side = As duas rotas, lado a lado
verdict-best = Ideal
verdict-wasteful = Desvio
verdict-fatal = Fatal
verdict-unlucky = Azar
verdict-moot = Tarde demais
why-best = Em uma rota ideal.
why-lost-already = Já não havia rota antes dela.
why-unlucky = A melhor, pelas duplas que você conhecia.
why-stranded = Deixou juntos: { $pairs }.
why-turned-back = Esbarrou na dupla oculta, o que custou 1 travessia.
why-no-route = Não deixou nenhuma rota.
why-cost =
    { $unit ->
        [minutes]
            { $count ->
                [one] Custou { $count } minuto.
               *[other] Custou { $count } minutos.
            }
       *[crossings]
            { $count ->
                [one] Custou { $count } travessia.
               *[other] Custou { $count } travessias.
            }
    }
why-short =
    { $count ->
        [one] Custou { $count } travessia e estourou o limite.
       *[other] Custou { $count } travessias e estourou o limite.
    }
better-load =
    { $count ->
        [0] Melhor: ir sem carga.
       *[other] Melhor: { $items }.
    }
to-go =
    { $unit ->
        [minutes]
            { $count ->
                [one] Pela frente: { $count } minuto.
               *[other] Pela frente: { $count } minutos.
            }
       *[crossings]
            { $count ->
                [one] Pela frente: { $count } travessia.
               *[other] Pela frente: { $count } travessias.
            }
    }
to-go-none = Pela frente: nenhuma rota.
review-gave-up-here = Você desistiu aqui, quando ainda dava para vencer.
practice-from = Tentar de novo daqui
practice-from-name = Tentar de novo daqui, antes da travessia { $trip }

## The chart.

review-chart-heading = Distância até o objetivo
chart-label =
    { $unit ->
        [minutes] O mínimo de minutos que faltava depois de cada travessia sua, ao lado de uma rota ideal. A lista das suas travessias traz os mesmos números.
       *[crossings] O mínimo de travessias que faltava depois de cada travessia sua, ao lado de uma rota ideal. A lista das suas travessias traz os mesmos números.
    }
chart-key =
    { $unit ->
        [minutes] Minutos que faltam. A linha contínua é a sua. A tracejada é uma rota ideal, que começa em { $par }.
       *[crossings] Travessias que faltam. A linha contínua é a sua. A tracejada é uma rota ideal, que começa em { $par } e cai de um em um.
    }
chart-no-route = sem rota
review-trips-made = travessias feitas

## The two routes, side by side.

route-yours = Sua rota
route-best = Uma rota ideal
route-at = { $name }: { $trip }
route-ended =
    { $count ->
        [0] { $name }: terminou depois de { $count } travessias
        [one] { $name }: terminou depois de { $count } travessia
       *[other] { $name }: terminou depois de { $count } travessias
    }
steps-start = Lado a lado: o início
steps-at = Lado a lado: travessia { $step } de { $last }
review-previous-trip = Travessia anterior
review-next-trip = Próxima travessia
review-start = Ir ao início
review-end = Ir ao fim
