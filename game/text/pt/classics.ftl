## Wolf, goat and cabbage.

story-wolf-goat-cabbage = Um barqueiro tem lugar para um passageiro e precisa levar três. Se ficarem a sós, o lobo come a cabra, e a cabra, o repolho.
source-wolf-goat-cabbage = Problema 18 dos Problemas para Aguçar os Jovens, de Alcuíno de York, por volta do ano 800.
idea-wolf-goat-cabbage = A cabra está nas duas duplas, então atravessa primeiro. O truque é que ela volta: depois que o segundo passageiro atravessa, trazer a cabra de volta permite levar o terceiro sem nunca deixá-la com nenhum dos dois.

## The heavy family.

story-heavy-family = Um casal e seus dois filhos encontram um barquinho. Ele aguenta um adulto ou as duas crianças, e todos sabem remar.
source-heavy-family = Problema 19 dos Problemas para Aguçar os Jovens, de Alcuíno de York, por volta do ano 800.
idea-heavy-family = Um adulto só pode atravessar sozinho, então uma criança precisa estar do outro lado para trazer o barco. As duas crianças vão, uma volta, um adulto vai e a outra criança volta. Essas quatro travessias levam um adulto. Faça isso duas vezes, e as crianças atravessam por último.

## Three couples.

story-three-couples = Uma galinha, um sapo e uma borboleta viajam, cada um com seu filhote. Nenhum filhote pode estar com outro guardião sem que o seu esteja junto. O barco tem dois lugares.
source-three-couples = Problema 17 dos Problemas para Aguçar os Jovens, de Alcuíno de York, por volta do ano 800, em que são irmãos e irmãs. Livros posteriores os transformaram em maridos ciumentos e suas esposas.
idea-three-couples = Mande primeiro os filhotes, que entre si estão seguros. Aí dois guardiões podem se juntar aos seus. A virada é a sexta travessia: um guardião e seu filhote voltam juntos. Depois os dois últimos guardiões atravessam, e só falta buscar os outros filhotes.

## Soldiers and boys.

story-soldiers-and-boys = Três soldados chegam a um rio onde dois meninos têm um barco. Ele aguenta um soldado ou os dois meninos. Todos devem terminar na margem de lá.
source-soldiers-and-boys = Um desafio de Henry Dudeney, que no original traz uma coluna inteira de soldados.
idea-soldiers-and-boys = Os meninos fazem o vaivém. Os dois vão, um volta, um soldado vai e o outro menino volta. Cada soldado custa essas quatro travessias, e os meninos precisam de mais uma no fim: 3 × 4 + 1 = 13.

## The family and the dog.

story-family-and-dog = O pai e a mãe pesam 150 cada um, e o barco não aguenta mais que isso. Cada menino pesa 75. O cachorro pesa só 30, mas não sabe remar.
source-family-and-dog = Número 373 de Amusements in Mathematics, de Henry Dudeney, 1917.
idea-family-and-dog = Cada adulto custa quatro travessias, com os meninos no vaivém, e os meninos precisam de mais uma. O cachorro é pesado demais para ir com um adulto ou com os dois meninos, então um menino faz uma ida e volta por ele: 4 + 4 + 2 + 1 = 11.

## Sheep and wolves.

story-missionaries-and-cannibals = Três ovelhas e três lobos dividem um barco de dois lugares. Onde houver alguma ovelha, não pode haver mais lobos que ovelhas.
source-missionaries-and-cannibals = Conhecido desde o fim do século XIX como missionários e canibais, é um exemplo clássico de busca. Está na OEIS como A356480.
idea-missionaries-and-cannibals = As ovelhas estão seguras quando ficam todas na mesma margem ou quando há empate. Então leve lobos primeiro, e depois duas ovelhas de uma vez. O passo que quase ninguém vê é o sexto: uma ovelha e um lobo voltam juntos. Depois as duas últimas ovelhas atravessam, e só falta buscar os outros lobos.

## One strong monkey.

story-one-strong-monkey = Três pessoas, um gorila e dois macacos têm um barco de dois lugares. Onde houver alguma pessoa, não pode haver mais animais que pessoas. Todas as pessoas sabem remar; dos animais, só o gorila.
source-one-strong-monkey = Uma versão mais difícil de missionários e canibais, do arquivo do rec.puzzles.
idea-one-strong-monkey = Funciona como ovelhas e lobos, mas o gorila precisa estar na margem de lá quando as últimas pessoas chegarem, para ir buscar um macaco. Isso exige uma ida e volta a mais no meio, em que uma pessoa leva o gorila e traz um macaco.

## Five sheep and five wolves.

story-five-and-five = Cinco ovelhas e cinco lobos têm um barco de três lugares. Onde houver alguma ovelha, não pode haver mais lobos que ovelhas.
source-five-and-five = O maior problema de missionários e canibais que se resolve com três lugares. Está na OEIS como A356480.
idea-five-and-five = Deixe três lobos do outro lado, com o barco de volta à margem de cá, para que três ovelhas possam atravessar e empatar com eles. Uma ovelha e um lobo voltam, e as três últimas ovelhas atravessam. Só falta buscar os outros lobos.

## Five couples.

story-five-couples = Cinco guardiões viajam, cada um com seu filhote. Nenhum filhote pode estar com outro guardião sem que o seu esteja junto. O barco tem três lugares.
source-five-couples = Número 375 de Amusements in Mathematics, de Henry Dudeney, 1917.
idea-five-couples = Deixe três filhotes na margem de lá, para que seus três guardiões atravessem juntos. Um guardião volta com seu filhote, e os três guardiões que estão na margem de cá atravessam. Só falta buscar os outros filhotes.

## Bridge and torch.

story-bridge-and-torch = Quatro amigos precisam atravessar à noite, com uma só lanterna. Podem ir dois por vez, no ritmo do mais lento. Eles levam 1, 2, 5 e 10 minutos.
source-bridge-and-torch = Publicado por Saul Levmore e Elizabeth Cook em 1981, com outros tempos.
idea-bridge-and-torch = Se o atleta acompanhar todo mundo, são 19 minutos. É melhor mandar juntos os dois mais lentos, para que o 5 se esconda dentro do 10. Para isso, um amigo rápido já deve estar do outro lado para trazer a lanterna: 2 + 1 + 10 + 2 + 2 = 17.

## The lantern family.

story-lantern-family = Uma família de cinco pessoas precisa atravessar à noite, com um só lampião. Podem ir dois por vez, no ritmo do mais lento. Eles levam 1, 3, 6, 8 e 12 minutos.
source-lantern-family = Um jogo online de autor desconhecido, em que o lampião se apaga aos 30.
idea-lantern-family = Mande juntos os dois mais lentos, com uma das crianças esperando do outro lado para trazer o lampião: assim o 8 se esconde dentro do 12. O pai não tem parceiro lento, então o menino rápido o acompanha.

## The family raft.

story-family-raft = Uma família de seis pessoas, um policial e um ladrão dividem uma jangada de dois lugares. Na ausência um do outro, tanto o pai quanto a mãe são severos demais com dois dos filhos, e só o policial controla o ladrão.
source-family-raft = Um jogo em Flash de autor desconhecido, já online em 2005.
idea-family-raft = O ladrão pode ficar sozinho, o que libera o policial para levar uma criança e trazer o ladrão de volta. Então o adulto que cuida dessa criança leva a outra. No meio, os pais atravessam juntos, seguidos do policial e do ladrão. A segunda metade espelha a primeira.

## Merchants and robbers.

story-merchants-and-robbers = Três bandidos nesta margem e três mercadores na outra precisam trocar de lugar. Um de cada grupo sabe remar, e o barco tem dois lugares. Onde houver algum mercador, não pode haver mais bandidos que mercadores.
source-merchants-and-robbers = Um desafio tradicional, de autor desconhecido.
idea-merchants-and-robbers = O bandido que rema vai sozinho. Depois o mercador que rema faz cinco travessias, todas com passageiro. O passo que quase ninguém vê é o quarto: ele traz de volta o bandido remador. Isso mantém o empate nas duas margens, e esse bandido atravessa por último, por conta própria.

## The stranger.

story-the-stranger = Seis aldeões dividem um barco com um forasteiro, que é um lobisomem. Ele não se atreve a enfrentar dois, mas nenhum aldeão pode ficar a sós com ele. Todos sabem remar, e o barco tem dois lugares.
source-the-stranger = Baseado em um desafio de River Crossing Fantasy, de junichimorii.
idea-the-stranger = O lobisomem não pode dividir o barco com ninguém, então atravessa sozinho. Precisa de três aldeões à sua espera, para que fiquem dois quando um voltar. Por isso ele vai bem no meio, na sétima de treze travessias, com três aldeões em cada margem.

## Three smugglers.

story-three-smugglers = Gil, Gaspar e Timóteo têm partes de 800, 500 e 300, em três sacos. Nenhum contrabandista pode ficar com mais que a sua parte, a menos que outro esteja ali para vigiá-lo. O barco tem dois lugares, e um saco ocupa um.
source-three-smugglers = Número 374 de Amusements in Mathematics, de Henry Dudeney, 1917.
idea-three-smugglers = Dois contrabandistas vigiam um ao outro. Leve primeiro os dois sacos menores, para que Gaspar e Timóteo atravessem juntos. Depois esses dois sacos voltam, nas travessias 6 e 8, e entre elas Gil leva o grande. Com Gaspar e Timóteo ao lado do saco, ele pode buscar os outros dois.

## Four couples and an island.

story-four-couples-and-an-island = Quatro guardiões viajam, cada um com seu filhote. Nenhum filhote pode estar com outro guardião sem que o seu esteja junto. Com dois lugares é impossível, mas este rio tem uma ilha, onde qualquer um pode esperar.
source-four-couples-and-an-island = Número 376 de Amusements in Mathematics, de Henry Dudeney, 1917. A regra dele é mais rígida e exige 17 travessias.
idea-four-couples-and-an-island = Um filhote fica seguro na ilha, o que libera seu guardião para levar outro guardião. O barco não precisa voltar por onde veio: nas travessias 7 a 9 ele passa pelas três paradas, e um filhote toma o lugar de outro na ilha. Depois os dois últimos guardiões atravessam, e só falta buscar os outros filhotes.

## The classics’ pages.

classic-story = A história
guide-off = Jogar sem o guia
guide-on = Jogar com o guia
classic-solution = Ver a solução
classics-all = Todos os clássicos
classics-title = Os desafios clássicos de travessia do rio
classics-lede = Dezesseis travessias famosas, desde a do lobo, da cabra e do repolho até a da ilha de Dudeney. Jogue cada uma ou leia a solução.
classics = Os clássicos
classic-par-minutes = Mínimo: { $count } minutos.
classic-par = Mínimo: { $count }.
classic-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] ★ Seu recorde: { $count } minuto, o mínimo.
               *[other] ★ Seu recorde: { $count } minutos, o mínimo.
            }
       *[crossings]
            { $count ->
                [one] ★ Seu recorde: { $count } travessia, o mínimo.
               *[other] ★ Seu recorde: { $count } travessias, o mínimo.
            }
    }
classic-best =
    { $unit ->
        [minutes]
            { $count ->
                [one] Seu recorde: { $count } minuto.
               *[other] Seu recorde: { $count } minutos.
            }
       *[crossings]
            { $count ->
                [one] Seu recorde: { $count } travessia.
               *[other] Seu recorde: { $count } travessias.
            }
    }
solution-of = Solução: { $title }
solution = Solução
solution-preview = A ideia por trás do desafio e sua solução mais curta, desenhada passo a passo.
solution-try = Tente primeiro
solution-steps = Passo a passo
solution-least-minutes = Uma busca por todas as posições mostra que é impossível em menos de { $count } minutos.
solution-least = Uma busca por todas as posições mostra que é impossível em menos de { $count } travessias.
solution-source = De onde vem
solution-play = Jogar
