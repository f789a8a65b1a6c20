checker-link = Vérifier une réponse
checker-title = Vérifier une réponse : { $puzzle }
checker-lede = Tapez ou collez une solution pour savoir si elle gagne. Rien n’est enregistré, et aucun meilleur chemin n’est dévoilé.
checker-label = La réponse
checker-how-ferryman = Écrivez une traversée par ligne, en nommant ce qui est à bord. Pour une barque vide, écrivez « rien ».
checker-how-party = Écrivez une traversée par ligne, en nommant tous ceux qui traversent.
checker-how-island = Ajoutez chaque destination : rive proche, île ou rive opposée.
checker-names = Les noms : { $names }.
checker-limits = Une liste JSON convient aussi. Le champ accepte { $crossings } traversées et { $characters } caractères au plus.
checker-button = Vérifier
checker-confirm-button = Confirmer et vérifier
checker-play = Voir l’énigme
checker-blank = Il n’y a aucune traversée ici. Écrivez-en une par ligne.
checker-too-long = Ce texte a { $given } caractères, et le champ en accepte { $most }. Ne gardez que les traversées.
checker-too-many-lines = Le champ accepte { $lines } lignes de { $characters } caractères au plus. Ne gardez que les traversées, une par ligne.
checker-too-many-crossings = Le champ accepte { $most } traversées au plus.
checker-too-many-questions = Plus de { $most } lignes sont ambiguës. Ne gardez que les noms de ceux qui traversent, une traversée par ligne.
checker-too-fast = Trop de vérifications viennent de cette adresse. Réessayez dans une minute.
checker-unreachable = Le serveur est injoignable. Votre réponse est toujours là. Vérifiez-la de nouveau à votre retour en ligne.
checker-meets-hidden = Ce chemin ne gagne pas : il respecte les règles affichées, mais la paire cachée lui ferait faire demi-tour.
checker-hidden-untested = La paire cachée n’est testée que sur un chemin qui gagne selon les règles affichées.
checker-questions =
    { $count ->
        [one] Une ligne est à revoir
       *[other] { $count } lignes sont à revoir
    }
checker-questions-how = Corrigez les cases mal cochées, ou récrivez la ligne dans le champ ci-dessous.
checker-replied = Vos réponses
checker-word = « { $word } »
checker-doubt-words = Le vérificateur ne comprend pas { $words } ici.
checker-doubt-no-load = Cette ligne ne dit pas qui traverse.
checker-doubt-two-ways = Cette ligne va dans les deux sens. S’il y a deux traversées, donnez une ligne à chacune.
checker-doubt-unclear = Plusieurs lectures sont possibles. S’il y a plusieurs traversées, donnez une ligne à chacune.
checker-doubt-unnumbered = Cette ligne n’a pas de numéro, contrairement aux autres traversées.
checker-doubt-order = La numérotation recommence ou recule, ici ou plus haut. Il faut une seule solution, dans l’ordre.
checker-doubt-gap = La numérotation fait un saut ici. Il manque peut-être une traversée plus haut.
checker-doubt-title = C’est peut-être un titre, et non une traversée.
checker-doubt-repeat = C’est peut-être la même traversée que la précédente.
checker-doubt-state = Cette ligne dit peut-être qui est où, et non qui traverse.
checker-doubt-which = On ne sait pas lesquels traversent.
checker-doubt-landing = Cette ligne ne dit pas où la barque accoste.
checker-aboard = Qui traverse :
checker-is-crossing = C’est une traversée
checker-is-no-crossing = Ce n’est pas une traversée
checker-lands =
    { $landing ->
        [near] Vers la rive proche
        [island] Vers l’île
       *[far] Vers la rive opposée
    }
checker-understood = Ce que le vérificateur a compris
checker-column-number = Traversée
checker-column-written = Écrit
checker-column-meaning = Compris
checker-asked = Question ci-dessus
checker-skipped = Pas une traversée
checker-at-fault = Cette traversée est interdite.
