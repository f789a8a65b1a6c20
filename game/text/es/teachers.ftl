teach-heading = Una clase sobre búsqueda
teach-lede = Cincuenta minutos, desde un acertijo de río hasta la búsqueda en anchura y en profundidad. No hace falta tener cuenta ni saber programar.
teach-aims-heading = Al terminar, los alumnos sabrán
teach-aim-map = dibujar un problema como posiciones unidas por movimientos;
teach-aim-search = hacer ambas búsquedas, con una frontera y una lista de lo visitado;
teach-aim-judge = decir qué búsqueda garantiza el menor número de movimientos, y cómo una búsqueda demuestra que no hay solución.
teach-needs-heading = Qué necesitas
teach-needs = Un proyector, un dispositivo por pareja y un mapa en blanco impreso por alumno. En la página de una búsqueda, las flechas y un control de presentaciones avanzan paso a paso.
teach-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
teach-ask = Pregunta:

teach-play-heading = Jugar
teach-play = Por parejas, los alumnos pasan al lobo, la cabra y la col, y anotan cada cruce en su propia línea, también los que van sin carga.
teach-play-question = ¿Tu solución es la más corta? ¿Cómo podrías asegurarlo?
teach-play-answer = El mínimo es de { $par } cruces. Para asegurarlo, hay que considerar todo lo demás que se podría haber hecho.
teach-play-link = Jugar el acertijo

teach-draw-heading = Dibujar todas las posiciones
teach-draw = Una posición indica quién está en cada orilla y dónde está la barca. Reparte el mapa en blanco para que lo completen. Luego proyecta el mapa entero y elige una posición para ver qué cargas prohíben las reglas.
teach-draw-question = Cuatro cosas, cada una en una de dos orillas, dan 16 combinaciones. ¿Por qué el mapa tiene menos?
teach-draw-answer = Tiene { $positions }. En las otras seis, la cabra se quedó con el lobo o con la col.
teach-draw-blank-link = El mapa en blanco
teach-draw-map-link = El mapa entero

teach-breadth-heading = Buscar en anchura
teach-breadth = La frontera contiene las posiciones descubiertas pero aún sin visitar. Aquí es una cola. Antes de cada paso, pide a la clase que diga qué posición sigue y qué añadirá.
teach-breadth-question = ¿Por qué la primera ruta que encuentra es de las más cortas?
teach-breadth-answer = Visita todas las posiciones que están a un cruce, luego las que están a dos, y así sucesivamente. Una ruta más corta habría aparecido antes.
teach-breadth-link = Verla paso a paso

teach-depth-heading = Buscar en profundidad
teach-depth = Cambia una sola cosa: la frontera es una pila. Recorre el mismo acertijo. Luego cada mitad de la clase aplica una búsqueda a misioneros y caníbales, aquí ovejas y lobos, y comparan los recuentos.
teach-depth-question = ¿Qué búsqueda visita menos posiciones? ¿Es siempre la mejor?
teach-depth-answer = Con las ovejas, en anchura se visitan { $breadth }, y en profundidad, { $depth }. Pero la búsqueda en profundidad se queda con la primera ruta que encuentra, que en otro mapa puede distar mucho de la más corta.
teach-depth-link = La cabra, en profundidad
teach-depth-sheep-breadth-link = Las ovejas, en anchura
teach-depth-sheep-depth-link = Las ovejas, en profundidad

teach-proof-heading = Cuando no hay solución
teach-proof = Añade una cuarta oveja y un cuarto lobo. Haz una votación sobre si es posible y lleva la búsqueda hasta el final.
teach-proof-question = La frontera está vacía. ¿Qué demuestra eso?
teach-proof-answer = Se visitaron las { $positions } posiciones alcanzables y ninguna es la meta. Así que no existe ninguna ruta, por muy hábil que sea quien juega.
teach-proof-link = Buscar con cuatro y cuatro
teach-unsolvable-title = Cuatro ovejas y cuatro lobos

teach-check-heading = Comprobar una respuesta
teach-check = Cada pareja escribe en el comprobador sus cruces del principio de la clase. Luego cambia un cruce y predice el veredicto.
teach-check-question = ¿Por qué comprobar una respuesta cuesta mucho menos que encontrarla?
teach-check-answer = Comprobar es seguir una sola ruta. Una búsqueda puede tener que visitar todas las posiciones, y cada viajero añadido puede duplicarlas.
teach-check-link = El comprobador

teach-further-heading = Para ir más allá
teach-further = En el puente, los cruces duran tiempos distintos, así que menos cruces no siempre son menos minutos. Eso se arregla visitando primero la posición de menor costo: es el algoritmo de Dijkstra. Como tarea, los alumnos pueden crear un acertijo en el taller y explicar su mapa.
teach-further-link = El puente, en anchura
