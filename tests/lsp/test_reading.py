"""Hover, inlay hints, definitions, references, the outline and semantic tokens."""

import re

import pytest

from solo.lsp.reference import entry_for
from solo.rules.registry import system_ids
from tests.support import adventure, room

pytestmark = pytest.mark.asyncio(loop_scope="session")

STORY = """\
---
system: blades
vars: {silver: 3}
clocks: {dawn: 4}
---
## The towpath

{silver} silver, and a heron. `give "oar"`

- [Bribe him](#the-office) `needs silver >= 5` `tick dawn`
- Climb `roll prowl` `if has("Oar") and dawn < 4`
  - success: → [In](#the-office)
  - failure: `join tace` `roll 2`

## The office

It is *under* the teapot. `end victory`

```character
name: Tace
role: hero
actions: {prowl: 2}
```

```character
name: "![Ada](x) ```"
id: ada
role: hero
actions: {prowl: 1}
```

```test
expect silver == 3
```
"""


def at(before, text=STORY):
    """With the cursor just inside the end of this."""
    end = text.index(before) + len(before) - 1
    return f"{text[:end]}‸{text[end:]}"


async def test_a_roll_shows_each_heros_exact_odds(editor):
    # Of the 36 throws of two dice, 1 has two sixes, 10 have one, 16 are best at 4 or 5, and 9 at 3 or less.
    editor.open(at("`roll pro"))
    tace, ada = (await editor.hover()).split("````")[1].split("![Ada](x) ```: ")
    assert re.findall(r"\d+/\d+", tace) == ["1/36", "5/18", "4/9", "1/4", "3/4"]
    assert "Prowl" in tace
    assert re.findall(r"\d+/\d+", ada) == ["1/6", "1/3", "1/2", "1/2"]


async def test_a_hint_follows_each_roll_even_while_the_adventure_has_errors(editor):
    editor.open(STORY.replace("`tick dawn`", "`tick"))
    found = await editor.hints()
    assert [(editor.text()[: editor.offset(hint.position)].split("`")[-2], hint.label) for hint in found] == [
        ("roll prowl", "50%–75%"),
        ("roll 2", "75%"),
    ]


@pytest.mark.parametrize(
    ("system", "roll", "chance"),
    [
        ("chronicles", "roll 3", "66%"),  # 1 − 0.7³
        ("chronicles", "roll (n + 1)", "51%"),  # 1 − 0.7²
        ("blades", "roll 0", "25%"),  # The lower of two dice is 4 or more.
    ],
)
async def test_the_hint_is_the_chance_of_success(editor, system, roll, chance):
    editor.open(f"---\nsystem: {system}\nvars: {{n: 1}}\n---\n## A\n\n- Try `{roll}`\n")
    assert [hint.label for hint in await editor.hints()] == [chance]


@pytest.mark.parametrize(
    ("before", "shown"),
    [
        ("[Bri", "The office\n\nIt is under the teapot."),
        ("`nee", "Disables the choice"),
        ("`rol", "### The action roll"),
        ("{silver} silver, and a heron. `giv", "Gives the hero an item"),
        ("`tick da", "dawn has 4 segments."),
        ("needs sil", "silver starts as 3."),
    ],
)
async def test_hover(editor, before, shown):
    editor.open(at(before))
    assert shown in await editor.hover()


@pytest.mark.parametrize("system", system_ids())
async def test_every_instruction_has_an_entry(system):
    story = adventure(room(system))
    assert [verb for verb in story.reader().verbs if not entry_for(story, verb)] == []


@pytest.mark.parametrize(
    ("before", "definition", "references"),
    [
        ("[Bri", (15, "The office"), [(10, "the-office"), (12, "the-office")]),
        ("needs sil", (3, "silver"), [(8, "silver"), (10, "silver"), (33, "silver")]),
        ("clocks: {da", (4, "dawn"), [(10, "dawn"), (11, "dawn")]),
        ('has("Oa', (8, "oar"), [(11, "Oar")]),
        ("join ta", (20, "Tace"), [(13, "tace")]),
    ],
)
async def test_definition_and_references(editor, before, definition, references):
    editor.open(at(before))
    assert [place[1:] for place in await editor.definitions()] == [definition]
    assert [place[1:] for place in await editor.references()] == references


async def test_a_definition_is_found_in_another_file_from_a_file_of_tests(editor):
    editor.write("adventure.md", "## Hall\n\n[Go](yard.md#the-yard)\n")
    editor.write("yard.md", "# Two\n\n## The yard\n\n`end`\n")
    editor.open("```test\nexpect at the-y‸ard\n```\n", "adventure.test.md")
    assert await editor.definitions() == [("yard.md", 3, "The yard")]


async def test_the_outline(editor):
    editor.open(STORY)
    found = await editor.outline()
    assert [(each.name, each.kind.name) for each in found] == [
        ("silver", "Variable"),
        ("dawn", "Event"),
        ("The towpath", "Namespace"),
        ("oar", "Object"),
        ("The office", "Namespace"),
        ("Tace", "Class"),
        ("ada", "Class"),
    ]
    assert editor.covered(found[2].range) == STORY[STORY.index("## The t") : STORY.index("## The o")]


async def test_semantic_tokens_mark_the_parts_of_an_instruction(editor):
    front = STORY[: STORY.index("## ")]
    editor.open(
        front
        + '## A\n\n``roll`` `roll prowl, great if silver > 2 and has("oar")`\n\n> `play\n> as x` {dawn}\n'
    )
    assert await editor.tokens() == [
        *[("keyword", "roll"), ("enumMember", "prowl"), ("operator", ","), ("enumMember", "great")],
        *[("keyword", "if"), ("variable", "silver"), ("operator", ">"), ("number", "2"), ("keyword", "and")],
        *[("function", "has"), ("operator", "("), ("property", "oar"), ("operator", ")")],
        *[("keyword", "play"), ("keyword", "as"), ("enumMember", "x"), ("event", "dawn")],
    ]
