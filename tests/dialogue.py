"""Runs `solo` on typed lines, and holds the adventures that plain mode, the journal and heroes are tested on."""

import os
import re
import subprocess
import sys
from textwrap import dedent

from click.testing import CliRunner

from solo.cli.root import _root
from solo.words import set_language
from tests.support import ROOT

NOT_PLAIN = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2500-\u25ff]")
"""Control codes, box drawing, blocks and shapes."""

HEIST = """\
---
title: The Heist
system: blades
vars: {coin: 2}
clocks: {alarm: 4}
---
## The hall

A *single* lantern burns.

- Cross the floor `roll prowl`
  - success: Not a board creaks. → [On](#the-vault)
  - failure: A bell rings. `tick alarm`
- [Walk round](#the-vault)
- `if coin > 5` Bribe the guard `end`

## The vault

The door stands open.

- Take the ruby `give "ruby"` `xp 7` `end victory, "Rich"`
- Go home `end defeat, "Poor"`

```character
name: Wren
role: hero
actions: {prowl: 2}
```
"""


def story(folder, markdown=HEIST, name="story.md"):
    path = folder / name
    path.write_text(dedent(markdown), encoding="utf-8")
    return path


def solo(*arguments, typed=(), language="en"):
    """In this process. The result has `exit_code`, `stdout` and `stderr`."""
    set_language(language)
    lines = "".join(f"{line}\n" for line in typed)
    result = CliRunner().invoke(_root(), list(map(str, arguments)), input=lines, catch_exceptions=False)
    set_language("en")
    return result


def replies(*arguments, typed=(), language="en"):
    """What is printed first, and then in reply to each line."""
    result = solo(*arguments, typed=typed, language=language)
    assert result.exit_code == 0, result.output
    return re.split(r"^> .*\n", result.stdout, flags=re.MULTILINE)


def real_solo(*arguments, typed=(), **environment):
    return subprocess.run(
        [sys.executable, "-m", "solo", *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | environment,
        timeout=120,
        check=False,
    )
