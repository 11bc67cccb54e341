"""Each round leaves one record, which is true and has no buttons."""

from collections import Counter

from bot.games.imp.screens.record import RECORDS
from bot.screens.text import unescape
from bot.tables import texts
from tests.chaos import records as stored
from tests.support.shown import Shown


def breaches(row, records, channel):
    """A record that somebody has deleted is not posted again."""
    saved = {each["message_id"]: each["round"] for each in records.round_records(row["id"])}
    if not saved:
        return
    table = stored.table(row)
    rounds = RECORDS.split([texts.as_shown(table, fact) for fact in records.log(table)])
    # With only tokens, a record stays as it was written when a text is taken down later.
    written = RECORDS.split(records.log(table)) if table.place.tokens_only else rounds
    shown = [Shown(message) for message in channel.messages()]
    for message in (each for each in shown if each.id in saved):
        name = f"table {row['id']}'s record of round {saved[message.id]}"
        now, then = (each[saved[message.id] - 1].answers for each in (rounds, written))
        said = [(one.text, other.text) for one, other in zip(now, then, strict=True) if one.text]
        if message.controls or not message.is_record:
            yield f"{name} is still a table"
        elif any(all(text not in unescape(message.text) for text in either) for either in said):
            yield f"{name} does not have the answers as they are to be shown"
        if message.id >= row["message_id"]:
            yield f"{name} is not above the table"
    # Ids rise with time, and a table's is that of the click that opened it.
    its_own = [each for each in shown if each.is_record and row["id"] < each.id < row["message_id"]]
    for heading, times in Counter(each.find(r"Round \d+")[0] for each in its_own).items():
        if times > 1:
            yield f"table {row['id']} has {times} records of {heading}"
