## What every practice game shares

practice-button-again = Otra vez
practice-button-real = Jugar de verdad
