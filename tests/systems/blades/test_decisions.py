"""Moot options, warnings, and what a careful player does."""

from fractions import Fraction

import pytest

from tests.support import play
from tests.systems.blades.support import asked, check, offered

ALARM = "\n\n## Caught\n\n`when alarm == 8`\n\n`end defeat`"
PLAIN = "success: In.\n  - failure: `tick alarm`"
GREAT = f"great: Far in.\n  - {PLAIN}"
PROGRESS = "success: `progress job`\n  - failure: `tick alarm`"
PUSH, UP, DOWN = "push-effect", "trade-for-effect", "trade-for-position"


def trying(roll, entries=PLAIN, *answers, before="", faces=()):
    """The game, waiting at the question that follows a choice and these answers."""
    game = check(f"seed 1\n{before}", f"- Try `{roll}`\n  - {entries}{ALARM}").game
    game.dice.script.extend(faces)
    for answer in ("3", *answers):
        game.answer(answer)
    return game


def moot(game):
    return {offer.id for offer in game.prompt.options if offer.option.moot}


def warnings(game):
    return {offer.id: str(offer.warning) for offer in game.prompt.options if offer.warning}


def warned(game):
    return " ".join(map(str, game.prompt.question.stakes().warnings))


@pytest.mark.parametrize(
    ("roll", "entries", "before", "expected"),
    [
        ("roll prowl", PLAIN, "", {PUSH, DOWN, UP}),
        ("roll prowl, controlled", PLAIN, "", {PUSH, UP}),
        ("roll prowl, limited", PLAIN, "", {PUSH, UP}),
        ("roll prowl, zero", PLAIN, "", set()),
        ("roll prowl", f"limited: Half in.\n  - {GREAT}", "", set()),
        ("roll sway", GREAT, "", {DOWN}),
        # Two dice may show a critical, which would get less.
        ("roll prowl", GREAT, "", set()),
        ("roll prowl", f"critical: Wonderful.\n  - {GREAT}", "", {DOWN}),
        ("roll sway, great", GREAT, "", {PUSH, UP}),
        # A push and a trade reach it together.
        ("roll sway", f"extreme: Far in.\n  - {PLAIN}", "", {DOWN}),
        ("roll prowl", PROGRESS, "", set()),
        ("roll prowl", PROGRESS, "do `tick job 10`", {PUSH, UP}),
        ("roll prowl", f'{PLAIN}\n\n  `if last.effect == "great"` Splendid.', "", set()),
        ("roll prowl", f"{PLAIN}\n  - always: `if last.pushed` You pant.", "", {DOWN, UP}),
        ("roll prowl", "great: Far.\n  - partial, failure: `tick alarm 1`", "", {UP}),
        ("roll prowl, desperate", "limited: Near.\n  - partial, failure: `harm 1`", "", {PUSH, DOWN}),
        ("attack brute", PLAIN, "", set()),
        ("attack brute", PLAIN, "dice 6 1\ndo `attack brute`", {PUSH, UP}),
        ("roll wreck, -1d", PROGRESS, "", {"push-die"}),
        ("roll wreck, -1d", PROGRESS, "do `join moth`", set()),
        ("roll prowl, controlled", PLAIN, "do `join moth`", {PUSH, UP, "ally-setup"}),
    ],
)
def test_an_option_is_moot_only_if_it_changes_nothing_or_costs_nothing(roll, entries, before, expected):
    assert moot(trying(roll, entries, before=before)) == expected


def test_a_push_matters_again_once_effect_has_been_traded_away():
    entries = f"limited: Half in.\n  - {PLAIN}"
    assert PUSH in moot(trying("roll prowl", entries))
    assert PUSH not in moot(trying("roll prowl", entries, DOWN))


def test_a_moot_option_still_works():
    check(f'dice 6 1\nchoose "Try" with {PUSH}\nexpect hero.stress == 2', f"- Try `roll prowl`\n  - {PLAIN}")


def failing(body, *answers, before=""):
    return trying("roll 1", f"failure: {body}", "roll", *answers, before=before, faces=[1])


@pytest.mark.parametrize(
    ("body", "before", "expected"),
    [
        ("`tick job 3`", "do `tick job 10`", {"resist"}),
        ("`tick job 3`", "do `tick job 9`", set()),
        ("`tick job 3, avoidable`", "do `tick job 10`", set()),
        ("`tick job 3, armor`", "do `tick job 10`\ndo `join moth`", {"resist", "armor", "protect"}),
        ("`tick job 3` `if last.resisted` Brave.", "do `tick job 10`", set()),
        ('`complication "Seen"`', "", {"resist"}),
        ('`complication "Seen"` `if last.resisted` Not seen.', "", set()),
        ("`harm 2`", "do `harm 1`\ndo `harm 1`\ndo `join moth`", {"resist", "armor"}),
        ("`reduced effect`", "", {"resist"}),
        ("`lost opportunity`", "", set()),
    ],
)
def test_lessening_a_consequence_is_moot_if_it_comes_to_the_same(body, before, expected):
    game = failing(body, before=before)
    assert moot(game) == expected
    assert game.prompt.question.advised() not in expected


def test_pressing_on_for_nothing_is_moot():
    assert (
        trying("roll 1, controlled, zero", PLAIN, "roll", faces=[4]).prompt.question.foregone() == "withdraw"
    )


@pytest.mark.parametrize(("filled", "ids"), [(4, set()), (5, {"accept"}), (6, {"accept", "resist"})])
def test_a_consequence_says_which_answers_end_the_story(filled, ids):
    shown = warnings(failing("`tick alarm 3`", before=f"do `tick alarm {filled}`"))
    assert shown == dict.fromkeys(ids, "Alarm reaches 8 of 8, which ends the story")


def test_fatal_harm_and_the_chance_of_a_trauma_are_warnings():
    # On three dice, 8 stress is safe only with a 6: 1 - 91/216 is 58%.
    shown = warnings(failing("`harm 4`", before="do `stress 8`"))
    assert shown == {"accept": "it kills you", "resist": "58% chance of a trauma"}
    assert warnings(failing("`harm 2`", before="do `stress 3`")) == {}


@pytest.mark.parametrize(
    ("roll", "entries", "before", "expected"),
    [
        ("roll prowl", PLAIN, "", ""),
        ("roll prowl", PLAIN, "do `tick alarm 6`", "Failure: Alarm reaches 8 of 8, which ends the story."),
        ("roll prowl, controlled", PLAIN, "do `tick alarm 6`", ""),
        ("roll prowl", "failure: `harm 4`", "", "Failure: it may kill you."),
        ("roll prowl, desperate", "failure: `harm`", "do `harm 3`", "On 5 or less, it may kill you."),
        ("roll prowl", "failure: `harm`", "do `harm 3`", ""),
        ("attack wraith, nonlethal", "success: Hit.", "do `harm 3`", "On 5 or less, it may put you down."),
        ("defend wraith", "success: Ducked.", "do `harm 3`", "Unless it is lessened, it may kill you."),
        ("roll prowl", "failure: `stress 3`", "do `stress 6`", "Failure: it may put you down with a trauma."),
        ("roll prowl, limited", f"limited: `harm 4`\n  - {PLAIN}", "", "Success: it may kill you."),
    ],
)
def test_the_stakes_warn_of_what_could_end_the_hero_or_the_story(roll, entries, before, expected):
    assert warned(trying(roll, entries, before=before)) == expected


@pytest.mark.parametrize(
    ("price", "warning"),
    [
        ("`tick alarm 8`", "Alarm reaches 8 of 8, which ends the story"),
        ("`harm 4`", "it may kill you"),
        ("`harm 1`", None),
    ],
)
def test_a_bargain_warns_of_a_grave_price(price, warning):
    assert warnings(trying("roll prowl", f"bargain: {price}\n  - {PLAIN}")).get("bargain") == warning


@pytest.mark.parametrize(("stress", "ids"), [(6, set()), (7, {"push-die", PUSH, "group"})])
def test_whatever_may_spend_the_last_stress_says_so(stress, ids):
    assert set(warnings(trying("roll prowl", before=f"do `join moth`\ndo `stress {stress}`"))) == ids


def test_a_wait_warns_of_a_week_possessed():
    game = check("do `possessed`", "- Sleep `wait 1 week`\n- Nap `wait 1 day`").game
    assert warnings(game) == {"3": "the spirit will leave a trauma"}


@pytest.mark.parametrize(
    ("roll", "entries", "before", "advice"),
    [
        ("roll tinker", PLAIN, "", "roll"),
        ("roll tinker", f"limited: Half.\n  - {GREAT}", "", PUSH),
        ("roll tinker", f"limited: Half.\n  - {GREAT}", "do `stress 3`", "roll"),
        ("roll tinker", PROGRESS, "do `tick job 9`\ndo `stress 2`", PUSH),
        ("roll tinker, controlled, limited", PROGRESS, "", UP),
        ("roll tinker, limited", PROGRESS, "do `join moth`", "ally-setup"),
        ("roll tinker", PROGRESS, "do `tick alarm 6`", DOWN),
        ("roll sway, zero", PLAIN, "", PUSH),
        ("roll sway, zero, desperate", PLAIN, "do `join moth`\ndo `stress 7`", "roll"),
    ],
)
def test_the_advice_weighs_effect_and_buys_no_die_at_zero(roll, entries, before, advice):
    assert trying(roll, entries, before=before).prompt.question.advised() == advice


@pytest.mark.parametrize(
    ("fight", "before", "faces", "reason"),
    [
        ("wraith", "do `harm 1` with armor\ndo `stress 8`", [1, 1, 1], "chance of a trauma|could kill you"),
        ("duelist", "do `harm 3`\ndo `stress 5`", [6, 1, 1], "last stress"),
        ("duelist, zero, desperate, nonlethal", "do `harm 3`", [], "zero effect"),
    ],
)
def test_auto_play_hands_back_before_the_hero_is_lost(fight, before, faces, reason):
    game = asked(f"fight {fight}", before=before)
    game.dice.script.extend(faces)
    told = str(game.answer("auto")[-1].words)
    assert told.startswith("Auto-play hands back")
    assert any(part in told for part in reason.split("|"))
    assert not game.hero.down
    assert "auto" in offered(game)


def test_a_blow_shows_its_chance_to_hurt():
    # Two dice: 4 or better on 27 of 36, and two 6s on 1.
    def chance(fight):
        return asked(f"fight {fight}").prompt.options[0].option.chance()

    assert (chance("brute"), chance("7 guard")) == (Fraction(3, 4), Fraction(1, 36))
    assert str(trying("attack brute").prompt.question.stakes().details[0]) == "75% to hurt: 2 ticks."


def test_an_ally_who_steps_in_against_a_tick_goes_on_to_resist():
    assert failing("`tick job 3`", "protect", before="do `join moth`").prompt.question.foregone() == "resist"
    assert failing("`harm 2`", "protect", before="do `join moth`").prompt.question.foregone() is None


def test_actions_are_up_front_only_where_there_is_a_choice_between_them():
    def up_front(roll):
        options = (offer.option for offer in trying(roll).prompt.options)
        return [option.id for option in options if option.id in roll and not option.minor][1:]

    assert up_front("roll prowl or finesse or wreck") == []
    assert up_front("roll prowl or skirmish or wreck") == ["prowl", "skirmish"]


def test_a_success_of_no_effect_does_not_strand_a_nested_menu():
    nested = """\
        ---
        system: blades
        ---
        ## Door

        Listen `roll 1, fortune`

        - always: Nothing stirs.

          - Barge `roll prowl, zero`
            - success: `end victory, "In"`
            - failure: `end "Out"`
        """
    assert play(nested, 'seed 1\nchoose "Barge" gets success').game.ending.name == "Out"


@pytest.mark.parametrize(
    ("label", "partial"),
    [
        ("`if not tried` `set tried = true`", ""),
        ("`needs not tried` `set tried = true`", ""),
        ("", "`lost opportunity`"),
    ],
)
def test_nor_does_it_strand_a_choice_that_will_not_come_back(label, partial):
    story = f"""\
        ---
        system: blades
        vars: {{tried: false}}
        ---
        ## Door

        - Barge `roll prowl, zero` {label}
          - success: `end victory, "In"`
          - partial: {partial} `end victory, "In"`
          - failure: `end "Out"`
        """
    assert play(story, 'choose "Barge" gets partial').game.ending.name == "Out"
