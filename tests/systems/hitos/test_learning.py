import re
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from solo.story.loader import load
from solo.words import speaking
from tests.support import diagnostics, failed_walkthroughs, room
from tests.systems.hitos.support import HITOS, MARTA, topics

LESSONS = sorted((HITOS.folder / "lessons").glob("*.md"))
DRILLS = {drill.id: drill for drill in HITOS.drills()}
REFERENCES = ["reference.md", "reference.es.md"]


def errors(markdown):
    return [str(found.message) for found in diagnostics(markdown) if found.is_error]


def test_every_cited_rule_has_a_section_in_both_languages():
    sources = " ".join(path.read_text(encoding="utf-8") for path in HITOS.folder.glob("*.py"))
    english, spanish = map(topics, REFERENCES)
    assert english == spanish
    assert english[-3:] == ["index", "not-played", "credit"]
    assert set(re.findall(r'"hitos\.([\w-]+)"', sources)) <= set(english)


@pytest.mark.parametrize("name", REFERENCES)
def test_the_references_examples_load(name):
    text = (HITOS.folder / name).read_text(encoding="utf-8")
    (sheet,) = re.findall(r"```character\n(.*?)```", text, re.S)
    examples = re.findall(r"```markdown\n(.*?)```", text, re.S)
    assert len(examples) > 10
    for example in examples:
        scenes = "".join(
            f"## Part {n}\n\n{part}\n\n- Stop `end`\n\n"
            for n, part in enumerate(re.split(r"\n\n(?=\S)", example))
        )
        assert errors(room("hitos", sheet) + scenes) == [], example


@pytest.mark.parametrize("drill", DRILLS)
def test_a_drill_has_one_right_option_and_a_slip(drill):
    random = Random(1)
    for apply_aspect in range(400):
        quiz = DRILLS[drill].make(random)
        with speaking("es" if apply_aspect % 2 else "en"):
            assert {str(slip.answer) for slip in quiz.slips} - {str(quiz.answer)}
            texts = [quiz.question, *quiz.solution, *(slip.cause for slip in quiz.slips)]
            assert all(str(text) and "{" not in str(text) for text in texts)
        assert all(die.mark == "idle" for die in quiz.dice)


WORKED = {
    "which-die": lambda *dice: sorted(dice)[1],
    "aspect-for": lambda *dice: max(face * dice.count(face) for face in dice),
    "aspect-against": lambda *dice: min(-face if dice.count(face) > 1 else face for face in dice),
    "stamina": lambda strength, will: strength + will // 2,
    "defense": lambda reflexes, *skills: reflexes + max(skills) + 5,
    "rest": lambda fresh, old: old + fresh // 2,
    "joint": lambda level, *others: (
        (0, 5, 9, 12, 14)[sum(s >= level / 2 for s in others)] + sum(s > level for s in others)
    ),
}


@pytest.mark.parametrize("drill", WORKED)
def test_a_drills_answer_follows_from_the_numbers_in_its_question(drill):
    random = Random(2)
    for _ in range(200):
        quiz = DRILLS[drill].make(random)
        given = map(int, re.findall(r"\d+", str(quiz.question)))
        assert int(str(quiz.answer).replace("−", "-")) == WORKED[drill](*given)


def total(text, characteristic, skill, *dice):
    penalty = 5 if "incapacitated" in text else 2 if "wounded" in text else 0
    return str(sorted(dice)[1] + characteristic + skill - penalty).replace("-", "−")


def outcome(_text, bonus, difficulty, *dice):
    if dice.count(10) > 1 or dice.count(1) > 1:
        return "Critical" if dice.count(10) > 1 else "Fumble"
    return "Success" if sorted(dice)[1] + bonus >= difficulty else "Failure"


def opposed(_text, *numbers):
    ours, theirs = (
        (side[1:].count(10) > 1, side[0] + sorted(side[1:])[1]) for side in (numbers[:4], numbers[4:])
    )
    return "You win" if ours > theirs else "They win" if ours < theirs else "A tie: both roll again"


def damage(text, *numbers):
    (low, middle, high), (bonus, armor) = sorted(numbers[:3]), numbers[3:]
    column = ["unarmed", "light", "melee", "pistol", "rifle"].index(re.search(r"Weapon: (\w+)", text)[1])
    table = [low, middle, high, low + high, middle + high, low + middle + high]
    return str(table[column + ("invoked" in text)] + bonus - armor)


def state(_text, stamina, marked):
    if marked >= 3 * stamina:
        return "Dying"
    return ["Healthy", "Wounded, −2", "Incapacitated, −5"][(marked - 1) // stamina]


@pytest.mark.parametrize("worked", [total, outcome, opposed, damage, state])
def test_a_drills_answer_follows_from_its_wording(worked):
    random = Random(3)
    for _ in range(200):
        quiz = DRILLS[worked.__name__].make(random)
        text = str(quiz.question)
        assert str(quiz.answer) == worked(text, *map(int, re.findall(r"\d+", text)))


def chance_holding(held, need):
    throws = [[*held, *new] for new in product(range(1, 11), repeat=3 - len(held))]
    good = [
        dice
        for dice in throws
        if dice.count(10) > 1 or (dice.count(1) < 2 and max(face * dice.count(face) for face in dice) >= need)
    ]
    return Fraction(len(good), len(throws))


def held_by(answer, dice):
    kept = re.search(r"keep (.*)", str(answer))
    return [*map(int, kept[1].split(","))] if kept else dice if "Keep" in str(answer) else []


def test_the_best_reroll_drill_agrees_with_counting_every_throw():
    random = Random(4)
    for _ in range(100):
        quiz = DRILLS["best-reroll"].make(random)
        *dice, need = map(int, re.findall(r"\d+", str(quiz.question)))
        best = max(chance_holding(held, need) for count in range(4) for held in combinations(dice, count))
        assert chance_holding(held_by(quiz.answer, dice), need) == best
        for slip in quiz.slips:
            chance = chance_holding(held_by(slip.answer, dice), need)
            assert chance < best
            assert abs(100 * chance - int(re.search(r"(\d+)%", str(slip.cause))[1])) <= 1


def test_every_sandbox_setting_and_exercise_loads():
    sandbox = HITOS.sandbox()
    start = {knob.id: knob.settings[knob.start][0] for knob in sandbox.knobs}
    assert sandbox.spec(start) == "4 + 5, difficulty 15"
    specs = [
        sandbox.spec(start | {knob.id: text}) for knob in sandbox.knobs for text, _label in knob.settings
    ]
    specs.append(sandbox.spec({knob.id: knob.settings[-1][0] for knob in sandbox.knobs}))
    instructions = [*(f"roll {spec}" for spec in specs), *(text for _label, text in sandbox.exercises)]
    choices = "".join(f"- Try {n} `{text}`\n" for n, text in enumerate(instructions))
    assert errors(room("hitos", MARTA).replace("- Stop", f"{choices}- Stop")) == []


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.name)
def test_a_lesson_is_clean_and_passes_its_walkthroughs(path):
    assert load(path).diagnostics == []
    assert failed_walkthroughs(path) == []


def test_each_lesson_has_a_spanish_twin():
    names = {path.name for path in LESSONS}
    stems = {name.split(".")[0] for name in names}
    assert len(stems) >= 6
    assert names == {stem + suffix for stem, suffix in product(stems, (".md", ".es.md"))}
