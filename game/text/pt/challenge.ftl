## A challenge, in the link's preview and in the review.

challenge-preview =
    { $help ->
        [helped] Alguém resolveu em { $score }, com ajuda. Você faz melhor?
       *[unhelped] Alguém resolveu em { $score }. Você faz melhor?
    }
challenge-preview-at-par = Alguém resolveu em { $score }, que é o mínimo. Você consegue igualar?
challenge-heading = Você e seu rival
challenge-same-route = Vocês fizeram exatamente a mesma rota.
challenge-parting = As rotas se separam no passo { $number }.
challenge-step = Passo
challenge-yours = Você
challenge-theirs = Seu rival
