## Options

elf-option-jokers =
    { $jokers ->
        [0] Comodines: uno, o dos a partir de 7 participantes
       *[other] Comodines: { $jokers } (mínimo 7 participantes)
    }
elf-option-third-usual = Tercera carta: { elf-choice-third-usual }
elf-option-third-any = Tercera carta: { elf-choice-third-any }
elf-option-skipping-on = Saltos: sí
elf-option-skipping-off = Saltos: no
elf-option-skipping-suggested = Ahora que conoces el juego, prueba los saltos, en **Más**
elf-field-jokers = Comodines
elf-about-jokers = Con más Comodines pierde más gente. Para tres o cuatro hacen falta 7 participantes.
elf-field-third = Tercera carta libre
elf-about-third = La tercera carta, la obligada, puede ser una de las ya rechazadas.
elf-field-skipping = Saltos
elf-about-skipping = Da la carta a alguien más lejos, si quienes están en medio lo permiten.
elf-chosen-jokers = { $jokers } Comodines
