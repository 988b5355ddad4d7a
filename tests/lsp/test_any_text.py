"""Positions in files as people save them, and edits at random."""

import subprocess
import sys
from random import Random

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.lsp.editor import started
from tests.support import ROOT

pytestmark = pytest.mark.asyncio(loop_scope="session")

STORY = """\
---
system: blades
vars: {año: 1}
---
## 🙂 Café

{noise} `set año += 1` {noise} [Ir](#nada) {noise} `roll 2` {noise} {añ‸o}

- failure: `end`
"""
NOISE = ["🙂👩‍👩‍👧", "e\u0301e\u0301", "a\tb", "so\xadft\u200b", "a\u2028b\x0c\x85", "\x1b[31mx\xa0\u2003"]
PIECES = [
    *"`{}[]()#\"'“«\\|>-*:,.=\t\r\n 🙂\u0301\ufeff\u2028\x00\ud83d",
    *("\n\n", "\r\r\n", "```", "```character\n", "```test\n", "---\n", "%%", "<!--", "\n## ", "\n  - ", "[[#", "](#"),
    *("`roll ", "`if ", "`set ", "`takes x = 1`", "`fight 99 ", "(kit:", "[^1]", "\n[^1]: ", "9" * 30, "&a *a", "hero."),
]  # fmt: skip


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
async def test_positions_are_right_however_the_file_was_saved(tmp_path, encoding):
    async with started(encoding) as editor:
        editor.folder = tmp_path.resolve()
        for noise in NOISE:
            for bom, line_end, name in [
                ("", "\n", "año"),
                ("\ufeff", "\r\n", "an\u0303o"),
                ("", "\r", "año"),
            ]:
                text = bom + STORY.replace("{noise}", noise).replace("\n", line_end).replace("ñ", name[1:-1])
                editor.open(text)
                assert ("broken-link", "[Ir](#nada)") in await editor.faults()
                assert [place[2] for place in await editor.references()] == [name, name]
                assert [token for _kind, token in await editor.tokens()] == [
                    "set",
                    name,
                    "+=",
                    "1",
                    "roll",
                    "2",
                    name,
                    "end",
                ]
                assert editor.text()[: editor.offset((await editor.hints())[0].position)].endswith("`roll 2`")
                assert editor.covered((await editor.completions())["año"].text_edit.range) == name[:-1]
                assert editor.covered((await editor.outline())[1].selection_range) == "🙂 Café"
                await editor.rename("mes")
                assert editor.text() == text.replace("‸", "").replace(name, "mes")


async def test_a_closed_file_is_edited_in_the_right_places_whatever_its_encoding(editor):
    (editor.folder / "yard.md").write_bytes("## Yard\r\n\r\n🙂 {n} `end`\r\n".encode("utf-8-sig"))
    editor.open("---\nvars: {‸n: 1}\n---\n## Hall\n\n[Go](yard.md)\n")
    await editor.rename("coin")
    assert editor.text(editor.folder / "yard.md") == "## Yard\r\n\r\n🙂 {coin} `end`\r\n"


async def ask_everything(editor, name):
    await editor.faults()
    for request in (editor.completions, editor.hover, editor.hints, editor.references, editor.tokens):
        await request()
    fixes = list((await editor.fixes()).values())
    try:
        await editor.rename(name)
    except JsonRpcException as refusal:
        assert refusal.code == types.LSPErrorCodes.RequestFailed, refusal.data  # noqa: PT017
        if fixes:
            editor.apply(fixes[-1])


@pytest.mark.parametrize("seed", range(4))
async def test_no_edit_and_no_position_makes_it_fail(editor, seed):
    random = Random(seed)
    starters = [*sorted(ROOT.glob("solo/systems/*/starter*.md")), ROOT / "solo/authoring/starters/starter.md"]
    for _story in range(6):
        text = random.choice(starters).read_text(encoding="utf-8")
        for _edit in range(10):
            start = random.randrange(len(text) + 1)
            end, moved = start + random.choice([0, 0, 1, 5, 200]), random.randrange(len(text) + 1)
            new = random.choice([*PIECES, text[moved : moved + 60]])
            editor.open(f"{text[:start]}{new}‸{text[end:]}")
            if random.random() < 0.5:
                editor.cursor = types.Position(random.randrange(text.count("\n") + 3), random.randrange(90))
            await ask_everything(editor, random.choice(["other", random.choice(PIECES)]))
            text = editor.text()


@pytest.mark.parametrize(
    "piece", ["`", "[", "{a} ", "`if a` ", "[a](#a) ", "\u0301", "> ", '`a "', "](#", "## a\n"]
)
async def test_a_flood_of_one_sign_is_answered(editor, piece):
    editor.open(f"## A\n\nx{piece * 3_000}‸")
    await ask_everything(editor, "b")
    assert await editor.outline()


async def test_other_commands_do_not_import_the_server():
    script = "import sys, solo.cli.lsp, solo.cli.check; print({'pygls', 'solo.lsp'} & set(sys.modules))"
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8").stdout
        == "set()\n"
    )
