## The notice's headings, and what it says of the ferry.

notice-pairs = Nunca dejes juntos
notice-rules = En cada orilla y a bordo
notice-rules-island = En orillas, isla y barca
notice-ferry =
    { $craft ->
        [bridge] Una linterna
       *[ferry] Sin barquero
    }
rules-hold-everywhere = Cada regla rige en ambas orillas y a bordo. Quien llega ya cuenta.
rules-hold-on-island = Cada regla rige en ambas orillas, en la isla y a bordo. Quien llega ya cuenta.
ferry-seats =
    { $craft ->
        [bridge] El puente aguanta a { $count } a la vez, siempre con la linterna.
       *[ferry]
            { $count ->
                [one] La barca tiene { $count } asiento y necesita a alguien con remo.
               *[other] La barca tiene { $count } asientos y necesita a alguien con remo.
            }
    }
ferry-tidal = La barca necesita a alguien con remo.
ferry-limit = La barca aguanta un peso máximo de { $limit }.
ferry-pace = La barca va al ritmo del más lento a bordo.
bridge-pace = Caminan al paso del más lento.
ferry-two-shores = Todos deben cambiar de orilla.
ferry-island-beside = Cualquiera puede esperar en la isla.
ferry-island-between = Todo cruce empieza o termina en la isla.
starts-far =
    { $count ->
        [one] En la orilla lejana empieza { $items-definite }.
       *[other] En la orilla lejana empiezan { $items-definite }.
    }

## Why a load may not cross. $when is "refusal" after casting off. The broken rule may follow.

breach-no-rower =
    { $craft ->
        [bridge] Alguien tiene que llevar la linterna.
       *[ferry]
            { $when ->
                [refusal] La barca no sale: nadie a bordo sabe remar.
               *[warning] Cuidado: nadie a bordo sabe remar.
            }
    }
breach-too-heavy =
    { $when ->
        [refusal] La barca no sale: la carga pesa { $weight } y la barca aguanta { $limit }.
       *[warning] Cuidado: la carga pesa { $weight } y la barca aguanta { $limit }.
    }
breach-rule =
    { $when ->
        [refusal]
            { $place ->
                [near] La barca no sale: con { $who } en la orilla cercana se rompería la regla { $number }.
                [island] La barca no sale: con { $who } en la isla se rompería la regla { $number }.
                [far] La barca no sale: con { $who } en la orilla lejana se rompería la regla { $number }.
               *[aboard] La barca no sale: con { $who } en la barca se rompería la regla { $number }.
            }
       *[warning]
            { $place ->
                [near] Cuidado: con { $who } en la orilla cercana se rompería la regla { $number }.
                [island] Cuidado: con { $who } en la isla se rompería la regla { $number }.
                [far] Cuidado: con { $who } en la orilla lejana se rompería la regla { $number }.
               *[aboard] Cuidado: con { $who } en la barca se rompería la regla { $number }.
            }
    }
breach-more =
    { $count ->
        [one] También se rompería la regla { $numbers }.
       *[other] También se romperían las reglas { $numbers }.
    }
