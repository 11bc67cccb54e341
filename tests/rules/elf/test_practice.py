from functools import cache

from rules.elf import practice
from rules.elf.cards import deck, is_set
from rules.elf.facts import Ending, Moved, Offered, Talk
from rules.elf.moves import AskAgain, Give, SayNeed, TakeFirst
from rules.elf.practice import LEARNER, LIAR, NEIGHBOUR
from rules.elf.views import Topic
from tests.rules.elf.helpers import ACE, FOUR, JOKER, TWO

# At ten seconds a choice, reading included, this many fit in two minutes.
MOST_CHOICES = 11
FIRST_LAP = (SayNeed(ACE), TakeFirst(), Give(FOUR, FOUR), Give(TWO, TWO), Give(TWO))
# By ending, who held the Joker in turn.
HOLDERS = {
    Topic.NEVER_HAD_IT: [LIAR],
    Topic.KEPT_IT: [LIAR, LEARNER],
    Topic.PASSED_IT: [LIAR, LEARNER, NEIGHBOUR],
}


def position(lesson):
    """All that decides how a lesson can go on. What was said in earlier turns does not."""
    view, mine = lesson.view, lesson.view.secrets
    return lesson.topic, mine.hand, mine.offered, view.claims


@cache
def walk():
    """Every choice in every position: each lesson reached, and each possible order of topics."""
    reached, onward = [], {}

    def topics_from(chosen):
        reached.append(lesson := practice.lesson(chosen))
        if (here := position(lesson)) not in onward:
            rests = [topics_from((*chosen, index)) for index in range(len(lesson.choices))]
            onward[here] = {(lesson.topic, *rest) for rest in set().union(*rests) or [()]}
        return onward[here]

    return reached, topics_from(())


def after(*moves):
    chosen = []
    for move in moves:
        chosen.append(practice.lesson(chosen).choices.index(move))
    return practice.lesson(chosen)


def test_the_deal_is_a_real_deck():
    assert sorted(card for hand in practice.DEAL for card in hand) == sorted(deck(4, 1))


def test_every_path_is_short_and_meets_a_lie_a_second_offer_and_a_third():
    _, paths = walk()

    for *steps, ending in paths:
        assert len(steps) <= MOST_CHOICES
        assert {Topic.GIVE_SECOND, Topic.GIVE_THIRD, Topic.OFFERED_A_LIE} <= set(steps)
        assert ending in HOLDERS
        assert (Topic.DODGED if ending is Topic.NEVER_HAD_IT else Topic.FOOLED) in steps
    assert {topic for path in paths for topic in path} == set(Topic)


def test_each_topic_is_true_of_the_game_that_it_comes_up_in():
    for lesson in walk()[0]:
        view, mine = lesson.view, lesson.view.secrets
        match lesson.topic:
            case Topic.GIVE_SECOND | Topic.LAST_SECOND:
                assert (len(mine.offered), len(mine.offerable)) == (1, 4)
            case Topic.GIVE_THIRD | Topic.LAST_THIRD:
                assert (len(mine.offered), len(mine.offerable)) == (2, 3)
            case Topic.FOOLED:
                assert (mine.last_got.card, mine.last_got.passed.claim) == (JOKER, ACE)
            case Topic.DODGED:
                assert mine.last_got.card is ACE
        assert bool(lesson.log) == bool(view.ended) != bool(lesson.choices)


def test_every_ending_is_a_set_and_agrees_with_the_jokers_journey():
    for last in (lesson for lesson in walk()[0] if lesson.view.ended):
        ended = last.view.ended
        hops = [f.passed.receiver for f in last.log if isinstance(f, Moved) and f.card is JOKER]

        assert Offered(LIAR, JOKER, ACE) in last.log
        assert (ended.ending, is_set(ended.hands[ended.finisher])) == (Ending.SET, True)
        assert HOLDERS[last.topic] == [LIAR, *hops]
        assert ended.losers == (HOLDERS[last.topic][-1],)


def test_the_bluff_that_the_coaching_suggests_wins():
    assert after(*FIRST_LAP, TakeFirst(), Give(JOKER, FOUR)).topic is Topic.PASSED_IT
    assert after(*FIRST_LAP, TakeFirst(), Give(FOUR, FOUR)).topic is Topic.KEPT_IT
    assert after(*FIRST_LAP, AskAgain(), AskAgain(), Give(FOUR, FOUR)).topic is Topic.NEVER_HAD_IT


def test_a_joker_that_was_refused_at_first_can_still_be_taken():
    assert after(*FIRST_LAP, TakeFirst(), Give(JOKER, TWO), Give(ACE, ACE)).topic is Topic.PASSED_IT


def test_later_talk_shows_and_changes_nothing_else():
    quiet, talking = practice.lesson([0, 0]), practice.lesson([0, 0], Talk(have=TWO))

    assert talking.view.talk == (Talk(have=TWO), *quiet.view.talk[1:])
    assert (talking.topic, talking.choices) == (quiet.topic, quiet.choices)


def test_a_choice_that_was_never_on_offer_changes_nothing():
    assert practice.lesson([51]) == practice.lesson([])
