### Spanish, neutral between Spain and Latin America, with "tú".
### puzzle acertijo · crossing cruce · a trip turned back viaje · par el mínimo · budget límite · ferry barca
### ferryman barquero · seat asiento · near and far bank orilla cercana, lejana · landing embarcadero
### tide marea · seed semilla · round partida · attempt intento · pair pareja · notice cartel
### daily reto diario · streak racha · record historial · review análisis · best route ruta óptima
### set serie · worksheet ficha · workshop taller · Voyage Travesía · guardian tutor · ward cría

site-short = Reckoning
site-purpose = Acertijos de cruzar el río, con o sin conexión.
page-title = { $page } · River Reckoning
nav-label = Sitio
preview-alt = Un barquero cruza un río con su carga.
play-easy = { $game }: fácil
button-easy = Fácil
play-medium = { $game }: medio
button-medium = Medio
play-hard = { $game }: difícil
button-hard = Difícil
heading-html = { $title }, <bdi>{ $subtitle }</bdi>
nav-skip-content = Saltar al contenido
nav-menu = Menú
nav-daily = Reto diario
nav-workshop = Taller
nav-record = Historial
nav-rules = Reglas
footer-promise = Todos los acertijos tienen solución comprobada. Sin cuentas, sin anuncios, sin rastreadores.
play-cross-button = Jugar a Cruza el río
home-link = Inicio
nav-voyage = Travesía
nav-classics = Clásicos
nav-sets = Series
