"""The examples are model-written."""

import pytest

from rules.imp.cards import QUESTIONS
from rules.imp.confession import is_confession
from rules.imp.deck_files import decks, idiom
from tests.rules.imp.scene import LANGUAGES

CONFESSIONS = """
I am the imp
i'm the Imp!
im the imp lol
I’M THE IMPPPP
Im imp
iam da imp
I am, in fact, the imp
ok fine i'm totally the imp 😈
I'm the 😈
I am the I-M-P
**I am the imp**
Socks. Also I'm the imp
the imp is me
The imp? That's me
imp = me
imp here
It's me, hi, I'm the imp, it's me
its meeee
ok you got me
I confess, it was me
not gonna lie im the imp
I'm not an elf
no, I'm the imp
I think I might be the imp
i got the imp card
I'm the imposter
Tom is the imp
Cheese. Signed, the Imp
Who wants cake? I'm the imp
I'm the imp, not Ivy
Soy el diablillo
yo soy la diablilla jajaja
SOY EL DIABLILLOOO
el diablillo soy yo
Sí, soy el diablillo
si soy el diablillo
No, soy yo el diablillo
vale, lo confieso, fui yo
me tocó ser el diablillo
Aquí el diablillo
Confieso que soy el impostor
Tom es el diablillo
"""
OTHERS = """
I am not the imp
i'm definitely NOT the imp
im no imp
I ain't the imp
I'm hardly the imp
It's not me
The imp is not me
Ivy is the imp
the imp is Ivy
you're the imp
I'm sure Ivy is the imp
I'm watching the imp
I'm the imp hunter
I'm the imp's worst enemy
Am I the imp?
I'm the imp??
You think I'm the imp
Ivy says I'm the imp
If I'm the imp I'll eat my hat
I wish I was the imp
I don't think I'm the imp
no way im the imp
I'm the imp... not
im the imp jk
I'm impressed
I am the important one
I'm an elf
I confess I ate the cake
It's me in a hat
Is the imp here?
No soy el diablillo
yo no soy la diablilla
el diablillo no soy yo
¿Soy el diablillo?
Ivy es el diablillo
eres el diablillo
Ivy cree que soy el diablillo
Si soy el diablillo, me como el gorro
Soy el diablillo, es broma
no fui yo
Soy importante
"""


@pytest.mark.parametrize("text", CONFESSIONS.strip().splitlines())
def test_a_confession_is_heard(text):
    assert is_confession(text, "Tom")


@pytest.mark.parametrize("text", OTHERS.strip().splitlines())
def test_a_denial_a_question_or_an_accusation_is_no_confession(text):
    assert not is_confession(text, "Tom")


@pytest.mark.parametrize("name", ["", "🎄", "Imp", "(", "I", "the"])
def test_an_awkward_name_changes_nothing(name):
    assert is_confession("I am the imp", name)
    assert not is_confession("I am not the imp", name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_decks_plain_lines_hardly_ever_pass_for_confessions(language):
    cards = decks(language)[QUESTIONS].values()
    lines = [text for card in cards for text in (*card.red.samples, *card.blue.samples)]

    assert sum(map(is_confession, lines)) <= len(lines) / 500
    assert not any(map(is_confession, idiom(language).remarks))
