import re
from itertools import product
from random import Random

import pytest

from solo.authoring.standalone import stakes_of
from solo.rules.registry import get_system
from solo.story.loader import load, load_text
from solo.systems.chronicles.armory import ARMOR_NAMES, WEAPON_NAMES
from solo.systems.chronicles.equipment import GEAR_NAMES, SERVICE_NAMES
from solo.words import speaking
from tests.support import bare_game, failed_walkthroughs, room
from tests.systems.chronicles.support import run

SYSTEM = get_system("chronicles")
LESSONS = sorted((SYSTEM.folder / "lessons").glob("*.md"))
REFERENCES = {"en": "reference.md", "es": "reference.es.md"}


def reference(language):
    return (SYSTEM.folder / REFERENCES[language]).read_text(encoding="utf-8")


@pytest.mark.parametrize("drill", SYSTEM.drills(), ids=lambda drill: drill.id)
def test_every_quiz_has_one_answer_and_a_slip_that_differs(drill, topics):
    assert drill.rule.removeprefix("chronicles.") in topics
    for seed in range(300):
        with speaking(("en", "es")[seed % 2]):
            quiz = drill.make(Random(seed))
            assert {str(slip.answer) for slip in quiz.slips} - {str(quiz.answer)}
            assert quiz.solution
            assert "{" not in " ".join(
                map(str, (quiz.question, *quiz.solution, *(s.cause for s in quiz.slips)))
            )


WORKED_BY_HAND = {
    "successes": lambda numbers, text: sum(face >= 8 for face in numbers) - ("10s" in text),
    "again": lambda numbers, text: sum(face >= numbers[0] for face in numbers[1:]),
    "doors": lambda numbers, text: (
        min(numbers) + 2 * ("breaking" in text) + ("Aspiration" in text) + ("Virtue" in text)
    ),
    "opening-doors": lambda numbers, text: 1 + (numbers[0] >= 5),
    "forcing": lambda numbers, text: numbers[0] - numbers[1] + numbers[2],
    "penalty": lambda numbers, text: max(0, 3 - numbers[-1] + sum(numbers[:-1])),
    "defense": lambda numbers, text: min(numbers[:2]) + numbers[2],
    "attack": lambda numbers, text: numbers[0] + numbers[1] - numbers[3] * ("Firearms" not in text),
}


@pytest.mark.parametrize("name", WORKED_BY_HAND)
def test_a_drills_answer_follows_from_its_question(name):
    drill = next(drill for drill in SYSTEM.drills() if drill.id == name)
    for seed in range(200):
        quiz = drill.make(Random(seed))
        text = str(quiz.question)
        answer = re.match(r"\d*", str(quiz.answer))[0]
        assert int(answer or 0) == WORKED_BY_HAND[name]([int(n) for n in re.findall(r"\d+", text)], text)


def test_every_setting_of_the_sandbox_is_a_roll_and_every_exercise_runs():
    sandbox, game = SYSTEM.sandbox(), bare_game("chronicles")
    ends = [[(knob.id, knob.settings[end][0]) for end in (0, -1)] for knob in sandbox.knobs]
    for settings in product(*ends):
        assert sum(stakes_of(game, f"roll {sandbox.spec(dict(settings))}").odds.chances.values()) == 1
    for _label, instruction in sandbox.exercises:
        run(f"seed 1; do `{instruction}`; expect not hero.dead")


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_is_faultless_and_its_walkthroughs_pass(path):
    assert load(path).diagnostics == []
    assert failed_walkthroughs(path) == []


def test_both_references_have_the_same_topics_and_rulings():
    english, spanish = (
        re.findall(r"<!-- (\S+) -->|\*\*(?:Ruling|Criterio)\.\*\*", reference(code)) for code in REFERENCES
    )
    assert english == spanish
    assert [mark for mark in english if mark not in ("authors", "card")][-3:] == [
        "index",
        "not-played",
        "credit",
    ]


def test_every_rule_that_the_source_cites_has_a_topic(topics):
    source = " ".join(path.read_text(encoding="utf-8") for path in SYSTEM.folder.rglob("*.py"))
    assert set(re.findall(r'"chronicles\.([a-z-]+)"', source)) <= topics


@pytest.mark.parametrize(("language", "clerk"), [("en", "Clerk"), ("es", "Conserje")])
def test_the_references_examples_load_and_show_every_instruction(language, clerk):
    text, verbs = reference(language), {verb.names[language == "es"] for verb in SYSTEM.verbs}
    spans = re.findall(r"(?<!`)`([^`\n]+)`", text)
    examples = [s for s in spans if " " in s and s.split()[0] in verbs and not re.search("[A-Z]{4}", s)]
    hero = re.search(r"```character\n(.*?)```", text, re.DOTALL)[1]
    markdown = room("chronicles", hero, f"name: {clerk}", front=f"language: {language}")
    choices = "".join(f"- Try {number} `{example}`\n" for number, example in enumerate(examples))
    found = load_text(markdown.replace("- Stop", f"{choices}- Stop")).diagnostics
    assert [str(fault.message) for fault in found if fault.severity == "error"] == []
    assert len(examples) > 70
    assert verbs <= {span.split()[0] for span in spans}


@pytest.mark.parametrize("language", REFERENCES)
def test_the_reference_lists_every_weapon_armor_item_and_service(language):
    with speaking(language):
        names = [
            str(table.label(name))
            for table in (WEAPON_NAMES, ARMOR_NAMES, GEAR_NAMES, SERVICE_NAMES)
            for name in table
        ]
    text = reference(language)
    assert [name for name in names if name not in text] == []
