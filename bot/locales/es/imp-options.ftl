## Options

imp-way-text = Texto: se responde por escrito
imp-way-voice = Voz: se responde en voz alta
imp-option-one = Un Diablillo por ronda
imp-option-two = Dos Diablillos por ronda (mínimo 8 participantes)
imp-option-suggested = Un Diablillo por ronda. Con tanta gente, elige dos en **Opciones** y la partida durará la mitad.
imp-jolliest = Empieza de Santa: por sorteo entre la gente más alegre ({ $names })
imp-jolliest-nobody = Empieza de Santa: quien diga ser más alegre
imp-field-way = Forma de jugar
imp-about-way = Escribe aquí tus respuestas, o dilas en una llamada o en persona.
imp-field-two = Dos Diablillos
imp-about-two = Cada uno tiene su regla, y no se conocen entre sí. Hacen falta 8 participantes.
imp-button-jolliest = ¡Para alegre, yo!
