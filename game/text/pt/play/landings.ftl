needs-landing = Daqui o barco tem dois destinos. Escolha um.
wrong-landing = O barco não pode ir daqui até esse destino.
