## The Voyage's stages. A classic keeps its own title.
## A story gives the rules a reason in twelve words at most, and never hints at a hidden pair.
## A board of crates has more words of its own, so its story has eight at most, besides letters.

tale-classic-wolf-goat-cabbage = A cabra comeria o repolho. O lobo comeria a cabra.
title-company-easy-voyage-5 = O cordeiro solitário
tale-company-easy-voyage-5 = O cordeiro chora quando fica só e come maçãs escondido do pastor.
title-reckoning-easy-voyage-8 = Achados da praia
tale-reckoning-easy-voyage-8 = A âncora esmaga siris e fisga baleias. Há outra briga, secreta.
title-company-easy-voyage-90 = Dia de corrida
tale-company-easy-voyage-90 = O lobo persegue o atleta, que furta queijo. Galinhas bicam policiais.
title-cross-voyage-180 = Primeira carga
tale-cross-voyage-180 = A caixa C vaza em B, D e E. A enferruja F.

title-company-easy-voyage-77 = Cordeiro no jantar
tale-company-easy-voyage-77 = Ladrão e urso disputam o cordeiro. O cozinheiro não leva ursos.
title-company-easy-voyage-183 = A ronda do guarda
tale-company-easy-voyage-183 = Só o guarda acalma o gorila e segura o lobo.
title-company-easy-voyage-117 = O baterista vaidoso
tale-company-easy-voyage-117 = O baterista precisa de plateia. Marujo e cozinheiro disputam o leme.
title-company-easy-voyage-150 = No ritmo da vovó
tale-company-easy-voyage-150 = O lobo espreita cordeiro e atleta. A vovó não rema com apressados.

title-cross-voyage-32 = A caixa de peixe
tale-cross-voyage-32 = B leva sardinha e empesteia C, E e F.
title-company-medium-voyage-6 = Quem paga o pato
tale-company-medium-voyage-6 = Lobo e urso querem o pato. O pato quer a maçã.
title-cross-voyage-10 = Faíscas
tale-cross-voyage-10 = F leva brasas. A, B, C e E, palha.
title-cross-voyage-19 = O degelo
tale-cross-voyage-19 = D leva gelo e molha todas, menos F.
title-company-medium-voyage-108 = O mascote
tale-company-medium-voyage-108 = Raposa e gato querem o pintinho do sargento e, a sós, brigam.

tale-classic-heavy-family = O barco foi feito para um adulto ou duas crianças.
tale-classic-family-and-dog = O barco aguenta um adulto ou dois meninos. O cachorro não rema.
tale-classic-soldiers-and-boys = Três soldados pegam emprestado um barco feito para dois meninos.

title-reckoning-hard-voyage-1 = O piquenique
tale-reckoning-hard-voyage-1 = Mel, queijo e cenoura estragam uns aos outros. A lista esqueceu algo.
title-reckoning-medium-voyage-7 = Dia de feira
tale-reckoning-medium-voyage-7 = O balde amassa a maçã. O que foi que ninguém contou?
title-reckoning-hard-voyage-20 = Entre as pedras
tale-reckoning-hard-voyage-20 = O fradinho bica a estrela-do-mar. Siri e sombrinha confundem a bússola.
title-reckoning-medium-voyage-1 = A torre assombrada
tale-reckoning-medium-voyage-1 = A coruja rouba chaves e teme fantasmas. A torre guarda um segredo.
title-reckoning-easy-voyage-2 = Uma manhã tranquila
tale-reckoning-easy-voyage-2 = A maçã faz o repolho murchar. Será que é só isso?
title-reckoning-medium-voyage-2 = A mudança
tale-reckoning-medium-voyage-2 = A coruja comeria o sapo, e o mago o enfeitiçaria.

title-cross-voyage-15 = A rota das especiarias
tale-cross-voyage-15 = A, C e D são especiarias que se estragam mutuamente.
title-cross-voyage-50 = Sal e piche
tale-cross-voyage-50 = A é sal e C é piche. Ambos vazam.
title-company-medium-voyage-130 = O lobo faminto
tale-company-medium-voyage-130 = O lobo quer papagaio, ursinho e pintinho. O cachorro só protege pintinhos.
title-cross-voyage-17 = Azeite e vinagre
tale-cross-voyage-17 = A vaza azeite e C, vinagre, até uma na outra.
title-cross-voyage-13 = Fogo e água
tale-cross-voyage-13 = A queima B, C e F. C encharca D, E e F.
title-company-medium-voyage-50 = Raposa no quintal
tale-company-medium-voyage-50 = Dois filhotes assustados, uma raposa e um ganso que bica o vovô.
title-cross-voyage-2 = Noite de fogos
tale-cross-voyage-2 = A e F são rojões e estouram à toa.

tale-classic-bridge-and-torch = Uma lanterna ilumina dois na ponte, no ritmo do mais lento.
tale-classic-lantern-family = Um lampião, uma ponte estreita e um vovô que ninguém apressa.

tale-classic-three-couples = Nenhum guardião confia seu filhote a outro.
title-company-medium-voyage-188 = O cozinheiro ranzinza
tale-company-medium-voyage-188 = O lobo precisa de vigias, e o cozinheiro briga com os dois.
title-company-medium-voyage-107 = As condições do vovô
tale-company-medium-voyage-107 = O vovô não leva urso nem ganso. Só o fazendeiro doma ursos.
tale-classic-five-couples = Agora são cinco guardiões ciumentos, mas há um terceiro lugar.
tale-classic-three-smugglers = Sem vigia e com mais que a sua parte, o contrabandista foge.
tale-classic-family-raft = Pai e mãe ralham com os preferidos do outro. O ladrão rouba.

title-shores-easy-voyage-10 = Mão dupla
tale-shores-easy-voyage-10 = A raposa caça atleta e ganso, e o ganso bica fazendeiros embarcados.
title-shores-easy-voyage-19 = Troca de pasto
tale-shores-easy-voyage-19 = O cachorro assusta cordeiros e balança o pastor. Gansos bicam marujos.
title-shores-easy-voyage-6 = Troca de presos
tale-shores-easy-voyage-6 = Em maioria, policial e cachorro prendem malandros. O gato odeia ladrões.
title-shores-easy-voyage-12 = Um rato a bordo
tale-shores-easy-voyage-12 = A vovó não navega com rato. Flautista e rato precisam de acompanhante.
tale-classic-merchants-and-robbers = Dois grupos trocam de margem, e os bandidos roubam quando são maioria.
title-shores-easy-voyage-13 = O rebanho rebelde
tale-shores-easy-voyage-13 = Cordeiro e cabra atropelam um cuidador sozinho. O urso só teme cachorros.

title-deep-easy-voyage-121 = O banco de areia
tale-deep-easy-voyage-121 = Caixas úmidas estragam outras. A areia tira um lugar.
title-deep-easy-voyage-49 = A barcaça de carvão
tale-deep-easy-voyage-49 = C e D soltam fuligem. Maré alta é rara.
title-deep-easy-voyage-1 = Pimenta e sabão
tale-deep-easy-voyage-1 = B é pimenta; G, sabão. Aproveite a maré alta.
title-reckoning-hard-voyage-75 = O cortejo real
tale-reckoning-hard-voyage-75 = O escudo arranha a coroa, e a maré favorece a volta.
title-deep-easy-voyage-58 = Duas colmeias
tale-deep-easy-voyage-58 = C e F são colmeias e atacam cargas doces.
title-deep-easy-voyage-191 = O perfumista
tale-deep-easy-voyage-191 = B, E e G são perfumes que impregnam tudo.
title-deep-easy-voyage-195 = Ímãs
tale-deep-easy-voyage-195 = B e E são ímãs e arrancam pregos.

title-company-medium-voyage-19 = A escolta do flautista
tale-company-medium-voyage-19 = Lobo e gorila odeiam flauta e, em maioria, atacam a escolta.
tale-classic-missionaries-and-cannibals = Os lobos são educados, até haver mais lobos que ovelhas.
title-company-medium-voyage-39 = O lobo do flautista
tale-company-medium-voyage-39 = Flautista e lobo se unem contra um atleta ou guarda sozinho.
title-company-medium-voyage-34 = Dois contra um
tale-company-medium-voyage-34 = Urso e raposa ficam valentes quando são maioria.
title-company-medium-voyage-132 = Comparsas
tale-company-medium-voyage-132 = Ladrão e lobo caçam juntos. Baterista e cordeiro temem a solidão.
title-company-medium-voyage-22 = Motim
tale-company-medium-voyage-22 = O flautista trama com o lobo, mas, sem escolta, vira jantar.
tale-classic-the-stranger = O forasteiro é um lobisomem e só ousa morder um aldeão sozinho.
tale-classic-one-strong-monkey = Os animais mandam onde são mais que as pessoas. O gorila rema.
tale-classic-five-and-five = Rebanho maior, alcateia maior e mais um lugar.

title-shores-medium-voyage-1 = Ilhados
tale-shores-medium-voyage-1 = O lobo ataca o guarda ou o cachorro, se não estiverem juntos.
title-shores-medium-voyage-14 = Os caçadores
tale-shores-medium-voyage-14 = Pastor e vovô capturariam uma fera sozinha. As feras brigariam.
title-shores-hard-voyage-7 = O porco premiado
tale-shores-hard-voyage-7 = Cozinheiro e ladrão cobiçam o porco, então um vigia o outro.
title-shores-hard-voyage-1 = Empate
tale-shores-hard-voyage-1 = Gorila e lobo puxam briga assim que os lados se igualam.
tale-classic-four-couples-and-an-island = Dois lugares não bastam para quatro guardiões ciumentos sem ter onde esperar.

title-deep-medium-voyage-135 = Carga explosiva
tale-deep-medium-voyage-135 = B e E são pólvora, e A, fósforos.
title-company-hard-voyage-3 = Liberdade condicional
tale-company-hard-voyage-3 = O ladrão rema, mas não confie a ele pintinho nem queijo.
title-deep-hard-voyage-15 = A longa viagem
tale-deep-hard-voyage-15 = B, F e L são ácido e corroem as vizinhas.
title-company-hard-voyage-49 = Canja de galinha
tale-company-hard-voyage-49 = Raposa e lobo querem o pintinho, e o cozinheiro odeia batuque.
title-deep-hard-voyage-45 = O estreito
tale-deep-hard-voyage-45 = C é cal. A cada três travessias, um lugar.
title-shores-hard-voyage-6 = O impasse
tale-shores-hard-voyage-6 = Pastor e fazendeiro agarrariam o ladrão, que tem um pintinho de guarda.
title-deep-medium-voyage-121 = Alerta de temporal
tale-deep-medium-voyage-121 = A, F e H estão vazando, e o tempo fechou.
title-company-hard-voyage-78 = A expedição
tale-company-hard-voyage-78 = Nenhum remador navega com o ladrão, que é parceiro do lobo.
title-deep-hard-voyage-16 = O alquimista
tale-deep-hard-voyage-16 = C, H e K borbulham e reagem com quase tudo.
title-deep-hard-voyage-68 = O último barco
tale-deep-hard-voyage-68 = D, G e L são lampiões. O resto pega fogo.
