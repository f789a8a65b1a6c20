## How everyone did on a daily. $won, $par and $share are percentages.

crowd-heading = Como todos se saíram
crowd-summary = De { $count } jogadores, { $won }% venceram e { $par }% fizeram o mínimo na primeira tentativa.
crowd-summary-sampled = De { $count } jogadores sorteados, { $won }% venceram e { $par }% fizeram o mínimo na primeira tentativa.
crowd-helped = { $share }% dos jogadores venceram com ajuda.
crowd-standing =
    { $count ->
        [one] Você fez { $count } travessia, e { $share }% fizeram menos.
       *[other] Você fez { $count } travessias, e { $share }% fizeram menos.
    }
crowd-standing-best =
    { $count ->
        [one] Você fez { $count } travessia, e ninguém fez menos.
       *[other] Você fez { $count } travessias, e ninguém fez menos.
    }
crowd-standing-unwon = Você não conseguiu atravessar nesta partida.
crowd-caption = Travessias na primeira vitória de cada jogador
crowd-score = { $count }
crowd-score-or-more = { $count } ou mais
crowd-unwon = Sem vitória
crowd-share = { $share }%
crowd-you = você
