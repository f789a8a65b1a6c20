## The About and privacy page.

about = Información y privacidad
about-lede = River Reckoning no pide nombre, correo ni cuenta. No tiene anuncios ni rastreadores, y no carga nada de otros sitios.
about-server = Qué guarda este servidor
about-rounds = Las jugadas de tus últimas { $rounds } partidas y cuándo empezó cada una, con un identificador aleatorio, hasta { $days } días después de tu última jugada.
about-record = Tu historial: qué acertijos jugaste, cuándo, tus jugadas y cómo terminó cada partida, hasta un año después de tu última jugada. Los administradores ven los totales de cada acertijo.
about-move = Si llevas tu historial a otro dispositivo: un código que sirve unos minutos, y qué dos identificadores se unieron.
about-address = Tu dirección de red, solo en memoria, para limitar el ritmo de las solicitudes. El servidor web del propietario puede llevar sus propios registros.
about-admins = De quien intenta entrar como administrador: el nombre escrito, la dirección de red y el tipo de navegador, durante 30 días.
about-browser = Qué guarda tu navegador
about-cookies = Cookies que guardan tu identificador aleatorio durante un año, protegen los formularios, recuerdan si sigues a bordo al llegar, recuerdan por un día qué acertijos revisados te tocaron y llevan un mensaje de una página a la siguiente.
about-clock = Cookies con tu zona horaria y el momento en que abriste el reto diario, para que cuente en el día correcto.
about-language = Una cookie con el idioma que elegiste, durante un año, y otra con el idioma que pidió un enlace, hasta que cierres el navegador.
about-challenges = Una cookie con los retos que has empezado, hasta que los termines.
about-offline = Una copia del juego, de tus últimas partidas y de tus victorias, para jugar sin conexión, y tu preferencia de sonido.
about-workshop = Un acertijo que creas en el taller vive en su enlace. El enlace solo se guarda con las partidas y los historiales de quienes lo juegan.
about-erasing = Cómo borrarlo
about-erase = Puedes borrar tu historial y tus partidas cuando quieras. Solo se conservan el identificador aleatorio y la hora, durante un año, para avisar a tus otros dispositivos. Las copias de seguridad del propietario los conservan hasta que se reemplazan.
about-owner = Quién administra este sitio
about-no-contact = El propietario no dejó datos de contacto. Pregunta a quien te envió aquí.
