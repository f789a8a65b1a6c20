loaded =
    { $craft ->
        [bridge] Você pôs { $items-definite } na ponte.
       *[ferry] Você embarcou { $items-definite }.
    }
unloaded =
    { $craft ->
        [bridge] Você tirou { $items-definite } da ponte.
       *[ferry] Você desembarcou { $items-definite }.
    }
cleared =
    { $craft ->
        [bridge] Você esvaziou a ponte.
       *[ferry] Você esvaziou o barco.
    }
empty =
    { $craft ->
        [bridge] Não há ninguém na ponte.
       *[ferry] O barco já está vazio.
    }
turned-back = Meia-volta! Você descobriu a dupla oculta: { $pairs }. A viagem conta como travessia.
restarted =
    { $starts_far ->
        [0] Tudo voltou para a margem de cá. Tentativa { $attempt }.
       *[other] Todos voltaram para onde começaram. Tentativa { $attempt }.
    }
gave-up = A partida acabou.
ask-restart = Recomeçar? Esta tentativa ficará inacabada.
ask-give-up = Desistir? Esta tentativa ficará inacabada.
cancel-restart = A partida continua.
cancel-give-up = A partida continua.
wrong-bank =
    { $craft ->
        [bridge] Não dá para escolher { $items-definite }: a lanterna está na outra margem.
       *[ferry]
            { $island ->
                [none] Não dá para embarcar { $items-definite }: o barco está na outra margem.
               *[other] Não dá para embarcar { $items-definite }: o barco está em outra parada.
            }
    }
full =
    { $craft ->
        [bridge] A ponte só aguenta { $count } por vez. Tire alguém primeiro.
       *[ferry]
            { $count ->
                [one] O barco está cheio: tem { $count } lugar nesta travessia. Tire algo primeiro.
               *[other] O barco está cheio: tem { $count } lugares nesta travessia. Tire algo primeiro.
            }
    }
needs-load = O barco não sai vazio da margem de cá. Embarque algo primeiro.
would-strand = O barqueiro se recusa a deixar juntos: { $pairs }.
over = Esta partida acabou. Jogue de novo ou pegue um novo desafio.
too-many-trips = Uma partida pode ter no máximo { $most_trips } travessias. Recomece.
unknown = Essa jogada não existe neste jogo, então nada mudou.
opening = Toque em um item para embarcá-lo, e no barco para zarpar.
warning-long = Cuidado: { $count } duplas ficariam juntas, entre elas { $pairs }.
safe = Nenhuma dupla da placa ficaria junta.
counters-budget = Travessias usadas: { $used } de { $budget }; mínimo daqui: { $shortest }.
tide-next =
    { $count ->
        [one] Maré: { $count } lugar agora, depois { $then }, e se repete.
       *[other] Maré: { $count } lugares agora, depois { $then }, e se repete.
    }
dead-end = Sem saída: daqui não sobra nenhuma rota.
crossed =
    { $side ->
        [near] Você foi para a margem de cá com { $items-definite }.
        [island] Você foi para a ilha com { $items-definite }.
       *[far] Você foi para a margem de lá com { $items-definite }.
    }
crossed-empty =
    { $side ->
        [near] Você foi para a margem de cá sem carga.
       *[far] Você foi para a margem de lá sem carga.
    }
position =
    { $side ->
        [near] Margem de cá: { $near }. Barco, na margem de cá: { $ferry }. Margem de lá: { $far }.
       *[far] Margem de cá: { $near }. Barco, na margem de lá: { $ferry }. Margem de lá: { $far }.
    }
position-with-bridge =
    { $side ->
        [near] Margem de cá: { $near }. Ponte, com a lanterna na margem de cá: { $ferry }. Margem de lá: { $far }.
       *[far] Margem de cá: { $near }. Ponte, com a lanterna na margem de lá: { $ferry }. Margem de lá: { $far }.
    }
position-with-island =
    { $side ->
        [near] Margem de cá: { $near }. Ilha: { $island }. Margem de lá: { $far }. Barco, na margem de cá: { $ferry }.
        [island] Margem de cá: { $near }. Ilha: { $island }. Margem de lá: { $far }. Barco, na ilha: { $ferry }.
       *[far] Margem de cá: { $near }. Ilha: { $island }. Margem de lá: { $far }. Barco, na margem de lá: { $ferry }.
    }
warning-pairs =
    { $side ->
        [near]
            { $count ->
                [one] Cuidado: na margem de cá ficariam { $pairs-definite }.
               *[other] Cuidado: na margem de cá ficariam estas duplas: { $pairs }.
            }
       *[far]
            { $count ->
                [one] Cuidado: na margem de lá ficariam { $pairs-definite }.
               *[other] Cuidado: na margem de lá ficariam estas duplas: { $pairs }.
            }
    }
warning-opening = Embarque algo primeiro. O barco vazio deixaria juntos: { $pairs }.
counters =
    { $unit ->
        [minutes]
            { $count ->
                [0] { $count } minutos até agora; o mínimo é { $par }.
                [one] { $count } minuto até agora; o mínimo é { $par }.
               *[other] { $count } minutos até agora; o mínimo é { $par }.
            }
       *[crossings]
            { $count ->
                [0] { $count } travessias até agora; o mínimo é { $par }.
                [one] { $count } travessia até agora; o mínimo é { $par }.
               *[other] { $count } travessias até agora; o mínimo é { $par }.
            }
    }
opening-pairs = Embarque algo: todas as duplas correm perigo.
party-empty =
    { $craft ->
        [bridge] Escolha quem leva a lanterna.
       *[ferry] Embarque alguém com remo.
    }
party-safe =
    { $count ->
        [1] Esta travessia cumpre todas as regras.
       *[other] Os dois destinos cumprem todas as regras.
    }
landing-safe =
    { $landing ->
        [near] A margem de cá é segura.
        [island] A ilha é segura.
       *[far] A margem de lá é segura.
    }
party-weight = A carga pesa { $weight } de { $limit }.
party-minutes =
    { $count ->
        [one] Leva { $count } minuto.
       *[other] Leva { $count } minutos.
    }
practising = Isto é um treino, a partir da posição que você escolheu. Nada é registrado.
opening-party =
    { $craft ->
        [bridge] Toque em um viajante para colocá-lo na ponte, e depois em Cruzar.
       *[ferry] Toque em um viajante para embarcá-lo, e no barco para zarpar.
    }
