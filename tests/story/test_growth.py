"""Four times the size takes about four times the work, counted in calls so that no clock is read."""

import cProfile
import pstats

import pytest

from solo.engine.game import Game
from solo.story.loader import load
from tests.support import adventure

VARS = "---\nvars: {n: 0}\n---\n## A\n\n"


def each(line, count):
    return "".join(line.replace("@", str(number)) for number in range(count))


SHAPES = {
    "elifs": lambda count: f"{VARS}`if n` Yes.\n\n" + each("`elif n == @` No.\n\n", count),
    "quoted elifs": lambda count: f"{VARS}> `if n` Yes.\n\n" + each("> `elif n == @` No.\n\n", count),
    "items that nothing gives": lambda count: VARS + each('`give "item@"` {has("iten@")}\n\n', count),
    "unknown variables": lambda count: (
        "---\nvars:\n" + each("  name@: 0\n", count) + "---\n## A\n\n" + each("{mame@}\n\n", count)
    ),
    "files in another case": lambda count: VARS + each("- [Go](PART@.md)\n", count),
    "wikilinks": lambda count: VARS + each("- [[part@!]]\n- [[#Part: @?]]\n", count) + "\n[[Gone]]\n",
    "comments and highlights": lambda count: VARS + each("==a== %%@%% <a name=@></a>\n", count),
    "footnotes": lambda count: (
        VARS + each("A[^@][^all]\n\n[^@]: B\n\n", count) + "[^all]: " + "*a* b " * count
    ),
    "tables": lambda count: VARS + each("| a |\n| - |\n| @ |\n\n[Guard]: @\n\n", count),
}


def calls_to_load(folder, shape, count):
    folder.mkdir()
    (folder / "adventure.md").write_text(f"{shape(count)}\n- Stop `end`\n", encoding="utf-8")
    for number in range(count):
        (folder / f"part{number}.md").write_text(f"## Part {number}\n\n`end`\n", encoding="utf-8")
    load(folder)
    with cProfile.Profile() as profile:
        load(folder)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("shape", SHAPES)
def test_loading_grows_in_proportion(tmp_path, shape):
    small, large = (calls_to_load(tmp_path / str(count), SHAPES[shape], count) for count in (70, 280))
    assert large < 5 * small


def test_a_loop_of_long_scenes_is_stopped_early_and_shown_briefly():
    game = Game.new(adventure(VARS + "Again.\n\n" * 1000 + "`if n == 0` [Round](#a)\n\n`end`"))
    assert game.fault.code == "endless-loop"
    assert 500 <= game.state.visits["a"] < 600
    assert [event.type for event in game.events[199:]] == ["text", "error"]
