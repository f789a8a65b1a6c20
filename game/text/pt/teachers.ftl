teach-heading = Uma aula sobre busca
teach-lede = Cinquenta minutos, de um desafio de travessia às buscas em largura e em profundidade. Ninguém precisa ter conta nem saber programar.
teach-aims-heading = Ao final, os alunos saberão
teach-aim-map = desenhar um problema como posições ligadas por jogadas;
teach-aim-search = executar as duas buscas, com uma fronteira e uma lista do que foi visitado;
teach-aim-judge = dizer qual busca garante o menor número de jogadas e como uma busca prova que não há solução.
teach-needs-heading = Do que você precisa
teach-needs = Um projetor, um aparelho por dupla e um mapa em branco impresso por aluno. Na página de uma busca, as setas e um passador de slides avançam passo a passo.
teach-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
teach-ask = Pergunte:

teach-play-heading = Jogar
teach-play = Em duplas, os alunos atravessam o lobo, a cabra e o repolho e anotam cada travessia em uma linha, inclusive as vazias.
teach-play-question = Sua resposta é a mais curta? Como ter certeza?
teach-play-answer = O mínimo é de { $par } travessias. Para ter certeza, é preciso considerar tudo o que poderia ter sido feito de outro jeito.
teach-play-link = Jogar o desafio

teach-draw-heading = Desenhar todas as posições
teach-draw = Uma posição diz quem está em cada margem e onde está o barco. Distribua o mapa em branco para os alunos completarem. Depois projete o mapa inteiro e escolha uma posição para ver quais cargas as regras proíbem.
teach-draw-question = Quatro coisas, cada uma em uma de duas margens, dão 16 combinações. Por que o mapa tem menos?
teach-draw-answer = Ele tem { $positions }. Nas outras seis, a cabra ficou com o lobo ou com o repolho.
teach-draw-blank-link = O mapa em branco
teach-draw-map-link = O mapa inteiro

teach-breadth-heading = Buscar em largura
teach-breadth = A fronteira contém as posições descobertas, mas ainda não visitadas. Aqui ela é uma fila. Antes de cada passo, peça à turma que diga qual é a próxima posição e o que ela vai acrescentar.
teach-breadth-question = Por que a primeira rota encontrada é uma das mais curtas?
teach-breadth-answer = A busca visita todas as posições a uma travessia de distância, depois todas a duas, e assim por diante. Uma rota mais curta teria aparecido antes.
teach-breadth-link = Ver passo a passo

teach-depth-heading = Buscar em profundidade
teach-depth = Mude uma coisa só: a fronteira é uma pilha. Percorra o mesmo desafio. Depois, cada metade da turma aplica uma busca aos missionários e canibais, aqui ovelhas e lobos, e as duas comparam as contagens.
teach-depth-question = Qual busca visita menos posições? Ela é sempre melhor?
teach-depth-answer = Com as ovelhas, a busca em largura visita { $breadth }, e a em profundidade, { $depth }. Mas a busca em profundidade fica com a primeira rota que encontra, que em outro mapa pode estar longe de ser a mais curta.
teach-depth-link = A cabra, em profundidade
teach-depth-sheep-breadth-link = As ovelhas, em largura
teach-depth-sheep-depth-link = As ovelhas, em profundidade

teach-proof-heading = Quando não há solução
teach-proof = Acrescente uma quarta ovelha e um quarto lobo. Faça uma votação sobre se é possível e leve a busca até o fim.
teach-proof-question = A fronteira está vazia. O que isso prova?
teach-proof-answer = Todas as { $positions } posições alcançáveis foram visitadas, e nenhuma é o objetivo. Logo, não existe rota, por mais esperto que seja o jogador.
teach-proof-link = Buscar com quatro e quatro
teach-unsolvable-title = Quatro ovelhas e quatro lobos

teach-check-heading = Conferir uma resposta
teach-check = Cada dupla digita no verificador as travessias do começo da aula. Depois muda uma travessia e prevê o veredito.
teach-check-question = Por que conferir uma resposta dá muito menos trabalho do que achá-la?
teach-check-answer = Conferir é seguir uma só rota. Uma busca pode ter que visitar todas as posições, e cada viajante a mais pode dobrar o número delas.
teach-check-link = O verificador

teach-further-heading = Para ir além
teach-further = Na ponte, as travessias levam tempos diferentes, então menos travessias nem sempre são menos minutos. Visitar primeiro a posição de menor custo resolve isso: é o algoritmo de Dijkstra. Como lição de casa, os alunos podem criar um desafio na oficina e explicar o mapa dele.
teach-further-link = A ponte, em largura
