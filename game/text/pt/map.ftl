map-heading = O mapa
map-title = Mapa: { $puzzle }
map-link = Ver o mapa
map-link-why = Ver o motivo no mapa
map-open = Abrir o mapa
map-open-hint = Dá para percorrê-lo passo a passo e imprimi-lo.
map-withheld = Você tem uma partida aberta deste desafio, então o mapa pergunta antes de aparecer.

## Asking first.

map-ask = Mostrar a resposta?
map-ask-playing = Você tem uma partida aberta deste desafio. O mapa mostra todos os jeitos de vencer.
map-ask-unplayed = Você não terminou este desafio. O mapa mostra todos os jeitos de vencer.
map-ask-hidden = Ele também revela a dupla oculta.
map-ask-no = Não, quero jogar
map-ask-yes = Sim, mostrar o mapa

## The page.

map-views = Modos de ver o mapa
map-view-explore = Explorar
map-view-breadth = Em largura
map-view-depth = Em profundidade
map-view-blanks = Para completar
map-print = Imprimir
map-blanks-positions =
    { $craft ->
        [bridge] Em cada quadro vazio, desenhe onde está cada um, e a lanterna. Cada linha mostra quem atravessa.
       *[ferry] Em cada quadro vazio, desenhe onde está cada um, e o barco. Cada linha mostra quem atravessa.
    }
map-blanks-all =
    { $craft ->
        [bridge] Em cada quadro vazio, desenhe onde está cada um, e a lanterna. Em cada linha, indique quem atravessa.
       *[ferry] Em cada quadro vazio, desenhe onde está cada um, e o barco. Em cada linha, indique quem atravessa.
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] Deixar as linhas em branco também
       *[ferry] Deixar as cargas em branco também
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] Mostrar quem atravessa
       *[ferry] Mostrar as cargas
    }
map-pupil-name = Nome:
map-strips = O mapa é impresso em faixas. Cada uma termina em posições esmaecidas, de onde a seguinte continua.
map-choose =
    { $craft ->
        [bridge] Escolha uma posição para ver quem pode atravessar.
       *[ferry] Escolha uma posição para ver todas as cargas possíveis.
    }
map-not-found = Essa posição não está neste mapa.
map-rules = As regras
map-play = Jogar este desafio
map-lesson = Uma aula sobre busca, para professores
map-drawing = O mapa. Cada posição é um link.

## What the map shows.

map-whole =
    { $count ->
        [one] Com travessias seguras não se sai do início: { $count } posição.
       *[other] Com travessias seguras se chega a { $count } posições, e o mapa mostra todas.
    }
map-part = Este desafio é grande demais para desenhar inteiro. O mapa mostra { $count } posições nas rotas ideais ou perto delas, e algumas de suas travessias.
map-part-unsolvable = Este desafio é grande demais para desenhar inteiro. O mapa mostra { $count } posições em uma rota que vai o mais longe possível, ou perto dela.
map-dead-ends =
    { $count ->
        [0] Nenhuma delas é um beco sem saída.
        [one] { $count } delas é um beco sem saída.
       *[other] { $count } delas são becos sem saída.
    }
map-unsolvable = Nenhuma rota chega ao objetivo. O máximo que chega ao outro lado é { $count } de { $size }, como na posição { $number }.
map-no-first-crossing = Nenhuma primeira travessia é permitida, então o desafio não tem solução.
map-broken-start = A regra { $number } é quebrada antes de alguém atravessar, então o desafio não tem solução.
map-kept = Você seguiu uma rota ideal.
map-left = Você se desviou das rotas ideais na travessia { $at }.
map-entered = Sua rota entrou em um beco sem saída na travessia { $at }.
map-stranded = Sua rota deixou junta uma dupla proibida na travessia { $at }.
map-route-cut = Só as suas primeiras { $count } travessias estão desenhadas.
map-kinds =
    { $count ->
        [one] Nada os distingue, então contam como um só tipo: { $kinds }.
       *[other] Nada distingue os de cada grupo, então cada grupo conta como um só tipo: { $kinds }.
    }

## The key.

map-key = Legenda
map-key-card =
    { $craft ->
        [bridge] Em cima, a margem de lá; embaixo, a de cá. A lanterna está na mais clara.
       *[ferry] Em cima, a margem de lá; embaixo, a de cá. O barco está na mais clara.
    }
map-key-card-island = De cima para baixo: margem de lá, ilha e margem de cá. O barco está na mais clara.
map-key-best = Uma rota ideal
map-key-yours = Sua rota, com as travessias que terminaram em cada posição
map-key-rival = A rota do seu rival
map-key-goal = O objetivo
map-key-dead = Sem saída
map-key-arrow = Mão única
map-key-seats = O número no barco indica os lugares
map-key-lit = Como a busca chegou aqui
map-key-frontier = Na fronteira
map-key-visited = Visitada

## Each position and line, in words.

map-in-words = O mapa em palavras
map-position = Posição { $number }
map-position-is = Posição { $number }. { $facts }
map-landing =
    { $landing ->
        [near] Margem de cá: { $items }.
        [island] Ilha: { $items }.
       *[far] Margem de lá: { $items }.
    }
map-tide =
    { $count ->
        [one] Tem { $count } lugar, na etapa { $turn } das { $turns } da maré.
       *[other] Tem { $count } lugares, na etapa { $turn } das { $turns } da maré.
    }
map-goal = Este é o objetivo.
map-dead-end = Sem saída.
map-lost = Você perdeu a partida aqui.
map-blank = Em branco.
map-on-best = Em uma rota ideal.
map-on-rival = Na rota do seu rival.
map-on-yours =
    { $count ->
        [one] Você esteve aqui depois da travessia { $trips }.
       *[other] Você esteve aqui depois destas travessias: { $trips }.
    }
map-state =
    { $state ->
        [chosen] Escolhida.
        [current] Recém-visitada.
        [visited] Visitada.
        [frontier] Na fronteira.
       *[unfound] Ainda não descoberta.
    }
map-load =
    { $count ->
        [0]
            { $landing ->
                [near] Para a margem de cá sem carga
                [island] Para a ilha sem carga
               *[far] Para a margem de lá sem carga
            }
       *[other]
            { $landing ->
                [near] Para a margem de cá com { $items-definite }
                [island] Para a ilha com { $items-definite }
               *[far] Para a margem de lá com { $items-definite }
            }
    }
map-load-timed =
    { $count ->
        [one] { $load } ({ $count } minuto)
       *[other] { $load } ({ $count } minutos)
    }
map-exit = { $load }: posição { $number }.
map-exit-blank = Uma travessia leva à posição { $number }.

## The loads from a chosen position.

map-loads =
    { $craft ->
        [bridge] Travessias possíveis: { $allowed } de { $count }.
       *[ferry]
            { $count ->
                [0] Nenhuma carga sai daqui.
                [one] { $allowed } de { $count } carga pode atravessar.
               *[other] Cargas que podem atravessar: { $allowed } de { $count }.
            }
    }
map-leads-to = Leva à posição { $number }
map-leads-off = Leva para fora desta parte do mapa.
map-strands = Nunca deixe juntos: { $pairs }.
map-needs-load = O barco não pode ir vazio na ida.
map-no-rower = Ninguém a bordo sabe remar.
map-too-heavy = Pesa { $weight }, e o barco aguenta { $limit }.
map-breaks-rule =
    { $place ->
        [near] Quebra a regra { $number } na margem de cá.
        [island] Quebra a regra { $number } na ilha.
        [far] Quebra a regra { $number } na margem de lá.
       *[aboard] Quebra a regra { $number } no barco.
    }
map-rule = Regra { $number }: { $rule }
map-loads-page = Página { $page } de { $pages }
map-loads-earlier = Cargas anteriores
map-loads-later = Mais cargas

## A search, step by step. $search is "breadth" or "depth".

search-step =
    { $search ->
        [breadth] Busca em largura: passo { $step } de { $last }
       *[depth] Busca em profundidade: passo { $step } de { $last }
    }
search-back = Voltar
search-next = Próximo passo
search-end = Ir ao fim
search-restart = Recomeçar
search-frontier =
    { $search ->
        [breadth] Fronteira, uma fila ({ $count })
       *[depth] Fronteira, uma pilha ({ $count })
    }
search-visited = Visitadas ({ $count })
search-begins =
    { $search ->
        [breadth] A fronteira contém só o início. Cada passo visita a posição que espera há mais tempo.
       *[depth] A fronteira contém só o início. Cada passo visita a posição que foi descoberta por último.
    }
search-visits =
    { $count ->
        [0] Visite a posição { $number }. Ela não leva a nada novo.
        [one]
            { $search ->
                [breadth] Visite a posição { $number } e ponha { $count } posição nova no fim da fila.
               *[depth] Visite a posição { $number } e ponha { $count } posição no topo da pilha.
            }
       *[other]
            { $search ->
                [breadth] Visite a posição { $number } e ponha { $count } posições novas no fim da fila.
               *[depth] Visite a posição { $number } e ponha { $count } posições no topo da pilha.
            }
    }
search-found =
    { $count ->
        [one] A posição { $number } é o objetivo, achado por uma rota de { $count } travessia.
       *[other] A posição { $number } é o objetivo, achado por uma rota de { $count } travessias.
    }
search-minutes =
    { $count ->
        [one] Esta busca ignora o tempo: a rota dela leva { $count } minuto, e o mínimo é { $par }.
       *[other] Esta busca ignora o tempo: a rota dela leva { $count } minutos, e o mínimo é { $par }.
    }
search-exhausted = Visite a posição { $number }. A fronteira está vazia, e o objetivo não foi encontrado.
search-of-part = A busca se limita à parte desenhada e ignora as outras travessias, então a ordem, as contagens e o resultado podem ser outros no desafio inteiro.
