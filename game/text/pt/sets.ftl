## The form that makes a set.

set-make = Criar uma série
set-lede = Até 20 desafios em um só link, para uma turma ou um amigo. Ninguém precisa de conta nem informa o nome: cada aluno vê suas marcas na própria tela.
set-edit-lede = Uma série alterada ganha novo link e novo QR code. Os antigos continuam abrindo a série como era.
set-title-label = Título (opcional)
set-links-heading = Escolha os seus
set-puzzles-label = Links de desafios ou séries, um por linha
set-make-button = Criar a série
ladder-heading = Ou deixe com a gente
ladder-game-label = Jogo
ladder-mixed = Jogos variados
ladder-count-label = Desafios
ladder-button = Criar uma trilha, do fácil ao difícil
ladder-hint = Os links acima ficam na série, e a trilha vem depois deles.

## What is wrong with it.

set-line-error = Linha { $line }: { $cause }
set-no-link = Esse não é o link de um desafio. Abra o desafio e copie o endereço.
set-heading-or-seed = Pode ser um título ou o desafio da semente “{ $seed }”. Cole o link do desafio ou apague a linha.
set-twice = Esse desafio já está na lista.
set-too-many = Uma série tem no máximo { $most } desafios.
set-too-many-lines = A lista pode ter no máximo { $most } linhas.
set-empty = Cole o link de pelo menos um desafio ou crie uma trilha.
set-too-long = Com estes desafios, o link fica longo demais. Divida-os em duas séries.
set-list-too-long = A lista pode ter no máximo { $most } caracteres.
set-title-too-long = O título pode ter no máximo { $most } caracteres.
ladder-no-room =
    { $count ->
        [0] Uma série tem no máximo { $most } desafios, e seus links já a completam.
       *[other] Uma série tem no máximo { $most } desafios, e seus links deixam espaço para mais { $count }.
    }
set-link-broken = O link desta série está cortado ou alterado. Peça o link completo de novo.

## A made set.

set-untitled = Uma série de desafios
set-made-heading = Sua série
set-made-lede =
    { $count ->
        [one] Sua série tem { $count } desafio. Está tudo no link, então guarde-o ou salve esta página nos favoritos.
       *[other] Sua série tem { $count } desafios. Está tudo no link, então guarde-o ou salve esta página nos favoritos.
    }
set-left-out-note =
    { $count ->
        [one] { $count } linha não tinha link, então foi tratada como título e ficou de fora.
       *[other] { $count } linhas não tinham link, então foram tratadas como títulos e ficaram de fora.
    }
set-guide-off-note = (sem o guia)
set-share-by-code = Os alunos escaneiam o código ou abrem o link.
set-share-no-code = Esta série é longa demais para um QR code. Mande o link aos alunos ou divida-a em duas.
set-print-button = Imprimir as atividades
set-edit-button = Mudar os desafios ou o título
set-teacher-summary = Para o professor: o link e as atividades
stage-of-set = Série { $number }/{ $count }

## The next pupil at a shared computer.

afresh-offer = É o trabalho de outra pessoa?
afresh-button = Começar do zero
afresh-heading = Começar esta série do zero?
afresh-lede = Para o próximo aluno em um computador compartilhado: as marcas da série são apagadas, e cada desafio recomeça.
afresh-record-note = O histórico deste navegador mantém todas as vitórias e a sequência diária.
afresh-shared-warning-html = <strong>Este histórico também está em outros aparelhos, e neles a série também começará do zero.</strong> Para deixá-los como estão, <a href="{ $link }">desvincule este aparelho</a>.
afresh-cancel-button = Manter as marcas
afresh-unconfirmed-error = O servidor não confirmou. Verifique a conexão e tente de novo.
afresh-done-note = Tudo pronto para o próximo aluno.

## A printed set.

set-hide-answers-button = Tirar as respostas
set-show-answers-button = Incluir as respostas no fim
set-print-no-code-note = Esta série é longa demais para um QR code, então o código de cada folha abre só o seu desafio, fora da série.
