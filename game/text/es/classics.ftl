## Wolf, goat and cabbage.

story-wolf-goat-cabbage = Un barquero tiene sitio para un pasajero y debe llevar a tres. Si los deja solos, el lobo se come la cabra, y la cabra, la col.
source-wolf-goat-cabbage = Problema 18 de los Problemas para aguzar el ingenio de los jóvenes, de Alcuino de York, hacia el año 800.
idea-wolf-goat-cabbage = La cabra está en las dos parejas, así que cruza primero. El truco es que vuelve: una vez que ha cruzado el segundo pasajero, traer la cabra de vuelta permite pasar al tercero sin dejarla nunca con ninguno de los dos.

## The heavy family.

story-heavy-family = Un padre, una madre y sus dos hijos encuentran una barca pequeña. Aguanta a un adulto o a los dos niños, y todos saben remar.
source-heavy-family = Problema 19 de los Problemas para aguzar el ingenio de los jóvenes, de Alcuino de York, hacia el año 800.
idea-heavy-family = Un adulto tiene que cruzar solo, así que un niño debe esperar al otro lado para devolver la barca. Cruzan los dos niños, vuelve uno, cruza un adulto y vuelve el otro niño. Esos cuatro cruces pasan a un adulto. Hazlo dos veces, y al final cruzan los niños.

## Three couples.

story-three-couples = Una gallina, una rana y una mariposa viajan cada una con su cría. Ninguna cría puede estar con otro tutor si no está también el suyo. La barca tiene dos asientos.
source-three-couples = Problema 17 de los Problemas para aguzar el ingenio de los jóvenes, de Alcuino de York, hacia el año 800, donde son hermanos y hermanas. Libros posteriores los convirtieron en maridos celosos y sus esposas.
idea-three-couples = Envía primero a las crías, que entre ellas están a salvo. Luego dos tutores pueden reunirse con las suyas. El momento decisivo es el sexto cruce: un tutor y su cría vuelven juntos. Después cruzan los dos últimos tutores, y solo queda ir a buscar a las demás crías.

## Soldiers and boys.

story-soldiers-and-boys = Tres soldados llegan a un río donde dos niños tienen una barca. Aguanta a un soldado o a los dos niños. Todos deben terminar en la orilla lejana.
source-soldiers-and-boys = Un acertijo de Henry Dudeney, que lo plantea con toda una columna de soldados.
idea-soldiers-and-boys = Los niños van y vienen. Cruzan los dos, vuelve uno, cruza un soldado y vuelve el otro niño. Cada soldado cuesta esos cuatro cruces, y los niños necesitan uno más al final: 3 × 4 + 1 = 13.

## The family and the dog.

story-family-and-dog = El padre y la madre pesan 150 cada uno, y la barca no aguanta más. Cada niño pesa 75. El perro solo pesa 30, pero no sabe remar.
source-family-and-dog = Número 373 de Amusements in Mathematics, de Henry Dudeney, 1917.
idea-family-and-dog = Cada adulto cuesta cuatro cruces, con los niños yendo y viniendo, y los niños necesitan uno más. El perro pesa demasiado para ir con un adulto o con los dos niños, así que un niño hace una ida y vuelta por él: 4 + 4 + 2 + 1 = 11.

## Sheep and wolves.

story-missionaries-and-cannibals = Tres ovejas y tres lobos comparten una barca de dos asientos. Donde haya alguna oveja, no puede haber más lobos que ovejas.
source-missionaries-and-cannibals = Conocido desde finales del siglo XIX como misioneros y caníbales, es un ejemplo clásico de búsqueda. En la OEIS figura como A356480.
idea-missionaries-and-cannibals = Las ovejas están a salvo cuando están todas en una orilla o cuando los bandos están igualados. Así que pasa primero lobos y luego dos ovejas a la vez. El paso que casi nadie ve es el sexto: vuelven una oveja y un lobo. Después cruzan las dos últimas ovejas, y solo queda ir a buscar a los demás lobos.

## One strong monkey.

story-one-strong-monkey = Tres personas, un gorila y dos monos tienen una barca de dos asientos. Donde haya alguna persona, no puede haber más animales que personas. Todas las personas saben remar; de los animales, solo el gorila.
source-one-strong-monkey = Una versión más difícil de misioneros y caníbales, del archivo de rec.puzzles.
idea-one-strong-monkey = Funciona como ovejas y lobos, pero el gorila debe estar en la orilla lejana cuando lleguen las últimas personas, para ir a buscar a un mono. Eso exige una ida y vuelta más a mitad de camino, en la que una persona lleva al gorila y trae a un mono.

## Five sheep and five wolves.

story-five-and-five = Cinco ovejas y cinco lobos tienen una barca de tres asientos. Donde haya alguna oveja, no puede haber más lobos que ovejas.
source-five-and-five = El mayor problema de misioneros y caníbales que se resuelve con tres asientos. En la OEIS figura como A356480.
idea-five-and-five = Deja tres lobos al otro lado con la barca de vuelta en la orilla cercana, para que tres ovejas puedan cruzar e igualarlos. Vuelven una oveja y un lobo, y cruzan las tres últimas ovejas. Solo queda ir a buscar a los demás lobos.

## Five couples.

story-five-couples = Cinco tutores viajan cada uno con su cría. Ninguna cría puede estar con otro tutor si no está también el suyo. La barca tiene tres asientos.
source-five-couples = Número 375 de Amusements in Mathematics, de Henry Dudeney, 1917.
idea-five-couples = Deja tres crías en la orilla lejana para que sus tres tutores crucen juntos. Vuelven un tutor y su cría, y cruzan los tres tutores que quedan en la orilla cercana. Solo queda ir a buscar a las demás crías.

## Bridge and torch.

story-bridge-and-torch = Cuatro amigos deben cruzar de noche con una sola linterna. Pueden ir dos a la vez, al paso del más lento. Tardan 1, 2, 5 y 10 minutos.
source-bridge-and-torch = Publicado por Saul Levmore y Elizabeth Cook en 1981, con otros tiempos.
idea-bridge-and-torch = Si el atleta acompaña a todos, tardan 19 minutos. Es mejor enviar juntos a los dos más lentos, para que el 5 se esconda dentro del 10. Para eso, un amigo rápido debe estar ya al otro lado y devolver la linterna: 2 + 1 + 10 + 2 + 2 = 17.

## The lantern family.

story-lantern-family = Una familia de cinco debe cruzar de noche con un solo farol. Pueden ir dos a la vez, al paso del más lento. Tardan 1, 3, 6, 8 y 12 minutos.
source-lantern-family = Un juego web de autor desconocido, en el que el farol se apaga al llegar a 30.
idea-lantern-family = Envía juntos a los dos más lentos, con uno de los niños esperando al otro lado para devolver el farol: así el 8 se esconde dentro del 12. El padre no tiene compañero lento, así que lo acompaña el niño rápido.

## The family raft.

story-family-raft = Una familia de seis, un policía y un ladrón comparten una balsa de dos asientos. Cuando falta el otro, tanto el padre como la madre son demasiado severos con dos de sus hijos, y solo el policía mantiene a raya al ladrón.
source-family-raft = Un juego Flash de autor desconocido, en línea ya en 2005.
idea-family-raft = El ladrón puede quedarse solo, lo que permite al policía llevar a uno de los hijos y traer de vuelta al ladrón. Luego, el adulto que cuida a ese hijo lleva al otro. A mitad de camino cruzan juntos los padres, seguidos del policía y el ladrón. La segunda mitad es el reflejo de la primera.

## Merchants and robbers.

story-merchants-and-robbers = Tres bandidos en esta orilla y tres mercaderes en la otra deben intercambiar sus lugares. Sabe remar uno de cada grupo, y la barca tiene dos asientos. Donde haya algún mercader, no puede haber más bandidos que mercaderes.
source-merchants-and-robbers = Un acertijo tradicional, de autor desconocido.
idea-merchants-and-robbers = El bandido que rema cruza solo. Luego el mercader que rema hace cinco cruces, todos con pasajero. El paso que casi nadie ve es el cuarto: trae de vuelta al bandido remero. Así los bandos siguen igualados en ambas orillas, y ese bandido cruza al final por su cuenta.

## The stranger.

story-the-stranger = Seis aldeanos comparten barca con un forastero, que es un hombre lobo. No se atreve con dos, pero ningún aldeano puede estar a solas con él. Todos saben remar, y la barca tiene dos asientos.
source-the-stranger = Basado en un acertijo de River Crossing Fantasy, de junichimorii.
idea-the-stranger = El hombre lobo no puede compartir la barca, así que debe cruzar solo. Necesita que lo esperen tres aldeanos, para que queden dos cuando uno vuelva. Por eso cruza justo en el medio, en el séptimo de trece cruces, con tres aldeanos en cada orilla.

## Three smugglers.

story-three-smugglers = A Gil, Gaspar y Timoteo les tocan partes de 800, 500 y 300, en tres sacos. Ningún contrabandista puede quedarse con más que su parte, salvo que otro lo vigile. La barca tiene dos asientos, y un saco ocupa uno.
source-three-smugglers = Número 374 de Amusements in Mathematics, de Henry Dudeney, 1917.
idea-three-smugglers = Dos contrabandistas se vigilan entre sí. Pasa primero los dos sacos menores, para que Gaspar y Timoteo crucen juntos. Luego esos dos sacos vuelven, en los cruces 6 y 8, y entre uno y otro Gil pasa el grande. Con Gaspar y Timoteo junto a él, puede ir a buscar los otros dos.

## Four couples and an island.

story-four-couples-and-an-island = Cuatro tutores viajan cada uno con su cría. Ninguna cría puede estar con otro tutor si no está también el suyo. Con dos asientos es imposible, pero este río tiene una isla donde cualquiera puede esperar.
source-four-couples-and-an-island = Número 376 de Amusements in Mathematics, de Henry Dudeney, 1917. Su regla es más estricta y exige 17 cruces.
idea-four-couples-and-an-island = Una cría está a salvo en la isla, y así su tutor queda libre para llevar a otro tutor. La barca no tiene que volver por donde vino: en los cruces 7 a 9 recorre los tres embarcaderos, y una cría releva a otra en la isla. Después cruzan los dos últimos tutores, y solo queda ir a buscar a las demás crías.

## The classics’ pages.

classic-story = La historia
guide-off = Jugar sin guía
guide-on = Jugar con guía
classic-solution = Ver la solución
classics-all = Todos los clásicos
classics-title = Los acertijos clásicos de cruzar el río
classics-lede = Dieciséis cruces famosos, desde el lobo, la cabra y la col hasta la isla de Dudeney. Juégalos o lee su solución.
classics = Los clásicos
classic-par-minutes = Mínimo: { $count } minutos.
classic-par = Mínimo: { $count }.
classic-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] ★ Tu marca: { $count } minuto, el mínimo.
               *[other] ★ Tu marca: { $count } minutos, el mínimo.
            }
       *[crossings]
            { $count ->
                [one] ★ Tu marca: { $count } cruce, el mínimo.
               *[other] ★ Tu marca: { $count } cruces, el mínimo.
            }
    }
classic-best =
    { $unit ->
        [minutes]
            { $count ->
                [one] Tu marca: { $count } minuto.
               *[other] Tu marca: { $count } minutos.
            }
       *[crossings]
            { $count ->
                [one] Tu marca: { $count } cruce.
               *[other] Tu marca: { $count } cruces.
            }
    }
solution-of = Solución: { $title }
solution = Solución
solution-preview = La idea del acertijo y su solución más corta, dibujada paso a paso.
solution-try = Inténtalo primero
solution-steps = Paso a paso
solution-least-minutes = Una búsqueda por todas las posiciones demuestra que no se puede en menos de { $count } minutos.
solution-least = Una búsqueda por todas las posiciones demuestra que no se puede en menos de { $count } cruces.
solution-source = De dónde viene
solution-play = Jugar
