"""Hunger, Mask and Dirge, and the kit's procedures for a vampire's night."""

import pytest

from solo.story.loader import load_text
from tests.campaigns import campaign, say
from tests.support import ROOT, play
from tests.systems.chronicles.fighting import FIRST, fight
from tests.systems.chronicles.support import hits, misses, run

HUNGER = "rules: [hunger]"
LINKS = "- [Dusk](kit:dusk)\n- [Hunt](kit:hunt)\n- [Dawn](kit:dawn)"
BITE = f"{FIRST} {hits(1, 3)} {hits(3, 4)} {misses(4)}", "grapple, bite, surrender"
CHARMED = f'choose "Hunt"; dice {hits(1, 4)}; choose "Charm"'


def vampire(vitae=5, **more):
    return {"kind": "vampire", "vitae": vitae, **more}


def night(steps, vitae=5, **more):
    return run(f"seed 1; {steps}", hero=vampire(vitae, **more), front=HUNGER, choices=LINKS)


@pytest.mark.parametrize(
    ("time", "left"), [("rest 7 hours", 5), ("rest 8 hours", 4), ("rest 3 days", 2), ("wait 1 week", 5)]
)
def test_each_waking_costs_a_vitae(time, left):
    run(
        f"do `{time}`; expect hero.vitae == {left} and rat.vitae == 5",
        hero=vampire(),
        rat=vampire(),
        front=HUNGER,
    )


def test_without_the_rule_neither_waking_nor_a_bite_moves_any_blood():
    run("do `rest 3 days`; expect hero.vitae == 5", hero=vampire())
    fight("rat", *BITE, "rat.lethal == 3 and hero.vitae == 5", hero=vampire())


def test_an_empty_vampire_withers_until_they_drink():
    starved = f'do `rest 8 hours`; expect hero.lethal == 1 and condition("empty veins"); dice {misses(2)}'
    fed = 'do `vitae +1`; expect not condition("empty veins") and hero.beats == 1'
    run(f"{starved}; do `roll presence + persuasion`; {fed}", hero=vampire(0), front=HUNGER)


def test_hunger_ends_in_torpor_and_never_in_final_death():
    steps = "do `rest 10 weeks`; expect hero.down and hero.lethal == 7 and hero.aggravated == 0"
    run(steps, hero=vampire(2, bashing=3), front=HUNGER)


def test_mending_an_aggravated_wound_also_pays_for_the_waking():
    run(
        "do `mend`; expect hero.aggravated == 1 and hero.vitae == 5",
        hero=vampire(5, aggravated=1),
        front=HUNGER,
    )
    run(
        "do `mend`; expect hero.aggravated == 0 and hero.vitae == 0",
        hero=vampire(6, aggravated=1),
        front=HUNGER,
    )


@pytest.mark.parametrize(
    ("rat", "claim"),
    [
        ({}, "hero.vitae == 8"),
        ({"armor": "leather"}, "hero.vitae == 6"),
        (vampire(2), "hero.vitae == 7 and rat.vitae == 0"),
    ],
)
def test_a_bite_gains_what_it_draws(rat, claim):
    dice = BITE[0].replace(hits(1, 3), hits(1, 4), 1) if "armor" in rat else BITE[0]
    fight("rat", dice, BITE[1], claim, hero=vampire(), rat=rat, front=HUNGER)


def test_feeding_stops_when_the_hero_is_full():
    run("do `feed rat 5`; expect hero.vitae == 10 and rat.lethal == 2", hero=vampire(8))
    run("do `feed rat 5`; expect hero.vitae == 0 and rat.wounds == 0")


def test_a_mask_gives_a_point_once_a_scene_and_a_dirge_all_twice_a_session():
    mask = 'do `mask`; do `mask`; expect hero.willpower == 1; choose "Next room"; do `mask`; expect hero.willpower == 2'
    dirge = "do `dirge`; expect hero.willpower == 5; do `willpower -5`"
    run(
        f"{mask}; {dirge}; {dirge}; do `dirge`; expect hero.willpower == 0; do `session`; {dirge}",
        hero=vampire(willpower=0),
    )


def test_vice_and_virtue_serve_a_vampire_only_under_the_rule():
    hero = vampire(willpower=0, mask="Flirt", dirge="Witness")
    run('do `vice`; do `virtue`; expect hero.willpower == 0 and hero.mask == "Flirt"', hero=hero)
    steps = "do `vice`; expect hero.willpower == 1; do `virtue`; expect hero.willpower == 5"
    run(steps, hero=hero, front="rules: [mask-and-dirge]")
    run("do `mask`; do `dirge`; expect hero.willpower == 0", hero={"willpower": 0})


@pytest.mark.parametrize(
    ("take", "claim"),
    [
        ('choose "A mouthful"', "hero.vitae == 3 and kit_notice == 0"),
        (f'dice {hits(1, 3)}; choose "3 Vitae"', "hero.vitae == 5 and kit_notice == 0"),
        (f'dice {misses(3)}; choose "3 Vitae"', "hero.vitae == 7 and kit_notice == 2"),
        (f'dice {hits(1, 2)}; choose "5 Vitae"', "hero.vitae == 7 and kit_notice == 1"),
        (f'dice {misses(2)}; choose "5 Vitae"; choose "Walk"', 'hero.vitae == 9 and condition("guilty")'),
        ('choose "All of it"; choose "Walk"', "hero.vitae == 9 and kit_notice == 3"),
        ('choose "None"', "hero.vitae == 2"),
    ],
)
def test_a_hungry_hunter_decides_how_much_to_take(take, claim):
    night(f"{CHARMED}; {take}; expect {claim}; expect at room", 2)


def test_notice_hinders_the_hunt_and_may_bring_a_caller():
    hunt = f'choose "Hunt"; dice {misses(2)}; choose "Charm"; choose "Go without"'
    night(f'do `set kit_notice = 5`; {hunt}; dice 4; choose "Dusk"; expect choice "new haven"')
    night(
        'do `set kit_notice = 5`; dice 5; choose "Dusk"; expect choice "Go hunting"; expect kit_notice == 4'
    )


def test_a_long_hunt_means_racing_the_sun():
    failed = 'choose "Charm" gets failure'
    steps = f'choose "Hunt"; {failed}; {failed}; {failed}; expect no choice "Go home"; dice 2; choose "Race"'
    night(
        f'{steps}; expect hero.aggravated == 1; choose "Sleep"; expect hero.vitae == 4 and elapsed == 24 * 60'
    )


def test_in_free_play_torpor_ends_at_a_later_dusk():
    with campaign("chronicles", hero="Ilse") as session:
        say(session, "/rest 5 weeks")
        say(session, next(option.id for option in session.prompt.options if option.id != "back"))
        assert session.game.hero.down
        say(session, "/dusk")
        hero = session.game.hero
        assert (hero.down, hero.vitae, hero.lethal) == (False, 1, 6)


def test_the_sessions_questions_know_of_the_mask_and_the_dirge():
    with campaign("chronicles", hero="Ilse") as session:
        say(session, "/willpower -3", "/session")
        [dirge] = [option.id for option in session.prompt.options if "Dirge (Witness)" in str(option.label)]
        say(session, dirge)
        assert session.game.hero.willpower == 4


def test_the_example_vampire_loses_humanity_as_her_page_says():
    example = (ROOT / "docs/examples/vampire.md").read_text(encoding="utf-8")
    blocks = "".join(
        f"```{block}```\n\n"
        for block in example.split("```")[1::2]
        if not block.startswith(("sh", "markdown"))
    )
    markdown = f"---\nsystem: chronicles\n---\n## Room\n\n- Stop `end`\n\n{blocks}"
    assert load_text(markdown).diagnostics == []
    steps = f"do `condition guilty`\ndice {misses(3)}\ndo `roll humanity, -4`\ndo `use Feel nothing`"
    play(markdown, f'{steps}\nexpect hero.humanity == 6 and not condition("guilty") and hero.beats == 1')
