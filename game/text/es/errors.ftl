## Error pages, by status.

error-400-heading = Esa solicitud no tiene sentido
error-400 = Está mal formada o indica un host que no figura en ALLOWED_HOSTS.
error-403-heading = No permitido
error-403 = No tienes permiso para hacer eso.
error-404-heading = No hay nada en esta orilla
error-404 = No hay ninguna página en esta dirección.
error-413-heading = Demasiada carga
error-413 = Esa solicitud supera los { $size } KB que acepta este sitio.
error-413-go-back = Vuelve atrás en el navegador y acorta lo que escribiste.
error-429-heading = Un poco más despacio
error-429 = Llegaron demasiadas solicitudes de tu navegador o de tu red. Espera un minuto.
error-500-heading = Encallamos
error-500 = Algo falló de nuestro lado. Tus partidas guardadas están a salvo.
error-503-heading = La barca está en reparación
error-503 = La base de datos no responde. Tu partida está a salvo: inténtalo en un momento.
error-try-again-button = Reintentar
error-send-again-note = Para reenviar tu acción, con lo que hayas escrito, recarga esta página.
error-back-unsent-button = Volver sin enviarla

## Other refusals.

error-fields = Esa solicitud supera los { $count } campos que acepta este sitio. Envía menos a la vez.
no-puzzle-heading = Aquí no hay acertijo
stale-form-heading = No se cambió nada
stale-form = Faltaba la cookie del formulario o había vencido. Permite las cookies, vuelve atrás, recarga e inténtalo de nuevo.
locked-out-heading = Bloqueado por ahora
locked-out =
    { $count ->
        [one] Demasiados accesos fallidos con este nombre desde tu dirección. Espera { $count } minuto.
       *[other] Demasiados accesos fallidos con este nombre desde tu dirección. Espera { $count } minutos.
    }
upload-refused = Las reglas no permiten estas partidas.

## The server's own refusals.

busy-heading = La barca está llena
busy = El sitio está saturado. Tu partida está a salvo: inténtalo en un momento.
wrong-origin = Eso llegó de una dirección que este sitio no reconoce como suya. Si estabas jugando aquí, pide al propietario que revise RIVER_PUBLIC_URL.
