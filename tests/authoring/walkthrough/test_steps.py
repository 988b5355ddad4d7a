from textwrap import dedent

import pytest

from solo.authoring.walkthrough import read_walkthroughs, run_walkthrough, walkthroughs_of
from solo.story.loader import load
from solo.words import speaking
from tests.support import adventure, symlink

VAULT = """\
---
system: blades
vars: {coin: 2, fin: false}
clocks: {alarm: 4}
---
## Gate

Fog sits on the “water”.

- Slip past `roll prowl`
  - success: → [on](#vault)
  - partial: A bolt. `harm "Cut"`
  - failure: `tick alarm`
- Go `set coin += 1`
- Go home `end defeat, "Cold feet"`
- [Bribe](#vault) `needs coin > 5, "Too poor"`

## Vault

`end victory`

## Dinner with friends

`harm "Burn"`

- Leave `end`

```character
name: Wren
role: hero
actions: {prowl: 2}
```

```character
name: Moth
role: hero
```
"""


def run(steps):
    story = adventure(f"{VAULT}\n```test It\n{dedent(steps).strip()}\n```\n")
    return run_walkthrough(story, walkthroughs_of(story)[0])


@pytest.mark.parametrize(
    "steps",
    [
        'dice 4 2  5\nchoose "Slip" with resist\nexpect hero.harm1 == 1',
        "dados 4 2  5\nelegir «slip» con resistir\nesperar héroe.harm1 == 1\nesperar en gate",
        'elegir "Slip" saca éxito\nesperar fin victoria\nesperar no opción "Go"',
        'como moth\nempezar vault\nesperar héroe.nombre == "Moth"\nesperar terminada',
        "CHOOSE “slip PAST” GETS Success\nExpect Ended Victory\nEXPECT AT #Vault",
        'expect text "on the "water"."\nesperar texto “Fog   sits”\nexpect no text "bolt"',
        '# A label that is the whole text wins.\nchoose "Go"\nexpect coin == 3',
        'choose 3\nexpect ended defeat, "Cold feet"',
        "do `set fin = true`\nexpect fin\nexpect fin == true",
        "hacer `roll prowl` saca fallo\nexpect not last.succeeded",
        'seed 7\nchoose "Slip"\nexpect last.outcome != ""',
        "start Dinner with friends\nexpect hero.harm2 == 1",
        "start dinner-with-friends with resist\ndice 6\nexpect hero.harm1 == 1",
        'dice 6 1\nchoose "Slip" with back\nexpect at gate\nchoose "Slip"\nexpect ended victory',
        'expect choice "Slip"\nexpect no choice "Bribe"',
    ],
)
def test_steps_that_hold_pass(steps):
    assert str(run(steps).message) == "None"


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("chose 'Go'", "“chose” is not a step. Did you mean “choose”?"),
        ("choose Go", 'Write: choose "TEXT"'),
        ("dice 4 x", "Write: dice 4 2 1"),
        ("dice 0", "Write: dice 4 2 1"),
        ("seed many", "Write: seed 7"),
        ("do set coin = 1", "Write: do `INSTRUCTION`"),
        ("expect ended well", "Write: expect EXPRESSION"),
        ("expect", "Write: expect EXPRESSION"),
        ("as Nobody", "no hero “Nobody”"),
        ("start nowhere", "nowhere"),
        ("expect coin == 2\nas moth", "come once each, before"),
        ("start gate\nstart vault", "come once each, before"),
        ("expect coins == 2", "Nothing is called “coins”"),
        ("expect at cellar", "cellar"),
        ("expect at vault", "Expected the scene vault; found the scene gate."),
        ('expect coin == 3 or has("key")', 'found coin = 2, has("key") = false.'),
        ("expect ended", "found play still going, in the scene gate"),
        ("choose 3\nexpect ended victory", "found “Defeat: Cold feet”"),
        ('expect text "fog sits"', "only with other capitals"),
        ('expect no text "sits"', "Fog sits on"),
        ('choose "Swim"', "found “Slip past”, “Go”, “Go home”."),
        ('choose "o"', "just one choice that holds “o”"),
        ('choose "Bribe"', "disabled (Too poor)"),
        ('choose 3\nchoose "Go"', "Expected play to go on"),
        ('choose "Go" gets success', "found no roll"),
        ('choose "Slip" gets glory', "no outcome “glory”"),
        ('choose "Slip"', "Play needs 2d6"),
        ('dice 7 1\nchoose "Slip"', "A d6 cannot show 7"),
        ('dice 6 1\nchoose "Slip" with resist', "“resist” was never on offer"),
        ('choose "Go"\ndice 6 1', "Dice were left over: 6 1"),
    ],
)
def test_a_step_that_fails_is_named_with_its_cause(steps, message):
    verdict = run(steps)
    assert message in str(verdict.message)
    assert verdict.step == steps.split("\n")[-1]
    assert verdict.line == VAULT.count("\n") + 2 + len(steps.split("\n"))


def test_a_failure_keeps_the_last_lines_of_play():
    verdict = run('choose "Go"\nexpect coin == 9')
    assert verdict.last_lines() == ["## Gate", "Fog sits on the “water”.", "> Go"]


def test_a_walkthrough_passes_whatever_language_the_player_has():
    with speaking("es"):
        assert run('do `give "key"`\nexpect text "Gained: key"').passed


def read_beside(folder, content):
    (folder / "vault.md").write_text(VAULT, encoding="utf-8")
    if content is not None:
        (folder / "vault.test.md").write_bytes(content)
    found, faults = read_walkthroughs(load(folder / "vault.md").playable())
    return [test.name for test in found], [fault.code for fault in faults]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"```test One\n```\n\n```prueba Dos\n```\n", (["One", "Dos"], [])),
        (b"```\nexpect at gate\n```\n", ([], ["bad-file"])),
        (b"\0\1\2 no text", ([], ["bad-file"])),
    ],
)
def test_a_file_of_tests_is_read_or_reported(tmp_path, content, expected):
    assert read_beside(tmp_path, content) == expected


def test_a_file_of_tests_is_never_read_through_a_link_out_of_the_folder(tmp_path):
    (folder := tmp_path / "story").mkdir()
    (tmp_path / "other.md").write_text("```test Outside\n```\n", encoding="utf-8")
    symlink(folder / "vault.test.md", tmp_path / "other.md")
    assert read_beside(folder, None) == ([], ["bad-file"])
