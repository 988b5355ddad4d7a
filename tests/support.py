"""Plays adventures written inline, for tests."""

import re
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from solo.authoring.walkthrough import Player, run_walkthrough, walkthroughs_of
from solo.engine.game import Game
from solo.rules.procedure import Throw
from solo.story.loader import load, load_text

ROOT = Path(__file__).resolve().parent.parent

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's devices, limits or signals.")


def symlink(link, target):
    """Makes a symbolic link, or skips the test: on Windows few users may."""
    try:
        link.symlink_to(target)
    except OSError:
        if sys.platform != "win32":
            raise
        pytest.skip("This user cannot make symbolic links.")


def limited(**limits):
    """A `preexec_fn` that sets a child's limits, such as `FSIZE=100`."""

    def limit():
        import resource

        for name, most in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))

    return limit


def adventure(markdown):
    return load_text(dedent(markdown)).playable()


def diagnostics(markdown):
    return load_text(dedent(markdown)).diagnostics


def faults(markdown):
    """Each diagnostic as its code and line."""
    return [(found.code, found.place.line) for found in diagnostics(markdown)]


def room(system, *characters, front=""):
    """The Markdown of one scene in which to `do` things. Each character is its YAML."""
    blocks = "".join(f"```character\n{dedent(character).strip()}\n```\n\n" for character in characters)
    return f"---\nsystem: {system}\n{front}\n---\n## Room\n\n- [Next room](#room)\n- Stop `end`\n\n{blocks}"


def bare_game(system):
    """A game of one empty scene, with the system's first ready-made hero."""
    return Game.new(adventure(room(system)), seed=0)


def play(markdown, steps=""):
    """Runs walkthrough steps, and raises if one fails or dice are left over.

    The result has the `game`, the events `shown` by the last `choose` or `do`, and `step` to go on.
    """
    return play_loaded(adventure(markdown), steps)


def play_loaded(loaded, steps):
    player = Player(loaded)
    for step in dedent(steps).split("\n"):
        player.step(step)
    player.finish()
    return player


def failed_walkthroughs(path):
    loaded = load(path).playable()
    verdicts = [run_walkthrough(loaded, walkthrough) for walkthrough in walkthroughs_of(loaded)]
    assert verdicts, f"{path} has no walkthroughs"
    return [f"{v.walkthrough.name}, line {v.line}: {v.message}" for v in verdicts if v.message]


def fenced(page, language, number=0):
    """A block of that language on a page of the manual: by default, the first."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^(`{{3,}}){language}\n(.*?)^\1$", text, re.MULTILINE | re.DOTALL)[number][1]


def throw_by_seed(search_game):
    """Plays on to the next decision, with the dice that a `Game` would throw."""
    while isinstance(search_game.waiting, Throw):
        search_game.step(search_game.seeded_throw())
    return search_game
