"""The scene in which every rule's examples are set (docs/cards.md)."""

from functools import partial
from importlib.resources import files

from bot.games.imp.decks import idiom
from rules.imp.cards import Gesture, When
from rules.imp.conduct import Conduct, Gestured, Remarked

FOLDERS = files("rules.imp").joinpath("decks").iterdir()
LANGUAGES = sorted(path.name for path in FOLDERS if path.is_dir() and path.name[0].isalpha())
NAMES = ["Nick", "Holly", "Ivy", "Robin", "Noel"]
IMP = NAMES.index("Ivy")
QUESTION = "What did you find under the sofa?"


def conduct(**did):
    scene = {"names": dict(enumerate(NAMES)), "question": QUESTION}
    return Conduct(IMP, 0, tuple(range(len(NAMES))), **scene | did)


def acted_out(rule, example, language="en", question=QUESTION):
    scene = partial(conduct, idiom=idiom(language), question=question)
    if rule.check.family == "point_at":
        return scene(pointed_at=NAMES.index(example))
    if "gesture" in rule.check.family:
        made = (word.rpartition(":") for word in example.split())
        gestures = (Gestured(NAMES.index(who or "Ivy"), Gesture(what)) for who, _, what in made)
        return scene(chatter=tuple(gestures))
    if rule.when is When.ROUND:
        return scene(chatter=tuple(Remarked(IMP, text) for text in example.split(" | ")))
    return scene(answer=example)
