counter-budget-html = <b><span id="crossings">{ $used }</span> de <span id="budget">{ $budget }</span></b> travessias
scene-label = O rio
waiting-for-server = Esperando o servidor…
cast-off-risky = Se errar, pode perder
cast-off-too-soon = Ainda não
cast-off-unwarned = O barco não saiu porque esta travessia pode custar a partida. Olhe bem e zarpe.
pair-and = e
share-done = Copiado
share-copied = Copiado. Cole onde quiser.
share-selected = O texto está selecionado. Copie para compartilhar.
review-link = Análise
spoiler = (revela a dupla oculta)
play-preview = Leve os { $count } itens para o outro lado do rio sem deixar a sós uma dupla proibida. Você consegue com o mínimo de travessias?
counter-shortest-label = mínimo daqui
tide-heading = Maré
notice-hidden-pair = Há uma dupla oculta
new-puzzle-button = Novo desafio
give-up-button = Desistir
cancel-button = Não, continuar
position-heading = A posição
position-button = Ler a posição
share-heading = Compartilhe este desafio
share-button = Compartilhar
worksheet-link = Imprimir atividade
workshop-copy-link = Editar uma cópia
keys-help-html = Com o foco no tabuleiro: <kbd>←</kbd> <kbd>→</kbd> movem o foco · <kbd>Enter</kbd> ou a letra ou o número de um item o escolhe · <kbd>↑</kbd> <kbd>↓</kbd> para atravessar · <kbd>Esc</kbd> desfaz a escolha · <kbd>P</kbd> lê a posição · <kbd>N</kbd> faz o leitor de tela ler a placa
party-preview = Leve os { $count } viajantes para o outro lado do rio sem quebrar nenhuma regra. Você consegue chegar ao mínimo?
counter-minutes = min
tag-weight = peso
tag-minutes = minutos
tide-repeats = repete
can-row = sabe remar
review-last = Analisar a última partida
practice-banner = Treino: não é registrado.
intro-party = Atravesse os { $count } viajantes sem quebrar nenhuma regra.
intro = Atravesse os { $count } itens sem deixar junta nenhuma dupla da lista.
intro-seats =
    { $craft ->
        [bridge] A ponte aguenta { $count } por vez.
       *[ferry]
            { $count ->
                [one] O barco tem { $count } lugar.
               *[other] O barco tem { $count } lugares.
            }
    }
intro-keys = O primeiro link vai para o tabuleiro. Seta para a direita avança, Enter escolhe, seta para cima atravessa. N lê a placa.
intro-island-keys = Com dois destinos, seta para cima vai ao mais distante, e seta para baixo, ao mais próximo.
intro-device = Atravesse todo mundo, respeitando a placa.
landing = Depois da travessia:
skip-to-board = Pular para o tabuleiro
sound = Som
down-holds = Essa carga custaria a partida, então a seta para baixo não zarpa. A seta para cima, sim.
