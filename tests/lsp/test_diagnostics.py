"""Faults as one types, those of the background check, and which files are left alone."""

import json

import pytest
from lsprotocol import types

from tests.dialogue import solo
from tests.lsp.editor import started
from tests.support import ROOT

pytestmark = pytest.mark.asyncio(loop_scope="session")

TRAP = """\
---
vars: {key: false}
---
## Hall

- [Go down](#cellar)
- Take the key `once` `set key = true`

## Cellar

- Unlock the door `if key` `end victory`

```test Wrong
choose "Take"
expect not key
```
"""


async def test_a_fault_comes_and_goes_as_one_types_with_nothing_saved(editor):
    editor.open("## Hall\n\n[Go](#yrd)\n\n## Yard\n\n`end`\n")
    assert await editor.faults() == [("broken-link", "[Go](#yrd)"), ("unreachable-scene", "## Yard")]
    editor.open("## Hall\n\n[Go](#yard)\n\n## Yard\n\n`end`\n")
    assert await editor.faults() == []


async def test_they_are_those_of_solo_check(editor):
    text = (
        (ROOT / "adventures/off-the-menu.md")
        .read_text(encoding="utf-8")
        .replace("`set ", "`sett ", 3)
        .replace("(#the-", "(#teh-", 2)
    )
    editor.write("menu.md", text)
    editor.open(name="menu.md")
    await editor.faults()
    printed = json.loads(solo("check", editor.path, "--json").stdout)["diagnostics"]
    assert len(printed) >= 5
    assert [
        (each.code, each.range.start.line + 1, each.message)
        for each in editor.client.diagnostics[editor.path.as_uri()]
    ] == [(each["code"], each["line"], each["message"]) for each in printed]


@pytest.mark.parametrize("main", ["adventure.md", "heist.md"])
async def test_an_edit_of_one_file_shows_in_another_that_is_closed(editor, main):
    editor.write(main, "---\nvars: {n: 1}\n---\n## Hall\n\n[Go](parts/yard.md#yard)\n")
    editor.write("parts/yard.md", "## Yard\n\n{n} `end`\n")
    editor.open(name="parts/yard.md")
    assert await editor.faults() == []
    editor.open("## Garden\n\n{n} `end`\n", "parts/yard.md")
    assert await editor.faults(main) == [("broken-link", "[Go](parts/yard.md#yard)")]
    editor.close_all()
    editor.open("Nothing.", "other.md")
    assert await editor.faults(main) == []


async def test_a_chapter_is_checked_from_when_it_is_linked_to(editor):
    editor.open("## Hall\n\n`end`\n")
    editor.open("## Yard\n\n{n} `end`\n", "yard.md")
    assert await editor.faults() == []
    editor.open("## Hall\n\n[Go](yard.md)\n")
    assert await editor.faults("yard.md") == [("unknown-name", "{n}")]


async def test_a_file_that_stood_alone_joins_the_adventure_that_comes_to_link_to_it(editor):
    editor.open("## Yard\n\n{n} `end`\n", "yard.md")
    editor.open("---\nvars: {n: 1}\n---\n## Hall\n\n{n} `end`\n", "tale.md")
    assert await editor.faults("yard.md") == [("unknown-name", "{n}")]
    editor.open("---\nvars: {n: 1}\n---\n## Hall\n\n[Go](yard.md)\n", "tale.md")
    assert await editor.faults("yard.md") == []


async def test_a_translation_that_drifts_is_marked_whichever_version_is_edited(editor):
    story = "---\nid: {0}\nlanguage: {0}\nvars: {{n: 0}}\n---\n## A\n\n`set n = {1}` {{n}} `end`\n"
    editor.write("tale.es.md", story.format("es", 1))
    editor.write("tale.md", story.format("en", 1))
    editor.open(name="tale.md")
    assert await editor.faults("tale.es.md") == []
    editor.open(story.format("en", 2), "tale.md")
    assert await editor.faults("tale.es.md") == [("translation-drift", "`set n = 1`")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("README.md", "# Game\n\n## Playing\n\n[Broken](#nowhere)\n\n`end`\n"),
        (
            "notes.md",
            "---\ntitle: Notes\nsystem: Linux\n---\n## Ruby\n\nClose an `if` with `end`.\n\n[x](#y) {z}\n",
        ),
        ("format.md", (ROOT / "docs/format.md").read_text(encoding="utf-8")),
        ("tutorial.md", (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")),
        ("empty.md", ""),
    ],
    ids=lambda value: value[:12],
)
async def test_it_is_silent_on_markdown_that_is_no_adventure(editor, name, text):
    editor.write("game/adventure.md", "## Hall\n\n`end`\n")
    editor.open(text + "\n`‸", name)
    assert (await editor.outline(), await editor.completions(), await editor.tokens()) == (None, {}, [])
    assert editor.path.as_uri() not in editor.client.diagnostics


@pytest.mark.parametrize("text", ["---\nsystem: blads\nvars: {\n---\n", "## Hall\n\n{n} `end victory`\n"])
async def test_an_adventure_of_any_name_is_known_by_its_front_matter_or_its_ending(editor, text):
    editor.open(text, "tale.md")
    assert await editor.faults()
    editor.open("## Hall\n", "tale.md")
    assert await editor.faults() == [("dead-end", "## Hall")]


async def test_saving_runs_the_walkthroughs_and_the_deep_check_and_an_edit_clears_their_faults(editor):
    editor.write("adventure.test.md", "```test Too early\nexpect ended\n```\n")
    editor.open(TRAP)
    assert await editor.faults() == []
    editor.save()
    assert (await editor.report("end"))[1] == "Done"
    assert await editor.faults() == [("failed-walkthrough", "expect not key"), ("stuck", "## Cellar")]
    assert await editor.faults("adventure.test.md") == [("failed-walkthrough", "expect ended")]
    editor.open(TRAP + "\n")
    assert await editor.faults() == await editor.faults("adventure.test.md") == []


@pytest.mark.parametrize("how", ["by the editor", "by an edit"])
async def test_the_background_check_can_be_cancelled(editor, how):
    """Its first walkthrough throws five million dice, so it is still running."""
    editor.open(TRAP + "\n```test Long\nseed 1\n" + "do `dice 100d1000`\n" * 50_000 + "```\n")
    editor.save()
    token, _message = await editor.report("begin")
    if how == "by an edit":
        editor.open(TRAP)
    else:
        editor.client.window_work_done_progress_cancel(types.WorkDoneProgressCancelParams(token))
    assert await editor.report("end") == (token, "Cancelled")
    assert await editor.faults() == []


async def test_messages_are_in_the_authors_language(tmp_path):
    async with started(language="es", client="visual-studio-code") as editor:
        editor.folder = tmp_path.resolve()
        editor.open("## Patio\n\n[Ir](#pat‸oi)\n")
        assert "Cambiar a «patio»" in await editor.fixes()
        assert editor.client.diagnostics[editor.path.as_uri()][0].message.startswith("No hay ninguna escena")
