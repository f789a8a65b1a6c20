crowd-heading = So lief es bei allen
crowd-summary = Von { $count } Spielenden haben { $won } % gewonnen, und { $par } % schafften Par im ersten Versuch.
crowd-summary-sampled = Von { $count } zufällig gewählten Spielenden haben { $won } % gewonnen, und { $par } % schafften Par im ersten Versuch.
crowd-helped = { $share } % der Spielenden gewannen mit Hilfe.
crowd-standing =
    { $count ->
        [one] Du hast { $count } Überquerung gebraucht, { $share } % brauchten weniger.
       *[other] Du hast { $count } Überquerungen gebraucht, { $share } % brauchten weniger.
    }
crowd-standing-best =
    { $count ->
        [one] Du hast { $count } Überquerung gebraucht, und niemand weniger.
       *[other] Du hast { $count } Überquerungen gebraucht, und niemand weniger.
    }
crowd-standing-unwon = In dieser Runde hast du es nicht hinüber geschafft.
crowd-caption = Überquerungen beim jeweils ersten Sieg
crowd-score = { $count }
crowd-score-or-more = ab { $count }
crowd-unwon = Kein Sieg
crowd-share = { $share } %
crowd-you = du
