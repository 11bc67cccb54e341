"""Short and odd files, each of which charset-normalizer rejects or misreads if left to itself."""

import pytest

from bot.encoding import decode

WESTERN = [
    "rule\r\nHääyö?",
    "rule\nSííííí?\n",
    "question\nna hÉireann?",
    "question\n© ® ™ § ¶",
    "rule\r\ncoding: cp1252 é",
    "APP=¡Olé!\r\nDISCORD_TOKEN=7TM",
    "DISCORD_TOKEN=MQe\r\nAPP=¿Qué?",
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_western_text_comes_back(encoding):
    assert [decode(text.encode(encoding))[0] for text in WESTERN] == WESTERN


@pytest.mark.parametrize("encoding", UNICODE)
def test_any_text_comes_back_from_unicode(encoding):
    texts = ["", "Pregunta\nПочему?", "🎄\nrule\n🎅🎁❄️", "rule\n" + "为什么？\n" * 999]

    assert [decode(text.encode(encoding))[0] for text in texts] == texts


def test_one_accent_late_in_a_long_file_counts():
    text = "Why?\n" * 9999 + "€5 café"

    assert decode(text.encode("cp1252")) == (text, "cp1252")


def test_half_a_character_is_refused():
    with pytest.raises(UnicodeError):
        decode("rule\nHum.".encode("utf-16")[:-1])
