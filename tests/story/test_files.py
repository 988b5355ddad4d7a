import re
import unicodedata

import pytest

from solo.engine.dice import Dice
from solo.engine.game import Game
from solo.story.loader import load
from tests.support import symlink

CLEAN = """---
title: El año del búho
system: blades
vars: {coin: 2, mood: "calm"}
clocks: {alarm: 4}
---

## La cañada

Hay {coin} monedas
y un búho.

- [Pagar](#el-río) `needs coin >= 1, "Sin dinero"` `set coin -= 1`
- Trepar `roll prowl, -1d`
  - success: Subes. `give "Llave mágica"`

    Ves {nth(1, "el río")}.
  - failure: Caes. `tick alarm`

## El río

`if has("llave magica") and mood == "calm"` Abres. `endif` `end victory`

```character
name: Íñigo
role: hero
actions:
  prowl: 2
```
"""


def indented(unit):
    return re.sub(r"(?m)^(  )+", lambda match: unit * (len(match[0]) // 2), CLEAN)


VARIANTS = {
    "a BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "big-endian UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "curly quotes": re.sub(r'"([^"]*)"', r"“\1”", CLEAN).encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").encode(),
    "a typographic minus": CLEAN.replace("-=", "−=").replace("-1d", "−1d").encode(),
    "tabs": indented("\t").encode(),
    "four spaces": indented("    ").encode(),
    "stars": CLEAN.replace("- ", "* ").encode(),
    "pluses": CLEAN.replace("- ", "+ ").encode(),
    "numbers": indented("   ").replace("- ", "1. ").encode(),
    "trailing spaces": CLEAN.replace("\n", "  \n").encode(),
    "trailing tabs": CLEAN.replace("\n", "\t\n").encode(),
    "CRLF converted twice": CLEAN.replace("\n", "\r\r\n").encode(),
    "Unicode line separators": CLEAN.replace("\n", "\u2028").encode(),
    "thin spaces": CLEAN.replace(" ", "\u2009").encode(),
    "invisible marks": CLEAN.replace("##", "\u200e##").replace("`roll pro", "`\u2060roll pro\xad").encode(),
    "a link's title in curly quotes": CLEAN.replace("#el-río", "#el-río “al río”").encode(),
    "a reference with spaces": (CLEAN.replace("(#el-río)", "[río]") + "\n[Río]: #El río\n").encode(),
    "a terminal's colour codes": CLEAN.replace("Hay", "\x1b[1;32mHay\x1b[0m").encode(),
    "a task list": CLEAN.replace("\n- [P", "\n- [ ] [P").replace("\n- T", "\n- [x] T").encode(),
    "blank lines above": f"\n  \n{CLEAN}".encode(),
    "keys in another case": re.sub(
        r"(?m)^(title|system|vars|name|actions):", lambda m: m[0].upper(), CLEAN
    ).encode(),
    "a reference link": (CLEAN.replace("(#el-río)", "[río]") + "\n[río]: #el-río\n").encode(),
    "a percent-encoded link": CLEAN.replace("#el-río", "#El-R%C3%ADo").encode(),
    "a link with spaces": CLEAN.replace("#el-río", "#El rio").encode(),
    "a link with a title": CLEAN.replace("#el-río", "#el-río 'Al río'").encode(),
    "an Obsidian link": CLEAN.replace("[Pagar](#el-río)", "[[#El río|Pagar]]").encode(),
    "no last line end": CLEAN.rstrip().encode(),
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def codes(path):
    return [(found.code, found.place.line) for found in load(path).diagnostics]


@pytest.mark.parametrize("data", [CLEAN.encode(), *VARIANTS.values()], ids=["nothing odd", *VARIANTS])
def test_a_file_plays_the_same_however_it_was_saved(tmp_path, data):
    loaded = load(write(tmp_path, {"mi búho.md": data}) / "mi búho.md")
    assert loaded.diagnostics == []
    game = Game.new(loaded.adventure, dice=Dice([6], strict=True))
    events = game.events + game.answer("2") + game.answer("roll") + game.answer("1")
    told = [str(event.words) for event in events if event.type == "text"]
    assert told == ["Hay 2 monedas y un búho.", "Subes.", "Ves el río.", "Abres."]
    assert (game.adventure.id, game.hero.name, game.ending.id) == ("el-año-del-búho", "Íñigo", "el-río")
    assert game.state.variables == {"coin": 1, "mood": "calm"}


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("Подвал", "подвал"),
        ("地下室", "地下室"),
        ("तहखाना", "तहखाना"),
        ("What's *this*, then?", "whats-this-then"),
        ("Fire & ice <!-- note -->", "fire--ice"),
        ("12", "12"),
    ],
)
def test_a_scene_in_any_script_has_githubs_anchor(tmp_path, heading, anchor):
    write(tmp_path, {"a.md": f"## Start\n\n- [Go](#{anchor})\n\n## {heading}\n\n`end`"})
    assert list(load(tmp_path / "a.md").playable().scenes) == ["start", anchor]


def test_enye_is_a_letter_of_its_own(tmp_path):
    write(tmp_path, {"a.md": "## Start\n\n- [Go](#la-cana)\n- [Go](#la-caña)\n\n## La caña\n\n`end`"})
    assert codes(tmp_path / "a.md") == [("broken-link", 3)]


def test_linked_and_included_files_are_part_of_the_adventure(tmp_path):
    files = {
        "adventure.md": "---\ninclude: [cast.md]\n---\n## Gate\n\n- [Pier](Los%20Muelles/docks.md#the-pier)\n"
        "- [Docks](los muelles/docks.md)",
        "Los Muelles/docks.md": "---\ntags: x\n---\n## Quay\n\n`end`\n\n## The pier\n\n- [Back](../adventure.md#gate)",
        "cast.md": "```character\nname: Wren\nrole: hero\n```",
    }
    loaded = load(write(tmp_path, files)).playable()
    assert (list(loaded.scenes), loaded.heroes[0].name) == (["gate", "quay", "the-pier"], "Wren")
    assert (loaded.title, len(loaded.sources)) == (tmp_path.name, 3)


def test_a_fault_in_another_file_is_placed_in_that_file(tmp_path):
    write(tmp_path, {"adventure.md": "## A\n\n- [Go](b.md#b)", "b.md": "## B\n\nText.\n\n`ned`"})
    [found] = load(tmp_path).diagnostics
    assert (found.place.file, found.place.line) == (str(tmp_path / "b.md"), 5)


@pytest.mark.parametrize("target", ["../secret.md", "link.md", "folder/secret.md", "{root}/secret.md"])
def test_nothing_outside_the_folder_is_read(tmp_path, target):
    target = target.format(root=tmp_path)
    write(
        tmp_path,
        {"secret.md": "## Secret\n\n`end`", "story/adventure.md": f"## A\n\n- [Go]({target}#secret)"},
    )
    symlink(tmp_path / "story/link.md", tmp_path / "secret.md")
    symlink(tmp_path / "story/folder", tmp_path)
    assert codes(tmp_path / "story") == [("bad-file", 3)]
    assert load(tmp_path / "story").paths == [tmp_path / "story/adventure.md"]


def test_a_folders_main_file_cannot_be_a_link_out_of_it(tmp_path):
    write(tmp_path, {"secret.md": "## Secret\n\n`end`", "story/other.md": ""})
    symlink(tmp_path / "story/adventure.md", tmp_path / "secret.md")
    assert codes(tmp_path / "story") == [("bad-file", 1)]


def test_two_encodings_in_one_file_are_refused_at_the_line(tmp_path):
    write(tmp_path, {"a.md": "## Año\n\n".encode() + "Niño `end`".encode("cp1252")})
    assert codes(tmp_path / "a.md") == [("bad-file", 3)]


@pytest.mark.parametrize("name", ["missing.md", "picture.md", "."])
def test_what_is_no_adventure_is_a_bad_file(tmp_path, name):
    write(tmp_path, {"picture.md": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))})
    assert [code for code, _line in codes(tmp_path / name)] == ["bad-file"]
