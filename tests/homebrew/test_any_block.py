"""What holds for any block of homebrew, and what happens past their limits."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.engine.game import Game
from solo.play.characters.homebrew import homebrew_files
from solo.play.characters.transfer import as_yaml, read_heroes
from solo.rules.characters import ready_made_heroes
from solo.rules.registry import get_system
from solo.rules.sheet import copy_sheet
from solo.story.loader import load_text
from tests.gamebooks import write
from tests.systems.playing import random_answers

# For each game, a roll, some clauses that an ability may give, and some costs.
GAMES = {
    "blades": ("prowl", ["+1", "+1d", "+1 effect", "potency"], ["stress 1", "coin -1", "harm 1"]),
    "chronicles": ("wits", ["+2", "8-again", "rote"], ["willpower -1", "vitae -1", "damage 1"]),
    "dread": ("fortitude", ["+1", "-1"], ["self-control -1", "damage 1"]),
    "hitos": ("reflexes, difficulty 15", ["+2", "-2"], ["drama -1", "damage 1"]),
}
WORDS = [
    *("+", "-", "(", ")", ",", " ", "0", "1", "99", "9" * 20, "(hero.gloom)", "(1/0)", "(-hero.gloom * 99)", " if "),
    *("hero.gloom", " > 1", "true", "take rope", "trait gloom -1", "tick tide", "use Gaze", "roll 2", "end", "é", "`"),
    *("any", "attack", "damage", "gloom", "scene", "weapon", "armor", "tool", "[", "]", "{", "}", '"', ": ", "#", "*a"),
]  # fmt: skip
KEYS = [
    "name",
    "about",
    "on",
    "gives",
    "cost",
    "needs",
    "always",
    "per",
    "uses",
    "xp",
    "group",
    "kind",
    "most",
    "rating",
    "damage",
    "armor",
    "system",
]


@st.composite
def blocks(draw):
    """A game, and a sound block for it with a few of its values spoilt."""
    system = draw(st.sampled_from(sorted(GAMES)))
    gives, costs = (st.sampled_from(each) for each in GAMES[system][1:])
    fence = draw(st.sampled_from(["ability", "ability", "gear", "trait"]))
    values = {"name": "Gaze"} | ({"kind": "tool"} if fence == "gear" else {})
    values |= {} if fence == "trait" else {"on": "any", "gives": draw(gives), "cost": draw(costs)}
    for key in draw(st.lists(st.sampled_from([*KEYS, *["gives", "cost", "needs"] * 4]), max_size=2)):
        words = st.lists(st.sampled_from(WORDS) | gives | costs, min_size=1, max_size=3).map("".join)
        kept = values.get(key, "")
        values[key] = draw(st.sampled_from(["", kept, kept.partition(" ")[0] + " "])) + draw(words)
    lines = "".join(f"{key}: {value}\n" for key, value in values.items())
    return system, f"---\nsystem: {system}\n---\n```trait\nname: Gloom\n```\n\n```{fence}\n{lines}```\n"


@settings(max_examples=25)
@given(blocks())
def test_any_block_is_a_fault_at_its_own_lines_or_travels_whole_with_a_hero(block):
    system, text = block
    with TemporaryDirectory() as folder:
        files = homebrew_files(write(Path(folder), {"homebrew/a.md": text}))
        assert all(fault.place.line >= 8 for fault in files.faults())
        hero = copy_sheet(ready_made_heroes(get_system(system), "en")[0])
        for each in files.of(system).all():
            hero.gain(each)
        assert hero.own_traits or "defined twice" in " ".join(map(str, files.faults()))
        write(Path(folder), {"hero.yaml": as_yaml(hero)})
        imported = read_heroes(Path(folder, "hero.yaml"), Path(folder, "elsewhere"))
    # A trait that is read from a sheet gets a capital.
    assert [as_yaml(each).lower() for each in imported.heroes] == [as_yaml(hero).lower()], (
        imported.diagnostics
    )


@settings(max_examples=40)
@given(blocks(), st.integers(0, 99))
def test_any_ability_that_loads_can_be_played(block, seed):
    system, text = block
    gain = "give" if "```gear" in text else "learn"
    scene = f"## Hall\n\n`learn Gloom` `{gain} Gaze`\n\n- Try `roll {GAMES[system][0]}`\n- Again `roll {GAMES[system][0]}`\n"
    if adventure := load_text(f"{text}\n{scene}").adventure:
        game = Game.new(adventure, seed=seed)
        for answer in random_answers(game, Random(seed), 12):
            game.answer(answer)
        assert not game.fault


def traits(*names):
    return "".join(f"```trait\nname: {name}\n```\n" for name in names)


def test_blocks_past_the_limit_are_told_once_wherever_they_stand(tmp_path, monkeypatch):
    for module in ("files", "definitions"):
        monkeypatch.setattr(f"solo.story.homebrew.{module}.MOST_DEFINITIONS", 2)
    text = traits("Ash", "Elm", "Fir", "Oak")
    files = homebrew_files(write(tmp_path, {"homebrew/a.md": text}))
    assert list(files.of("hitos").traits) == ["ash", "elm"]
    hero = read_heroes(tmp_path / "homebrew/a.md", tmp_path)
    for faults in (files.faults(), hero.diagnostics, load_text(f"{text}\n## A\n\n`end`").diagnostics):
        assert [(fault.code, fault.place.line) for fault in faults if fault.is_error] == [("too-large", 8)]


@pytest.mark.parametrize(
    ("line", "told"),
    [("on: " + "any, " * 101, "100 kinds of roll"), ("about: " + "x" * 10_001, "10000 characters")],
    ids=["on", "about"],
)
def test_a_value_past_its_limit_is_a_fault_at_its_line(tmp_path, line, told):
    text = f"---\nsystem: hitos\n---\n```ability\nname: Gaze\n{line}\ngives: +1\n```\n"
    faults = homebrew_files(write(tmp_path, {"homebrew/a.md": text})).faults()
    assert (faults[0].place.line, told in str(faults[0].message)) == (6, True)


def test_a_file_of_heroes_has_a_size(tmp_path, monkeypatch):
    monkeypatch.setattr("solo.play.characters.transfer.MOST_DATA_BYTES", 10)
    imported = read_heroes(write(tmp_path, {"a.yaml": "name: Wren\nsystem: hitos"}) / "a.yaml", tmp_path)
    assert (imported.heroes, "A file of heroes may hold" in str(imported.diagnostics[0])) == ([], True)
