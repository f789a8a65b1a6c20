judged-par-crossings =
    { $count ->
        [one] Esta rota vence com o mínimo, em { $count } travessia.
       *[other] Esta rota vence com o mínimo, em { $count } travessias.
    }
judged-par-minutes =
    { $count ->
        [one] Esta rota vence com o mínimo, em { $count } minuto.
       *[other] Esta rota vence com o mínimo, em { $count } minutos.
    }
judged-over-par-crossings =
    { $count ->
        [one] Esta rota vence em { $count } travessia, { $extra } acima do mínimo.
       *[other] Esta rota vence em { $count } travessias, { $extra } acima do mínimo.
    }
judged-over-par-minutes =
    { $count ->
        [one] Esta rota vence em { $count } minuto, { $extra } acima do mínimo.
       *[other] Esta rota vence em { $count } minutos, { $extra } acima do mínimo.
    }
judged-won-crossings =
    { $count ->
        [one] Esta rota vence em { $count } travessia. O desafio é grande demais para calcular o mínimo.
       *[other] Esta rota vence em { $count } travessias. O desafio é grande demais para calcular o mínimo.
    }
judged-won-minutes =
    { $count ->
        [one] Esta rota vence em { $count } minuto. O desafio é grande demais para calcular o mínimo.
       *[other] Esta rota vence em { $count } minutos. O desafio é grande demais para calcular o mínimo.
    }
judged-empty = Esta rota está incompleta: não tem travessias.
judged-unfinished =
    { $count ->
        [one] Esta rota está incompleta depois de { $count } travessia. Ainda por chegar: { $items }.
       *[other] Esta rota está incompleta depois de { $count } travessias. Ainda por chegar: { $items }.
    }

## An illegal crossing. $trip is its number, and $ferry is where it would begin.

foul-after-goal = A travessia { $trip } vem depois do objetivo: o desafio terminou na travessia { $made }.
foul-over-budget = A travessia { $trip } passa do limite de { $made }.
foul-needs-landing = A travessia { $trip } não diz o destino, e o barco tem mais de um.
foul-wrong-landing = A travessia { $trip } vai de margem a margem, mas o barco precisa parar na ilha.
foul-no-island = A travessia { $trip } vai para a ilha, mas este desafio não tem ilha.
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] A travessia { $trip } vai para a margem de cá, mas a lanterna já está nela.
               *[far] A travessia { $trip } vai para a margem de lá, mas a lanterna já está nela.
            }
       *[ferry]
            { $ferry ->
                [near] A travessia { $trip } vai para a margem de cá, mas o barco já está nela.
                [island] A travessia { $trip } vai para a ilha, mas o barco já está nela.
               *[far] A travessia { $trip } vai para a margem de lá, mas o barco já está nela.
            }
    }
foul-wrong-bank =
    { $ferry ->
        [near] A travessia { $trip } sai da margem de cá, então não pode levar { $items-definite }.
        [island] A travessia { $trip } sai da ilha, então não pode levar { $items-definite }.
       *[far] A travessia { $trip } sai da margem de lá, então não pode levar { $items-definite }.
    }
foul-full =
    { $craft ->
        [bridge] Na travessia { $trip } vão { $aboard }, mas a ponte só aguenta { $count } por vez.
       *[ferry]
            { $count ->
                [one] A travessia { $trip } leva { $aboard }, mas o barco tem { $count } lugar.
               *[other] A travessia { $trip } leva { $aboard }, mas o barco tem { $count } lugares.
            }
    }
foul-needs-load = A travessia { $trip } é vazia, mas o barco não pode sair sem carga da margem de cá.
foul-stranded =
    { $ferry ->
        [near] A travessia { $trip } deixa juntos na margem de cá: { $pairs }.
       *[far] A travessia { $trip } deixa juntos na margem de lá: { $pairs }.
    }
foul-no-rower =
    { $craft ->
        [bridge] Na travessia { $trip }, ninguém leva a lanterna.
       *[ferry] Na travessia { $trip }, ninguém a bordo sabe remar.
    }
foul-too-heavy = A travessia { $trip } pesa { $weight }, mas o barco aguenta { $limit }.
foul-broken-rule =
    { $place ->
        [near] A travessia { $trip } quebra a regra { $number }, com { $items-definite } na margem de cá. { $rule }
        [island] A travessia { $trip } quebra a regra { $number }, com { $items-definite } na ilha. { $rule }
        [far] A travessia { $trip } quebra a regra { $number }, com { $items-definite } na margem de lá. { $rule }
       *[aboard] A travessia { $trip } quebra a regra { $number }, com { $items-definite } no barco. { $rule }
    }
foul-unknown-name = A travessia { $trip } cita { $value }, que não está em "items".
foul-repeated-name = A travessia { $trip } cita { $value } duas vezes.
foul-unknown-landing = A travessia { $trip } chega a { $value }, que não é "near", "island" nem "far".
foul-surplus-landing = A travessia { $trip } tem o destino { $value }, mas nenhuma carga em "route".

## The commands.

json-no-route = Falta "route". Informe as cargas a avaliar, como [["goat"], []].
json-not-load = a travessia { $number } de "route" deve ser uma lista de nomes, não { $value }.
verify-help = Avalia a rota de cada desafio de um arquivo JSON.
verify-line = { $heading }. { $verdict }
verify-totals = Rotas: { $count }. Com o mínimo: { $par }; vencedoras: { $won }; incompletas: { $unfinished }; não permitidas: { $illegal }.
solve-replaced = Nota: a rota dada para o desafio { $number } não vence e foi substituída. { $verdict }
solve-replaced-unread = Nota: a rota dada para o desafio { $number } foi substituída sem ser lida: { $cause }
solve-replaced-more =
    { $count ->
        [one] Nota: o mesmo ocorreu com mais { $count } rota. O comando verify avalia todas.
       *[other] Nota: o mesmo ocorreu com mais { $count } rotas. O comando verify avalia todas.
    }
