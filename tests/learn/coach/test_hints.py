import copy
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from solo.engine.faults import Refusal
from solo.learn.coach import wording
from solo.learn.coach.estimates import Estimate, margin_of
from solo.learn.coach.playouts import Playout, play_out
from solo.learn.coach.position import Position
from solo.learn.coach.ranking import Rating
from solo.rules.procedure import Option
from tests.coaching import CLIMB, HEROES, SHOTS, brawl, chances, hint, played, story


def three_hits_of_five(target):
    p = Fraction(target, 10)
    return sum(comb(5, hits) * p**hits * (1 - p) ** (5 - hits) for hits in (3, 4, 5))


def test_a_push_that_adds_a_quarter_is_advised_with_its_price():
    found = hint(played(CLIMB, "1"))
    assert (found.basis, chances(found)["roll"], chances(found)["push-die"]) == ("exact", 1 / 2, 3 / 4)
    assert str(wording.verdict(found)) == (
        "Push for a die: you succeed 75% of the time, against 50% for “Roll”. It costs 2 stress."
    )


def test_a_push_that_adds_little_is_named_and_not_advised():
    found = hint(played(story("blades", "- Pick it `roll finesse, +1d`\n  - failure: No."), "1"))
    assert (found.best.option.id, found.best.chance, chances(found)["push-die"]) == ("roll", 7 / 8, 15 / 16)
    assert "would make it 94%: too small a gain for its price (2 stress)" in str(wording.verdict(found))


def test_a_push_that_would_bring_a_trauma_is_not_advised():
    found = hint(played(CLIMB.replace("role: hero", "role: hero\nstress: 7"), "1"))
    assert (found.best.option.id, chances(found)["push-die"]) == ("roll", 3 / 4)


def test_once_the_push_is_on_the_hint_is_to_roll():
    found = hint(played(CLIMB, "1", "push-die"))
    assert (found.best.option.id, found.best.chance) == ("roll", 3 / 4)


def test_willpower_adds_three_dice_that_each_succeed_three_times_in_ten():
    found = hint(played(story("chronicles", "- Lift `roll 2`\n  - failure: No. `end`"), "1"))
    assert chances(found) == {"willpower": 1 - Fraction(7, 10) ** 5, "roll": 1 - Fraction(7, 10) ** 2}
    assert str(wording.verdict(found)).endswith("It costs 1 Willpower.")


def test_the_last_drama_is_worth_a_certain_success():
    markdown = story("hitos", "- Lift `roll strength + 0, difficulty 12`\n  - failure: No.").replace(
        "drama: 3", "drama: 1"
    )
    found = hint(
        played(markdown, "1", "roll", dice=[1, 2, 9])
    )  # The middle die fails, and the high one does not.
    assert list(chances(found).items()) == [("invoke", 1), ("accept", 0)]
    assert "last drama" in str(wording.verdict(found))


def test_a_menus_rolls_are_ranked_by_their_odds():
    found = hint(played(SHOTS))
    assert list(chances(found).items()) == [
        ("2", three_hits_of_five(7)),
        ("1", three_hits_of_five(3)),
        ("3", None),
    ]


def test_a_menus_only_roll_is_not_advised_over_what_cannot_be_weighed():
    found = hint(played(CLIMB))
    assert not found.prefers_one
    assert str(wording.verdict(found)) == "Only “Climb” has odds to weigh: it goes your way 50% of the time."


def test_a_menu_with_no_roll_has_no_hint():
    with pytest.raises(Refusal, match="nothing to weigh"):
        hint(played(story("blades", "- Wait `end`")))


def test_a_consequence_gets_the_rules_advice_and_says_so():
    markdown = story("blades", '- Climb `roll prowl`\n  - failure: `harm 3 "Broken leg"`')
    found = hint(played(markdown, "1", "roll", dice=[1]))
    assert (found.basis, found.best.option.id, found.best.chance) == ("advice", "resist", None)
    assert str(wording.verdict(found)).startswith("Resist: what it spares you is worth more than its price.")
    assert "rule of thumb" in str(wording.basis_words(found))


def test_doors_are_played_out_until_they_open_or_the_maneuver_ends():
    markdown = story(
        "chronicles",
        "- Ask `roll 1, door sexton`\n  - failure: No.",
        "name: Sexton\nattributes: {resolve: 1, composure: 1}",
        "willpower: 0",
    )
    # One die, and after a failure chance dice, on which a 10 (success) is as likely as a 1 (the end).
    found = hint(played(markdown, "1"))
    assert found.basis == "estimate"
    assert abs(found.best.chance - (0.3 + 0.7 / 2)) < found.best.margin < 0.04


def test_a_long_actions_estimate_holds_its_exact_odds():
    session = played(story("dread", "- Dig `roll fortitude, extended 3`\n  - failure: No."), "1")
    found = hint(session)
    assert (found.basis, str(found.goal)) == ("estimate", "you finish the work")
    assert abs(found.best.chance - session.prompt.question.stakes().odds.success) < found.best.margin < 0.04


def test_the_margin_is_wilsons():
    assert margin_of(0, 10) == pytest.approx(0.2775, abs=1e-4)
    assert margin_of(50, 100) == pytest.approx(0.0962, abs=1e-4)


def first_turn(markdown, seed):
    """The same first dice, so that the position is the same, and then the seed's."""
    session = played(markdown, "1", seed=seed, dice=[5] * 40)
    session.answer("fight")
    session.game.dice.script.clear()
    return session


@pytest.mark.parametrize("system", HEROES)
@pytest.mark.usefixtures("few_playouts")
def test_a_hint_in_a_fight_changes_nothing_and_knows_no_seed(system):
    one, other = first_turn(brawl(system), 1), first_turn(brawl(system), 2)
    before = copy.deepcopy((one.game.checkpoint, one.game.state.drawn, one.game.hero)), list(one.transcript)
    found = hint(one)
    assert (found.basis, str(found.goal)) == ("estimate", "you win this fight")
    assert all(rating.margin > 0 for rating in found.ratings)
    assert list(map(wording.rating_line, found.ratings)) == list(
        map(wording.rating_line, hint(other).ratings)
    )
    assert ((one.game.checkpoint, one.game.state.drawn, one.game.hero), list(one.transcript)) == before


@pytest.mark.parametrize("system", HEROES)
def test_sharing_the_endings_of_playouts_changes_none(system):
    position, endings = Position.of(first_turn(brawl(system), 1).game), {}
    tries = [(option.id, seed) for option in position.options[:3] for seed in range(3)] * 2
    shared = [play_out(position, *each, endings) for each in tries]
    alone = [play_out(position, *each) for each in tries]
    assert [(p.reached, p.down, p.rounds) for p in shared] == [(p.reached, p.down, p.rounds) for p in alone]
    assert endings


def test_a_first_ranking_tries_the_usual_options_alone():
    found = Estimate(Position.of(first_turn(brawl("blades"), 1).game)).first_ranking()
    assert {rating.option.minor for rating in found.ratings if rating.chance is None} == {True}
    assert 50 < found.playouts <= 60


@pytest.mark.usefixtures("few_playouts")
def test_a_hint_knows_neither_the_dice_that_the_story_has_set_nor_what_follows_the_fight():
    plain = brawl("blades")
    doomed = plain.replace("- Fight", "`rig 1 1 1 1 1 1 1 1 1 1 1 1`\n\n- Fight")
    trapped = plain.replace("Done.", '`harm 4 "A trap"`')
    lines = [
        list(map(wording.rating_line, hint(played(m, "1", "fight")).ratings))
        for m in (plain, doomed, trapped)
    ]
    assert lines[0] == lines[1] == lines[2]


@pytest.mark.usefixtures("few_playouts")
def test_options_that_cannot_be_told_apart_are_too_close_to_call():
    found = hint(played(brawl("blades"), "1", "fight"))  # Two dice in Skirmish, and two in Finesse.
    assert found.too_close
    assert str(wording.verdict(found)).startswith("Too close to call")


@pytest.mark.parametrize("system", HEROES)
@pytest.mark.usefixtures("few_playouts")
def test_following_the_hints_ends_the_fight(system):
    session = played(brawl(system), "1")
    for _answer in range(150):
        if not (session.prompt and session.prompt.question):
            break
        session.answer(hint(session).best.option.id)
    assert session.game.state.world.last["outcome"] in ("won", "lost", "surrendered")


def test_resisting_is_given_its_exact_price_and_comes_before_taking_the_harm():
    markdown = story("blades", '- Duck `harm 2 "Cut"`', hero="stress: 4\narmor: 1")
    found = hint(played(markdown, "1"))
    assert [rating.option.id for rating in found.listed] == ["armor", "resist", "accept"]
    # Prowess has three dice. Stress is 6 less the highest, or -1 on two sixes; 5 more would be a trauma.
    costs = [-1 if dice.count(6) > 1 else 6 - max(dice) for dice in product(range(1, 7), repeat=3)]
    assert costs.count(5) / len(costs) < 0.005
    told = str(wording.verdict(found))
    assert f"{sum(costs) / len(costs):.1f} stress on average, with a <1% chance of a trauma" in told
    assert "level 2 harm (Cut) into level 1 harm (Cut)" in told
    assert "no odds" not in str(wording.basis_words(found))


def test_stress_is_never_advised_for_a_roll_that_clears_stress():
    session = played(story("blades", "- Drink `indulge`", hero="stress: 1"), "1")
    assert hint(session).best.option.id == "roll"
    assert "meant to clear it" in str(wording.verdict(hint(session)))
    session.answer("push-die")
    assert str(wording.verdict(hint(session))).startswith("Drop “Push for a die”")


@pytest.mark.parametrize(
    ("chance", "margin", "shown"),
    [
        ("61/100", 0.045, "61% ±5"),
        ("1", 0.4, "100% [60–100]"),
        ("997/1000", 0.02, ">99% [98–100]"),
        ("0", 0.03, "0% [0–3]"),
    ],
)
def test_a_margin_never_passes_nought_or_a_hundred(chance, margin, shown):
    assert wording.figure(Rating(Option("a", "A"), Fraction(chance), margin)) == shown


def estimated(monkeypatch, session, wins, batches=10):
    """An estimate in which each option wins so many playouts in a hundred, evenly spread, and by default none."""

    def pretend(_position, option, seed, _endings):
        return Playout(seed * 37 % 100 < wins.get(option, 0), False, None)

    monkeypatch.setattr("solo.learn.coach.estimates.play_out", pretend)
    estimate = Estimate(Position.of(session.game))
    return estimate, [estimate.refine() for _batch in range(batches)][-1]


@pytest.mark.parametrize(("wins", "is_clear"), [(86, False), (98, True)])
def test_a_lead_within_the_margins_is_not_clear(monkeypatch, wins, is_clear):
    session = played(brawl("blades"), "1", "fight")
    estimate, found = estimated(monkeypatch, session, {"skirmish": 82, "finesse": wins})
    assert (estimate.is_clearly_better("finesse", "skirmish"), found.too_close) == (is_clear, not is_clear)


def test_a_first_ranking_takes_fewer_playouts_of_a_long_fight(monkeypatch):
    monkeypatch.setattr("solo.learn.coach.estimates.play_out", lambda *_any: Playout(True, False, None, 25))
    assert Estimate(Position.of(played(brawl("blades"), "1").game)).first_ranking().playouts == 300 / 25


def test_hints_that_contradict_each_other_do_not_go_round_for_ever(monkeypatch):
    session, wins = (
        played(brawl("blades"), "1", "fight"),
        {"skirmish": 50, "wreck": 70, "roll": 50, "rethink": 70},
    )
    taken = []
    while "roll" not in taken and len(taken) < 20:
        taken.append(estimated(monkeypatch, session, wins, batches=2)[1].best.option.id)
        session.answer(taken[-1])
    assert taken[:2] == ["wreck", "rethink"]
    assert taken[-1] == "roll"


def test_options_are_listed_by_their_figures_and_one_that_was_barely_tried_has_none(monkeypatch):
    session = played(brawl("blades"), "1", "fight")
    wins = {option.id: 90 + index % 5 for index, option in enumerate(session.prompt.question.options)}
    _estimate, found = estimated(monkeypatch, session, wins)
    shown = [round(100 * rating.chance) for rating in found.listed if wording.figure(rating)]
    assert shown == sorted(shown, reverse=True)
    assert 1 < len(shown) < len(found.listed)
    assert "set aside" in wording.rating_line(found.listed[-1])


def test_of_options_that_tie_the_free_one_is_first_even_if_a_careful_player_would_pay(monkeypatch):
    session = played(story("chronicles", "- Dig `roll 2, extended 5`\n  - failure: No."), "1")
    monkeypatch.setattr("solo.rules.procedure.Question.advised", lambda _question: "willpower")
    _estimate, found = estimated(monkeypatch, session, {"roll": 100, "willpower": 100})
    assert [rating.option.id for rating in found.listed] == ["roll", "willpower"]
    assert "the cheapest comes first" in str(wording.verdict(found))


@pytest.mark.usefixtures("few_playouts")
def test_doing_something_else_names_what():
    rating = hint(played(brawl("blades"), "1", "fight", "wreck")).rating_of("rethink")
    assert str(wording.plan_words(rating)) == "Do something else, then Skirmish"
