workshop-lede = Crea tu propio acertijo y comparte su enlace o imprímelo para una clase.
workshop-check = Comprobar
workshop-verdict = El veredicto
workshop-unchecked = Usa «Comprobar» para ver el veredicto de tus cambios.
workshop-unreachable = No hay conexión con el servidor. Tus cambios se guardan aquí y se comprobarán cuando vuelva.
workshop-not-ready = Aún no está listo
workshop-questions =
    { $count ->
        [one] Una pregunta
       *[other] Unas preguntas
    }
workshop-board = Tu acertijo
workshop-play = Jugar
workshop-print = Imprimir una ficha
workshop-link-holds = El enlace contiene todo el acertijo, así que guárdalo:
workshop-changed = Cambiaste el acertijo, así que necesita un enlace nuevo.
workshop-new-link = Mostrar el enlace

## The form.

heading-items = Elementos
heading-travellers = Viajeros
heading-groups = Grupos
heading-pairs = Parejas que no pueden quedarse juntas
heading-rules = Sus reglas
heading-ferry = El cruce
field-rules = Reglas
field-rules-hint = Cruza el río tiene límite de cruces, y un error te hace perder. River Reckoning rechaza los errores.
field-rules-travellers = Sin barquero: reman ellos
field-rules-hint-travellers = Se rechaza el cruce que rompe una regla. Las reglas rigen en tierra y a bordo.
field-tide = Asientos de la barca
field-tide-hint = El barquero no ocupa asiento. Un número, o una marea: 2, 1, 2.
field-tide-hint-travellers = Cada uno ocupa un asiento. Un número, o una marea: 3, 2.
field-limit-hint = Solo si los viajeros tienen peso.
field-hidden = Pareja oculta (opcional)
field-hidden-hint = Quien juega tiene que descubrirla.
hidden-none = Ninguna
field-title = Título (opcional)
field-title-hint = Aparece en la página del acertijo y encabeza su ficha.
figure-weight = Peso
figure-minutes = Minutos
figures-hint = Da un peso a todos o a ninguno, y lo mismo con los minutos. Un cruce dura lo que tarda el más lento a bordo.
party-limit = Peso máximo que aguanta la barca
choice-rowers = Quién sabe remar:
choice-far = Quién empieza en la orilla lejana y debe terminar en esta:
field-island = Isla
field-island-hint = La barca puede parar allí, y cualquiera puede esperar. Empieza y termina vacía.
field-island-none = Sin isla
field-island-beside = Con parada opcional
field-island-between = Con parada obligatoria

## Rows and groups.

row-name = Nombre { $number }
row-number = fila { $number }
row-new = el nuevo viajero
row-add = Otro nombre
row-add-button = Añadir
row-weight = Peso de { $name }
row-minutes = Minutos de { $name }
row-up = Mover { $name } hacia arriba
row-remove = Quitar { $name }
group-add = Añadir un grupo
group-name = Nombre del grupo { $number }
group-number = grupo { $number }
group-members = Quién está en «{ $name }»
group-all = Todo el grupo «{ $name }»
group-remove = Quitar el grupo «{ $name }», pero no a sus miembros

## Rules. Their sentences are the notice's own.

rule-add = Añadir una regla
rule-add-exception = Añadir una excepción
rule-remove = Quitar la regla { $number }
blank-empty = …
blank-nobody = nadie
blank-everyone = todos
blank-figures-hint = Da un número a cada uno de los que van aquí y deja los demás vacíos.
blank-done = Listo

## Pasted lists.

paste-items = Pega o escribe una lista, o edita las filas de abajo.
paste-example-items = Por ejemplo: zorro, maíz, 2 gallinas
paste-take-items = Llenar las filas
paste-pairs = Pega o escribe las parejas, o márcalas abajo.
paste-example-pairs = Por ejemplo: zorro come gallina
paste-take-pairs = Marcarlas
paste-too-long = Son { $count } caracteres, y aquí caben { $most } como máximo.
paste-no-items = No se encontró ningún nombre. Pon uno por línea o sepáralos con comas.
ask-rows = ¿Qué hacemos con estos { $count } nombres?
ask-rows-add = Sumarlos a las filas de abajo
ask-rows-replace = Reemplazar las filas, y las parejas y reglas de los que se van
ask-rows-rename = Renombrar las filas en orden, conservando sus parejas, reglas y cifras
ask-table = Las líneas como «{ $text }» tienen varias partes. ¿Cuáles son los elementos?
ask-table-column = Una columna: { $text }
ask-table-lines = Cada línea entera: { $text }
ask-table-cells = Cada parte: { $text }
ask-several = «{ $text }» puede leerse de varias formas. ¿Cuáles son los elementos?
ask-stray = ¿Es «{ $text }» uno de los que cruzan?
ask-stray-out = No, omitirlo
ask-stray-in = Sí, conservarlo
ask-stray-end = Conservar solo «{ $text }»
ask-count = ¿Qué es «{ $text }»?
ask-count-several = Un grupo de { $count }, cada uno llamado «{ $text }»
ask-count-name = Un solo nombre
ask-numbers = ¿Qué son los números de «{ $text }»?
ask-numbers-list = Nada: omitirlos
ask-numbers-quantity = Cuántos hay de cada uno
ask-numbers-weight = Pesos
ask-numbers-minutes = Minutos
ask-ferryman = ¿Es «{ $text }» el barquero?
ask-ferryman-seated = Sí, y conté su asiento
ask-ferryman-standing = Sí, y todos los asientos son para los demás
ask-ferryman-cargo = No, es un pasajero
ask-line = ¿Qué debe marcar «{ $text }»?
ask-line-found =
    { $count ->
        [0] No nombra ningún elemento. Corrígela en el cuadro o añade los elementos.
        [one] Solo nombra { $names-a }. Corrígela en el cuadro o añade el otro elemento.
       *[other] Nombra { $names-a }.
    }
ask-line-tick = Marcar { $pairs }
ask-line-tick-alike =
    { $count ->
        [2] Marcar las dos líneas redactadas así
       *[other] Marcar las { $count } líneas redactadas así
    }
ask-line-refuse = No marcar nada
ask-line-refuse-alike = No marcar nada en ninguna línea redactada así
note-heading = «{ $text }» se tomó como encabezado.
note-split = «{ $text }» se dividió en varios elementos. Si es un solo nombre, pégalo entre comillas dobles.
note-ferryman = «{ $text }» se tomó como el barquero, que no necesita asiento ni fila.
note-unpaired =
    { $count ->
        [one] { $text } no está en ninguna pareja. Quita lo que no sea un elemento.
       *[other] { $text } no están en ninguna pareja. Quita lo que no sea un elemento.
    }

## What a puzzle cannot have.

quoted-text = «{ $text }»
row-unnamed = La fila { $number } no tiene nombre. Ponle uno o quítala.
items-too-few = Un acertijo necesita al menos dos elementos.
items-too-many = Son { $count } elementos, y un acertijo admite { $most } como máximo.
items-length = { $text } no sirve: un nombre tiene de 1 a { $most } caracteres.
items-control = Un nombre no puede contener caracteres de control.
items-twice = { $text } aparece dos veces. Da a cada elemento su propio nombre.
seats-unreadable = Indica un número de asientos de 1 a { $most }, o hasta { $longest } de esos números para una marea: 2, 1, 2. No cuentes al barquero.
title-unfit = El título es una línea de hasta { $most } caracteres.
rules-unknown = Elige con qué reglas se juega el acertijo.
rules-too-many = Un acertijo admite { $most } reglas como máximo.
hidden-needs-reckoning = Solo las reglas de River Reckoning ocultan una pareja.
hidden-not-listed = Oculta una sola pareja y márcala también entre las parejas.
party-rule-empty = A la regla { $number } le falta llenar un hueco.
party-rule-count = La regla { $number } debe nombrar exactamente a { $count } viajeros.
party-rule-overlap = La regla { $number } tiene al mismo viajero en dos huecos.
party-rule-range = Los números de la regla { $number } van de 1 a { $most }.
party-rule-figures = La regla { $number } necesita un número por cada nombre.
island-too-many = Son { $count } viajeros, y un acertijo con isla admite { $most } como máximo.
island-unknown = Elige dónde está la isla, o que no haya.
party-not-whole = { $text } no es un número entero mayor que 0.
party-no-weight = { $text } no tiene peso. Da un peso a todos o a ninguno.
party-no-minutes = { $text } no tiene minutos. Da minutos a todos o a ninguno.
party-no-limit = Indica el peso máximo que aguanta la barca o quita los pesos.
party-no-weights = Da un peso a todos o quita el peso máximo de la barca.
party-weight-range = Los pesos van de 1 a { $most }.
party-minutes-range = Los minutos van de 1 a { $most }.
party-timed-tide = Con minutos, una marea tiene { $most } números como máximo.

## Verdicts.

verdict-solvable = Tiene solución: mínimo { $par }
verdict-solvable-minutes =
    { $count ->
        [one] Tiene solución: mínimo { $count } minuto
       *[other] Tiene solución: mínimo { $count } minutos
    }
verdict-pairs-add =
    { $count ->
        [0] Las parejas no añaden cruces. Sin ellas, el mínimo sería { $plain }.
        [one] Las parejas añaden { $count } cruce. Sin ellas, el mínimo sería { $plain }.
       *[other] Las parejas añaden { $count } cruces. Sin ellas, el mínimo sería { $plain }.
    }
verdict-no-pairs = Aún no hay parejas.
verdict-crossings =
    { $count ->
        [one] Una ruta óptima tiene { $count } cruce.
       *[other] Una ruta óptima tiene { $count } cruces.
    }
verdict-rules-add = Sin las reglas, el mínimo sería { $plain }.
verdict-rules-add-nothing = Las reglas no suben el mínimo.
verdict-no-rules = Aún no hay reglas.
verdict-long = Demasiado largo para jugarlo
verdict-long-why = El mínimo es { $par }, y el tope es { $most }. Añade un asiento.
verdict-unsolvable = No tiene solución
verdict-no-start =
    { $count ->
        [one] El primer cruce tiene { $count } asiento, y cualquier carga deja atrás una pareja.
       *[other] El primer cruce tiene { $count } asientos, y cualquier carga deja atrás una pareja.
    }
verdict-stalls = Con cruces seguros nunca pasan más de { $most } de los { $count } elementos.
verdict-least =
    { $count ->
        [one] La menor capacidad que serviría es de { $count } asiento en cada cruce.
       *[other] La menor capacidad que serviría es de { $count } asientos en cada cruce.
    }
verdict-no-rower = Nadie sabe remar.
verdict-no-near-rower = Nadie que sepa remar empieza en la orilla cercana, donde está la barca.
verdict-broken-start = La regla { $number } se rompe antes de que nadie se mueva.
verdict-too-heavy = Alguien pesa más de lo que aguanta la barca.
verdict-no-route = No hay cruces seguros que lleven a todos al otro lado.

## A remedy: an opening sentence, and then one for each change.

remedy =
    { $count ->
        [one] Un cambio lo resolvería.
       *[other] Estos { $count } cambios juntos lo resolverían.
    }
remedy-tide =
    { $count ->
        [one] Dale a la barca { $count } asiento.
       *[other] Dale a la barca { $count } asientos.
    }
remedy-limit = Haz que la barca aguante { $count }.
remedy-island = Pon una isla con parada opcional.
remedy-all-row = Deja que todos remen.
remedy-remove-rule = Quita la regla { $number }.
remedy-apply =
    { $count ->
        [one] Hacer ese cambio
       *[other] Hacer esos cambios
    }
