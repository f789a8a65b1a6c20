## The Voyage's chapters.

chapter-shore = Zarpando
chapter-shore-idea = Uma amostra de cada tipo de travessia. Nas caixas marcadas com letras, deixar uma dupla junta custa a partida.
chapter-rowers = Quem rema?
chapter-rowers-idea = Sem barqueiro, alguém sempre tem que remar de volta.
chapter-back = Trazer de volta
chapter-back-idea = Às vezes o encrenqueiro tem que voltar com você.
chapter-weight = Peso
chapter-weight-idea = Os mais leves fazem o vaivém.
chapter-hidden = A dupla oculta
chapter-hidden-idea = Uma dupla fica em segredo até você esbarrar nela.
chapter-budget = Encrenqueiros
chapter-budget-idea = Descubra quem causa mais problemas e planeje a partir daí. Com as caixas, só sobram quatro travessias.
chapter-time = Tempo
chapter-time-idea = Conte minutos, não travessias.
chapter-keepers = Vigias
chapter-keepers-idea = Alguns só se comportam quando o vigia está olhando.
chapter-shores = Duas margens
chapter-shores-idea = Há viajantes nas duas margens, então a volta também tem passageiros.
chapter-tide = A maré
chapter-tide-idea = Os lugares mudam a cada travessia. Aproveite as que têm mais espaço.
chapter-numbers = Maiorias
chapter-numbers-idea = Não importa quem está junto, mas quantos.
chapter-island = A ilha
chapter-island-idea = Quando nenhuma margem é segura, há um terceiro local para esperar.
chapter-sea = Mar aberto
chapter-sea-idea = O que temos de mais difícil.

## Marks.

stage-won = vencido
stage-par = vencido com o mínimo

## A list of stages.

set-game = Jogo
stages-onward = Jogar a próxima fase
stages-tally-html = <b id="stages-won">{ $won }</b> de { $count } vencidos
stages-key = ✓ vencido, ★ vencido com o mínimo
voyage-lede = { $count } desafios, da primeira lição ao mais difícil. Cada capítulo traz uma ideia. Nada é bloqueado: comece por onde quiser.
stage-of-voyage = Jornada { $number }/{ $count }
