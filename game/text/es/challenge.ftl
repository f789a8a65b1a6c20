## A challenge, in the link's preview and in the review.

challenge-preview =
    { $help ->
        [helped] Alguien lo resolvió en { $score }, con ayuda. ¿Puedes mejorarlo?
       *[unhelped] Alguien lo resolvió en { $score }. ¿Puedes mejorarlo?
    }
challenge-preview-at-par = Alguien lo resolvió en { $score }, que es el mínimo. ¿Puedes igualarlo?
challenge-heading = Tú y tu rival
challenge-same-route = Las dos rutas son idénticas.
challenge-parting = Las rutas se separan en el paso { $number }.
challenge-step = Paso
challenge-yours = Tú
challenge-theirs = Tu rival
