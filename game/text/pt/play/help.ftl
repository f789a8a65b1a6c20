hint-button = Dica
take-back-button = Desfazer
help-cost = Com ajuda, sem ★.
help-taken = Com ajuda: a vitória vale, mas não como mínimo.
help-keys-html = <kbd>?</kbd> dá uma dica · <kbd>Z</kbd> desfaz uma travessia
no-help = Nos jogos com barqueiro não há dicas nem como desfazer.
took-back = Você desfez a travessia com { $items-definite }.
nothing-to-take-back = Não há travessia para desfazer.
practice-began-here = Este treino começou aqui, então não há travessia para desfazer.
trail-heading = Travessias até agora
trail-crossing =
    { $landing ->
        [near] Para a margem de cá com { $items-definite }
        [island] Para a ilha com { $items-definite }
       *[far] Para a margem de lá com { $items-definite }
    }

## The three steps of a hint.

hint-who = Dica 1 de 3: repare que { $name-definite } vai na próxima travessia de uma rota ideal.
hint-aim-opening =
    { $count ->
        [one] Dica 2 de 3: tente chegar a isto em { $count } travessia.
       *[other] Dica 2 de 3: tente chegar a isto em { $count } travessias.
    }
hint-aim = { hint-aim-opening } Margem de cá: { $near }. Margem de lá: { $far }.
hint-aim-with-island = { hint-aim-opening } Margem de cá: { $near }. Ilha: { $island }. Margem de lá: { $far }.
hint-load =
    { $landing ->
        [near] Dica 3 de 3: vá para a margem de cá só com { $items-definite }.
        [island] Dica 3 de 3: vá para a ilha só com { $items-definite }.
       *[far] Dica 3 de 3: vá para a margem de lá só com { $items-definite }.
    }
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] Dica 3 de 3: a escolha está certa. Vá para a margem de cá.
               *[far] Dica 3 de 3: a escolha está certa. Vá para a margem de lá.
            }
       *[ferry]
            { $landing ->
                [near] Dica 3 de 3: esta carga está certa. Vá para a margem de cá.
                [island] Dica 3 de 3: esta carga está certa. Vá para a ilha.
               *[far] Dica 3 de 3: esta carga está certa. Vá para a margem de lá.
            }
    }

## A hint when the player must go back.

hint-dead-end =
    { $count ->
        [one] Dica: daqui não sobra nenhuma rota. Desfaça { $count } travessia.
       *[other] Dica: daqui não sobra nenhuma rota. Desfaça { $count } travessias.
    }
hint-too-long =
    { $count ->
        [one] Dica: uma partida pode ter { $most_trips } travessias, e elas estão acabando. Desfaça { $count } travessia.
       *[other] Dica: uma partida pode ter { $most_trips } travessias, e elas estão acabando. Desfaça { $count } travessias.
    }

## A helped win. $unit is what the round is counted in.

ended-helped = Resolvido, com ajuda!
result-helped =
    { $unit ->
        [minutes]
            { $count ->
                [one] { $count } minuto, com ajuda. O mínimo é { $par }.
               *[other] { $count } minutos, com ajuda. O mínimo é { $par }.
            }
       *[crossings]
            { $count ->
                [one] { $count } travessia, com ajuda. O mínimo é { $par }.
               *[other] { $count } travessias, com ajuda. O mínimo é { $par }.
            }
    }
share-helped = { $heading }: resolvido com ajuda em { $score }, na tentativa { $attempt }.
challenge-you-helped = Você teve ajuda.
