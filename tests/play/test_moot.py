"""A moot option is kept for programs, and spared the player."""

import io
import json

import pytest

from solo.authoring.simulation.policies import POLICIES
from solo.engine.search import SearchGame
from solo.play.session import Session
from solo.saves.folder import saves_folder
from solo.saves.settings import SettingsStore
from tests.dialogue import replies
from tests.saving import run, written

# Three ticks or two, the alarm is full, so resisting buys nothing. Nothing reads the effect either.
YARD = """\
---
system: blades
clocks: {alarm: 2}
---
## The yard

- Creep `rig 1` `roll prowl`
  - success: Unseen.
  - failure: Seen. `tick alarm 3`
- Leave `end`

```character
name: Wren
role: hero
actions: {prowl: 1}
```
"""


@pytest.fixture
def yard(tmp_path):
    return written(tmp_path / "yard.md", YARD)


def by_json(capsys, monkeypatch, yard, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    return [json.loads(line) for line in run(capsys, "play", yard.path, "--json")[1].splitlines()]


def test_a_program_is_still_asked_and_may_take_it(capsys, monkeypatch, yard):
    lines = by_json(capsys, monkeypatch, yard, "1\npush-effect\nroll\nresist\n")
    moot = [{o["id"] for o in line["prompt"]["options"] if o.get("moot")} for line in lines]
    assert moot[1] >= {"push-effect"}
    assert moot[3] == {"resist"}
    assert not any(event["type"] == "error" for line in lines for event in line["events"])
    assert lines[3]["state"]["hero"]["stress"] == 2


def test_a_player_is_not_asked_a_question_that_has_nothing_else(yard, saves):
    with Session.open(yard, saves) as session:
        session.answer("1")
        update = session.answer("roll")
        assert session.prompt.kind == "story"
        assert [entry.text for entry in update.added if entry.type == "answer"] == ["Roll"]
        assert update.added[-1].text == "Alarm: 2 of 2 (+2)."
        session.undo()
        assert session.game.state.world.clocks == {"alarm": 0}


def test_a_game_left_at_such_a_question_goes_on_past_it(yard, saves):
    with Session.open(yard, saves, asks_all=True) as session:
        session.answer("1")
        session.answer("roll")
        assert session.prompt.kind == "rules"
    with Session.open(yard, saves) as session:
        assert session.opening.added[-1].text == "Alarm: 2 of 2 (+2)."
    with Session.open(yard, saves, asks_all=True) as session:
        assert session.prompt.kind == "story"


@pytest.mark.parametrize("policy", POLICIES)
def test_no_simulated_player_takes_it(yard, policy):
    game = SearchGame.new(yard)
    game.step(game.options()[0])
    moot = {option.id for option in game.waiting.options if option.moot}
    assert moot
    assert not moot & {POLICIES[policy](game, seed).answer(game.waiting) for seed in range(60)}


def test_plain_mode_leaves_it_out_and_keeps_the_other_numbers(yard):
    _opening, offered, pushed = replies("play", yard.path, typed=("1", "2"))[:3]
    assert "Push for effect" not in offered
    assert "2. Push for a die" in offered
    assert offered.splitlines()[-1] == pushed.splitlines()[-1]


def test_terse_plain_mode_gives_a_roll_in_two_lines_and_the_rest_on_request(yard):
    SettingsStore(saves_folder()).update(terse=True)
    _opening, offered, more, rolled = replies("play", yard.path, typed=("1", "more", ""))[:4]
    assert offered.splitlines()[-2] == "Prowl, 1 die · risky · standard effect; 50% to succeed"
    assert offered.splitlines()[-1].startswith("Enter rolls;")
    assert "2. Push for a die (2 stress: +1d" in more
    assert "Seen." in rolled
    assert "You chose" not in offered + rolled
