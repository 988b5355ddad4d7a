"""The deep check and the check of a translation, on adventures with homebrew."""

import pytest

from tests.dialogue import solo, story

MIST = """\
---
system: chronicles
---
## Hall

- Study `once` `learn Mist walk`
- Be cruel `once` `trait humanity -1`
- [Go down](#cellar) `if ability("Mist walk")`

## Cellar

- [Slip out](#street) `WAY`

## Street

`end victory`

```ability
name: Mist walk
cost: vitae -1
```

```character
name: Vera
role: hero
kind: vampire
vitae: VITAE
traits: {humanity: HUMANITY}
```
"""


def mist(way="use Mist walk", vitae=1, humanity=1):
    return MIST.replace("WAY", way).replace("VITAE", str(vitae)).replace("HUMANITY", str(humanity))


@pytest.mark.parametrize(
    ("text", "is_stranded"),
    [
        (mist(), False),
        (mist(vitae=0), True),
        (mist("trait humanity -1"), True),
        (mist("trait humanity -1", humanity=2), False),
    ],
    ids=["can pay", "cannot pay", "trait spent", "trait to spare"],
)
def test_a_way_out_that_cannot_be_paid_for_strands_a_player(text, is_stranded, tmp_path):
    assert ("[stuck]" in solo("check", "--deep", story(tmp_path, text)).output) == is_stranded


@pytest.mark.parametrize(("cost", "drifts"), [("vitae -1", False), ("vitae -2", True)])
def test_a_translation_may_rename_them_but_not_change_their_numbers(cost, drifts, tmp_path):
    story(tmp_path, mist())
    spanish = (
        mist()
        .replace("Mist walk", "Paso de niebla")
        .replace("humanity", "humanidad")
        .replace("vitae -1", cost)
    )
    checked = solo(
        "check", story(tmp_path, spanish.replace("system:", "language: es\nid: es\nsystem:"), "story.es.md")
    )
    assert ("translation-drift" in checked.output) == drifts, checked.output


def test_an_item_that_only_an_ability_takes_may_be_gone(tmp_path):
    scene = '## Hall\n\n`roll 3`\n\n- failure: No.\n\n`if not has("charm")` `end "Bare"`\n\n`end`\n'
    hero = 'name: Al\nrole: hero\nitems: [charm]\nabilities: [{name: Luck, on: any, cost: take "charm", gives: +1}]'
    text = f"---\nsystem: chronicles\n---\n{scene}\n```character\n{hero}\n```\n"
    assert solo("check", "--deep", "--strict", story(tmp_path, text)).exit_code == 0
