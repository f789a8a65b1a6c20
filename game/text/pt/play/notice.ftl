## The notice's headings, and what it says of the ferry.

notice-pairs = Nunca deixe juntos
notice-rules = Nas margens e a bordo
notice-rules-island = Nas margens, na ilha e a bordo
notice-ferry =
    { $craft ->
        [bridge] Uma lanterna
       *[ferry] Sem barqueiro
    }
rules-hold-everywhere = Cada regra vale nas duas margens e a bordo. Quem chega já conta.
rules-hold-on-island = Cada regra vale nas duas margens, na ilha e a bordo. Quem chega já conta.
ferry-seats =
    { $craft ->
        [bridge] A ponte aguenta { $count } por vez, e é preciso levar a lanterna.
       *[ferry]
            { $count ->
                [one] O barco tem { $count } lugar e precisa de alguém com remo.
               *[other] O barco tem { $count } lugares e precisa de alguém com remo.
            }
    }
ferry-tidal = O barco precisa de alguém com remo.
ferry-limit = O barco aguenta um peso de até { $limit }.
ferry-pace = O barco vai no ritmo do mais lento a bordo.
bridge-pace = Eles andam no ritmo do mais lento.
ferry-two-shores = Todos devem trocar de margem.
ferry-island-beside = Qualquer um pode esperar na ilha.
ferry-island-between = Toda travessia começa ou termina na ilha.
starts-far =
    { $count ->
        [one] Na margem de lá começa { $items-definite }.
       *[other] Na margem de lá começam { $items-definite }.
    }

## Why a load may not cross. $when is "refusal" after casting off. The broken rule may follow.

breach-no-rower =
    { $craft ->
        [bridge] Alguém precisa levar a lanterna.
       *[ferry]
            { $when ->
                [refusal] O barco não sai: ninguém a bordo sabe remar.
               *[warning] Cuidado: ninguém a bordo sabe remar.
            }
    }
breach-too-heavy =
    { $when ->
        [refusal] O barco não sai: a carga pesa { $weight }, e o barco aguenta { $limit }.
       *[warning] Cuidado: a carga pesa { $weight }, e o barco aguenta { $limit }.
    }
breach-rule =
    { $when ->
        [refusal]
            { $place ->
                [near] O barco não sai: com { $who } na margem de cá, a regra { $number } seria quebrada.
                [island] O barco não sai: com { $who } na ilha, a regra { $number } seria quebrada.
                [far] O barco não sai: com { $who } na margem de lá, a regra { $number } seria quebrada.
               *[aboard] O barco não sai: com { $who } no barco, a regra { $number } seria quebrada.
            }
       *[warning]
            { $place ->
                [near] Cuidado: com { $who } na margem de cá, a regra { $number } seria quebrada.
                [island] Cuidado: com { $who } na ilha, a regra { $number } seria quebrada.
                [far] Cuidado: com { $who } na margem de lá, a regra { $number } seria quebrada.
               *[aboard] Cuidado: com { $who } no barco, a regra { $number } seria quebrada.
            }
    }
breach-more =
    { $count ->
        [one] A regra { $numbers } também seria quebrada.
       *[other] As regras { $numbers } também seriam quebradas.
    }
