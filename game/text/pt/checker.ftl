checker-link = Conferir uma resposta
checker-title = Conferir uma resposta: { $puzzle }
checker-lede = Digite ou cole uma rota e veja se ela vence. Nada é registrado, e nenhuma rota melhor é mostrada.
checker-label = A resposta
checker-how-ferryman = Escreva uma travessia por linha, dizendo o que vai a bordo. Para o barco vazio, escreva “nada”.
checker-how-party = Escreva uma travessia por linha, com todos os que atravessam.
checker-how-island = Acrescente o destino de cada uma: cá, ilha ou lá.
checker-names = Os nomes são: { $names }.
checker-limits = Uma lista JSON também serve. Cabem até { $crossings } travessias, em { $characters } caracteres.
checker-button = Conferir
checker-confirm-button = Confirmar e conferir
checker-play = Ver o desafio

checker-blank = Não há travessias aqui. Escreva uma por linha.
checker-too-long = Isto tem { $given } caracteres, e cabem { $most }. Deixe só as travessias.
checker-too-many-lines = Cabem { $lines } linhas de até { $characters } caracteres. Deixe só as travessias, uma por linha.
checker-too-many-crossings = Cabem até { $most } travessias.
checker-too-many-questions = Mais de { $most } linhas não estão claras. Deixe só os nomes de quem atravessa, uma travessia por linha.
checker-too-fast = Vieram conferências demais deste endereço. Tente de novo em um minuto.
checker-unreachable = Sem conexão com o servidor. Sua resposta continua aqui. Confira de novo quando você se conectar.

checker-meets-hidden = Esta rota não vence: cumpre as regras da placa, mas a dupla oculta a faria dar meia-volta.
checker-hidden-untested = A dupla oculta só é testada em uma rota que vence pelas regras da placa.

## Questions.

checker-questions =
    { $count ->
        [one] Uma linha precisa de revisão
       *[other] { $count } linhas precisam de revisão
    }
checker-questions-how = Corrija as marcações erradas ou reescreva a linha no campo abaixo.
checker-replied = Suas respostas
checker-word = “{ $word }”
checker-doubt-words = O verificador não entende { $words } aqui.
checker-doubt-no-load = Não diz quem atravessa.
checker-doubt-two-ways = Vai em dois sentidos. Se são duas travessias, use uma linha para cada.
checker-doubt-unclear = Pode ser lida de mais de um jeito. Se são várias travessias, use uma linha para cada.
checker-doubt-unnumbered = Não tem número, ao contrário das outras travessias.
checker-doubt-order = A numeração recomeça ou volta atrás, aqui ou mais acima. Deixe uma só rota, em ordem.
checker-doubt-gap = A numeração dá um salto aqui: pode estar faltando uma travessia acima.
checker-doubt-title = Isto pode ser um título, e não uma travessia.
checker-doubt-repeat = Talvez seja a mesma travessia que a anterior.
checker-doubt-state = Talvez diga onde cada um está, e não quem atravessa.
checker-doubt-which = Não está claro quais deles atravessam.
checker-doubt-landing = Não diz aonde o barco chega.
checker-aboard = Atravessam:
checker-is-crossing = É uma travessia
checker-is-no-crossing = Não é uma travessia
checker-lands =
    { $landing ->
        [near] Para a margem de cá
        [island] Para a ilha
       *[far] Para a margem de lá
    }

## What was understood.

checker-understood = O que o verificador entendeu
checker-column-number = Travessia
checker-column-written = Escrito
checker-column-meaning = Lido como
checker-asked = Veja a pergunta acima
checker-skipped = Não é travessia
checker-at-fault = Esta travessia não é permitida.
