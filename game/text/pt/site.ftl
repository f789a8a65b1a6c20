### Brazilian Portuguese, with "você".
### puzzle desafio · crossing travessia · a trip turned back viagem · par o mínimo · budget limite · ferry barco
### ferryman barqueiro · seat lugar · near and far bank margem de cá, de lá · landing parada
### tide maré · seed semente · round partida · attempt tentativa · pair dupla · notice placa
### daily desafio diário · streak sequência · record histórico · review análise · best route rota ideal
### set série · worksheet atividade · workshop oficina · Voyage Jornada · guardian guardião · ward filhote

site-short = Reckoning
site-purpose = Desafios de travessia do rio, online ou offline.
page-title = { $page } · River Reckoning
nav-label = Navegação
preview-alt = Um barqueiro leva sua carga pelo rio.
play-easy = { $game }: fácil
button-easy = Fácil
play-medium = { $game }: médio
button-medium = Médio
play-hard = { $game }: difícil
button-hard = Difícil
heading-html = { $title }, <bdi>{ $subtitle }</bdi>
nav-skip-content = Pular para o conteúdo
nav-menu = Menu
nav-daily = Diário
nav-workshop = Oficina
nav-record = Histórico
nav-rules = Regras
footer-promise = Todo desafio tem solução comprovada. Sem conta, sem anúncios, sem rastreadores.
play-cross-button = Jogar Cruze o Rio
home-link = Início
nav-voyage = Jornada
nav-classics = Clássicos
nav-sets = Séries
