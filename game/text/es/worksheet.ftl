## Worksheets.

qr-code = Código QR
sheet-goal = Lleva todo de la orilla cercana a la lejana. En cada cruce caben tantos elementos como asientos haya, y el barquero no ocupa ninguno.
sheet-empty-either = La barca puede cruzar vacía en ambos sentidos.
sheet-empty-back = La barca puede ir vacía a la vuelta, pero nunca a la ida.
sheet-par =
    { $count ->
        [one] Se puede resolver en { $count } cruce.
       *[other] Se puede resolver en { $count } cruces.
    }
sheet-budget =
    { $count ->
        [one] Se puede resolver en { $count } cruce, y puedes usar hasta { $budget }.
       *[other] Se puede resolver en { $count } cruces, y puedes usar hasta { $budget }.
    }
sheet-title = Ficha: { $puzzle }
sheet-overleaf = Sigue al dorso. Los asientos se repiten: { $tide }.
sheet-print = Imprimir
sheet-hide-answer-button = Quitar la respuesta
sheet-show-answer-button = Añadir la respuesta en otra página
sheet-play = Jugar
sheet-qr-caption = Escanea para jugar en línea
sheet-rules = Las reglas
sheet-key-heading = Qué significan los signos
sheet-key-marks = ▶ inicio, ⚑ meta, ⇄ cruces, ★ lo mejor posible, ✓ permitido, ✗ prohibido
sheet-place-in-set = Acertijo { $number } de { $count }
sheet-needs-oar = La barca necesita a alguien con remo.
sheet-mat =
    { $craft ->
        [bridge] Un río con dos orillas y un puente, para mover los recortes
       *[ferry] Un río con dos orillas y una barca, para mover los recortes
    }
sheet-trip = Cruce
sheet-seats =
    { $craft ->
        [bridge] Máximo
       *[ferry] Asientos
    }
sheet-aboard =
    { $craft ->
        [bridge] Quién cruza
       *[ferry] A bordo
    }
sheet-cut-outs-heading = Para recortar
sheet-answer = La respuesta
sheet-goal-party = Lleva a todos en la barca de la orilla cercana a la lejana. Cada uno ocupa un asiento.
sheet-goal-bridge = Lleva a todos por el puente de la orilla cercana a la lejana.
sheet-goal-two-shores = Lleva a cada uno a la orilla opuesta a la suya. La barca empieza en la orilla cercana y puede terminar en cualquier lugar. Cada uno ocupa un asiento.
sheet-rules-hold = Cada regla rige en ambas orillas y a bordo, y quien llega cuenta al instante.
sheet-rules-hold-island = Cada regla rige en ambas orillas, en la isla y a bordo, y quien llega cuenta al instante.
sheet-mat-island = Un río con dos orillas, una isla y una barca, para mover los recortes
sheet-lands-at = Destino
sheet-minutes =
    { $count ->
        [one] Se puede resolver en { $count } minuto.
       *[other] Se puede resolver en { $count } minutos.
    }

## A puzzle in pictures.

sketch-pair = Nunca dejes { $name-a } con { $others-definite }.
sketch-seats = Asientos: { $seats }
sketch-starts-far =
    { $count ->
        [one] En la orilla lejana, { $items-definite } espera para cruzar a la cercana.
       *[other] En la orilla lejana, { $items-definite } esperan para cruzar a la cercana.
    }
sketch-island-beside = La barca puede ir de cualquier embarcadero a otro, y cualquiera puede esperar en la isla.
sketch-island-between = Todo cruce empieza o termina en la isla, y cualquiera puede esperar allí.
sketch-bound-near = va a la orilla cercana
sketch-bound-far = va a la orilla lejana
