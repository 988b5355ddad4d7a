import pytest

from solo.engine.faults import Refusal
from solo.learn.coach import wording
from solo.learn.coach.practice import PracticeSession, drilled_rule, feed_drills
from solo.learn.coach.review import Reviewer
from solo.learn.mastery import LearnerProgress
from solo.learn.reference import reference_of
from solo.rules.registry import get_system, system_ids
from tests.campaigns import campaign, say
from tests.coaching import CLIMB, SHOTS, brawl, played, story


def review(session):
    return Reviewer(session).review()


def test_a_poor_decision_is_a_mistake_even_when_the_dice_save_it():
    found = review(played(CLIMB, "1", "roll", dice=[6]))
    (mistake,) = found.mistakes
    assert (mistake.taken.option.id, mistake.hint.best.option.id, mistake.cost) == ("roll", "push-die", 1 / 4)
    assert str(wording.mistake_words(mistake)).endswith("It costs 2 stress. The rule: Pushing yourself.")
    assert (found.fortune.rolls, found.fortune.promised, found.fortune.came) == (1, 0.5, 1)


def test_a_good_decision_is_no_mistake_even_when_the_dice_fail_it():
    found = review(played(CLIMB, "1", "push-die", "roll", dice=[1, 1]))
    assert (found.decisions, found.mistakes, found.fortune.promised, found.fortune.came) == (1, [], 0.75, 0)
    assert str(wording.luck_words(found.fortune)).endswith("The dice were against you.")


def test_only_the_three_dearest_of_four_snap_shots_are_told():
    markdown = SHOTS.replace("- Go home", "- Reload `reload`\n- Go home")
    session = played(markdown, *["1", "roll", "3"] * 4, dice=[10] * 20)
    found = review(session)
    assert (found.decisions, [m.hint.best.option.id for m in found.mistakes]) == (4, ["2"] * 3)
    # Twenty dice that each hit on 3 or less.
    assert (found.fortune.promised, found.fortune.came, found.fortune.counts_dice) == (6, 0, True)


def test_rolls_with_other_aims_are_not_held_against_each_other():
    markdown = story(
        "dread", "- Run `roll agility`\n  - failure: No.\n- Think `roll focus`\n  - failure: No."
    )
    assert review(played(markdown, "1", "roll")).decisions == 0


@pytest.mark.parametrize(
    ("system", "roll", "answers", "dice", "promised", "came"),
    [
        ("chronicles", "2", ["roll"], [8, 1], 1 - 0.7**2, 1),
        # The middle of three d10 is 6 or more half of the time. The aspect's success is not luck.
        ("hitos", "strength + 0, difficulty 10", ["roll", "invoke"], [1, 2, 9], 0.5, 0),
    ],
)
def test_luck_is_what_came_beside_what_was_promised(system, roll, answers, dice, promised, came):
    session = played(story(system, f"- Try `roll {roll}`\n  - failure: No."), "1", *answers, dice=dice)
    while session.prompt.question:
        session.answer(session.prompt.default)
    fortune = review(session).fortune
    assert (fortune.promised, fortune.came) == (pytest.approx(promised), came)


def test_dice_that_the_story_set_are_not_luck():
    assert review(played(CLIMB.replace("- Climb", "`rig 6`\n\n- Climb"), "1", "roll")).fortune.rolls == 0


@pytest.mark.usefixtures("few_playouts")
def test_after_a_fight_it_is_of_that_fight_alone_and_at_the_end_of_the_whole_game():
    markdown = brawl("blades").replace("- Go home", "- Climb `roll prowl`\n  - failure: No.\n- Go home")
    session = played(markdown, "2", "roll", "1", "fight", "surrender", dice=[6])
    found = review(session)
    assert (found.of_a_fight, [m.taken.option.id for m in found.mistakes]) == (True, ["surrender"])
    assert str(found.mistakes[0].decision.place) == "The yard, round 1"
    session.answer("3")
    found = review(session)
    assert (found.of_a_fight, [m.taken.option.id for m in found.mistakes]) == (False, ["surrender", "roll"])


def test_fleeing_cites_the_rule_on_leaving_a_fight():
    markdown = (
        brawl("dread")
        .replace("fortitude: 5, agility: 3", "fortitude: 9, agility: 9")
        .replace("- lost", "- fled: Away.\n  - lost")
    )
    session = played(markdown.replace("weapon: pistol", "weapon: axe"), "1", "fight", dice=[1] * 5 + [10] * 5)
    session.answer("flee")
    assert [(m.taken.option.id, m.rules[0]) for m in review(session).mistakes] == [("flee", "dread.leaving")]


def test_luck_counts_rolls_that_succeed_and_does_not_call_them_successes():
    session = played(story("chronicles", "- Try `roll 2`\n  - failure: No."), "1", "roll", dice=[8, 9])
    assert "promised that 0.5 would succeed, and 1 did." in str(wording.luck_words(review(session).fortune))


def test_what_was_undone_is_not_reviewed():
    session = played(CLIMB, "1", "roll", dice=[6])
    session.undo()
    assert review(session).decisions == 0


def test_practice_starts_at_the_question_and_stops_short_of_the_story():
    session = played(CLIMB, "1", "roll", dice=[6])
    before = list(session.transcript)
    practice = PracticeSession(session.adventure, review(session).mistakes[0])
    with pytest.raises(Refusal, match="this position alone"):
        practice.answer("back")
    practice.answer("push-die")
    practice.answer("roll")
    told = " ".join(entry.text for entry in practice.transcript)
    assert (practice.game.hero.stress, practice.game.ending.id, practice.slot) == (2, "practice", None)
    assert "Up." not in told
    assert "You slip." not in told
    assert (session.game.hero.stress, list(session.transcript)) == (0, before)


def test_practice_at_a_menu_takes_only_its_rolls():
    session = played(SHOTS, "1", "roll")
    with pytest.raises(Refusal, match="this position alone"):
        PracticeSession(session.adventure, review(session).mistakes[0]).answer("3")


def test_a_mistake_weakens_its_drills_once_however_often_it_is_reviewed(tmp_path):
    found = review(played(SHOTS, "1", "roll"))
    for _again in range(2):
        assert "Shooting" in str(feed_drills(found, tmp_path)[0])
    (weak,) = [
        rule for rule in LearnerProgress(tmp_path).rules(get_system("dread")) if rule.standing == "weak"
    ]
    assert (weak.rule, weak.wrong) == ("dread.shooting", len(weak.drills))


@pytest.mark.parametrize("system_id", system_ids())
def test_every_rule_leads_to_a_drill_and_to_its_own_if_it_has_one(system_id):
    system = get_system(system_id)
    drilled = {drill.rule for drill in system.drills()}
    for rule in (article.id for article in reference_of(system).articles.values()):
        assert drilled_rule(system, [rule]) in ({rule} if rule in drilled else drilled)


def test_a_rule_with_no_drill_leads_to_one_of_its_lesson(monkeypatch):
    system = get_system("chronicles")
    drills = [drill for drill in system.drills() if drill.rule in ("chronicles.roll", "chronicles.forcing")]
    monkeypatch.setattr(type(system), "drills", lambda _system: drills)
    assert drilled_rule(system, ["chronicles.doors"]) == "chronicles.forcing"
    assert drilled_rule(system, ["chronicles.poison"]) == "chronicles.roll"


def test_a_campaign_is_reviewed_and_plays_on_unchanged():
    with campaign("chronicles", dice=[8, 1, 8, 1]) as session:
        say(session, "It begins.", "/npc Crake", "/roll 2", "roll", "/npc Pim", "/roll 2", "roll")
        found = review(session)
        assert [mistake.hint.best.option.id for mistake in found.mistakes] == ["willpower"] * 2
        assert PracticeSession(session.adventure, found.mistakes[0]).prompt.default == "roll"
        say(session, "/npc Moth")
    with campaign("chronicles") as session:
        assert {"crake", "pim", "moth"} <= session.game.state.world.campaign.elements.keys()
