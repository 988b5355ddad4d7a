import re
from itertools import product
from random import Random

import pytest

from solo.engine.game import Game
from solo.rules.registry import get_system
from solo.story.loader import load
from solo.words import LANGUAGES, speaking
from tests.support import diagnostics, failed_walkthroughs, room
from tests.systems.dread.support import ScriptedScene, brute, hero

DREAD = get_system("dread")
DRILLS = {drill.id: drill for drill in DREAD.drills()}
REFERENCES = {
    name: (DREAD.folder / name).read_text(encoding="utf-8") for name in ("reference.md", "reference.es.md")
}
LESSONS = sorted((DREAD.folder / "lessons").glob("*.md"))


@pytest.mark.parametrize("drill", DRILLS)
def test_every_quiz_has_one_answer_and_a_slip_that_differs(drill):
    random = Random(drill)
    for _quiz in range(400):
        quiz = DRILLS[drill].make(random)
        for language in LANGUAGES:
            with speaking(language):
                assert {str(slip.answer) for slip in quiz.slips} - {str(quiz.answer)}
                assert all(map(str, (quiz.question, *quiz.solution, *(slip.cause for slip in quiz.slips))))


def _numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def _hits(target, *faces):
    return sum(face <= target for face in faces)


def _grade(text):
    grades = ["Disastrous failure", "Serious failure", "Marginal failure", "Success", "Outstanding success"]
    return [*grades, "Spectacular success"][_hits(*_numbers(text))]


def _target(text):
    rating, _bruised, injured = _numbers(text)
    change = {"very easy": 2, "easy": 1, "hard": -1, "very hard": -2}[
        re.search(r"difficulty: ([a-z ]+)", text)[1]
    ]
    return max(0, min(9, rating + change - (0 if "Focus" in text else injured)))


def _rerolls(text):
    target, points, *faces = _numbers(text)
    return min(points, 5 - _hits(target, *faces))


def _opposed(text):
    first, second = _numbers(text)[:6], _numbers(text)[6:]
    return re.findall(r"(\w+) \(", text)[(_hits(*first), first[0]) < (_hits(*second), second[0])]


def _wound(text):
    fortitude, _penalty, damage = _numbers(text)
    if damage <= 2 * fortitude:
        return "1 bruised wound" if damage <= fortitude else "1 injured wound"
    count = len(range(2 * fortitude + 1, damage + 1, 5))
    return f"{count} maimed wound" + "s" * (count > 1)


def _overflow(text):
    levels = ["bruised", "injured", "maimed"]
    start = levels.index(re.search(r"comes 1 (\w+)", text)[1])
    free = [level for level, marked in list(zip(levels, _numbers(text), strict=False))[start:] if marked < 3]
    return f"It is marked as {free[0]}" if free else "Death"


def _damage(text):
    times, guard, armor, hits, fewer = _numbers(text)
    return max(0, hits * times - fewer * (1 if "Dodge" in text else guard) - armor)


def _who_lands(text):
    _times, hits, answered = _numbers(text)
    if hits > answered:
        return text.split()[0]
    return re.search(r"(\w+), unarmed", text)[1] if answered > hits and "Block" in text else "Nobody"


def _next_turn(text):
    sides = ["Someone on your side", "One of the foes"]
    return sides[text.startswith(sides[1]) ^ (_numbers(text)[0] < 3)]


def _healing(text):
    untreated, treated = {
        "bruised": ("4 hours of rest", "4 hours of rest"),
        "injured": ("stays as it is", "each day, with no roll"),
        "maimed": ("every 10 minutes", "roll each day"),
    }[re.search(r"1 (\w+)", text)[1]]
    return untreated if "nobody" in text else treated


def test_each_wound_heals_or_worsens_as_the_rulebook_says():
    random = Random(1)
    quizzes = [DRILLS["healing"].make(random) for _quiz in range(100)]
    assert all(_healing(str(quiz.question)) in str(quiz.answer) for quiz in quizzes)
    assert len({str(quiz.question) for quiz in quizzes}) == 6


SOLVERS = {
    "grade": _grade,
    "target": _target,
    "rerolls": _rerolls,
    "opposed": _opposed,
    "extended": lambda text: sum({3: 1, 4: 1, 5: 2}.get(hits, 0) for hits in _numbers(text)),
    "wound": _wound,
    "penalty": lambda text: _numbers(text)[1] + 2 * _numbers(text)[2],
    "overflow": _overflow,
    "fall": lambda text: _numbers(text)[1] * (3 if "concrete" in text else 2 if "bushes" in text else 1),
    "who-lands": _who_lands,
    "damage": _damage,
    "next-turn": _next_turn,
    "ammunition": lambda text: _numbers(text)[0] - sum(_numbers(text)[1:]),
}


@pytest.mark.parametrize("drill", [drill for drill in DRILLS if drill != "healing"])
def test_every_answer_follows_from_the_words_of_its_question(drill):
    random = Random(drill)
    for _quiz in range(300):
        quiz = DRILLS[drill].make(random)
        assert str(quiz.answer) == str(SOLVERS[drill](str(quiz.question))), quiz.question


def test_the_sandbox_builds_rolls_and_exercises_that_play():
    sandbox, scene = DREAD.sandbox(), ScriptedScene()
    scene.player.step("seed 1")
    for ends in product(*((knob.settings[0][0], knob.settings[-1][0]) for knob in sandbox.knobs)):
        spec = sandbox.spec(dict(zip((knob.id for knob in sandbox.knobs), ends, strict=True)))
        assert scene.do(f"roll {spec}").last["outcome"]
    for _label, instruction in sandbox.exercises:
        fresh = ScriptedScene(hero("wounds: {injured: 1}"))
        fresh.player.step("seed 1")
        assert fresh.do(instruction).player.shown


def topics(text):
    return re.findall(r"^## .+ <!-- ([a-z-]+) -->$", text, re.MULTILINE)


def test_both_references_have_the_same_topics_and_rulings():
    english, spanish = REFERENCES.values()
    assert topics(english) == topics(spanish)
    assert topics(english)[-3:] == ["index", "not-played", "credit"]
    assert english.count("**Ruling.**") == spanish.count("**Criterio.**")


def test_every_rule_that_the_code_cites_has_its_topic():
    source = "".join(path.read_text(encoding="utf-8") for path in DREAD.folder.rglob("*.py"))
    cited = set(re.findall(r'"dread\.([a-z-]+)"', source))
    assert "roll" in cited
    assert cited <= set(topics(REFERENCES["reference.md"]))


@pytest.mark.parametrize("name", REFERENCES)
def test_the_references_examples_load(name):
    cast = hero("skills: {medicine: 1}; resources: {contacts: 1, contactos: 1}"), brute(), "name: Pau"
    verbs = "|".join(spelling.replace("_", "-") for verb in DREAD.verbs for spelling in verb.names)
    inline = re.findall(rf"`((?:{verbs}) [^`A-Z…]+)`", REFERENCES[name])
    blocks = re.findall(r"```markdown\n(.*?)```", REFERENCES[name], re.DOTALL)
    sheets = re.findall(r"```yaml\n(.*?)```", REFERENCES[name], re.DOTALL)
    assert len(inline) > 25
    for choices in (*(f"- Try `{instruction}`\n" for instruction in inline), *blocks):
        markdown = room("dread", *cast, *sheets).replace("- Stop", f"{choices}- Stop")
        assert [str(found.message) for found in diagnostics(markdown) if found.severity == "error"] == [], (
            choices
        )


def test_there_are_six_lessons_or_more_each_with_a_spanish_twin():
    english = [path for path in LESSONS if not path.name.endswith(".es.md")]
    assert len(english) >= 6
    assert sorted([*english, *(path.with_suffix(".es.md") for path in english)]) == LESSONS


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.name)
def test_a_lesson_loads_clean_and_passes_its_walkthroughs(path):
    assert load(path).diagnostics == []
    assert failed_walkthroughs(path) == []


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.name)
def test_no_blow_in_a_lesson_can_kill_even_with_the_armor_worn_away(path):
    game = Game.new(load(path).playable())
    for foe in game.table.characters():
        if foe.role == "npc" and not foe.stock:
            past_injury = 5 * foe.wielded.multiplier - 2 * game.hero.attribute("fortitude")
            assert 2 * len(range(0, past_injury, 5)) <= 3
