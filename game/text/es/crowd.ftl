## How everyone did on a daily. $won, $par and $share are percentages.

crowd-heading = Cómo les fue a todos
crowd-summary = De { $count } jugadores, el { $won } % ganó y el { $par } % logró el mínimo al primer intento.
crowd-summary-sampled = De { $count } jugadores elegidos al azar, el { $won } % ganó y el { $par } % logró el mínimo al primer intento.
crowd-helped = El { $share } % de los jugadores ganó con ayuda.
crowd-standing =
    { $count ->
        [one] Hiciste { $count } cruce, y el { $share } % hizo menos.
       *[other] Hiciste { $count } cruces, y el { $share } % hizo menos.
    }
crowd-standing-best =
    { $count ->
        [one] Hiciste { $count } cruce, y nadie hizo menos.
       *[other] Hiciste { $count } cruces, y nadie hizo menos.
    }
crowd-standing-unwon = En esta partida no lograste cruzar.
crowd-caption = Cruces en la primera victoria de cada jugador
crowd-score = { $count }
crowd-score-or-more = { $count } o más
crowd-unwon = Sin ganar
crowd-share = { $share } %
crowd-you = tú
