"""Rename. In each case the text loses what is in ⟦⟧, and gains what is in ⟪⟫."""

import re
import shutil

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from solo.authoring.checking import Checker
from solo.authoring.walkthrough import Player, walkthroughs_of
from solo.engine.migration import StateMigrator
from solo.engine.state import copy_state
from solo.story.loader import load
from tests.support import ROOT, failed_walkthroughs

pytestmark = pytest.mark.asyncio(loop_scope="session")

SCENE = """\
---
start: ⟦the-cellar⟧⟪wine-vault⟫
---
## ⟦The cellar⟧⟪Wine vault⟫ <!-- damp -->

⟪`was "the-cellar"`

⟫The cellar, {visited("⟦The cellar⟧⟪wine-vault⟫")} times.

- [The cellar](#⟦the-‸cellar⟧⟪wine-vault⟫)
- [[#⟦The cellar⟧⟪Wine vault⟫|Again]]
- [[#⟦The cellar⟧⟪Wine vault|The cellar⟫]] once more
- [Round][c]
- Sleep `end victory`

[c]: #⟦The%20cellar⟧⟪wine-vault⟫ "Down"

```test
start ⟦the-cellar⟧⟪wine-vault⟫
choose "The cellar once"
expect at ⟦the-cellar⟧⟪wine-vault⟫
choose "Sleep"
expect ended victory, "⟦The cellar⟧⟪wine-vault⟫"
```
"""
VARIABLE = """\
---
system: blades
vars: {⟦stress⟧⟪nerve⟫: 1}
show: {⟦stress⟧⟪nerve⟫: Stress}
---
## A

Stress is {⟦Stress⟧⟪nerve⟫}. `stress (⟦stre‸ss⟧⟪nerve⟫) if hero.stress < ⟦stress⟧⟪nerve⟫`

- Rest `needs ⟦stress⟧⟪nerve⟫, "stress {⟦stress⟧⟪nerve⟫}"` `end`

```test
do `set ⟦stress⟧⟪nerve⟫ += 1`
expect ⟦stress⟧⟪nerve⟫ == 2 and hero.stress == 1
```
"""
CHARACTER = """\
## A

Old Moth waits. `join {id}` `if hero.name == "{name}"` Me. `endif` {{{id}.name}} `end`

```character
{added}name: {block}
role: hero
```

```test
as {name}
expect text "Me."
```
"""
BY_NAME = "⟦Old Moth⟧⟪Grey Owl⟫"
CASES = [
    ("Wine vault", SCENE),
    ("Den", '## A\n\n[Go](#in) [x](#⟦b-in⟧⟪den-in⟫) `call`\n\n`end`\n\n## ⟦‸B⟧⟪Den⟫ {#in}\n\n⟪`was "b-in"` ⟫`quiet`\n\n`takes n = 1`\n\n{n} `return`\n'),
    ("Fin", '---\nidioma: es\n---\n## ⟦‸A⟧⟪Fin⟫\n⟪`antes "a"`\n\n⟫- Ya `fin, "A"`\n\n```test\nchoose 1\nexpect ended "A"\n```\n'),
    ("the Hall", "## ⟦The ‸hall⟧⟪the Hall⟫\n\n- [Stay](#the-hall)\n- Go `end`\n"),
    ("nerve", VARIABLE),
    ("cost", "## A\n\n[B](#b) `call ⟦‸n⟧⟪cost⟫ = 2`\n\n`end`\n\n## B\n\n`takes ⟦n⟧⟪cost⟫ = 1`\n\n{⟦n⟧⟪cost⟫} `return`\n"),
    ("ebb", "---\nclocks:\n  ⟦high_tide⟧⟪ebb⟫: 4\n---\n## A\n\n`tick ⟦high‸ tide⟧⟪ebb⟫ 2` {⟦high_tide⟧⟪ebb⟫} `end`\n"),
    ("Grey Owl", CHARACTER.format(id="⟦old_moth⟧⟪grey_owl⟫", name=BY_NAME, added="", block=f"‸{BY_NAME}")),
    ("owl", CHARACTER.format(id="⟦‸old_moth⟧⟪owl⟫", name="Old Moth", added="⟪id: owl\n⟫", block="Old Moth")),
    ("owl", CHARACTER.format(id="⟦moth⟧⟪owl⟫", name="Old Moth", added="id: ⟦‸moth⟧⟪owl⟫\n", block="Old Moth")),
    ("Grey Owl", CHARACTER.format(id="moth", name=BY_NAME, added="id: moth\n", block=f"‸{BY_NAME}")),
]  # fmt: skip


@pytest.mark.parametrize(("name", "case"), CASES, ids=[name for name, _case in CASES])
async def test_a_rename_changes_each_use_and_nothing_else(editor, name, case):
    editor.open(re.sub("⟪.*?⟫|[⟦⟧]", "", case, flags=re.DOTALL))
    await editor.rename(name)
    assert editor.text() == re.sub("⟦.*?⟧|[⟪⟫‸]", "", case)
    assert await editor.faults() == []
    editor.path.write_text(editor.text(), encoding="utf-8")
    assert "```test" not in case or failed_walkthroughs(editor.path) == []


@pytest.mark.parametrize(
    ("before", "name", "cause"),
    [
        ("## H", "Yard", "it is taken"),
        ("## H", "???", "no letter or digit"),
        ("## H", " ", "Give it a name"),
        ("## H", "Old", "Saves made in “old”"),
        ("{n", "m", "declared twice"),
        ("{n", "two words", "cannot be a name"),
        ("{n", "visits", "read as something else"),
        ("join th", "brute", "does not declare"),
        ('give "k', "door", "Only a scene"),
        ("[[No", "Other", "Rename the file"),
    ],
)
async def test_a_name_that_would_change_the_story_is_refused_with_the_cause(editor, before, name, cause):
    editor.write("Note.md", "`end`")
    front = "---\nsystem: blades\nvars: { n: 1, m: 2}\n---\n"
    story = '## Hall\n\n{n + m + visits} `join thug` `give "key"` [Go](#yard)\n\n## Yard\n\n`was "old"` [[Note]]\n'
    editor.open(front + story.replace(before, before + "‸"))
    with pytest.raises(JsonRpcException, match=cause):
        await editor.rename(name)


async def test_the_editor_offers_a_scenes_title_to_be_changed(editor):
    editor.open("## The hall\n\n- [Stay](#the-h‸all)\n")
    found = await editor.client.text_document_prepare_rename_async(
        types.PrepareRenameParams(editor.document, editor.cursor)
    )
    assert (editor.covered(found.range), found.placeholder) == ("the-hall", "The hall")


async def test_the_author_is_told_that_saves_forget_a_renamed_variable(editor):
    editor.open("---\nvars: {n‸: 1}\n---\n## A\n\n{n} `end`\n")
    await editor.rename("m")
    assert "go back to its starting value" in editor.client.messages[0].message


def states_of(path):
    """The state at each story prompt of each walkthrough."""
    story = load(path).playable()
    for walkthrough in walkthroughs_of(story):
        player = Player(story)
        for step in walkthrough.steps:
            player.step(step)
            if step.startswith(("choose", "elegir")) and not player.game.ending:
                yield copy_state(player.game.state)


async def rename_all(editor, path, kinds):
    """Renames each thing of these kinds, one after another, and saves. Returns how many there were."""
    count = 0
    for file in load(path).paths:
        editor.open(name=file)
        for number in range(len(await editor.outline())):
            editor.path = file
            symbol = (await editor.outline())[number]
            if symbol.kind.name in kinds:
                editor.cursor, count = symbol.selection_range.start, count + 1
                await editor.rename(symbol.name + (" anew" if symbol.kind.name == "Namespace" else "_ñ"))
    for file, text in editor.texts.items():
        file.write_text(text, encoding="utf-8")
    return count


async def check_every_rename(editor, path):
    story, saves = load(path).playable(), list(states_of(path))
    assert await rename_all(editor, path, ["Namespace"]) == sum(
        not s.is_procedure for s in story.scenes.values()
    )
    migrator = StateMigrator(load(path).playable())
    for save, fresh in zip(saves, states_of(path), strict=True):
        assert migrator.migrate(save)
        assert (save.frame, save.stack, save.visits) == (fresh.frame, fresh.stack, fresh.visits)
        assert save.world.spent == fresh.world.spent
    assert await rename_all(editor, path, ["Variable", "Event", "Class"])
    assert Checker().check(path) == []
    assert failed_walkthroughs(path) == []
    assert all(map(StateMigrator(load(path).playable()).migrate, saves))


@pytest.mark.parametrize("name", ["right-of-way.md", "unclaimed-luck.es.md"])
async def test_every_name_of_a_bundled_adventure_can_be_changed(editor, name):
    for version in (ROOT / "adventures").glob(name.partition(".")[0] + ".*"):
        shutil.copy(version, editor.folder)
    await check_every_rename(editor, editor.folder / name)
