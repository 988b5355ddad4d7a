"""The system that docs/systems.md lists is installed from outside `solo`, and played everywhere."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from solo.rules import registry
from solo.rules.creation import random_sheet
from solo.rules.registry import get_system
from tests.support import ROOT, adventure, failed_walkthroughs, fenced, play
from tests.systems import contract
from tests.tui.pilots import playing

ADVENTURE = """---
title: The Ledge
system: grit
---
## The ledge

- [Jump](#the-roof) `roll -1`
  - failure: You cling on.
- Climb down `end defeat`

## The roof

You land with {hero.grit} Grit. `end victory`

```character
name: Pia
role: hero
nerve: 4
```

```test Grit turns a miss
dice 4
choose "Jump" with grit
expect text "with 1 Grit"
```
"""


BRAWL = """---
system: full_grit
---
## The yard

- Jump `roll`
  - failure: You cling on.
- Fight `fight 2 goon`
  - won: They are down.
  - lost: `revive`
- Climb down `end`

```character
name: Pia
role: hero
nerve: 5
```

```character
name: Goon
nerve: 1
```
"""


def install(folder, monkeypatch, source, entry_point):
    (folder / "solo_grit.py").write_text(source, encoding="utf-8")
    package = folder / "solo_grit-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text(
        "Metadata-Version: 2.1\nName: solo-grit\nVersion: 1.0\n", encoding="utf-8"
    )
    (package / "entry_points.txt").write_text(f"[solo.systems]\n{entry_point}\n", encoding="utf-8")
    (folder / "ledge.md").write_text(ADVENTURE, encoding="utf-8")
    monkeypatch.syspath_prepend(folder)
    forget_systems()
    yield folder / "ledge.md"
    sys.modules.pop("solo_grit", None)
    forget_systems()


def forget_systems():
    registry._entry_points.cache_clear()
    get_system.cache_clear()


@pytest.fixture
def story(tmp_path, monkeypatch):
    yield from install(tmp_path, monkeypatch, fenced("systems.md", "python"), "grit = solo_grit:Grit")


@pytest.fixture
def full_story(tmp_path, monkeypatch):
    source = fenced("systems.md", "python") + fenced("systems.md", "python", 1)
    yield from install(tmp_path, monkeypatch, source, "full_grit = solo_grit:FullGrit")


def solo(story, *arguments, typed=""):
    environment = os.environ | {"PYTHONPATH": str(story.parent)}
    command = [sys.executable, "-m", "solo", *map(str, arguments), "--json"]
    done = subprocess.run(
        command, input=typed, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    return json.loads(done.stdout.strip().split("\n")[-1] if typed else done.stdout)


def test_its_walkthrough_passes(story):
    assert failed_walkthroughs(story) == []


def test_the_authors_tools_know_it(story):
    checked = solo(story, "check", story, "--deep", "--strict")
    assert (checked["diagnostics"], checked["complete"]) == ([], True)
    assert solo(story, "odds", "grit", "+1")["outcomes"]["success"]["exact"] == "2/3"
    assert solo(story, "simulate", story, "--runs", 20, "--jobs", 1)["unvisited"] == []


def test_its_game_is_saved_in_the_middle_of_a_roll(story):
    assert solo(story, "play", story, "--dice", 6, typed="1\nroll\n")["prompt"]["default"] == "accept"
    resumed = solo(story, "play", story, typed="grit\n")
    assert (resumed["ending"]["kind"], resumed["state"]["hero"]["grit"]) == ("victory", 1)


async def test_it_is_played_on_screen(story):
    async with playing(story, (140, 45), dice=[4]) as seat:
        assert "50%" in seat.line_with("Jump")
        assert "4" in seat.line_with("Nerve")
        for answer in ("1", "grit"):
            await seat.take(answer)
        assert seat.session.game.ending.kind == "victory"
        assert "You land with 1 Grit." in seat.text


def test_its_fight_goes_blow_by_blow(full_story):
    # Pia hits on 5 or less and the goon on 1, and three hits put anyone down.
    fought = play(BRAWL, "dice 5 2  6 1  5 6  5\ndo `fight goon`")
    hits = [str(event.words) for event in fought.shown if event.type == "change"]
    assert hits == ["Pia hits Goon.", "Goon hits Pia.", "Pia hits Goon.", "Pia hits Goon."]
    assert fought.game.state.world.last["outcome"] == "won"


@pytest.mark.parametrize("check", contract.CHECKS, ids=lambda check: check.__name__)
def test_with_its_fights_it_keeps_the_contract(full_story, check):
    for seed in range(4):
        check(adventure(BRAWL), seed)


def test_it_has_creation_and_a_drill(full_story):
    grit = get_system("full_grit")
    made = random_sheet(grit.create(), Random(1))
    assert (made.nerve, made.grit) in [(4, 1), (3, 2)]
    quiz = grit.drills()[0].make(Random(1))
    assert f"With Nerve {quiz.answer}," in quiz.question


def test_a_system_written_for_version_1_can_still_read_the_answerer(story):
    assert play(ADVENTURE).game.table.answerer is None
