import pytest

from tests.rules.test_scripts import WALES
from tests.support import imp_players as players


@pytest.mark.parametrize(
    "answers",
    [("گل\u200cها", "ကို့", WALES, "मीठी"), (":)", ":(", "1.5", "15")],
    ids=["scripts", "signs"],
)
async def test_answers_reach_the_table_as_typed(room, answers):
    await room.begin("imp")
    await players.to_the_question(room)
    for person, answer in zip(players.answerers(room), answers, strict=True):
        await players.draft(room, person, answer)
    await players.hear_answers(room)

    shown = room.table.text.replace("\u200b", "")
    assert [answer for answer in answers if answer not in shown] == []
    assert "Guess" in room.table.buttons
