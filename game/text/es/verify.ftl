judged-par-crossings =
    { $count ->
        [one] Esta ruta gana con el mínimo, en { $count } cruce.
       *[other] Esta ruta gana con el mínimo, en { $count } cruces.
    }
judged-par-minutes =
    { $count ->
        [one] Esta ruta gana con el mínimo, en { $count } minuto.
       *[other] Esta ruta gana con el mínimo, en { $count } minutos.
    }
judged-over-par-crossings =
    { $count ->
        [one] Esta ruta gana en { $count } cruce, { $extra } más que el mínimo.
       *[other] Esta ruta gana en { $count } cruces, { $extra } más que el mínimo.
    }
judged-over-par-minutes =
    { $count ->
        [one] Esta ruta gana en { $count } minuto, { $extra } más que el mínimo.
       *[other] Esta ruta gana en { $count } minutos, { $extra } más que el mínimo.
    }
judged-won-crossings =
    { $count ->
        [one] Esta ruta gana en { $count } cruce. El acertijo es demasiado grande para calcular su mínimo.
       *[other] Esta ruta gana en { $count } cruces. El acertijo es demasiado grande para calcular su mínimo.
    }
judged-won-minutes =
    { $count ->
        [one] Esta ruta gana en { $count } minuto. El acertijo es demasiado grande para calcular su mínimo.
       *[other] Esta ruta gana en { $count } minutos. El acertijo es demasiado grande para calcular su mínimo.
    }
judged-empty = Esta ruta está incompleta: no tiene cruces.
judged-unfinished =
    { $count ->
        [one] Esta ruta está incompleta tras { $count } cruce. Aún sin llegar: { $items }.
       *[other] Esta ruta está incompleta tras { $count } cruces. Aún sin llegar: { $items }.
    }

## An illegal crossing. $trip is its number, and $ferry is where it would begin.

foul-after-goal = El cruce { $trip } viene después de la meta: el acertijo terminó con el cruce { $made }.
foul-over-budget = El cruce { $trip } supera el límite de { $made }.
foul-needs-landing = El cruce { $trip } no indica su destino, y la barca tiene más de uno.
foul-wrong-landing = El cruce { $trip } va de orilla a orilla, pero la barca debe parar en la isla.
foul-no-island = El cruce { $trip } va a la isla, pero este acertijo no tiene ninguna.
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] El cruce { $trip } va a la orilla cercana, pero la linterna ya está allí.
               *[far] El cruce { $trip } va a la orilla lejana, pero la linterna ya está allí.
            }
       *[ferry]
            { $ferry ->
                [near] El cruce { $trip } va a la orilla cercana, pero la barca ya está allí.
                [island] El cruce { $trip } va a la isla, pero la barca ya está allí.
               *[far] El cruce { $trip } va a la orilla lejana, pero la barca ya está allí.
            }
    }
foul-wrong-bank =
    { $ferry ->
        [near] El cruce { $trip } sale de la orilla cercana, así que no puede llevar { $items-a }.
        [island] El cruce { $trip } sale de la isla, así que no puede llevar { $items-a }.
       *[far] El cruce { $trip } sale de la orilla lejana, así que no puede llevar { $items-a }.
    }
foul-full =
    { $craft ->
        [bridge] En el cruce { $trip } van { $aboard }, pero el puente solo aguanta a { $count } a la vez.
       *[ferry]
            { $count ->
                [one] El cruce { $trip } lleva a { $aboard }, pero la barca tiene { $count } asiento.
               *[other] El cruce { $trip } lleva a { $aboard }, pero la barca tiene { $count } asientos.
            }
    }
foul-needs-load = El cruce { $trip } va vacío, pero la barca no puede salir sin carga de la orilla cercana.
foul-stranded =
    { $ferry ->
        [near] El cruce { $trip } deja juntos en la orilla cercana: { $pairs }.
       *[far] El cruce { $trip } deja juntos en la orilla lejana: { $pairs }.
    }
foul-no-rower =
    { $craft ->
        [bridge] En el cruce { $trip }, nadie lleva la linterna.
       *[ferry] En el cruce { $trip }, nadie a bordo sabe remar.
    }
foul-too-heavy = El cruce { $trip } pesa { $weight }, pero la barca aguanta { $limit }.
foul-broken-rule =
    { $place ->
        [near] El cruce { $trip } rompe la regla { $number }, con { $items-definite } en la orilla cercana. { $rule }
        [island] El cruce { $trip } rompe la regla { $number }, con { $items-definite } en la isla. { $rule }
        [far] El cruce { $trip } rompe la regla { $number }, con { $items-definite } en la orilla lejana. { $rule }
       *[aboard] El cruce { $trip } rompe la regla { $number }, con { $items-definite } en la barca. { $rule }
    }
foul-unknown-name = El cruce { $trip } nombra { $value }, que no está en "items".
foul-repeated-name = El cruce { $trip } nombra { $value } dos veces.
foul-unknown-landing = El cruce { $trip } llega a { $value }, que no es "near", "island" ni "far".
foul-surplus-landing = El cruce { $trip } tiene el destino { $value }, pero ninguna carga en "route".

## The commands.

json-no-route = Falta "route". Indica las cargas que hay que evaluar, como [["goat"], []].
json-not-load = el cruce { $number } de "route" debe ser una lista de nombres, no { $value }.
verify-help = Evalúa la ruta de cada acertijo de un archivo JSON.
verify-line = { $heading }. { $verdict }
verify-totals = Rutas: { $count }. Con el mínimo: { $par }; ganadas: { $won }; incompletas: { $unfinished }; no permitidas: { $illegal }.
solve-replaced = Nota: la ruta dada para el acertijo { $number } no gana y se reemplazó. { $verdict }
solve-replaced-unread = Nota: la ruta dada para el acertijo { $number } se reemplazó sin leerla: { $cause }
solve-replaced-more =
    { $count ->
        [one] Nota: lo mismo ocurrió con { $count } ruta más. El comando verify las evalúa todas.
       *[other] Nota: lo mismo ocurrió con { $count } rutas más. El comando verify las evalúa todas.
    }
