## What every practice game shares

practice-button-again = Again
practice-button-real = Play for real
