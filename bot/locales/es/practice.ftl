## What every practice game shares

practice-button-again = Otra vez
practice-button-real = Jugar de verdad
practice-for-real = «{ practice-button-real }» abre una mesa en este canal, para jugar con tu gente, con bots o con ambos.
