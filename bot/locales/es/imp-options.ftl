## Options

imp-way-text = Texto: se responde por escrito
imp-way-voice = Voz: se responde en voz alta
imp-option-one = Un Diablillo por ronda
imp-option-two = Dos Diablillos por ronda (mínimo 8 participantes)
imp-option-suggested = Con tanta gente, dos Diablillos (en **Más**) acortan la partida a la mitad
imp-jolliest = Más alegres, para empezar de Santa: { $names }
imp-field-way = Forma de jugar
imp-about-way = Escribe aquí tus respuestas, o dilas en una llamada o en persona.
imp-field-two = Dos Diablillos
imp-about-two = Cada uno tiene su regla, y no se conocen entre sí. Hacen falta 8 participantes.
imp-button-jolliest = Por alegre, empiezo de Santa
imp-chosen-voice = Respuestas en voz alta
imp-chosen-subtle = Reglas sutiles
imp-chosen-obvious = Reglas obvias
imp-field-themes = Temas
imp-about-themes = Una de cada dos rondas trae una pregunta del tema.
imp-themes-none = Sin tema
imp-themes-games = Tema: juegos e internet
imp-themes-work = Tema: trabajo y escuela
imp-themes-both = Los dos temas
