from copy import deepcopy
from random import Random

import pytest

from solo.engine.driver import Driver
from solo.engine.game import Game
from solo.engine.menus import Offer
from solo.engine.setup import new_state
from solo.rules.sheet import copy_sheet
from solo.words import LANGUAGES, speaking
from tests.support import adventure
from tests.systems.blades.support import offered, story, topics

INSTRUCTIONS = (
    *(
        "harm 1",
        'harm "Fright", resolve, avoidable',
        "harm 2, on moth",
        "stress 3",
        "stress -2",
        "stress 4, on pike",
    ),
    *(
        "worse position",
        "reduced effect",
        'complication "Seen"',
        "progress job",
        "loadout",
        "indulge",
        "recover 3",
    ),
    *(
        "train",
        "downtime over",
        "possessed",
        "exorcised",
        "rest 4 days",
        "join moth",
        "join pike",
        "join crows",
    ),
    *(
        "roll 0, controlled, zero",
        "roll survey, setup",
        "roll prowl or sway, group",
        "roll 2, group, extreme",
    ),
    *("roll tinker, fortune", "attack guard, group", "attack thug, intent rout", "defend brute"),
    *(
        "fight 2 thug, marksman, cover",
        "fight gang, ambush, intent spar",
        "fight wraith, with attune, nonlethal",
    ),
)
STORY = adventure(
    story(
        "".join(f"- Do {number} `{instruction}`\n" for number, instruction in enumerate(INSTRUCTIONS))
        + "- Work `roll tinker or prowl`\n  - bargain: Pay. `tick alarm` `harm`\n  - success: `progress job`\n"
        "  - partial: `reduced effect` `tick alarm`\n  - failure: `harm` `lost opportunity`\n"
        "- Brawl `fight brute, guard, at range, foe cover`\n  - fled: Fled.\n  - surrendered: Gave up.\n"
        "\n## Rescue\n\n`when hero.down and not hero.dead and not hero.retired`\n\n`revive` `return`\n"
    ).replace("- Stop `end`", "- Stop `needs job == 12` `end`")
)
CITABLE = {"", *(f"blades.{topic}" for topic in topics("reference.md"))}


def everything_shown(game):
    prompt, rows = game.prompt, []
    for event in game.events:
        yield from (event.words, *event.why)
    for sheet in game.table.characters():
        rows += [row for section in game.table.system.view(game.table, sheet) for row in section.rows]
    if question := prompt and prompt.question:
        yield question.words
        for option in question.options:
            yield option.label
            yield f"{option.detail} {option.chance and option.chance()}"
        stakes = question.stakes and question.stakes()
        if stakes:
            assert stakes.odds is None or sum(stakes.odds.chances.values()) == 1
            yield from (stakes.summary, *stakes.details)
        if question.fight:
            rows += [row for fighter in question.fight().fighters for row in fighter.rows]
    yield from (f"{row.label} {getattr(row, 'note', '')}" for row in rows)


def assert_sound(sheet):
    assert 0 <= sheet.stress <= 8
    assert len(set(sheet.traumas)) == len(sheet.traumas) <= 4
    assert sheet.harm_at(1) <= 2
    assert sheet.harm_at(2) <= 2
    assert sheet.harm_at(3) <= 1
    assert 0 <= sheet.armor_left <= sheet.armor
    assert 0 <= sheet.healing <= 3
    assert 0 <= sheet.ticks <= sheet.clock
    assert sheet.down or not (sheet.dead or sheet.retired)
    assert copy_sheet(sheet) == sheet


@pytest.mark.parametrize("seed", range(25))
def test_random_play_keeps_sheets_sound_and_everything_renders(seed):
    random, game = Random(seed), Game.new(STORY, seed=seed)
    for _step in range(150):
        assert game.fault is None
        with speaking(random.choice(LANGUAGES)):
            assert all(str(words).strip() and "{" not in str(words) for words in everything_shown(game))
        assert {event.rule for event in game.events} <= CITABLE
        if not (prompt := game.prompt):
            break
        options = [option.id for option in prompt.options if option.enabled]
        if prompt.question:
            assert len(set(options)) == len(options)
            assert {prompt.default, prompt.question.advised()} <= set(options)
            assert prompt.question.rule in CITABLE
        else:
            for sheet in game.table.characters():
                assert_sound(sheet)
        game.answer(random.choice(options))


@pytest.mark.parametrize("seed", range(5))
def test_a_game_resumes_at_any_question(seed):
    random, game = Random(seed), Game.new(STORY, seed=seed)
    for _step in range(60):
        if not game.prompt:
            break
        resumed = Game.resume(STORY, deepcopy(game.checkpoint))
        assert resumed.state.world == game.state.world
        assert offered(resumed) == offered(game)
        game.answer(random.choice([option.id for option in game.prompt.options if option.enabled]))


def driven(seed, narrating, answer):
    random, driver = Random(seed), Driver(STORY, new_state(STORY, None, seed, None), narrating=narrating)
    driver.begin()
    for _choice in range(30):
        if not driver.waiting:
            break
        driver.choose(random.choice(driver.waiting.enabled))
        for _question in range(3000):
            if driver.waiting is None or isinstance(driver.waiting, Offer):
                break
            driver.reply(answer(random, driver.waiting))
        else:
            pytest.fail("A choice never came to an end.")
    assert driver.fault is None
    return driver.state


@pytest.mark.parametrize(
    "answer",
    [
        lambda random, q: random.choice(q.options).id,
        lambda _random, q: q.advised(),
        lambda _random, q: q.default,
    ],
    ids=["random", "advised", "default"],
)
def test_every_way_of_answering_ends_and_narration_changes_nothing(answer):
    for seed in range(40):
        assert driven(seed, True, answer) == driven(seed, False, answer)
