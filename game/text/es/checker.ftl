checker-link = Comprobar una respuesta
checker-title = Comprobar una respuesta: { $puzzle }
checker-lede = Escribe o pega una ruta para ver si gana. No se registra nada ni se muestra una ruta mejor.
checker-label = La respuesta
checker-how-ferryman = Escribe un cruce por línea, con lo que va a bordo. Si la barca va vacía, escribe «nada».
checker-how-party = Escribe un cruce por línea, con todos los que cruzan.
checker-how-island = Añade el destino de cada uno: cercana, isla o lejana.
checker-names = Los nombres son: { $names }.
checker-limits = También sirve una lista JSON. Caben hasta { $crossings } cruces, en { $characters } caracteres.
checker-button = Comprobar
checker-confirm-button = Confirmar y comprobar
checker-play = Ver el acertijo

checker-blank = Aquí no hay cruces. Escribe uno por línea.
checker-too-long = Esto tiene { $given } caracteres y caben { $most }. Deja solo los cruces.
checker-too-many-lines = Caben { $lines } líneas de hasta { $characters } caracteres. Deja solo los cruces, uno por línea.
checker-too-many-crossings = Caben hasta { $most } cruces.
checker-too-many-questions = Hay más de { $most } líneas dudosas. Deja solo los nombres de quienes cruzan, un cruce por línea.
checker-too-fast = Demasiadas comprobaciones desde esta dirección. Inténtalo en un minuto.
checker-unreachable = No hay conexión con el servidor. Tu respuesta sigue aquí. Compruébala de nuevo cuando tengas conexión.

checker-meets-hidden = Esta ruta no gana: cumple las reglas del cartel, pero la pareja oculta la haría dar media vuelta.
checker-hidden-untested = La pareja oculta solo se comprueba en una ruta que gana según las reglas del cartel.

## Questions.

checker-questions =
    { $count ->
        [one] Hay que revisar una línea
       *[other] Hay que revisar { $count } líneas
    }
checker-questions-how = Corrige las casillas que estén mal o reescribe la línea en el cuadro de abajo.
checker-replied = Tus respuestas
checker-word = «{ $word }»
checker-doubt-words = El comprobador no entiende { $words } aquí.
checker-doubt-no-load = No dice quién cruza.
checker-doubt-two-ways = Va en dos sentidos. Si son dos cruces, pon cada uno en una línea.
checker-doubt-unclear = Puede leerse de varias maneras. Si son varios cruces, pon cada uno en una línea.
checker-doubt-unnumbered = No lleva número, a diferencia de los demás cruces.
checker-doubt-order = La numeración vuelve a empezar o retrocede, aquí o más arriba. Deja una sola ruta, en orden.
checker-doubt-gap = La numeración da un salto aquí: puede que falte un cruce más arriba.
checker-doubt-title = Puede ser un título y no un cruce.
checker-doubt-repeat = Puede que sea el mismo cruce que el anterior.
checker-doubt-state = Quizá diga dónde está cada uno, y no quién cruza.
checker-doubt-which = No está claro cuáles cruzan.
checker-doubt-landing = No dice adónde llega la barca.
checker-aboard = Cruzan:
checker-is-crossing = Es un cruce
checker-is-no-crossing = No es un cruce
checker-lands =
    { $landing ->
        [near] A la orilla cercana
        [island] A la isla
       *[far] A la orilla lejana
    }

## What was understood.

checker-understood = Lo que entendió el comprobador
checker-column-number = Cruce
checker-column-written = Escrito
checker-column-meaning = Leído como
checker-asked = Ver la pregunta de arriba
checker-skipped = No es un cruce
checker-at-fault = Este cruce no está permitido.
