## How a first round ended.

ending-won = Venceu
ending-helped = Venceu com ajuda
ending-stranded = Deixou uma dupla junta
ending-short = Ficou sem travessias
ending-stuck = Ficou sem saída
ending-gave-up = Desistiu
ending-restarted = Recomeçou
record-win =
    { $count ->
        [one] { $count } travessia, tentativa { $attempt }
       *[other] { $count } travessias, tentativa { $attempt }
    }
record-win-helped =
    { $count ->
        [one] { $count } travessia com ajuda, tentativa { $attempt }
       *[other] { $count } travessias com ajuda, tentativa { $attempt }
    }
archive-title = Desafios anteriores
record-title = Seu histórico
archive-lede-html = Um desafio por dia, igual para todos e mais difícil ao longo da semana. Só uma partida iniciada no próprio dia conta para <a href="{ $link }">sua sequência</a>.
erase-heading = Apagar seu histórico?
erase-lede = Seus resultados, sua sequência e suas partidas salvas serão apagados para sempre.
erase-shared-warning = Este histórico é compartilhado com outro aparelho e será apagado lá também.
erase-maybe-shared-note = Se você vinculou outro aparelho a este histórico, ele será apagado lá também.
erase-unlink-offer-html = Para tirá-lo só daqui, <a href="{ $link }">desvincule este aparelho</a>.
erase-cancel-button = Manter
erase-confirm-button = Sim, apagar
erase-unconfirmed-error = O servidor não confirmou, então seu histórico ainda pode estar lá. Nada foi apagado deste aparelho. Tente de novo quando estiver online.
unlink-heading = Desvincular este aparelho?
unlink-lede = Este aparelho vai esquecer seu histórico e começar do zero. Os outros ficam com tudo, inclusive o que você jogou aqui.
unlink-caution = Continue só se outro aparelho ainda tiver o histórico. Sem ele, você não poderá abri-lo de novo.
unlink-alone-warning = Não se sabe de outro aparelho com este histórico. Sem um, você não poderá abri-lo de novo.
unlink-cancel-button = Manter o vínculo
unlink-confirm-button = Sim, desvincular
unlink-unconfirmed-error = O servidor não confirmou, então este aparelho ainda pode estar vinculado. Nada foi apagado dele. Tente de novo quando estiver online.
record-unlinked-note = Este aparelho foi desvinculado. Seu histórico continua nos outros.
record-erased-elsewhere-note = Seu histórico foi apagado em outro aparelho, então este começou do zero.
record-shared-note = Este histórico é compartilhado com outro aparelho.
record-unlink-button = Desvincular este aparelho
record-erased-note = Seu histórico e suas partidas salvas foram apagados.
record-upload-waiting-note = Há partidas deste aparelho que ainda não chegaram ao servidor, então não contam aqui. Elas estão guardadas e serão enviadas quando ele as aceitar.
record-played = Jogados
record-won = Vencidos
record-at-par = Com o mínimo
record-streak = Sequência
record-best-streak = Melhor sequência
record-counting-note = Cada desafio conta uma vez, e “com o mínimo” só conta primeiras partidas. Uma sequência é feita de desafios diários seguidos, cada um vencido em uma partida iniciada na própria data.
record-latest-heading = Últimos desafios
record-puzzle = Desafio
record-first-round = Primeira partida
record-first-win = Primeira vitória
record-won-at-par = Venceu com o mínimo
record-not-yet = Ainda não
record-storage-heading = O que é guardado
record-storage-note = Um cookie neste navegador contém um identificador aleatório, sob o qual ficam seus resultados. Os dois duram um ano a partir da sua última jogada.
record-erase-button = Apagar meu histórico

## Moving a record.

move-own = Esse é o código deste aparelho. Digite-o no outro.
move-wrong = Esse código está errado, já foi usado ou expirou. Confira-o ou gere um novo no outro aparelho.

## Results by game.

section-daily = Desafios diários
section-classic = Os clássicos
section-workshop = Desafios da oficina
move-title = Jogar em outro aparelho
move-yours = Código deste aparelho
move-how = No outro aparelho, escaneie o quadrado ou abra esta página e digite o código. Ele vale uma vez, nos próximos { $count } minutos. Quem o usar compartilha seu histórico.
move-nothing = Este aparelho ainda não tem histórico. Abra esta página no aparelho que tem, para obter o código dele.
move-enter = Tem um código de outro aparelho?
move-code = Código
move-go = Continuar
join-title = Unir os dois históricos?
join-lede = Os dois aparelhos passam a ser um só jogador, com todas as vitórias e os dias de sequência de cada um. Você poderá desvincular um aparelho, mas não separar os históricos, então continue só se o código for seu.
join-ours = Este aparelho. Jogados: { $played }; vencidos: { $won }.
join-theirs = O outro aparelho. Jogados: { $played }; vencidos: { $won }.
join-yes = Sim, unir
join-no = Não, manter separados
joined-heading = Já estão unidos
joined-lede = Esse código já fez seu trabalho, e este aparelho tem o histórico.

## How a daily went.

day-par = Com o mínimo, no dia
day-won = Vencido no dia
day-par-late = Com o mínimo, em outro dia
day-won-late = Vencido em outro dia
day-tried = Tentado
record-joined = Os dois históricos agora são um só, nos dois aparelhos.
calendar-key = ★ com o mínimo, ✓ vencido, · tentado. Os dias em verde contam para sua sequência.
record-by-game = Por jogo

## Refusals.

too-many-puzzles = Você começou muitos desafios em pouco tempo. Espere um minuto antes de começar este. Suas partidas e seu histórico estão seguros.
upload-erased = Este histórico foi apagado em outro aparelho. Envie só as partidas jogadas depois disso.
