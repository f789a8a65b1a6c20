## The Voyage's stages. A classic keeps its own title.
## A story gives the rules a reason in twelve words at most, and never hints at a hidden pair.
## A board of crates has more words of its own, so its story has eight at most, besides letters.

tale-classic-wolf-goat-cabbage = La cabra se comería la col. El lobo se comería la cabra.
title-company-easy-voyage-5 = El cordero solitario
tale-company-easy-voyage-5 = El cordero llora a solas y come manzanas a espaldas del pastor.
title-reckoning-easy-voyage-8 = Tesoros de playa
tale-reckoning-easy-voyage-8 = El ancla aplasta cangrejos y engancha ballenas. Hay otra riña, secreta.
title-company-easy-voyage-90 = Día de carrera
tale-company-easy-voyage-90 = El lobo persigue al atleta, que roba queso. Las gallinas pican policías.
title-cross-voyage-180 = Primer cargamento
tale-cross-voyage-180 = La caja C moja B, D y E. A oxida F.

title-company-easy-voyage-77 = Cordero para cenar
tale-company-easy-voyage-77 = Ladrón y oso se disputan el cordero. El cocinero no lleva osos.
title-company-easy-voyage-183 = La ronda del guarda
tale-company-easy-voyage-183 = Solo el guarda calma al gorila y frena al lobo.
title-company-easy-voyage-117 = El tamborilero vanidoso
tale-company-easy-voyage-117 = El tamborilero necesita público. Marinero y cocinero se disputan el timón.
title-company-easy-voyage-150 = Al paso de la abuela
tale-company-easy-voyage-150 = El lobo acecha a cordero y atleta. La abuela no rema con impacientes.

title-cross-voyage-32 = La caja de pescado
tale-cross-voyage-32 = B huele a arenque y atufa C, E y F.
title-company-medium-voyage-6 = Presa fácil
tale-company-medium-voyage-6 = Lobo y oso quieren el pato. El pato quiere la manzana.
title-cross-voyage-10 = Chispas
tale-cross-voyage-10 = F lleva brasas. A, B, C y E, paja.
title-cross-voyage-19 = El deshielo
tale-cross-voyage-19 = D lleva hielo y moja todas menos F.
title-company-medium-voyage-108 = La mascota
tale-company-medium-voyage-108 = Zorro y gato quieren el pollito del sargento, y a solas riñen.

tale-classic-heavy-family = La barca se hizo para un adulto o para dos niños.
tale-classic-family-and-dog = La barca aguanta a un adulto o ambos niños. El perro no rema.
tale-classic-soldiers-and-boys = Tres soldados piden prestada una barca hecha para dos niños.

title-reckoning-hard-voyage-1 = El pícnic
tale-reckoning-hard-voyage-1 = Miel, queso y zanahoria se estropean entre sí. La lista olvidó algo.
title-reckoning-medium-voyage-7 = Día de mercado
tale-reckoning-medium-voyage-7 = La manzana se golpea en el balde. ¿Qué es lo que nadie dijo?
title-reckoning-hard-voyage-20 = Entre las rocas
tale-reckoning-hard-voyage-20 = El frailecillo pica a la estrella. Cangrejo y paraguas alteran la brújula.
title-reckoning-medium-voyage-1 = La torre encantada
tale-reckoning-medium-voyage-1 = El búho roba llaves y teme a los fantasmas. Queda un secreto.
title-reckoning-easy-voyage-2 = Una mañana tranquila
tale-reckoning-easy-voyage-2 = La manzana marchita la col. ¿Seguro que eso es todo?
title-reckoning-medium-voyage-2 = La mudanza
tale-reckoning-medium-voyage-2 = El búho se comería la rana, y el mago la hechizaría.

title-cross-voyage-15 = La ruta de las especias
tale-cross-voyage-15 = A, C y D son especias que se arruinan mutuamente.
title-cross-voyage-50 = Sal y brea
tale-cross-voyage-50 = A es sal y C, brea. Ambas se filtran.
title-company-medium-voyage-130 = El lobo hambriento
tale-company-medium-voyage-130 = El lobo quiere loro, osezno y pollito. El perro solo cuida pollitos.
title-cross-voyage-17 = Aceite y vinagre
tale-cross-voyage-17 = A gotea aceite y C, vinagre, incluso entre sí.
title-cross-voyage-13 = Fuego y agua
tale-cross-voyage-13 = A quema B, C y F. C empapa D, E y F.
title-company-medium-voyage-50 = Un zorro en el corral
tale-company-medium-voyage-50 = Dos crías asustadas, un zorro y un ganso que pica al abuelo.
title-cross-voyage-2 = Fuegos artificiales
tale-cross-voyage-2 = A y F son cohetes, y prenden fácilmente.

tale-classic-bridge-and-torch = Una linterna alumbra a dos, que van al paso del más lento.
tale-classic-lantern-family = Un farol, un puente estrecho y un abuelo que no tiene prisa.

tale-classic-three-couples = Ningún tutor le confía su cría a otro.
title-company-medium-voyage-188 = El cocinero gruñón
tale-company-medium-voyage-188 = Hay que vigilar al lobo, y el cocinero riñe con ambos vigilantes.
title-company-medium-voyage-107 = El abuelo manda
tale-company-medium-voyage-107 = El abuelo no lleva oso ni ganso. Solo el granjero doma osos.
tale-classic-five-couples = Ahora son cinco tutores celosos, pero hay un tercer asiento.
tale-classic-three-smugglers = Si nadie lo vigila, un contrabandista huye con más de su parte.
tale-classic-family-raft = Padre y madre regañan a los favoritos del otro. El ladrón roba.

title-shores-easy-voyage-10 = Doble sentido
tale-shores-easy-voyage-10 = El zorro caza a atleta y ganso, que pica granjeros a bordo.
title-shores-easy-voyage-19 = Cambio de pastos
tale-shores-easy-voyage-19 = El perro asusta corderos y marea al pastor. Los gansos pican marineros.
title-shores-easy-voyage-6 = Canje de presos
tale-shores-easy-voyage-6 = En mayoría, policía y perro arrestan pillos. El gato odia al ladrón.
title-shores-easy-voyage-12 = Un ratón a bordo
tale-shores-easy-voyage-12 = La abuela no navega con ratones. Flautista y ratón necesitan escolta.
tale-classic-merchants-and-robbers = Dos bandos cambian de orilla, y los bandidos roban si son más.
title-shores-easy-voyage-13 = El rebaño rebelde
tale-shores-easy-voyage-13 = Cordero y cabra tumban al cuidador aislado. El oso teme al perro.

title-deep-easy-voyage-121 = El banco de arena
tale-deep-easy-voyage-121 = Las cajas húmedas estropean otras. La arena quita un asiento.
title-deep-easy-voyage-49 = La barcaza de carbón
tale-deep-easy-voyage-49 = C y D sueltan hollín. La marea alta escasea.
title-deep-easy-voyage-1 = Pimienta y jabón
tale-deep-easy-voyage-1 = B es pimienta; G, jabón. Aprovecha la marea alta.
title-reckoning-hard-voyage-75 = El cortejo real
tale-reckoning-hard-voyage-75 = El escudo raya la corona, y la marea favorece la vuelta.
title-deep-easy-voyage-58 = Dos colmenas
tale-deep-easy-voyage-58 = C y F son colmenas y asaltan lo dulce.
title-deep-easy-voyage-191 = El perfumista
tale-deep-easy-voyage-191 = B, E y G son perfumes que lo impregnan todo.
title-deep-easy-voyage-195 = Imanes
tale-deep-easy-voyage-195 = B y E son imanes y arrancan clavos.

title-company-medium-voyage-19 = La escolta del flautista
tale-company-medium-voyage-19 = Lobo y gorila odian la flauta y, en mayoría, atacan a la escolta.
tale-classic-missionaries-and-cannibals = Los lobos son educados hasta que son más que las ovejas.
title-company-medium-voyage-39 = El lobo del flautista
tale-company-medium-voyage-39 = Flautista y lobo se alían contra un atleta o un guarda solo.
title-company-medium-voyage-34 = Dos contra uno
tale-company-medium-voyage-34 = Oso y zorro se envalentonan cuando son mayoría.
title-company-medium-voyage-132 = Cómplices
tale-company-medium-voyage-132 = Ladrón y lobo cazan juntos. Tamborilero y cordero temen la soledad.
title-company-medium-voyage-22 = Motín
tale-company-medium-voyage-22 = El flautista conspira con el lobo, pero sin escolta es su cena.
tale-classic-the-stranger = El forastero es un hombre lobo: solo muerde a un aldeano solitario.
tale-classic-one-strong-monkey = Los animales mandan donde son más que las personas. El gorila rema.
tale-classic-five-and-five = Más rebaño, más manada y un asiento más.

title-shores-medium-voyage-1 = Náufragos
tale-shores-medium-voyage-1 = El lobo ataca al guarda o al perro, salvo si están juntos.
title-shores-medium-voyage-14 = Los tramperos
tale-shores-medium-voyage-14 = Pastor y abuelo atraparían a una fiera sola. Las fieras se pelearían.
title-shores-hard-voyage-7 = El cerdo premiado
tale-shores-hard-voyage-7 = Cocinero y ladrón codician el cerdo, así que se vigilan.
title-shores-hard-voyage-1 = Empate
tale-shores-hard-voyage-1 = Gorila y lobo buscan pelea en cuanto los bandos se igualan.
tale-classic-four-couples-and-an-island = Dos asientos no bastan para cuatro tutores celosos sin un lugar donde esperar.

title-deep-medium-voyage-135 = Carga explosiva
tale-deep-medium-voyage-135 = B y E son pólvora, y A, fósforos.
title-company-hard-voyage-3 = Libertad condicional
tale-company-hard-voyage-3 = El ladrón rema, pero no le confíes el pollito ni el queso.
title-deep-hard-voyage-15 = El largo viaje
tale-deep-hard-voyage-15 = B, F y L son ácido y corroen a sus vecinas.
title-company-hard-voyage-49 = Caldo de pollo
tale-company-hard-voyage-49 = Zorro y lobo quieren el pollito, y el cocinero odia los tambores.
title-deep-hard-voyage-45 = El estrecho
tale-deep-hard-voyage-45 = C es cal viva. Cada tres cruces, un asiento.
title-shores-hard-voyage-6 = El duelo
tale-shores-hard-voyage-6 = Pastor y granjero atraparían al ladrón, que tiene un pollito de ataque.
title-deep-medium-voyage-121 = Aviso de tormenta
tale-deep-medium-voyage-121 = A, F y H gotean, y el cielo se nubla.
title-company-hard-voyage-78 = La expedición
tale-company-hard-voyage-78 = Ningún remero navega con el ladrón, cuyo socio es el lobo.
title-deep-hard-voyage-16 = El alquimista
tale-deep-hard-voyage-16 = C, H y K burbujean y reaccionan con casi todo.
title-deep-hard-voyage-68 = La última barca
tale-deep-hard-voyage-68 = D, G y L son faroles. Lo demás, yesca.
