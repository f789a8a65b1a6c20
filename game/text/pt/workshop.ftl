workshop-lede = Crie seu próprio desafio e compartilhe o link ou imprima para a turma.
workshop-check = Conferir
workshop-verdict = O veredito
workshop-unchecked = Toque em “Conferir” para ver o veredito das suas mudanças.
workshop-unreachable = Sem conexão com o servidor. Suas mudanças ficam guardadas aqui e serão conferidas quando ele voltar.
workshop-not-ready = Ainda não está pronto
workshop-questions =
    { $count ->
        [one] Uma pergunta
       *[other] Algumas perguntas
    }
workshop-board = Seu desafio
workshop-play = Jogar
workshop-print = Imprimir atividade
workshop-link-holds = O link contém o desafio inteiro, então guarde-o:
workshop-changed = Você mudou o desafio, então ele precisa de um novo link.
workshop-new-link = Mostrar o link

## The form.

heading-items = Itens
heading-travellers = Viajantes
heading-groups = Grupos
heading-pairs = Duplas que não podem ficar juntas
heading-rules = Regras do grupo
heading-ferry = A travessia
field-rules = Regras
field-rules-hint = Cruze o Rio tem limite de travessias, e um deslize custa a partida. River Reckoning recusa o deslize.
field-rules-travellers = Sem barqueiro: eles remam
field-rules-hint-travellers = A travessia que quebra uma regra é recusada. As regras valem em terra e a bordo.
field-tide = Lugares no barco
field-tide-hint = O barqueiro não ocupa lugar. Um número, ou uma maré: 2, 1, 2.
field-tide-hint-travellers = Cada um ocupa um lugar. Um número, ou uma maré: 3, 2.
field-limit-hint = Só se os viajantes tiverem peso.
field-hidden = Dupla oculta (opcional)
field-hidden-hint = Quem joga tem que descobri-la.
hidden-none = Nenhuma
field-title = Título (opcional)
field-title-hint = Aparece na página do desafio e no alto da atividade impressa.
figure-weight = Peso
figure-minutes = Minutos
figures-hint = Dê peso a todos ou a ninguém, e o mesmo com os minutos. A travessia leva o tempo do mais lento a bordo.
party-limit = Peso máximo que o barco aguenta
choice-rowers = Quem sabe remar:
choice-far = Quem começa na margem de lá e deve terminar na de cá:
field-island = Ilha
field-island-hint = O barco pode parar nela, e qualquer um pode esperar. Ela começa e termina vazia.
field-island-none = Sem ilha
field-island-beside = Com parada opcional
field-island-between = Com parada obrigatória

## Rows and groups.

row-name = Nome { $number }
row-number = linha { $number }
row-new = o novo viajante
row-add = Outro nome
row-add-button = Adicionar
row-weight = Peso de { $name }
row-minutes = Minutos de { $name }
row-up = Mover { $name } para cima
row-remove = Remover { $name }
group-add = Adicionar grupo
group-name = Nome do grupo { $number }
group-number = grupo { $number }
group-members = Quem está em “{ $name }”
group-all = Todo o grupo “{ $name }”
group-remove = Remover o grupo “{ $name }”, mas não seus membros

## Rules. Their sentences are the notice's own.

rule-add = Adicionar regra
rule-add-exception = Adicionar exceção
rule-remove = Remover a regra { $number }
blank-empty = …
blank-nobody = ninguém
blank-everyone = todos
blank-figures-hint = Dê um número a cada um que entra aqui e deixe os outros em branco.
blank-done = Pronto

## Pasted lists.

paste-items = Cole ou digite uma lista, ou edite as linhas abaixo.
paste-example-items = Por exemplo: raposa, milho, 2 galinhas
paste-take-items = Usar a lista
paste-pairs = Cole ou digite as duplas, ou marque-as abaixo.
paste-example-pairs = Por exemplo: raposa come galinha
paste-take-pairs = Marcar
paste-too-long = São { $count } caracteres, e aqui cabem no máximo { $most }.
paste-no-items = Nenhum nome foi encontrado. Ponha um por linha ou separe-os com vírgulas.
ask-rows = O que fazer com estes { $count } nomes?
ask-rows-add = Juntar às linhas abaixo
ask-rows-replace = Substituir as linhas, e as duplas e regras de quem sair
ask-rows-rename = Renomear as linhas em ordem, mantendo duplas, regras e números
ask-table = Linhas como “{ $text }” têm várias partes. Quais são os itens?
ask-table-column = Uma coluna: { $text }
ask-table-lines = Cada linha inteira: { $text }
ask-table-cells = Cada parte: { $text }
ask-several = “{ $text }” pode ser lido de mais de um jeito. Quais são os itens?
ask-stray = “{ $text }” é um dos que atravessam?
ask-stray-out = Não, deixar de fora
ask-stray-in = Sim, manter
ask-stray-end = Manter só “{ $text }”
ask-count = O que é “{ $text }”?
ask-count-several = Um grupo de { $count }, cada um chamado “{ $text }”
ask-count-name = Um só nome
ask-numbers = O que são os números em “{ $text }”?
ask-numbers-list = Nada: deixar de fora
ask-numbers-quantity = Quantos há de cada
ask-numbers-weight = Pesos
ask-numbers-minutes = Minutos
ask-ferryman = “{ $text }” é o barqueiro?
ask-ferryman-seated = Sim, e contei o lugar dele
ask-ferryman-standing = Sim, e os lugares são todos dos outros
ask-ferryman-cargo = Não, é passageiro
ask-line = O que “{ $text }” deve marcar?
ask-line-found =
    { $count ->
        [0] Ela não cita nenhum item. Corrija-a no campo ou adicione os itens.
        [one] Ela só cita { $names-definite }. Corrija-a no campo ou adicione o outro item.
       *[other] Ela cita { $names-definite }.
    }
ask-line-tick = Marcar { $pairs }
ask-line-tick-alike =
    { $count ->
        [2] Marcar as duas linhas escritas assim
       *[other] Marcar as { $count } linhas escritas assim
    }
ask-line-refuse = Não marcar nada
ask-line-refuse-alike = Não marcar nada em nenhuma linha escrita assim
note-heading = “{ $text }” foi tratado como título.
note-split = “{ $text }” foi dividido em itens separados. Se for um nome só, cole-o entre aspas duplas.
note-ferryman = “{ $text }” foi tratado como o barqueiro, que não precisa de lugar nem de linha.
note-unpaired =
    { $count ->
        [one] { $text } não está em nenhuma dupla. Remova o que não for um item.
       *[other] { $text } não estão em nenhuma dupla. Remova o que não for um item.
    }

## What a puzzle cannot have.

quoted-text = “{ $text }”
row-unnamed = A linha { $number } não tem nome. Dê um nome a ela ou remova-a.
items-too-few = Um desafio precisa de pelo menos dois itens.
items-too-many = São { $count } itens, e um desafio tem no máximo { $most }.
items-length = { $text } não serve: um nome tem de 1 a { $most } caracteres.
items-control = Um nome não pode conter caracteres de controle.
items-twice = { $text } aparece duas vezes. Dê a cada item um nome diferente.
seats-unreadable = Informe um número de lugares de 1 a { $most }, ou até { $longest } desses números para uma maré: 2, 1, 2. Não conte o barqueiro.
title-unfit = O título é uma linha de até { $most } caracteres.
rules-unknown = Escolha com quais regras o desafio é jogado.
rules-too-many = Um desafio tem no máximo { $most } regras.
hidden-needs-reckoning = Só as regras de River Reckoning ocultam uma dupla.
hidden-not-listed = Oculte só uma dupla e marque-a também entre as duplas.
party-rule-empty = A regra { $number } tem uma lacuna a preencher.
party-rule-count = A regra { $number } deve citar exatamente { $count } viajantes.
party-rule-overlap = A regra { $number } tem o mesmo viajante em duas lacunas.
party-rule-range = Os números da regra { $number } vão de 1 a { $most }.
party-rule-figures = A regra { $number } precisa de um número para cada nome.
island-too-many = São { $count } viajantes, e um desafio com ilha tem no máximo { $most }.
island-unknown = Escolha onde fica a ilha, ou nenhuma ilha.
party-not-whole = { $text } não é um número inteiro maior que 0.
party-no-weight = { $text } não tem peso. Dê peso a todos ou a ninguém.
party-no-minutes = { $text } não tem minutos. Dê minutos a todos ou a ninguém.
party-no-limit = Informe o peso máximo que o barco aguenta ou tire os pesos.
party-no-weights = Dê peso a todos ou tire o peso máximo do barco.
party-weight-range = Os pesos vão de 1 a { $most }.
party-minutes-range = Os minutos vão de 1 a { $most }.
party-timed-tide = Com minutos, uma maré tem no máximo { $most } números.

## Verdicts.

verdict-solvable = Tem solução: mínimo de { $par }
verdict-solvable-minutes =
    { $count ->
        [one] Tem solução: mínimo de { $count } minuto
       *[other] Tem solução: mínimo de { $count } minutos
    }
verdict-pairs-add =
    { $count ->
        [0] As duplas não acrescentam travessias. Sem elas, o mínimo seria { $plain }.
        [one] As duplas acrescentam { $count } travessia. Sem elas, o mínimo seria { $plain }.
       *[other] As duplas acrescentam { $count } travessias. Sem elas, o mínimo seria { $plain }.
    }
verdict-no-pairs = Ainda não há duplas.
verdict-crossings =
    { $count ->
        [one] Uma rota ideal tem { $count } travessia.
       *[other] Uma rota ideal tem { $count } travessias.
    }
verdict-rules-add = Sem as regras, o mínimo seria { $plain }.
verdict-rules-add-nothing = As regras não aumentam o mínimo.
verdict-no-rules = Ainda não há regras.
verdict-long = Longo demais para jogar
verdict-long-why = O mínimo é { $par }, e o teto é { $most }. Acrescente um lugar.
verdict-unsolvable = Não tem solução
verdict-no-start =
    { $count ->
        [one] A primeira travessia tem { $count } lugar, e toda carga deixa uma dupla para trás.
       *[other] A primeira travessia tem { $count } lugares, e toda carga deixa uma dupla para trás.
    }
verdict-stalls = Com travessias seguras, nunca passam mais que { $most } dos { $count } itens.
verdict-least =
    { $count ->
        [one] A menor capacidade que serviria é de { $count } lugar em toda travessia.
       *[other] A menor capacidade que serviria é de { $count } lugares em toda travessia.
    }
verdict-no-rower = Ninguém sabe remar.
verdict-no-near-rower = Ninguém que saiba remar começa na margem de cá, onde está o barco.
verdict-broken-start = A regra { $number } é quebrada antes de alguém se mover.
verdict-too-heavy = Alguém pesa mais do que o barco aguenta.
verdict-no-route = Não há travessias seguras que levem todos ao outro lado.

## A remedy: an opening sentence, and then one for each change.

remedy =
    { $count ->
        [one] Uma mudança resolveria.
       *[other] Estas { $count } mudanças juntas resolveriam.
    }
remedy-tide =
    { $count ->
        [one] Dê ao barco { $count } lugar.
       *[other] Dê ao barco { $count } lugares.
    }
remedy-limit = Faça o barco aguentar { $count }.
remedy-island = Ponha uma ilha com parada opcional.
remedy-all-row = Deixe todos remarem.
remedy-remove-rule = Remova a regra { $number }.
remedy-apply =
    { $count ->
        [one] Fazer essa mudança
       *[other] Fazer essas mudanças
    }
