needs-landing = Desde aquí la barca tiene dos destinos. Elige uno.
wrong-landing = La barca no puede ir allí desde aquí.
