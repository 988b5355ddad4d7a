"""A player is spared a question that needs no thought. A program and a learner are still asked it."""

import pytest

from solo.engine.dice import Dice
from solo.play.session import Session
from tests.saving import written

HEROES = {
    "blades": "actions: {prowl: 1}",
    "chronicles": "attributes: {wits: 2}",
    "dread": "attributes: {fortitude: 5, agility: 5, senses: 5, focus: 5}",
    "hitos": "characteristics: {strength: 4, reflexes: 4, will: 4, intellect: 4}\nskills: {fitness: 4}\ndrama: 2",
}
JUMP = "`roll reflexes + fitness, difficulty 17`"


@pytest.fixture
def story(tmp_path):
    def write(system, label, failure="No."):
        return written(
            tmp_path / "ledge.md",
            f"---\nsystem: {system}\nclocks: {{noise: 2}}\n---\n## Ledge\n\n"
            f"- Try {label}\n  - success: Yes.\n  - failure: {failure}\n- Leave `end`\n\n"
            "## Heard\n\n`when noise == 2`\n\n`end defeat`\n\n"
            f"```character\nname: Ada\nrole: hero\n{HEROES[system]}\n```\n",
        )

    return write


def stops_before_the_dice(session, **how):
    session.answer("1", **how)
    return session.prompt is not None and "back" in [option.id for option in session.prompt.options]


@pytest.mark.parametrize(
    ("system", "label", "failure", "stops"),
    [
        ("dread", "`roll agility`", "No.", False),
        ("dread", "`roll agility`", "`tick noise 2`", False),
        ("hitos", JUMP, "No.", False),
        ("blades", "`roll 2, fortune`", "No.", False),
        ("chronicles", "`willpower -2` `roll wits`", "No.", False),
        # There is something to spend.
        ("chronicles", "`roll wits`", "No.", True),
        ("blades", "`roll prowl`", "No.", True),
        # The menu had no room for a price, or for the foe.
        ("dread", "`roll agility, every 10 minutes`", "No.", True),
        ("hitos", JUMP, "`damage 2`", True),
        ("hitos", JUMP.replace("17", '17, against "Rain"'), "No.", True),
        ("dread", "`attack thug`", "No.", True),
        # The menu's stakes were unknown, or no longer hold.
        ("dread", '`roll agility, (dice("1d2"))`', "No.", True),
        ("dread", "`tick noise` `roll agility`", "`tick noise`", True),
    ],
)
def test_a_roll_is_confirmed_only_if_there_is_more_to_know_or_decide(story, system, label, failure, stops):
    assert stops_before_the_dice(Session.unsaved(story(system, label, failure), seed=1)) == stops


def test_a_program_a_learner_and_whoever_asks_to_are_still_shown_the_stakes(story, saves):
    ledge = story("dread", "`roll agility`")
    assert stops_before_the_dice(Session.unsaved(ledge), confirms=True)
    assert stops_before_the_dice(Session.unsaved(ledge, teaches=True))
    with Session.open(ledge, saves, asks_all=True) as session:
        assert stops_before_the_dice(session)
    with Session.open(ledge, saves) as session:
        assert session.prompt.default == "roll"


def test_the_answer_is_recorded_so_that_the_game_resumes_past_it(story, saves):
    ledge = story("dread", "`roll agility`")
    with Session.open(ledge, saves, dice=Dice(ask=True)) as session:
        session.answer("1")
        assert session.prompt.throw
    with Session.open(ledge, saves, dice=Dice(ask=True), asks_all=True) as session:
        assert session.prompt.throw


@pytest.mark.parametrize("teaches", [False, True])
def test_only_a_learner_is_asked_for_a_reroll_that_is_plainly_the_best(story, teaches):
    ledge = story("hitos", JUMP.replace("17", '17, aspects "Rain"'))
    session = Session.unsaved(ledge, dice=Dice([1, 2, 3, 9, 9, 8]), teaches=teaches)
    session.answer("1", confirms=True)
    session.answer("roll")
    update = session.answer("invoke")
    assert (session.prompt.default == "reroll-all") == teaches
    assert any(entry.text == "Yes." for entry in update.added) != teaches
