"""The system that docs/systems.md lists is installed from outside `solo`, and played everywhere."""

import json
import os
import subprocess
import sys

import pytest

from solo.rules.registry import forget_systems
from tests.support import ROOT, failed_walkthroughs, fenced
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


@pytest.fixture
def story(tmp_path, monkeypatch):
    (tmp_path / "solo_grit.py").write_text(fenced("systems.md", "python"), encoding="utf-8")
    package = tmp_path / "solo_grit-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: solo-grit\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text("[solo.systems]\ngrit = solo_grit:Grit\n")
    (tmp_path / "ledge.md").write_text(ADVENTURE, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    forget_systems()
    yield tmp_path / "ledge.md"
    sys.modules.pop("solo_grit", None)
    forget_systems()


def solo(story, *arguments, typed=""):
    environment = os.environ | {"PYTHONPATH": str(story.parent)}
    command = [sys.executable, "-m", "solo", *map(str, arguments), "--json"]
    done = subprocess.run(
        command, input=typed, cwd=ROOT, env=environment, capture_output=True, text=True, check=True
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
        for answer in ("1", "roll", "grit"):
            await seat.take(answer)
        assert seat.session.game.ending.kind == "victory"
        assert "You land with 1 Grit." in seat.text
