challenge-preview =
    { $help ->
        [helped] Un ami a réussi en { $score }, avec aide. Ferez-vous mieux ?
       *[unhelped] Un ami a réussi en { $score }. Ferez-vous mieux ?
    }
challenge-preview-at-par = Un ami a réussi en { $score }, le score idéal. En ferez-vous autant ?
challenge-heading = Votre ami et vous
challenge-same-route = Vous avez pris exactement le même chemin.
challenge-parting = Vos chemins se séparent à l’étape { $number }.
challenge-step = Étape
challenge-yours = Vous
challenge-theirs = Votre ami
