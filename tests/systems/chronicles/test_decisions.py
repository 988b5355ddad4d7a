"""What the player is offered and told: moot options, warnings, the chance to hurt, and advice."""

from fractions import Fraction

import pytest

from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN
from tests.systems.chronicles.fighting import BEATEN, ENTRIES, FIRST, GUN, LAST
from tests.systems.chronicles.support import hits, misses, run

PLAIN = "\n  - success: Yes.\n  - failure: No."
MISS = Fraction(7, 10)


def asked(instruction, answers="", dice="", entries=PLAIN, before="", **cast):
    """The question that is open once the choice is taken and these options are answered."""
    steps = f"{before}; seed 1" + f"; do `rig {dice}`" * bool(dice)
    game = run(steps, choices=f"- Try `{instruction}`{entries}", **cast).game
    for answer in ("1", *answers.split()):
        game.answer(answer)
    return game.prompt.question


def in_fight(setup, answers="", dice=FIRST, **cast):
    return asked(f"fight {setup}", f"fight {answers}", dice, ENTRIES, **cast)


def option(question, name):
    return next(option for option in question.options if option.id == name)


def moot(question):
    return {option.id for option in question.options if option.moot}


@pytest.mark.parametrize(
    ("instruction", "entries", "is_moot"),
    [
        ("roll 1", PLAIN, True),
        ("roll 1", "\n  - failure, dramatic: No.", True),
        ("roll 1, force rat", PLAIN, True),
        ("attack rat, -2", PLAIN, True),
        ("roll 1", f"{PLAIN}\n  - dramatic: Worse.", False),
        ("roll 1", f"{PLAIN}\n  - fumble: Worse.", False),
        ("roll 1", "\n  - failure: A {last.outcome}.", False),
        ("roll 1, door rat", PLAIN, False),
        ("roll 1, extended 3", PLAIN, False),
        ("fight rat, quick", ENTRIES, False),
    ],
)
def test_a_dramatic_failure_is_offered_only_where_it_costs_something(instruction, entries, is_moot):
    question = asked(instruction, "roll", misses(8), entries)
    assert bool(option(question, "dramatic").moot) == is_moot


def test_a_dramatic_failure_that_may_kill_says_so():
    question = asked("roll 1", "roll", "2", f"{PLAIN}\n  - dramatic: `damage 7 lethal`")
    assert option(question, "dramatic").warning is MAY_KILL


@pytest.mark.parametrize(
    ("instruction", "answers", "is_moot"),
    [
        ("roll 1, -3", "", False),
        ("roll 1, -4", "", True),
        ("roll 4", "shaken", True),
        ("resist 3", "", False),
        ("resist 2", "", True),
        ("attack rat, -6", "", True),
        ("defend rat", "", False),
        ("defend rat, -1", "", True),
        ("defend rat, -1", "dodge", False),
    ],
)
def test_willpower_is_moot_where_the_same_dice_would_be_thrown(instruction, answers, is_moot):
    question = asked(instruction, answers, hero={"conditions": ["shaken"]})
    assert ("willpower" in moot(question)) == is_moot


@pytest.mark.parametrize(("points", "warns"), [(2, False), (1, True)])
def test_the_last_willpower_is_marked(points, warns):
    spend = option(asked("roll 3", hero={"willpower": points}), "willpower")
    assert spend.spends
    assert bool(spend.warning) == warns


def test_an_exceptional_roll_offers_only_the_benefits_that_could_help():
    assert moot(asked("roll 5, extended 9", "roll", hits(5, 5))) == {"reduce", "faster"}
    assert not moot(asked("roll wits + crafts, extended 9, every 1 hour", "roll", hits(5, 5)))


def test_nothing_is_left_to_decide_about_a_blow_on_a_chance_die():
    # Defense 4 leaves a 10% chance. Eight dice of Dodge against four leave more.
    question = in_fight("rat", dice=LAST, hero={"skills": {"athletics": 2}})
    assert (moot(question), question.foregone()) == ({"willpower", "dodge"}, "defend")


def test_defense_is_worth_saving_only_for_a_blow_that_is_still_to_come():
    assert "no-defense" not in moot(in_fight("rat, mole", "wait", "9 2 1"))
    assert "no-defense" in moot(in_fight("rat, mole", "wait defend", "9 2 1 2"))
    assert "no-defense" in moot(in_fight("rat, mole", "wait", "9 2 1", mole=GUN))


@pytest.mark.parametrize(("rat", "hidden"), [({}, {"hide", "take-cover"}), (GUN, set())])
def test_cover_is_moot_where_nobody_shoots(rat, hidden):
    assert moot(in_fight("rat, cover 2, concealment 1", rat=rat)) == hidden


@pytest.mark.parametrize(
    ("setup", "cast", "chance"),
    [
        ("rat", {}, 1 - MISS**3),
        # One success is a die that shows 8 or 9, or a 10 and then a miss: 27%.
        ("rat", {"rat": {"armor": "kevlar vest"}}, 1 - MISS**3 - 3 * Fraction(27, 100) * MISS**2),
        ("rat", {"rat": {"armor": "kevlar vest"}, "hero": {"weapon": "knife"}}, 1 - MISS**3),
        ("rat, foe cover 2", {"hero": GUN}, 0),
        ("rat, foe cover 1", {"hero": GUN}, 1 - MISS**4),
    ],
)
def test_an_attack_shows_its_chance_to_hurt(setup, cast, chance):
    assert option(in_fight(setup, **cast), "attack").chance() == chance


def test_a_single_blow_tells_its_chance_to_hurt_and_keeps_the_odds_of_its_entries():
    stakes = asked("attack rat", rat={"armor": "kevlar vest"}).stakes()
    assert "26% to hurt" in str(stakes.summary)
    assert stakes.odds.success == 1 - MISS**3


@pytest.mark.parametrize(
    ("instruction", "hero", "warning"),
    [
        ("defend rat", {}, ""),
        ("defend rat", {"bashing": 6}, "It may put you down (30%)."),
        ("defend rat, with knife", {"lethal": 6}, "It may kill you (30%)."),
        ("defend rat, with knife", {"lethal": 5, "kind": "vampire"}, ""),
        ("roll 3, every 1 hour", {"lethal": 7}, "This takes time, and it may kill you."),
        ("roll 3, door rat", {"lethal": 7}, "This takes time, and it may kill you."),
        ("roll 3, every 1 hour", {"lethal": 6}, ""),
        ("roll 5, extended 5, every 2 minutes", {"lethal": 7}, "The odds leave out"),
    ],
)
def test_the_stakes_warn_of_a_real_danger(instruction, hero, warning):
    shown = " ".join(map(str, asked(instruction, hero=hero).stakes().warnings))
    assert shown.startswith(warning) if warning else not shown


@pytest.mark.parametrize(
    ("instruction", "hero", "danger"),
    [
        ("damage 6 lethal", {}, ""),
        ("damage 7 bashing", {}, MAY_PUT_DOWN),
        ("damage 7 lethal", {}, MAY_KILL),
        ("damage 7 lethal, to rat", {}, ""),
        ("damage 7 bashing", {"kind": "vampire"}, ""),
        ("damage 7 lethal", {"kind": "vampire"}, MAY_PUT_DOWN),
        ("poison 6", {}, ""),
        ("poison 4, every turn, doses 2", {}, MAY_KILL),
        ("disease 1", {"lethal": 6}, MAY_KILL),
        ("drug 5", {"lethal": 6}, ""),
        ("exposure 3, for 4 hours", {}, ""),
        ("exposure 3, for 5 hours", {}, MAY_KILL),
        ("wait 6 minutes", {"lethal": 7}, ""),
        ("rest 7 minutes", {"lethal": 7}, MAY_KILL),
    ],
)
def test_an_instruction_warns_of_the_worst_that_it_can_do_and_changes_nothing(instruction, hero, danger):
    game = run("", hero=hero, choices=f"- Try `{instruction}`").game
    assert game.prompt.options[0].warning == danger
    assert game.hero == run("", hero=hero).game.hero


@pytest.mark.parametrize(("hero", "hands_back"), [({}, False), ({"bashing": 4}, True)])
def test_auto_play_hands_back_while_the_hero_can_still_run(hero, hands_back):
    # The first exchange misses both ways. A machete needs one success for the last three boxes.
    hero |= {"willpower": 0, "skills": {"brawl": 1}}
    question = in_fight(
        "rat", "auto", f"{FIRST} 2 2  2" + " 8 8  2" * 9, hero=hero, rat={"weapon": "machete"}
    )
    assert (question is not None) == hands_back
    assert question is None or option(question, "flee")


def test_a_hero_about_to_be_restrained_is_warned():
    guard = {"grapples": True, "items": ["rope"]}
    question = in_fight("rat", "defend struggle", f"{LAST} 8  {misses(4)} {hits(1, 4)}", rat=guard)
    assert "restrained" in str(question.stakes().warnings[0])


def test_the_beaten_down_spend_their_one_willpower_on_dice_or_on_wounding():
    dice = f"{LAST} 8  8 2 2  {hits(2, 7)} {misses(4)}"
    question = in_fight("rat", "defend grapple willpower", dice, front=BEATEN, rat={"weapon": "knife"})
    assert {"damage", "bite", "hold"} & {option.id for option in question.options} == {"hold"}


@pytest.mark.parametrize(
    ("instruction", "entries", "hero", "advice"),
    [
        ("roll 5", PLAIN, {}, "roll"),
        ("roll 5", "\n  - success: → [Room](#room)", {}, "willpower"),
        ("roll 5", PLAIN, {"conditions": ["inspired"]}, "roll"),
        ("roll 5, door rat", PLAIN, {"conditions": ["inspired"]}, "inspired"),
    ],
)
def test_the_advice_saves_for_the_rolls_that_matter(instruction, entries, hero, advice):
    assert asked(instruction, entries=entries, hero=hero).advised() == advice
