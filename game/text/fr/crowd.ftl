crowd-heading = Les résultats de tous
crowd-summary = Sur { $count } joueurs, { $won } % ont gagné, et { $par } % ont fait le score idéal du premier coup.
crowd-summary-sampled = Sur { $count } joueurs tirés au hasard, { $won } % ont gagné, et { $par } % ont fait le score idéal du premier coup.
crowd-helped = { $share } % des joueurs ont gagné avec aide.
crowd-standing =
    { $count ->
        [one] Il vous a fallu { $count } traversée, et { $share } % ont fait mieux.
       *[other] Il vous a fallu { $count } traversées, et { $share } % ont fait mieux.
    }
crowd-standing-best =
    { $count ->
        [one] Il vous a fallu { $count } traversée, et personne n’a fait mieux.
       *[other] Il vous a fallu { $count } traversées, et personne n’a fait mieux.
    }
crowd-standing-unwon = Vous n’avez pas gagné cette partie.
crowd-caption = Traversées de la première victoire de chaque joueur
crowd-score = { $count }
crowd-score-or-more = { $count } ou plus
crowd-unwon = Sans victoire
crowd-share = { $share } %
crowd-you = vous
