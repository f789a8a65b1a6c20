## How a first round ended.

ending-won = Ganada
ending-helped = Ganada con ayuda
ending-stranded = Una pareja quedó junta
ending-short = Sin cruces
ending-stuck = Sin salida
ending-gave-up = Abandonada
ending-restarted = Reiniciada
record-win =
    { $count ->
        [one] { $count } cruce, intento { $attempt }
       *[other] { $count } cruces, intento { $attempt }
    }
record-win-helped =
    { $count ->
        [one] { $count } cruce con ayuda, intento { $attempt }
       *[other] { $count } cruces con ayuda, intento { $attempt }
    }
archive-title = Retos anteriores
record-title = Tu historial
archive-lede-html = Un acertijo al día, igual para todos y más difícil según avanza la semana. Solo una partida empezada ese mismo día suma a <a href="{ $link }">tu racha</a>.
erase-heading = ¿Borrar tu historial?
erase-lede = Tus resultados, tu racha y tus partidas guardadas se eliminarán para siempre.
erase-shared-warning = Este historial se comparte con otro dispositivo, y allí también se borrará.
erase-maybe-shared-note = Si vinculaste otro dispositivo a este historial, allí también se borrará.
erase-unlink-offer-html = Para quitarlo solo de aquí, <a href="{ $link }">desvincula este dispositivo</a>.
erase-cancel-button = Conservarlo
erase-confirm-button = Sí, borrarlo
erase-unconfirmed-error = El servidor no lo confirmó, así que tu historial puede seguir allí. No se borró nada de este dispositivo. Inténtalo cuando tengas conexión.
unlink-heading = ¿Desvincular este dispositivo?
unlink-lede = Este dispositivo olvidará tu historial y empezará de cero. Los demás lo conservan entero, con lo que jugaste aquí.
unlink-caution = Continúa solo si otro dispositivo conserva el historial. Si no, no podrás volver a abrirlo.
unlink-alone-warning = No consta que otro dispositivo tenga este historial. Sin uno, no podrás volver a abrirlo.
unlink-cancel-button = Mantener el vínculo
unlink-confirm-button = Sí, desvincular
unlink-unconfirmed-error = El servidor no lo confirmó, así que este dispositivo puede seguir vinculado. No se borró nada de él. Inténtalo cuando tengas conexión.
record-unlinked-note = Este dispositivo está desvinculado. Tu historial sigue en los demás.
record-erased-elsewhere-note = Tu historial se borró en otro dispositivo, así que este empezó de cero.
record-shared-note = Este historial se comparte con otro dispositivo.
record-unlink-button = Desvincular este dispositivo
record-erased-note = Tu historial y tus partidas guardadas se borraron.
record-upload-waiting-note = Hay partidas de este dispositivo que aún no llegaron al servidor, así que no cuentan aquí. Están guardadas y se enviarán cuando las acepte.
record-played = Jugados
record-won = Ganados
record-at-par = Con el mínimo
record-streak = Racha
record-best-streak = Mejor racha
record-counting-note = Cada acertijo cuenta una vez, y «con el mínimo» solo cuenta primeras partidas. Una racha se compone de retos diarios seguidos, cada uno ganado en una partida empezada en su fecha.
record-latest-heading = Últimos acertijos
record-puzzle = Acertijo
record-first-round = Primera partida
record-first-win = Primera victoria
record-won-at-par = Ganada con el mínimo
record-not-yet = Aún no
record-storage-heading = Qué se guarda
record-storage-note = Una cookie de este navegador contiene un identificador aleatorio, con el que se guardan tus resultados. Ambos duran un año desde tu última jugada.
record-erase-button = Borrar mi historial

## Moving a record.

move-own = Ese es el código de este dispositivo. Escríbelo en el otro.
move-wrong = Ese código es incorrecto, ya se usó o venció. Revísalo o pide uno nuevo en el otro dispositivo.

## Results by game.

section-daily = Retos diarios
section-classic = Los clásicos
section-workshop = Acertijos del taller
move-title = Jugar en otro dispositivo
move-yours = Código de este dispositivo
move-how = En el otro dispositivo, escanea el cuadro o abre esta página y escribe el código. Sirve una sola vez, en los próximos { $count } minutos. Quien lo use compartirá tu historial.
move-nothing = Este dispositivo aún no tiene historial. Abre esta página en el que sí lo tiene para obtener su código.
move-enter = ¿Tienes un código de otro dispositivo?
move-code = Código
move-go = Continuar
join-title = ¿Unir los dos historiales?
join-lede = Ambos dispositivos serán un solo jugador, con todas las victorias y los días de racha de cada uno. Podrás desvincular un dispositivo, pero no volver a separar los historiales, así que continúa solo si el código es tuyo.
join-ours = Este dispositivo. Jugados: { $played }; ganados: { $won }.
join-theirs = El otro dispositivo. Jugados: { $played }; ganados: { $won }.
join-yes = Sí, unirlos
join-no = No, dejarlos separados
joined-heading = Ya están unidos
joined-lede = Ese código ya cumplió su función, y este dispositivo tiene el historial.

## How a daily went.

day-par = Con el mínimo, en su día
day-won = Ganado en su día
day-par-late = Con el mínimo, otro día
day-won-late = Ganado otro día
day-tried = Intentado
record-joined = Los dos historiales ya son uno, en ambos dispositivos.
calendar-key = ★ con el mínimo, ✓ ganado, · intentado. Los días en verde cuentan para tu racha.
record-by-game = Por juego

## Refusals.

too-many-puzzles = Empezaste muchísimos acertijos en poco tiempo. Espera un minuto antes de empezar este. Tus partidas y tu historial están a salvo.
upload-erased = Este historial se borró en otro dispositivo. Envía solo las partidas jugadas desde entonces.
