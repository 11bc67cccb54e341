## What every practice game shares

practice-button-again = Again
practice-button-real = Play for real
practice-for-real = “{ practice-button-real }” opens a table in this channel, where you can play with friends, computers or both.
