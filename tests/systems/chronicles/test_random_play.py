"""Random instructions and fights, with random answers, must keep every invariant."""

from random import Random

import msgspec
import pytest

from solo.engine.commands import perform
from solo.engine.game import Game
from solo.rules.procedure import Question
from solo.systems.chronicles.armory import ARMORS, WEAPONS
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import ATTRIBUTES, SKILLS
from solo.words import speaking
from tests.support import adventure
from tests.systems.chronicles.bench import story

ROLL_CLAUSES = (
    *("+2", "-4", "again 8", "rote", "pressed", "teamwork", "extended 7", "every 2 hours"),
    *("vs rat wits + composure, their willpower", "minus rat resolve, tolerance", 'using "lockpicks"'),
)
BLOW_CLAUSES = (
    *(
        "at head",
        "+3",
        "distance 60",
        "cover 1",
        "concealment 2",
        "prone",
        "surprised",
        "aim 2",
        "burst long",
    ),
    *("thrown", "human shield mole", "piercing 2"),
)
FIGHT_CLAUSES = (
    *("ambushed", "distance 25", "cover 2", "concealment 3", "foe cover 1", "foe concealment 2", "deadly"),
    *('intent "Get out"', 'tilt "Smoke" -2', "human shield mole"),
)
VERBS = (
    *(
        "damage 2 bashing",
        "damage 3 lethal",
        "damage 1 aggravated, to rat",
        "heal 3 lethal",
        "treat",
        "mend 2",
    ),
    *(
        "wait 20 minutes",
        "rest 3 days",
        "wait 500 weeks",
        "session",
        "vice",
        "virtue",
        "willpower -2",
        "vitae +3",
    ),
    *(
        "condition informed",
        "condition steadfast",
        "condition shaken",
        'condition "Sore", -1 physical, for 1 day',
    ),
    *(
        "resolve inspired",
        "tilt stunned",
        "tilt leg wrack, to rat",
        "poison 3, every hour, doses 3",
        "drug 2",
    ),
    *("disease 2, remission 2, damage 1 bashing", "cure disease", "exposure 1", "exposure 0", "join mole"),
    *("exposure 2, for 3 hours", "persuade rat, anew", "persuade rat, against virtue", "impression rat -1"),
    *(
        "impression rat +2",
        "doors rat +2",
        "doors rat -1",
        'smash "lockpicks" 5',
        'repair "lockpicks"',
        "beat 3",
    ),
    *(
        "resist rat presence + intimidation, with composure",
        "attack rat, killing blow",
        "fight 2 thug, quick",
    ),
    *("roll presence + persuasion, door rat", "roll wits + brawl, force rat, leverage 1"),
)
FOES = ("rat", "thug", "2 guard", "gunman", "hound", "hunter", "fledgling")
SAFETY_NET = "\n## Floor\n\n`when hero.down`\n\n`if hero.dead` `end defeat`\n\n`revive` `return`\n"


def random_sheet(random):
    return {
        "attributes": {name: random.randint(1, 5) for name in ATTRIBUTES},
        "skills": {name: random.randint(0, 4) for name in SKILLS},
        "kind": random.choice(["mortal", "mortal", "vampire"]),
        "weapon": random.choice([*WEAPONS, "", "", ""]),
        "off_hand": random.choice(["", "", "", "small shield"]),
        "armor": random.choice([*ARMORS, "", "", ""]),
        "tactics": random.choice(["presses on", "keeps its distance", "flees when hurt"]),
        "grapples": random.random() < 0.3,
        "items": random.sample(["lockpicks", "handcuffs", "flashlight", "knife", "suppressor", "cash"], 2),
    }


def with_clauses(random, head, clauses):
    return ", ".join([head, *random.sample(clauses, random.randint(0, 3))])


def random_instruction(random):
    pool = f"roll {random.choice(list(ATTRIBUTES))} + {random.choice(list(SKILLS))}"
    blow = with_clauses(random, f"{random.choice(['attack', 'defend'])} rat", BLOW_CLAUSES)
    return random.choice([with_clauses(random, pool, ROLL_CLAUSES), blow, *random.sample(VERBS, 3)])


def random_game(seed, choices=""):
    random = Random(seed)
    front = random.choice(["", "rules: [beaten-down]"])
    markdown = story(*(random_sheet(random) for _sheet in range(3)), front=front, choices=choices)
    return Game.new(adventure(markdown + SAFETY_NET), seed=seed), random


def assert_readable(*words):
    for language in ("en", "es"):
        with speaking(language):
            assert not any("{" in str(text) for text in words)


def assert_sound_question(question):
    ids = [option.id for option in question.options]
    assert len(set(ids)) == len(ids)
    assert {question.default, question.advised()} <= set(ids)
    assert_readable(question.words, *(text for o in question.options for text in (o.label, o.detail)))
    assert all(0 <= option.chance() <= 1 for option in question.options if option.chance)
    if question.stakes:
        stakes = question.stakes()
        assert_readable(stakes.summary, *stakes.details)
        assert stakes.odds is None or (
            sum(stakes.odds.chances.values()) == 1 and min(stakes.odds.chances.values()) >= 0
        )
    if question.fight:
        assert_readable(*(row.label for fighter in question.fight().fighters for row in fighter.rows))


def assert_sound_sheets(game):
    for sheet in game.table.characters():
        assert min(sheet.bashing, sheet.lethal, sheet.aggravated) >= 0
        assert sheet.wounds <= sheet.health
        assert 0 <= sheet.willpower <= sheet.full_willpower
        assert 0 <= sheet.vitae <= sheet.full_vitae
        assert 0 <= sheet.beats < 5
        assert sheet.dead == (sheet.aggravated == sheet.health)
        assert sheet.down or not sheet.dead
        assert msgspec.json.decode(msgspec.json.encode(sheet), type=Character) == sheet
    assert_readable(
        *(row.label for section in game.table.system.view(game.table, game.hero) for row in section.rows)
    )


def answer_at_random(game, events, random, topics):
    for _answer in range(3000):
        assert_readable(*(text for event in events for text in (event.words, *event.why)))
        cited = {event.rule for event in events}
        question = game.driver.waiting
        if isinstance(question, Question):
            cited.add(question.rule)
        assert {rule.removeprefix("chronicles.") for rule in cited if rule.startswith("chronicles")} <= topics
        if not isinstance(question, Question):
            assert game.fault is None
            return assert_sound_sheets(game)
        assert_sound_question(question)
        ids = [option.id for option in question.options if option.id not in ("auto", "back")]
        events = game.answer(random.choice(ids) if random.random() < 0.6 else question.advised())
    pytest.fail("The questions never end.")


@pytest.mark.parametrize("seed", range(40))
def test_random_instructions_keep_the_sheets_sound(seed, topics):
    game, random = random_game(seed)
    for _instruction in range(25):
        if not game.ending:
            answer_at_random(game, perform(game, random_instruction(random)), random, topics)


@pytest.mark.parametrize("seed", range(60))
def test_every_random_fight_ends_with_sound_sheets(seed, topics):
    random = Random(-seed)
    fight = with_clauses(
        random, "fight " + ", ".join(random.sample(FOES, random.randint(1, 3))), FIGHT_CLAUSES
    )
    entries = "".join(
        f"\n  - {entry}: Over." for entry in ("won", "lost", "fled", "surrendered")[: 2 + seed % 3]
    )
    game, random = random_game(seed, f"- Fight `{fight}`{entries}")
    if seed % 2:
        perform(game, "join mole")
    answer_at_random(game, game.answer("1"), random, topics)
    assert game.table.world.last["outcome"] in ("won", "lost", "fled", "surrendered")
