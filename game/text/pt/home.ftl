home-preview = Leve tudo para o outro lado do rio sem deixar a sós uma dupla proibida.
home-title = River Reckoning: desafios de travessia do rio
home-heading = Atravesse todo mundo.
home-lede = Um barquinho e passageiros que não podem ficar juntos.

## The two families of games.

home-family-with-ferryman = Com barqueiro
home-summary-with-ferryman = Você escolhe o que ele leva.
home-play-with-ferryman = Jogar com barqueiro
home-family-without-ferryman = Sem barqueiro
home-summary-without-ferryman = Os viajantes é que remam.
home-play-without-ferryman = Jogar sem barqueiro
home-play-button = Jogar
home-games-count =
    { $count ->
        [one] { $count } jogo, do fácil ao difícil
       *[other] { $count } jogos, do fácil ao difícil
    }
home-rules-label = Regras de { $game }
home-summary-cross = Seis caixas, dois lugares e todas as duplas na placa. Um descuido e você perde.
home-summary-reckoning = A maré muda os lugares do barco, e uma dupla fica oculta.
home-summary-deep = Até doze caixas, maré e limite de travessias, para quando os outros parecerem rasos.
home-summary-company = Só alguns sabem remar, e alguns não se dão bem.
home-summary-shores = Viajantes nas duas margens, ou uma ilha onde esperar.

## The rest of the page.

home-voyage-summary = Um caminho guiado, uma ideia por vez.
home-classics-summary = Dezesseis travessias famosas.
home-seed-heading = Tem uma semente?
home-seed-hint = A mesma palavra dá a todos o mesmo desafio.
home-workshop-link = Crie seu próprio desafio
home-set-link = Crie uma série para a turma
