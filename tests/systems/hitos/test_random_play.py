"""Random instructions and random answers, held to what must always be true."""

from copy import deepcopy
from random import Random

import msgspec
import pytest

from solo.engine.game import Game
from solo.rules.sheet import copy_sheet
from solo.words import LANGUAGES, speaking
from tests.support import adventure, room
from tests.systems.hitos.support import HITOS, JUMP, LOOTER, MARTA, MEDIC, OGRE, topics

INSTRUCTIONS = [
    JUMP,
    f'{JUMP}, hard, against "Rain", together',
    f'{JUMP}, aspects "Wiry" "A rope", vs looter will + combat',
    f"{JUMP}, extended 3, every 3 days",
    "roll 4 + 5, for, vs 9, extended 2",
    "roll 2, against",
    "attack looter, unaware",
    "attack ogre, weapon tank gun",
    "attack doc",
    "attack marta",
    "defend thug",
    "defend looter, nonlethal",
    "damage 2",
    "damage 7",
    "damage 5, doc",
    "heal 6",
    "rest 4 hours",
    "rest 9 days",
    "wait 3 weeks",
    "session",
    "complication",
    "invoke",
    'invoke "Stubborn"',
    "drama -2",
    'aspect "Fog"',
    "join doc",
    "join pal",
    "leave doc",
]
FIGHTS = [
    "fight 3 thug, ambushed",
    'fight looter, gunman, at range, against "Dark"',
    'fight rats, dog, guard, ambush, aspects "Crates"',
    "fight brute, caught unaware, nonlethal, cover, foe cover",
    "fight doc, ogre, unaware",
    "fight marta",
]
PAL = "name: Pal\nrole: ally\nskills: {combat: 5, fitness: 5}\nweapon: light\ntactics: keeps its distance"
RULES = {f"hitos.{topic}" for topic in topics("reference.md")} | {""}


def story(hero):
    choices = "".join(f"- Do {n} `{text}`\n" for n, text in enumerate(INSTRUCTIONS))
    entries = "  - won: Won.\n  - fled: Fled.\n  - surrendered: Gave up.\n  - lost: Lost.\n"
    choices += "".join(f"- Fight {n} `{text}`\n{entries}" for n, text in enumerate(FIGHTS))
    markdown = room("hitos", hero, LOOTER, OGRE, MEDIC, PAL).replace("- Stop `end`\n", choices)
    return adventure(
        f"{markdown}## Down\n\n`when hero.down and not hero.dead`\n\n`revive` `heal 9` `return`\n"
    )


def render(*things):
    """Puts every piece of words into both languages."""
    for code in LANGUAGES:
        with speaking(code):
            assert not any("{" in str(thing) for thing in things)


def check_stakes(stakes):
    render(stakes.summary, *stakes.details)
    assert stakes.odds is None or sum(stakes.odds.chances.values()) == 1


def check_question(question):
    offered = [option.id for option in question.options]
    assert len(set(offered)) == len(offered)
    assert {question.default, question.advised()} <= set(offered)
    assert question.rule in RULES
    render(question.words, *(text for option in question.options for text in (option.label, option.detail)))
    assert all(0 <= option.chance() <= 1 for option in question.options if option.chance)
    if question.stakes:
        check_stakes(question.stakes())
    if question.fight:
        render(
            *(
                text
                for fighter in question.fight().fighters
                for row in fighter.rows
                for text in (row.label, row.note)
            )
        )


def check_sheet(table, sheet):
    assert 0 <= sheet.consolidated <= sheet.damage <= sheet.resistance
    assert sheet.down == (sheet.state == "dying")
    assert sheet.down or not (sheet.dead or sheet.stable)
    assert not sheet.unstable
    assert sheet.drama >= 0
    assert len(set(sheet.exhausted)) == len(sheet.exhausted)
    assert copy_sheet(sheet) == sheet
    if sheet is table.hero:
        render(
            *(
                text
                for section in HITOS.view(table, sheet)
                for row in section.rows
                for text in (row.label, row.note)
            )
        )


@pytest.mark.parametrize(
    "hero", [MARTA, MARTA.replace("pistol", "melee") + "armor: 4\nmedic: true"], ids=["pistol", "armored"]
)
def test_random_play_keeps_every_invariant(hero):
    played = story(hero)
    for seed in range(25):
        game, random, choices = Game.new(played, seed=seed), Random(seed), 0
        while (prompt := game.prompt) and choices < 40:
            if prompt.kind == "rules":
                check_question(prompt.question)
            else:
                choices += 1
                for sheet in game.table.world.cast.values():
                    check_sheet(game.table, sheet)
            for event in game.answer(
                random.choice([option.id for option in prompt.options if option.enabled])
            ):
                assert event.rule in RULES
                assert event.type != "roll" or (event.why and any(die.mark == "counts" for die in event.dice))
                render(event.words, *event.why)
        assert game.fault is None


def test_narrating_changes_nothing():
    played = story(MARTA)

    def final_cast(seed, narrating):
        game, random = Game.new(played, seed=seed), Random(seed)
        for _ in range(150):
            game.table.narrating = narrating
            if game.prompt:
                game.answer(
                    random.choice(
                        [
                            option.id
                            for option in game.prompt.options
                            if option.enabled and option.id != "back"
                        ]
                    )
                )
        return msgspec.to_builtins(game.table.world.cast)

    for seed in range(8):
        assert final_cast(seed, True) == final_cast(seed, False)


@pytest.mark.parametrize("place", range(len(FIGHTS) - 1))
def test_a_fight_resumes_at_any_question_and_goes_on_alike(place):
    played = story(MARTA.replace("strength: 4", "strength: 12"))
    game, random, questions = Game.new(played, seed=place), Random(place), 0
    for instruction in ("join doc", "join pal"):
        game.answer(str(2 + INSTRUCTIONS.index(instruction)))
    game.answer(str(2 + len(INSTRUCTIONS) + place))
    game.answer("fight")
    while game.prompt and game.prompt.kind == "rules":
        resumed = Game.resume(played, deepcopy(game.checkpoint))
        offered = [option.id for option in game.prompt.options]
        assert [option.id for option in resumed.prompt.options] == offered
        answer = random.choice([it for it in offered if it not in ("auto", "surrender", "flee")])
        told = [[str(event.words) for event in one.answer(answer)] for one in (game, resumed)]
        assert told[0] == told[1]
        assert resumed.state.world == game.state.world
        questions += 1
    assert questions > 2
