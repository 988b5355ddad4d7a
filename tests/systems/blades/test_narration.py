import pytest

from solo.rules.characters import stock_foes
from solo.rules.registry import get_system
from solo.systems.blades.combat.narration import NARRATOR
from tests.systems.blades.support import check

OAF = """
name: Oaf
clock: 4
lines: {attack: Oaf swings., miss: Oaf misses., hurt: Oaf howls., flee: Oaf runs., fall: Oaf drops.}
"""


def seen(steps):
    """What the player is shown, less the echoes of their answers."""
    shown = [event for event in check(steps, "", OAF).shown if event.type != "answer"]
    return [str(event.words if event.brief is None else event.brief) for event in shown if event.brief != ""]


def test_a_blow_is_a_sentence_and_one_line_of_working():
    sentence, working = seen("dice 6 1\ndo `attack oaf`")
    assert "Wren" in sentence
    assert sentence.endswith("Oaf howls. Oaf misses.")
    assert working == "Skirmish: full success · Oaf 2 of 4"


def test_the_foes_blow_is_told_before_its_harm():
    lines = seen("dice 1 1\ndo `attack oaf`")
    assert (lines[2], lines[-1]) == ("Oaf swings.", "Wren marks level 2 harm.")


@pytest.mark.parametrize(("clause", "last"), [("extreme", "Oaf drops."), ("intent rout", "Oaf runs.")])
def test_falling_and_fleeing_are_told_once(clause, last):
    assert seen(f"dice 6 1\ndo `attack oaf, {clause}`")[2:] == [last]


def test_a_death_and_what_a_blow_cost_stay_in_sight():
    lines = seen("dice 6 1 1\ndo `attack oaf, extreme, intent kill` with push-die")
    assert {"Wren takes 2 stress (2 of 9).", "Oaf dies."} <= set(lines)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_stock_foe_has_lines_for_each_moment(language):
    for foe in stock_foes(get_system("blades"), language):
        assert set(foe.lines) == {"attack", "miss", "hurt", "flee", "fall"}
        assert min(len(foe.lines[moment]) for moment in ("attack", "miss", "hurt")) >= 2


def test_every_moment_has_three_plain_sentences_of_each_kind():
    for kinds in NARRATOR.sentences.values():
        assert "any" in kinds
        assert min(map(len, kinds.values())) >= 3
