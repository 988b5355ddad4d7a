import re
from random import Random

import pytest

from solo.authoring.simulation.policies import RandomPolicy
from solo.authoring.standalone import perform_by_default, stakes_of
from solo.engine.search import SearchGame
from solo.rules.registry import get_system
from solo.story.loader import load
from solo.words import LANGUAGES, speaking
from tests.support import bare_game, diagnostics, failed_walkthroughs, room
from tests.systems.blades.support import FOLDER, story, topics

BLADES = get_system("blades")
DRILLS = {drill.id: drill for drill in BLADES.drills()}
LESSONS = sorted((FOLDER / "lessons").glob("*.md"))
REFERENCES = ("reference.md", "reference.es.md")
VERBS = "|".join(name for verb in BLADES.verbs for name in verb.names) + "|tick|avanzar"


def test_every_rule_that_the_source_cites_has_a_section_in_both_languages():
    source = "".join(path.read_text(encoding="utf-8") for path in FOLDER.rglob("*.py"))
    cited = {
        *re.findall(r'"blades\.([\w-]+)"', source),
        *(d.rule.removeprefix("blades.") for d in DRILLS.values()),
    }
    assert topics("reference.md") == topics("reference.es.md")
    assert len(cited) > 10
    assert cited <= set(topics("reference.md"))
    assert topics("reference.md")[-3:] == ["index", "not-played", "credit"]


@pytest.mark.parametrize("reference", REFERENCES)
def test_the_references_examples_load(reference):
    text = (FOLDER / reference).read_text(encoding="utf-8")
    text = re.sub(r"(?s)<!-- homebrew -->.*?\n## ", "", text)  # Its spans are an ability's clauses.
    instructions = re.findall(rf"`((?:{VERBS}) [^`]+)`", text)
    choices = "".join(f"- Do {number} `{instruction}`\n" for number, instruction in enumerate(instructions))
    choices += "".join(re.findall(r"```markdown\n(.*?)```", text, re.DOTALL))
    hero, foe, leader = re.findall(r"```character\n(.*?)```", text, re.DOTALL)
    markdown = story(choices, foe, hero=hero).replace("job: 12", "lock: 4, cerradura: 4, alarma: 4")
    assert len(instructions) > 50
    assert [str(found.message) for found in diagnostics(markdown) if found.is_error] == []
    assert diagnostics(room("blades", leader)) == []


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_every_quiz_has_one_right_answer_and_a_slip(drill):
    answers = set()
    for seed in range(400):
        quiz = drill.make(Random(seed))
        with speaking(LANGUAGES[seed % 2]):
            wrong = {str(slip.answer) for slip in quiz.slips if str(slip.cause)} - {str(quiz.answer)}
            assert wrong, str(quiz.question)
            assert quiz.solution
            assert all(str(line) for line in (quiz.question, *quiz.solution))
        assert all(die.mark == "idle" for die in quiz.dice)
        answers.add(str(quiz.answer))
    assert len(answers) >= 3


def verdict(best, sixes=0):
    return (
        "critical success"
        if sixes > 1
        else "full success"
        if best == 6
        else "partial success"
        if best > 3
        else "bad outcome"
    )


def expected_pool(text, numbers):
    bought = "for a die" in text or "bargain" in text
    pool = numbers[0] - ("level 2" in text) + ("assist" in text) + bought
    return "1 die" if pool == 1 else f"{pool} dice"


def expected_cost(_text, numbers):
    pool, *faces = numbers
    if pool and faces.count(6) > 1:
        return "you clear 1 stress"
    return f"you take {6 - (max(faces) if pool else min(faces))} stress"


def expected_ticks(text, numbers):
    level = next(n for n, name in enumerate(("limited", "standard", "great"), 1) if name in text)
    ticks = (0, 1, 2, 3, 5)[min(4, level - ("injury" in text) + ("push" in text) + (numbers[-2:] == [6, 6]))]
    return "1 tick" if ticks == 1 else f"{ticks} ticks"


def expected_row(_text, numbers):
    free = {1: numbers[0] < 2, 2: numbers[2] < 2, 3: numbers[4] < 1}
    return next((f"level {row} harm" for row in free if row >= numbers[6] and free[row]), "death")


def expected_severity(text, _numbers):
    level = next(n for n, name in enumerate(("controlled", "risky", "desperate"), 1) if name in text)
    level += (1 if "position for effect" in text else -1) - ("armor" in text)
    return f"level {level} harm" if level else "no harm"


def expected_group(text, _numbers):
    throws = [[int(face) for face in re.findall(r"\d", part)] for part in text.split(";")]
    best = verdict(max(map(max, throws)), max(faces.count(6) for faces in throws))
    return f"{best}, and {sum(max(faces) < 4 for faces in throws)} stress"


WORKED_APART = {
    "read-the-dice": lambda _text, n: verdict(max(n[1:]), n[1:].count(6)),
    "zero-dice": lambda _text, n: verdict(min(n)),
    "count-the-pool": expected_pool,
    "progress": expected_ticks,
    "group-action": expected_group,
    "severity": expected_severity,
    "attribute": lambda _text, n: "1 die" if n.count(0) == 3 else f"{4 - n.count(0)} dice",
    "resistance": expected_cost,
    "harm-row": expected_row,
    "trauma": lambda _text, n: "a trauma, and 0 stress" if n[0] >= 7 else f"{n[0] + 2} stress, and no trauma",
    "vice": lambda _text, n: (
        f"{max(0, n[0] - max(n[1:]))} stress left" + ", and you overindulge" * (max(n[1:]) > n[0])
    ),
}


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_each_answer_follows_from_the_question_as_it_is_worded(drill):
    for seed in range(200):
        quiz = drill.make(Random(seed))
        text = str(quiz.question)
        assert str(quiz.answer) == WORKED_APART[drill.id](text, [int(n) for n in re.findall(r"\d", text)]), (
            text
        )


def test_every_setting_of_the_sandbox_is_a_roll_and_every_exercise_plays():
    sandbox, game = BLADES.sandbox(), bare_game("blades")
    start = {knob.id: knob.settings[knob.start][0] for knob in sandbox.knobs}
    assert sandbox.spec(start) == "2, risky, standard"
    for knob in sandbox.knobs:
        for setting, _label in knob.settings:
            assert stakes_of(game, f"roll {sandbox.spec(start | {knob.id: setting})}").odds
    for _label, instruction in sandbox.exercises:
        perform_by_default(game, instruction)
    assert game.fault is None
    assert game.hero.harm


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_is_faultless_and_never_ends_in_defeat_whatever_the_learner_does(path):
    loaded = load(path)
    assert list(loaded.diagnostics) == []
    assert failed_walkthroughs(path) == []
    lesson = loaded.playable()
    for seed in range(150):
        game = SearchGame.new(lesson, seed=seed)
        game.play(RandomPolicy(game, seed), choices=40)
        assert game.state.ending.kind != "defeat"


@pytest.mark.parametrize(
    "path", [path for path in LESSONS if ".es" not in path.name], ids=lambda path: path.stem
)
def test_a_lessons_twin_has_the_same_structure(path):
    def skeleton(source):
        text = source.read_text(encoding="utf-8")
        return re.findall(
            r"^ *(?:##|-|>)|(?<=`)(?:rig [\d ]+|roll [^`]+|harm|fight|end \w+)", text, re.MULTILINE
        )

    assert skeleton(path) == skeleton(path.with_suffix(".es.md"))
