"""Seeded random play, with random answers."""

from pathlib import Path
from random import Random

import pytest

from solo.engine.game import Game
from solo.rules.registry import get_system
from solo.rules.sheet import TACTICS, copy_sheet
from solo.systems import dread
from solo.systems.dread.weapons import WEAPONS
from solo.words import LANGUAGES, speaking
from tests.support import adventure, room
from tests.systems.dread.support import sheet

DREAD = get_system("dread")
REFERENCE = (Path(dread.__file__).parent / "reference.md").read_text(encoding="utf-8")
INSTRUCTIONS = [
    *("roll agility + brawl, hard", "roll senses, vs brute", "roll focus, extended 3, every 20 minutes"),
    *("roll fortitude, vs pau agility, extended 2", "damage 4", "damage 11, on pau", "wound bruised 2"),
    *(
        "wound maimed",
        "heal injured",
        "heal maimed, on pau",
        "treat",
        "treat pau",
        "rest 9 hours",
        "wait 15 minutes",
    ),
    *("rest 500 weeks", "fall 2, cushioned", "fire small", "shock domestic, on brute", "explosion", "stand"),
    *(
        "suffocate 3, breath",
        "self-control -2",
        "self-control +1",
        "weapon pistol",
        "armor common",
        "reload",
        "xp",
    ),
    *(
        "attack brute",
        "attack thug, knockout, pulled",
        "attack goon, point blank, dangerous",
        "attack goon, thrown",
    ),
    *("defend brute", "defend gunman, cover", "defend goon, aimed, unaware", "session"),
]
CLAUSES = ["at a distance", "cover", "dug in", "to subdue", "to capture", "first blood"]


def sample_character(random, name, role):
    extra = [
        f"weapon: {random.choice(list(WEAPONS))}",
        f"armor: {random.choice((0, 0, 3, 20))}",
        f"tactics: {random.choice(list(TACTICS))}",
        f"relentless: {random.random() < 0.3}",
        f"self_control: {random.choice((0, 5, 5))}",
        f"skills: {{brawl: {random.randint(0, 2)}, shooting: {random.randint(0, 2)}}}",
    ]
    ratings = {trait: random.randint(1, 9) for trait in ("fortitude", "agility", "senses", "focus")}
    return sheet(name, "; ".join(extra), role, **ratings)


def new_game(random, choices):
    cast = [("Ines", "hero"), ("Pau", "ally"), ("Rut", "ally"), ("Brute", "npc"), ("Goon", "npc")]
    front = f"rules: [{random.choice(('', '', 'gore', 'gore-foes'))}]"
    markdown = room("dread", *(sample_character(random, *who) for who in cast), front=front)
    joins = " ".join(f"`join {ally}`" for ally in ("pau", "rut")[: random.randint(0, 2)])
    markdown = markdown.replace("- [Next room](#room)\n", f"Dark. {joins}\n\n{choices}")
    return Game.new(adventure(markdown), seed=random.randrange(10**6))


def check_sheets(game):
    for character in game.table.characters():
        assert all(
            0 <= count <= character.boxes
            for count in (character.bruised, character.injured, character.maimed)
        )
        assert 0 <= character.ammo <= character.wielded.shots
        assert 0 <= character.armor <= character.full_armor
        assert 0 <= character.self_control <= character.full_self_control
        assert character.down or not character.dead
        assert copy_sheet(character) == character


def words_of(question):
    """Everything that a screen would show, checked on the way."""
    ids = [option.id for option in question.options]
    assert len(set(ids)) == len(ids)
    assert {question.default, question.advised()} <= set(ids)
    assert all(0 <= option.chance() <= 1 for option in question.options if option.chance)
    words = [question.words, *(text for option in question.options for text in (option.label, option.detail))]
    if question.stakes:
        stakes = question.stakes()
        assert stakes.odds is None or sum(stakes.odds.chances.values()) == 1
        words += [stakes.summary, *stakes.details]
    if question.fight:
        words += [row.label for fighter in question.fight().fighters for row in fighter.rows]
    return words


def answer_until_the_story(game, random, first):
    events, words, rules = game.answer(first), [], set()
    while game.prompt and game.prompt.kind == "rules":
        question = game.driver.waiting
        words += words_of(question)
        rules.add(question.rule)
        rare = ("back", "auto", "surrender", "flee") if random.random() < 0.9 else ("back",)
        events = events + game.answer(random.choice([o.id for o in question.options if o.id not in rare]))
    assert game.fault is None
    words += [text for event in events for text in (event.words, *event.why)]
    words += [row.label for section in DREAD.view(game.table, game.hero) for row in section.rows]
    for language in LANGUAGES:
        with speaking(language):
            assert not any("{" in str(text) for text in words)
    for rule in rules.union(event.rule for event in events) - {""}:
        assert f"<!-- {rule.removeprefix('dread.')} -->" in REFERENCE
    check_sheets(game)
    return events


@pytest.mark.parametrize("seed", range(6))
def test_random_instructions_keep_every_sheet_valid(seed):
    random = Random(seed)
    for _game in range(6):
        game = new_game(random, "".join(f"- Do {n} `{text}`\n" for n, text in enumerate(INSTRUCTIONS)))
        for _step in range(25):
            if game.ending:
                break
            answer_until_the_story(
                game, random, random.choice([o.id for o in game.prompt.options[:-1] if o.enabled])
            )


def random_fight(random):
    foes = random.sample(["brute", "goon", "2 thug", "gunman", "shambler"], random.randint(1, 3))
    clauses = [
        *random.sample(CLAUSES, random.randint(0, 3)),
        *random.choice(([], [], ["ambush"], ["ambushed"])),
    ]
    entries = "".join(f"  - {name}: Over.\n" for name in ("won", "lost", "fled", "surrendered"))
    return new_game(random, f"- Go `fight {', '.join(foes + clauses)}`\n{entries}")


@pytest.mark.parametrize("seed", range(10))
def test_random_fights_all_end_with_valid_sheets(seed):
    random = Random(seed)
    for _fight in range(25):
        game = random_fight(random)
        answer_until_the_story(game, random, "1")
        assert game.state.world.last["outcome"] in ("won", "lost", "fled", "surrendered")


def test_a_fight_resumes_at_any_question():
    random = Random(1)
    for _fight in range(15):
        game = random_fight(random)
        game.answer("1")
        while game.prompt and game.prompt.kind == "rules":
            resumed = Game.resume(game.adventure, game.checkpoint)
            assert [option.id for option in resumed.prompt.options] == [
                option.id for option in game.prompt.options
            ]
            assert resumed.state.world.cast == game.state.world.cast
            game.answer(game.driver.waiting.advised())


def test_narrating_changes_nothing_that_happens():
    def played(seed, narrating):
        game = random_fight(Random(seed))
        game.table.narrating = narrating
        game.answer("1")
        while game.prompt and game.prompt.kind == "rules":
            game.answer(game.driver.waiting.advised())
        return game.state.world

    for seed in range(25):
        assert played(seed, True) == played(seed, False)
