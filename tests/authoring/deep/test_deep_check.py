from pathlib import Path
from textwrap import dedent

import pytest

from solo.authoring.deep.budget import DEFAULT_STEPS
from solo.authoring.deep.check import deep_check
from solo.authoring.deep.listener import Listener
from solo.authoring.walkthrough import run_walkthrough, walkthroughs_of
from solo.story.loader import load, load_text
from tests.authoring.deep.epics import Epic
from tests.support import adventure

OUT = "\n\n## Out\n\n`end`\n"


def story(front, scenes, *characters):
    blocks = "".join(f"\n```character\n{character}\n```\n" for character in characters)
    return f"---\n{front}\n---\n{dedent(scenes)}{OUT}{blocks}"


def check(markdown, **budget):
    return deep_check(adventure(markdown), **budget)


def found(markdown):
    """Each finding's code and source line, from a search that must be complete."""
    findings = check(markdown)
    assert findings.complete, [str(doubt) for doubt in findings.unproven]
    return [(fault.code, fault.place.source_line.strip()) for fault in findings.diagnostics]


def way(markdown):
    (walkthrough,) = check(markdown).walkthroughs.values()
    return walkthrough


def choices_in(walkthrough):
    return [step for step in walkthrough.steps if step.startswith("choose")]


TOLL = story(
    "vars: {coin: 2}",
    """
    ## Market
    - Buy a pie `needs coin > 0` `set coin -= 1`
    - Buy a hat `needs coin > 1` `set coin -= 2`
    - [Cross](#bridge)
    ## Bridge
    - [Pay](#out) `needs coin >= 1`
    """,
)


def test_a_stuck_scene_comes_with_the_shortest_way_there():
    assert found(TOLL) == [("stuck", "## Bridge")]
    assert way(TOLL).steps == ['choose "Buy a hat"', 'choose "Cross"', "expect at bridge"]


def test_the_way_there_can_be_pasted_into_the_adventure():
    pasted = adventure(f"{TOLL}\n{way(TOLL).as_markdown()}\n")
    assert [run_walkthrough(pasted, test).passed for test in walkthroughs_of(pasted)] == [True]


def test_a_circle_is_reported_where_play_circles_and_not_where_it_passes_through():
    markdown = story(
        "vars: {key: true}",
        """
        ## Hall
        - [Drop the key](#stairs) `set key = false`
        - [Keep it](#stairs)
        ## Stairs
        - [Down](#cell)
        ## Cell
        - [Pace](#cell)
        - [Unlock](#out) `if key`
        """,
    )
    assert found(markdown) == [("stuck", "## Cell")]


@pytest.mark.parametrize(("last_day", "circles"), [(3, False), (0, True)])
def test_a_clock_wound_back_each_day_is_a_way_on_only_while_the_days_count(last_day, circles):
    scenes = f"""
    ## Street
    `if hours == 2` [Sleep](#bed)

    - [Wait](#street) `tick hours`

    ## Bed
    `untick hours 2` `set day += 1`

    `if day == {last_day}` [Out](#out) `else` [Up](#street)
    """
    never = [
        ("never-true", "`if day == 0` [Out](#out) `else` [Up](#street)"),
        ("unreachable-ending", "`end`"),
    ]
    expected = [("stuck", "## Street"), *never] if circles else []
    assert found(story("vars: {day: 1}\nclocks: {hours: 2}", scenes)) == expected


def test_a_circle_that_needs_two_peoples_doors_together_is_found():
    scenes = """
    ## Hall
    `persuade ana, impression perfect` `persuade bo, impression perfect`

    - Press Ana `roll 3, force ana` `if not ana.persuaded`
      - failure: No.
    - Press Bo `roll 3, force bo` `if not bo.persuaded`
      - failure: No.
    - [Leave](#out) `if ana.persuaded + bo.persuaded > 0`
    - Pace `wait 1 minute`
    """
    assert found(story("system: chronicles", scenes, "name: Ana", "name: Bo")) == [("stuck", "## Hall")]


def test_a_counter_that_only_rises_lets_a_hub_end():
    scenes = "## Hub\n- Work `set coin += 1`\n- [Leave](#out) `needs coin >= 40`"
    assert found(story("vars: {coin: 0}", scenes)) == []


def test_a_counter_past_its_cap_can_still_fall_back():
    scenes = """
        ## Mine
        - Dig `set coin += 5`
        - [Town](#town) `if coin > 0`
        ## Town
        - Spend `if coin > 0` `set coin -= 1`
        - [Leave](#out) `if coin == 0`
        """
    assert found(story("vars: {coin: 0}", scenes)) == []


def test_a_number_that_only_text_reads_is_not_followed():
    scenes = "## Hub\n`if score % 7 == 3` Lucky. {score}\n\n- [Again](#hub) `set score += 3`\n- [Go](#out)"
    findings = check(story("vars: {score: 0}", scenes))
    assert findings.proved
    assert findings.steps < DEFAULT_STEPS / 100


def test_a_number_that_doubles_is_followed_past_its_limit():
    scenes = "## Hub\n{score}\n\n- [Again](#hub) `set score = score * 2 + 1`\n- [Go](#out)"
    markdown = story("vars: {score: 0}", scenes)
    assert [code for code, _line in found(markdown)] == ["too-large"]
    assert len(choices_in(way(markdown))) == 50  # 2⁵⁰ - 1 is the first past 10¹⁵.


@pytest.mark.parametrize(
    ("grown", "is_proved"), [("min(n * 2, 100)", True), ("n * n % 97", True), ("n * 2", False)]
)
def test_a_number_that_may_outgrow_its_limit_is_not_proved(grown, is_proved):
    scenes = f"## Hub\n- Grow `needs k > 60` `set n = {grown}`\n- Count `set k += 1`\n- [Go](#out)"
    assert check(story("vars: {n: 2, k: 0}", scenes), steps=1_000_000).proved == is_proved


def test_remainders_are_followed():
    scenes = "## Hub\n- More `set n += 1`\n- [Odd](#out) `if n % 1000 == 999`"
    assert check(story("vars: {n: 0}", scenes)).proved


def test_a_remainder_that_is_never_met_strands_the_player():
    scenes = "## Hub\n- More `set n += 4`\n- [Odd](#out) `if n % 1000 == 998`"
    assert ("stuck", "## Hub") in found(story("vars: {n: 0}", scenes))


def test_what_rests_on_numbers_too_large_to_follow_is_assumed_and_not_proved():
    scenes = "## Hub\n- Left `set a += 1`\n- Right `set b += 1`\n- [Even](#out) `if a == b`"
    findings = check(story("vars: {a: 0, b: 0}", scenes), steps=1_000_000)
    assert (findings.complete, findings.proved, findings.diagnostics) == (True, False, [])
    assert [doubt.place.source_line for doubt in findings.assumed] == ["## Hub"]


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "cases").iterdir()), ids=lambda path: path.stem
)
def test_what_is_small_is_settled(path):
    findings = deep_check(load(path).playable())
    is_sound = path.name.startswith("sound-")
    assert findings.proved == is_sound
    assert [fault.code for fault in findings.diagnostics] == ([] if is_sound else ["stuck"])


def test_a_fault_is_told_before_the_proof_begins():
    class Log(Listener):
        def progress(self, stage, share):
            heard.append(str(stage))

        def found(self, error):
            heard.append(error.code)

    heard = []
    check(TOLL, listener=Log())
    assert list(dict.fromkeys(heard))[:4] == ["playing games", "visiting each state", "stuck", "proving"]


def test_a_number_that_cannot_be_capped_is_followed_where_once_bounds_it():
    scenes = "## Hub\n- More `once` `set n += 1`\n- [Odd](#out) `if n % 5 == 3`\n- [Go](#out)"
    assert found(story("vars: {n: 0}", scenes)) == [("never-offered", "- [Odd](#out) `if n % 5 == 3`")]


def test_a_search_out_of_budget_says_so_and_warns_of_no_choice():
    scenes = "## Hub\n- Work `set coin += 1`\n- [Leave](#out) `needs coin >= 200`"
    findings = check(story("vars: {coin: 0}", scenes), steps=100)
    assert (findings.complete, findings.diagnostics) == (False, [])
    assert "--budget" in str(findings.unproven[0])


def test_calls_that_pile_up_make_the_search_incomplete():
    findings = check(story("", "## Hub\n- [Again](#hub) `call`\n- [Go](#out)"))
    assert "Calls pile up" in str(findings.unproven[0])


@pytest.mark.parametrize(
    ("scenes", "fault"),
    [
        (
            "## Hall\n- [Visit](#shrine) `call`\n- [Stay there](#shrine)\n- [Go](#out)\n## Shrine\nPray. `return`",
            ("dead-end", "Pray. `return`"),
        ),
        (
            "## Hall\n- Lose `set n = 0`\n- [Share](#out) `set m = 6 / n`",
            ("bad-expression", "- [Share](#out) `set m = 6 / n`"),
        ),
        (
            "## Hall\n- Lose `set n = 0`\n- [On](#spin)\n## Spin\n`if n` → [x](#out) `else` → [x](#spin)",
            ("endless-loop", "## Spin"),
        ),
    ],
    ids=["return", "division", "jumps"],
)
def test_faults_that_only_show_in_play_are_found(scenes, fault):
    assert found(story("vars: {n: 1, m: 0}", scenes)) == [fault]


def test_the_way_there_names_the_hero_who_gets_stuck():
    scenes = '## Gate\n- [Unlock](#out) `if has("key")`'
    markdown = story("", scenes, "name: Ana\nrole: hero\nitems: [key]", "name: Bo\nrole: hero")
    assert way(markdown).steps == ["as bo", "expect at gate"]


def test_a_resisted_tick_is_a_second_result():
    scenes = """
        ## Wall
        - [Climb](#yard) `roll 2`
          - failure: `tick alarm 3` → [x](#yard)
        ## Yard
        - [Leave](#out) `if alarm != 2`
        """
    markdown = story("system: blades\nclocks: {alarm: 6}", scenes)
    assert found(markdown) == [("stuck", "## Yard")]
    (choice,) = choices_in(way(markdown))
    assert "resist" in choice or "armor" in choice


def test_a_lost_opportunity_can_strand_the_player():
    scenes = "## Wall\n- [Climb](#out) `roll 2`\n  - failure: `lost opportunity`"
    assert found(story("system: blades", scenes)) == [("stuck", "## Wall")]


CLERK = "name: Clerk\nattributes: {resolve: 3, composure: 3}"
OFFICE = """
    ## Office
    `persuade clerk, impression good`

    - Charm `roll presence + persuasion, door clerk`
      - failure: No.
    - [Take the file](#out) `if clerk.persuaded`
    """


def test_doors_are_followed_to_a_refusal():
    markdown = story("system: chronicles", OFFICE, CLERK)
    assert found(markdown) == [("stuck", "## Office")]
    assert len(choices_in(way(markdown))) == 1


def test_a_circle_that_only_a_sheet_keeps_open_is_assumed_and_not_proved():
    scenes = """
        ## Street
        - Hunt `roll 3`
          - success: `vitae +2`
          - failure: No.
        - [Fly](#out) `vitae -5`
        """
    findings = check(story("system: chronicles", scenes, VAMPIRE))
    assert (findings.complete, findings.proved, findings.diagnostics) == (True, False, [])
    assert [doubt.place.source_line for doubt in findings.assumed] == ["## Street"]


def test_a_circle_with_rolls_that_no_game_gets_out_of_is_left_open_with_the_way_there():
    scenes = """
        ## Street
        - Show off `once` `vitae -2`
        - Brood `roll 3`
          - failure: No.
        - [Fly](#out) `vitae -3`
        """
    findings = check(story("system: chronicles", scenes, VAMPIRE))
    (doubt,) = findings.unproven
    assert (doubt.place.source_line, findings.diagnostics) == ("## Street", [])
    assert 'choose "Show off"' in str(doubt)


@pytest.mark.parametrize(
    ("system", "roll", "is_proved"),
    [
        ("chronicles", "roll 0", True),  # A chance die succeeds on a 10.
        ("dread", "roll focus", True),
        ("hitos", "roll reflexes + fitness, 12", False),
        ("blades", "roll prowl", False),  # At zero effect, even a 6 gets nothing done.
    ],
)
def test_a_roll_that_is_tried_until_it_succeeds_is_a_way_out_only_if_every_sheet_can(system, roll, is_proved):
    scenes = f"## Wall\n- Climb `{roll}`\n  - success: → [Over](#out)\n  - failure: No."
    findings = check(story(f"system: {system}", scenes))
    assert (findings.complete, findings.proved, findings.diagnostics) == (True, is_proved, [])


def test_a_once_roll_that_can_be_withdrawn_from_strands_the_player():
    scenes = "## Wall\n- [Climb](#out) `once` `roll 2, controlled`\n  - failure: → [x](#out)"
    markdown = story("system: blades", scenes)
    assert found(markdown) == [("stuck", "## Wall")]
    assert "withdraw" in choices_in(way(markdown))[0]


VAMPIRE = "name: Vera\nrole: hero\nkind: vampire\nblood_potency: 1\nvitae: 3"


def test_a_sheet_value_can_strand_the_player():
    scenes = (
        "## Street\n- Show off `vitae -1`\n- [Home](#haven)\n## Haven\n- [Wake](#out) `needs hero.vitae >= 1`"
    )
    markdown = story("system: chronicles", scenes, VAMPIRE)
    assert found(markdown) == [("stuck", "## Haven")]
    assert choices_in(way(markdown)) == ['choose "Show off"'] * 3 + ['choose "Home"']


def test_guards_that_cover_every_value_of_a_sheet_raise_no_alarm():
    scenes = """
        ## Street
        - Show off `vitae -1`
        - [Fed](#out) `if hero.vitae >= 2`
        - [Hungry](#out) `if hero.vitae < 2`
        """
    assert found(story("system: chronicles", scenes, VAMPIRE)) == []


def test_a_cost_that_the_hero_can_always_pay_raises_no_alarm():
    scenes = "## Street\n- [Leap](#roof) `vitae -1`\n## Roof\n- [Vanish](#out) `vitae -2`"
    assert found(story("system: chronicles", scenes, VAMPIRE)) == []


def test_a_roll_that_wounds_could_disable_raises_no_alarm_before_any_wound():
    scenes = """
        ## Shaft
        - [Climb](#top) `roll agility`
          - failure: → [x](#top)
        ## Top
        - Fall `wound maimed`
        - [Go](#out)
        """
    assert found(story("system: dread", scenes)) == []


def test_a_roll_that_wounds_have_disabled_strands_the_player():
    scenes = "## Top\n- Fall `wound injured`\n- [On](#shaft)\n## Shaft\n- [Climb](#out) `roll agility`\n  - failure: No."
    hero = "name: Ines\nrole: hero\nattributes: {agility: 2}"
    assert found(story("system: dread", scenes, hero)) == [("stuck", "## Shaft")]


def test_a_hero_left_down_among_rolls_is_stuck():
    scenes = """
        ## Bar
        - Drink `stress 5`
        - [Go](#out)
        ## Gutter
        `when hero.down`

        - [Get up](#out) `roll prowl`
          - failure: No.
        """
    assert found(story("system: blades", scenes)) == [("stuck", "## Gutter")]


def test_a_choice_that_needs_a_rare_sheet_is_not_called_never_offered():
    scenes = "## Gym\n- Train `xp 1`\n- [Master](#out) `if hero.xp >= 900`\n- [Go](#out)"
    assert found(story("system: blades", scenes)) == []


def test_dice_that_the_story_sets_have_one_outcome():
    scenes = """
        ## Lesson
        `rig 6 6`

        - [Try](#out) `once` `roll 2, fortune`
          - failure: It cannot fail.
        """
    assert found(story("system: blades", scenes)) == []


@pytest.mark.parametrize("system", ["chronicles", "dread"])
def test_a_sound_adventure_of_full_length_is_proved(system):
    epic = load_text(Epic(system).markdown()).playable()
    findings = deep_check(epic)
    assert len(epic.scenes) > 70
    assert findings.proved
