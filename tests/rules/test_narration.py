"""A character's lines, and the sentence that leads a blow."""

from itertools import pairwise

import pytest

from solo.engine.game import Game
from solo.rules.characters import stock_foes, write_character
from solo.rules.combat.lines import MOMENTS
from solo.rules.combat.narration import Narrator, Telling
from solo.rules.events import Die, Event
from solo.rules.procedure import Option, Question
from solo.rules.registry import get_system, system_ids
from solo.story.loader import load
from solo.story.ops import Roll
from solo.words import LANGUAGES, speaking
from tests.support import adventure, diagnostics, room
from tools.adventures import bundled

BRUTE = """
name: Brute
lines:
  attack: ["{name} swings at {foe}.", He charges., He stamps.]
  caída: "{nombre} topples, {hero.name} [sic]."
"""


@pytest.fixture
def narrator(tmp_path):
    path = tmp_path / "narration.yaml"
    path.write_text(
        'miss:\n  any: [["{name} misses {foe}.", "{name} no alcanza a {foe}."]]\n', encoding="utf-8"
    )
    return Narrator(path)


def table_with(*characters, seed=0):
    return Game.new(adventure(room("blades", "name: Wren\nrole: hero", *characters)), seed=seed).table


def test_own_lines_go_round_without_repeating_and_leave_the_dice_alone(narrator):
    table = table_with(BRUTE)
    told = [narrator.line(table, "attack", table.character("brute"), table.hero) for _blow in range(6)]
    assert set(told) == {"Brute swings at Wren.", "He charges.", "He stamps."}
    assert all(first != second for first, second in pairwise(told))
    assert table.state.drawn == 0


def test_the_first_line_varies_with_the_seed(narrator):
    tables = (table_with(BRUTE, seed=seed) for seed in range(20))
    assert (
        len({narrator.line(table, "attack", table.character("brute"), table.hero) for table in tables}) == 3
    )


def test_the_rest_of_a_line_and_a_name_stay_text(narrator):
    table = table_with(BRUTE)
    brute = table.character("brute")
    brute.name = "{foe} \\1"
    assert narrator.line(table, "fall", brute, table.hero) == "{foe} \\1 topples, {hero.name} [sic]."


@pytest.mark.parametrize(
    ("language", "told"), [("en", "Brute misses Wren."), ("es", "Brute no alcanza a Wren.")]
)
def test_one_with_no_line_gets_the_systems_in_the_storys_language(narrator, language, told):
    story = adventure(room("blades", "name: Wren\nrole: hero", BRUTE, front=f"language: {language}"))
    table = Game.new(story).table
    with speaking("es"):
        assert str(narrator.line(table, "miss", table.character("brute"), table.hero, "spear")) == told


@pytest.mark.parametrize(("name", "link"), [("Inés", "e"), ("Hilario", "e"), ("Hierro", "y"), ("Ana", "y")])
def test_spanish_says_e_before_the_sound_of_i(tmp_path, name, link):
    path = tmp_path / "narration.yaml"
    path.write_text('miss:\n  any: [["{name} and {foe}.", "{name} y {foe}."]]\n', encoding="utf-8")
    table = Game.new(
        adventure(room("blades", f"name: {name}\nrole: hero", BRUTE, front="language: es"))
    ).table
    assert Narrator(path).line(table, "miss", table.character("brute"), table.hero) == f"Brute {link} {name}."


def test_lines_stay_out_of_saves_and_travel_in_a_heros_file():
    story = adventure(room("blades", BRUTE))
    assert "lines" not in Game.new(story).checkpoint.snapshot["world"]["cast"]["brute"]
    assert write_character(story.cast["brute"])["lines"]["attack"][1] == "He charges."


@pytest.mark.parametrize(
    ("yaml", "told"),
    [
        ("lines: ask the director", "by moment"),
        ("lines: {atack: Ha.}", "atack"),
        ("lines: {attack: 'Take that, {nmae}.'}", "{nmae}"),
        ("lines:\n  attack:\n    - He roars: ha.", "one piece of text"),
        ("likes: cats", "likes"),
    ],
)
def test_a_mistake_in_lines_is_a_warning_since_the_key_was_once_free_for_notes(yaml, told):
    [found] = diagnostics(room("blades", f"name: Brute\n{yaml}"))
    assert not found.is_error
    assert told in str(found.message)


def test_the_sentence_leads_and_only_the_first_dice_get_a_line():
    def blow():
        yield Event("rule", "He attacks.")
        yield Event("roll", "Three hits.", dice=[Die(10, 1)])
        yield Event("change", "Five damage.")

    telling = Telling(table_with())
    assert list(telling.hold(blow())) == []
    told = [(event.words, event.brief) for event in telling.tell("It lands.", "5 damage", "")]
    assert told == [
        ("It lands.", None),
        ("He attacks.", ""),
        ("Three hits.", "5 damage"),
        ("Five damage.", ""),
    ]


def test_a_question_lets_out_what_the_player_needs_to_answer_it():
    attack, question = Event("rule", "He attacks."), Question("", "Dodge?", [Option("no", "No")], "no")
    assert list(Telling(table_with()).hold(step for step in (attack, question))) == [attack, question]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", system_ids())
def test_every_stock_foe_has_lines_for_every_moment(system, language):
    for foe in stock_foes(get_system(system), language):
        assert set(foe.lines) == set(MOMENTS), foe.id


@pytest.mark.parametrize("path", bundled(), ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_bundled_foe_has_lines_for_every_moment(path):
    story = load(path).playable()
    rolls = [op for scene in story.scenes.values() for op in scene.ops if type(op) is Roll]
    blows = " ".join(op.instruction.source for op in rolls if op.instruction.verb != "roll")
    specs = [
        r.spec for op in rolls if op.instruction.verb != "roll" for r in op.instruction.readings.values()
    ]
    fought = [sheet for sheet in story.cast.values() if any(repr(sheet.id) in repr(spec) for spec in specs)]
    assert bool(fought) == bool(blows)
    # A thing that is only broken, such as a hasp, neither attacks nor flees.
    assert [foe.id for foe in fought if set(foe.lines) not in (set(MOMENTS), {"hurt", "fall"})] == []
