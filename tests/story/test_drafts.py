"""What the loader gives an editor: unsaved text, ranges with ends, and an index of names."""

import re

import pytest

from solo.engine.game import Game
from solo.engine.migration import StateMigrator
from solo.story.disk import Disk
from solo.story.index import Index
from solo.story.loader import load_draft
from solo.story.source import clean, kept_offsets
from tests.support import adventure, diagnostics

FRONT = "---\nsystem: blades\nvars: {stress: 1, prowl: 2}\nclocks: {high_tide: 4}\n---\n## Hall\n\n"
MOTH = "\n\n```character\nname: Old Moth\n```\n"


def marked(tmp_path, text):
    """The text with each name in the index as ‹KIND NAME|spelling›, for the first letter of its kind."""
    path = tmp_path.resolve() / "a.md"
    index, data = Index(load_draft(path, Disk({path: text}))[1]), text.encode()
    for mention in sorted(index.mentions, key=lambda mention: -mention.start):
        spelt = data[mention.start : mention.end].decode()
        mark = f"‹{mention.kind[:2]} {mention.name}|{spelt}›"
        data = data[: mention.start] + mark.encode() + data[mention.end :]
    return data.decode()


def test_unsaved_text_stands_for_any_file_even_one_that_was_never_saved(tmp_path):
    folder = tmp_path.resolve()
    (folder / "adventure.md").write_text("## Hall\n\n[Go](saved.md)\n", encoding="utf-8")
    (folder / "saved.md").write_text("## Old\n\n`end`\n", encoding="utf-8")
    unsaved = {folder / "saved.md": "## Yard\n\n[Go](new.md)\n", folder / "new.md": "## Gate\n\n`end`\n"}
    assert list(load_draft(folder, Disk(unsaved))[0].playable().scenes) == ["hall", "yard", "gate"]


def test_unsaved_text_is_held_to_the_limit_of_size(tmp_path):
    path = tmp_path.resolve() / "a.md"
    loaded, draft = load_draft(path, Disk({path: "é" * 10_000_001}))
    assert [found.code for found in loaded.diagnostics] == ["too-large"]
    assert Index(draft).mentions == []


@pytest.mark.parametrize(
    "text",
    [
        "## A\n\nSo ⟦`set x = 1`⟧ and `end`",
        "## A\n\nÑ 🙂 ⟦{1 +}⟧ and `end`",
        "## A\n\n> So ⟦`set x\n> = 1`⟧ and `end`",
        "## A\n\n- ⟦[Go [now] `if 1`](#b (c))⟧ (or not)\n- `end` Stop",
        "## A\n\n- ⟦[[#B|Go]]⟧ on\n- `end` Stop",
        "## A\n\n- ⟦[Go][b]⟧ on\n- `end` Stop\n\n[b]: #nowhere",
        "## A\n\n`end`\n\n⟦## Far, far away⟧\n\n`end`",
        "---\nvars: {⟦a: 1⟧, b: 2}\n---\n## A\n\n{b} `end`",
        '---\nvars: {b: 1, ⟦a: "x, y"⟧}\n---\n## A\n\n{b} `end`',
        "---\n⟦system: blade, or so⟧\n---\n## A\n\n`end`",
    ],
)
def test_a_fault_covers_the_whole_of_what_is_wrong(text):
    [found] = diagnostics(text.replace("⟦", "").replace("⟧", ""))
    before, through = text.partition("⟦")[0].split("\n"), text.partition("⟧")[0].replace("⟦", "").split("\n")
    assert [found.as_json()[key] for key in ("line", "column", "end_line", "end_column")] == [
        len(before),
        len(before[-1]) + 1,
        len(through),
        len(through[-1]) + 1,
    ]


def test_the_underline_allows_for_wide_characters():
    [found] = diagnostics("## A\n\n🙂 {門} `end`")
    assert str(found).split("\n")[1:3] == ["    🙂 {門} `end`", "       ^^^^"]


@pytest.mark.parametrize(
    "expected",
    [
        "`stress (‹va stress|stress›) if hero.stress > ‹va stress|Stress›`",
        "`roll prowl, desperate if ‹va prowl|prowl› > 1`",
        "`tick ‹cl high_tide|High tide› 2 if ‹cl high_tide|high_tide› < 3`",
        '`tick "‹cl high_tide|high tide›"`',
        "`attack ‹ch old_moth|Old Moth›` {‹ch old_moth|old_moth›.stress}",
        '`if hero.name == "‹ch old_moth|Old Moth›"` `harm "Old Moth"`',
        '- Ñ `needs ‹va prowl|prowl›, "prowl is {‹va prowl|prowl› + 1}"`',
        '`give "‹it llave|Llavé›"` `if has("‹it llave|llave›") and visited("‹sc hall|Hall›")`',
        "> `set ‹va prowl|prowl›\n> += ‹va stress|stress›`",
        '- Go `needs 1 - ‹va prowl|prowl› - 1, "{‹va prowl|prowl›}"`',
        "`if typo and ‹va prowl|prowl›`",
        '[a](#‹sc hall|hall›) [b](#‹sc hall|H%61ll› "Title") [[#‹sc hall|Hall›|c]] [d](#‹sc gone|gone›)',
        "‹sc hall|[Go][h]›\n\n[h]: #‹sc hall|hall›",
        "```ability\nname: Dive\nneeds: ‹va prowl|prowl› > 1\ncost: [stress 1, tick ‹cl high_tide|high_tide›]\n```",
    ],
)
def test_a_word_is_in_the_index_only_where_it_is_read_as_a_name(tmp_path, expected):
    typed = re.sub(r"‹[^|]*\|([^›]*)›", r"\1", expected)
    assert marked(tmp_path, FRONT + typed + MOTH).split("\n\n", 1)[1].rsplit("\n\n", 1)[0] == expected


def test_the_index_survives_front_matter_that_cannot_be_read(tmp_path):
    text = "---\nvars: {a: \n---\n## Hall {#h}\n\n[Go](#h) `join moth`\n\n```character\nname: Moth\n```\n"
    assert marked(tmp_path, text).split("---\n")[2].split("\n")[:6:2] == [
        "## ‹sc hall-h|Hall› {#h}",
        "[Go](#‹sc hall-h|h›) `join ‹ch moth|moth›`",
        "```character",
    ]


def test_each_character_of_a_clean_line_is_traced_to_where_it_was_typed():
    line = "\ufeffe\u0301\xad\x1b[0m🙂\u1112\u1161\u11abz"
    assert clean(line) == "é🙂한z"
    assert kept_offsets(line) == [1, 8, 9, 12, 13]


def test_a_save_still_returns_from_a_called_scene_and_keeps_its_once_after_that_scene_is_renamed():
    text = """
    ## Hall

    - Go `once` `call` [in](#{0})

      Back again.
    - Go `once` [in](#out)

    ## {0}

    {1}

    - Leave `return`

    ## Out

    `end`
    """
    game = Game.new(adventure(text.format("shop", "")))
    game.answer("1")
    renamed = adventure(text.format("store", '`was "shop"`'))
    fresh = Game.new(renamed)
    fresh.answer("1")
    assert StateMigrator(renamed).migrate(game.state)
    assert game.state.world.spent == fresh.state.world.spent
    assert game.state.stack == fresh.state.stack
