"""Adventures and players for the tests of saves, sessions and `solo play`."""

import ctypes
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from solo.cli import main
from solo.engine.checkpoints import snapshot_of
from solo.saves.migrations import VERSION
from solo.story.loader import load
from tests.support import ROOT

MILL = """\
---
title: The Mill
system: blades
vars: {sacks: 0}
clocks: {dawn: 4}
---

Flour, and a long night.

## The yard

The wheel turns *slowly*.

- Carry a sack `set sacks += 1`

  That makes {sacks}.
- Climb the wheel `roll prowl`
  - success: You reach the loft.
  - partial: A paddle catches you. `harm "Bruised"`
  - failure: You fall in. `tick dawn`
- [Go down](#the-cellar)
- Go home `end victory, "Home"`

## The cellar

It smells of mice.

- [Go up](#the-yard)
- Eat the cheese `end defeat, "Poisoned"`

```character
name: Wren
role: hero
actions: {prowl: 2}
```

```character
name: Odile
role: hero
actions: {prowl: 1}
```
"""

_ARENA = """\
---
title: The Arena
system: {system}
vars: {{laps: 0}}
---

## The sand

Lap {{laps}}: {{pick("dust", "heat", "noise")}}.

- Run a lap `set laps += 1` → [Again](#the-sand)
- Leap the pit `{roll}`
  - success: Over.
  - failure: Short.
- Face the thug `fight thug`
  - won: The crowd roars.
  - lost: The crowd groans.
  - fled: The crowd laughs.
- Sleep `rest 8 hours`
- Bow out `needs laps >= 3` `end victory`
"""
ROLLS = {
    "blades": "roll prowl",
    "chronicles": "roll dexterity + athletics",
    "dread": "roll agility",
    "hitos": "roll reflexes + combat",
}


def arena(system):
    return _ARENA.format(system=system, roll=ROLLS[system])


def written(path, markdown):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(markdown, encoding="utf-8")
    return load(path).playable()


def choose(session, label):
    (option,) = (option for option in session.prompt.options if label in str(option.label))
    return session.answer(option.id)


def carry(session, sacks):
    for _sack in range(sacks):
        choose(session, "Carry a sack")


def sacks(session):
    return session.game.state.variables["sacks"]


def labels(session):
    return [str(option.label) for option in session.prompt.options]


def texts(entries):
    return [entry.text for entry in entries]


def said(update):
    return " ".join(texts(update.entries))


def enabled(session):
    return [option.id for option in session.prompt.options if option.enabled] if session.prompt else []


def standing(session):
    """All that a player could tell of where a game is."""
    prompt = session.prompt and (session.prompt.kind, labels(session), enabled(session))
    snapshot = snapshot_of(session.game.state)
    if session.game.ending:
        snapshot |= {"frame": session.game.scene, "stack": []}
    return prompt, snapshot, list(session.transcript), session.can_undo


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file() and path.suffix != ".lock")
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def unchecked(data):
    """A file's bytes without its checksum, as for an edit by hand."""
    return re.sub(rb',"checksum":"\w+"', b"", data)


def from_the_future(data):
    """A file's bytes, stamped with the next format's version."""
    return data.replace(b'"version":%d' % VERSION, b'"version":%d' % (VERSION + 1), 1)


def run(capsys, *arguments):
    """`solo` in this process: its exit status, output and errors."""
    try:
        main([str(argument) for argument in arguments])
    except SystemExit as exit:
        captured = capsys.readouterr()
        return int(exit.code or 0), captured.out, captured.err
    raise AssertionError("solo did not exit")


def bound_by_permissions():
    """For a child process: root gives up its right to ignore a file's mode."""
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


class JsonPlayer:
    """A real `solo play --json`."""

    def __init__(self, adventure, saves, *flags, **popen):
        command = [sys.executable, "-m", "solo", "play", str(adventure), "--json", "--saves", str(saves)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([*command, *flags], cwd=ROOT, encoding="utf-8", **pipes, **popen)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.__exit__(*exception)

    def read(self):
        return json.loads(self.process.stdout.readline())

    def send(self, typed):
        self.process.stdin.write(f"{typed}\n")
        self.process.stdin.flush()

    def answer(self, typed):
        self.send(typed)
        return self.read()

    def finish(self):
        """Its exit status and errors."""
        _output, errors = self.process.communicate(timeout=60)
        return self.process.returncode, errors
