loaded =
    { $craft ->
        [bridge] { $items-Definite } entra en el puente.
       *[ferry]
            { $items-count ->
                [1] Sube { $items-definite }.
               *[other] Suben { $items-definite }.
            }
    }
unloaded =
    { $craft ->
        [bridge] { $items-Definite } vuelve a la orilla.
       *[ferry]
            { $items-count ->
                [1] Baja { $items-definite }.
               *[other] Bajan { $items-definite }.
            }
    }
cleared =
    { $craft ->
        [bridge] Despejaste el puente.
       *[ferry] Vaciaste la barca.
    }
empty =
    { $craft ->
        [bridge] No hay nadie en el puente.
       *[ferry] La barca ya está vacía.
    }
turned-back = ¡Media vuelta! Descubriste la pareja oculta: { $pairs }. El viaje cuenta como un cruce.
restarted =
    { $starts_far ->
        [0] Todo vuelve a la orilla cercana. Intento { $attempt }.
       *[other] Todos vuelven adonde empezaron. Intento { $attempt }.
    }
gave-up = La partida terminó.
ask-restart = ¿Reiniciar? Este intento quedará sin terminar.
ask-give-up = ¿Te rindes? Este intento quedará sin terminar.
cancel-restart = La partida sigue.
cancel-give-up = La partida sigue.
wrong-bank =
    { $craft ->
        [bridge] No puedes elegir { $items-a }: la linterna está en la otra orilla.
       *[ferry]
            { $items-count ->
                [1]
                    { $island ->
                        [none] { $items-Definite } no puede subir: la barca está en la otra orilla.
                       *[other] { $items-Definite } no puede subir: la barca está en otro embarcadero.
                    }
               *[other]
                    { $island ->
                        [none] { $items-Definite } no pueden subir: la barca está en la otra orilla.
                       *[other] { $items-Definite } no pueden subir: la barca está en otro embarcadero.
                    }
            }
    }
full =
    { $craft ->
        [bridge] El puente solo aguanta a { $count } a la vez. Quita a alguien primero.
       *[ferry]
            { $count ->
                [one] La barca está llena: tiene { $count } asiento en este cruce. Baja algo primero.
               *[other] La barca está llena: tiene { $count } asientos en este cruce. Baja algo primero.
            }
    }
needs-load = La barca no sale vacía de la orilla cercana. Sube algo primero.
would-strand = El barquero se niega a dejar juntos: { $pairs }.
over = Esta partida terminó. Repítela o prueba un acertijo nuevo.
too-many-trips = Una partida admite { $most_trips } cruces como máximo. Empieza de nuevo.
unknown = Esa jugada no existe en este juego, así que nada cambió.
opening = Toca algo para subirlo, y la barca para zarpar.
warning-long = Cuidado: quedarían juntas { $count } parejas, entre ellas { $pairs }.
safe = Ninguna pareja del cartel quedaría junta.
counters-budget = Cruces usados: { $used } de { $budget }; mínimo desde aquí: { $shortest }.
tide-next =
    { $count ->
        [one] Marea: ahora { $count } asiento, luego { $then }, y se repite.
       *[other] Marea: ahora { $count } asientos, luego { $then }, y se repite.
    }
dead-end = Sin salida: desde aquí no queda ninguna ruta.
crossed =
    { $side ->
        [near] Cruzaste a la orilla cercana con { $items-definite }.
        [island] Cruzaste a la isla con { $items-definite }.
       *[far] Cruzaste a la orilla lejana con { $items-definite }.
    }
crossed-empty =
    { $side ->
        [near] Cruzaste a la orilla cercana sin carga.
       *[far] Cruzaste a la orilla lejana sin carga.
    }
position =
    { $side ->
        [near] Orilla cercana: { $near }. Barca, en la orilla cercana: { $ferry }. Orilla lejana: { $far }.
       *[far] Orilla cercana: { $near }. Barca, en la orilla lejana: { $ferry }. Orilla lejana: { $far }.
    }
position-with-bridge =
    { $side ->
        [near] Orilla cercana: { $near }. Puente, con la linterna en la orilla cercana: { $ferry }. Orilla lejana: { $far }.
       *[far] Orilla cercana: { $near }. Puente, con la linterna en la orilla lejana: { $ferry }. Orilla lejana: { $far }.
    }
position-with-island =
    { $side ->
        [near] Orilla cercana: { $near }. Isla: { $island }. Orilla lejana: { $far }. Barca, en la orilla cercana: { $ferry }.
        [island] Orilla cercana: { $near }. Isla: { $island }. Orilla lejana: { $far }. Barca, en la isla: { $ferry }.
       *[far] Orilla cercana: { $near }. Isla: { $island }. Orilla lejana: { $far }. Barca, en la orilla lejana: { $ferry }.
    }
warning-pairs =
    { $side ->
        [near]
            { $count ->
                [one] Cuidado: en la orilla cercana quedarían { $pairs-definite }.
               *[other] Cuidado: en la orilla cercana quedarían estas parejas: { $pairs }.
            }
       *[far]
            { $count ->
                [one] Cuidado: en la orilla lejana quedarían { $pairs-definite }.
               *[other] Cuidado: en la orilla lejana quedarían estas parejas: { $pairs }.
            }
    }
warning-opening = Sube algo primero. La barca vacía dejaría juntos: { $pairs }.
counters =
    { $unit ->
        [minutes]
            { $count ->
                [one] Llevas { $count } minuto; el mínimo es { $par }.
               *[other] Llevas { $count } minutos; el mínimo es { $par }.
            }
       *[crossings]
            { $count ->
                [one] Llevas { $count } cruce; el mínimo es { $par }.
               *[other] Llevas { $count } cruces; el mínimo es { $par }.
            }
    }
opening-pairs = Sube algo: todas las parejas peligran.
party-empty =
    { $craft ->
        [bridge] Elige quién lleva la linterna.
       *[ferry] Sube a alguien con remo.
    }
party-safe =
    { $count ->
        [1] Este cruce cumple todas las reglas.
       *[other] Ambos destinos cumplen todas las reglas.
    }
landing-safe =
    { $landing ->
        [near] La orilla cercana es segura.
        [island] La isla es segura.
       *[far] La orilla lejana es segura.
    }
party-weight = La carga pesa { $weight } de { $limit }.
party-minutes =
    { $count ->
        [one] Tarda { $count } minuto.
       *[other] Tarda { $count } minutos.
    }
practising = Esto es una práctica desde la posición que elegiste. No se registra nada.
opening-party =
    { $craft ->
        [bridge] Toca a un viajero para ponerlo en el puente, y luego Cruzar.
       *[ferry] Toca a un viajero para subirlo, y la barca para zarpar.
    }
