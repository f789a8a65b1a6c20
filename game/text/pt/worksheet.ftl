## Worksheets.

qr-code = Código QR
sheet-goal = Leve tudo da margem de cá para a de lá. Cada travessia leva no máximo um item por lugar, e o barqueiro não ocupa nenhum.
sheet-empty-either = O barco pode atravessar vazio nos dois sentidos.
sheet-empty-back = O barco pode ir vazio na volta, mas nunca na ida.
sheet-par =
    { $count ->
        [one] Dá para resolver em { $count } travessia.
       *[other] Dá para resolver em { $count } travessias.
    }
sheet-budget =
    { $count ->
        [one] Dá para resolver em { $count } travessia, e você pode usar até { $budget }.
       *[other] Dá para resolver em { $count } travessias, e você pode usar até { $budget }.
    }
sheet-title = Atividade: { $puzzle }
sheet-overleaf = Continue no verso. Os lugares se repetem: { $tide }.
sheet-print = Imprimir
sheet-hide-answer-button = Tirar a resposta
sheet-show-answer-button = Incluir a resposta em outra página
sheet-play = Jogar
sheet-qr-caption = Escaneie para jogar online
sheet-rules = As regras
sheet-key-heading = O que os sinais significam
sheet-key-marks = ▶ início, ⚑ objetivo, ⇄ travessias, ★ o melhor possível, ✓ permitido, ✗ proibido
sheet-place-in-set = Desafio { $number } de { $count }
sheet-needs-oar = O barco precisa de alguém com remo.
sheet-mat =
    { $craft ->
        [bridge] Um rio com duas margens e uma ponte, para mover os recortes
       *[ferry] Um rio com duas margens e um barco, para mover os recortes
    }
sheet-trip = Travessia
sheet-seats =
    { $craft ->
        [bridge] Máximo
       *[ferry] Lugares
    }
sheet-aboard =
    { $craft ->
        [bridge] Quem atravessa
       *[ferry] A bordo
    }
sheet-cut-outs-heading = Para recortar
sheet-answer = A resposta
sheet-goal-party = Leve todos de barco da margem de cá para a de lá. Cada um ocupa um lugar.
sheet-goal-bridge = Leve todos pela ponte, da margem de cá para a de lá.
sheet-goal-two-shores = Leve cada um para a margem oposta àquela em que começa. O barco começa na margem de cá e pode terminar em qualquer parada. Cada um ocupa um lugar.
sheet-rules-hold = Cada regra vale nas duas margens e a bordo, e quem chega conta na hora.
sheet-rules-hold-island = Cada regra vale nas duas margens, na ilha e a bordo, e quem chega conta na hora.
sheet-mat-island = Um rio com duas margens, uma ilha e um barco, para mover os recortes
sheet-lands-at = Destino
sheet-minutes =
    { $count ->
        [one] Dá para resolver em { $count } minuto.
       *[other] Dá para resolver em { $count } minutos.
    }

## A puzzle in pictures.

sketch-pair = Nunca deixe { $name-definite } com { $others-definite }.
sketch-seats = Lugares: { $seats }
sketch-starts-far =
    { $count ->
        [one] Na margem de lá, { $items-definite } espera para vir à margem de cá.
       *[other] Na margem de lá, { $items-definite } esperam para vir à margem de cá.
    }
sketch-island-beside = O barco pode ir de qualquer parada a qualquer outra, e qualquer um pode esperar na ilha.
sketch-island-between = Toda travessia começa ou termina na ilha, e qualquer um pode esperar nela.
sketch-bound-near = vem para a margem de cá
sketch-bound-far = vai para a margem de lá
