"""A playthrough as Markdown and as HTML."""

import json
from html.parser import HTMLParser

import pyromark
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.play.export.document import Document
from solo.play.export.html import as_html
from solo.play.export.markdown import as_markdown
from solo.saves.entries import Entry
from solo.story.prose import BOLD, CODE, ITALIC, Run, Shape
from tests.dialogue import replies, solo, story

EXTENSIONS = (
    pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH | pyromark.Options.ENABLE_MATH
)
PIECES = [
    *"\\`*_[]<>#|~&$!-+=:.()1a \n\t",
    "<script>",
    "[/]",
    "[x](y)",
    "&amp;",
    "---",
    "1. ",
    "    ",
    "```",
    "http://a.b",
]
hostile = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags += [tag] * (tag != "br")

    def handle_data(self, data):
        self.text += data


def account_with(text):
    kinds = ("scene", "text", "note", "change")
    return Document(text, "by", "en", [Entry(kind, text) for kind in kinds])


def squeezed(text):
    return "".join(text.split())


@given(hostile)
def test_no_text_becomes_markdown(text):
    page = Page(pyromark.html(as_markdown(account_with(text)), options=EXTENSIONS))
    assert page.tags == ["h1", "p", "em", "h2", "p", "blockquote", "p", "strong", "ul", "li"]
    assert squeezed(page.text) == squeezed(f"{text} by {text} {text} Note: {text} {text}")


@given(hostile)
def test_no_text_becomes_html(text):
    page = Page(as_html(account_with(text)).partition("<main>")[2])
    assert page.tags == ["h1", "p", "h2", "p", "aside", "strong", "div"]
    assert squeezed(page.text) == squeezed(f"{text} by {text} {text} Note: {text} {text}")


@given(
    hostile,
    st.sampled_from([ITALIC, BOLD, CODE, CODE | BOLD]),
    st.sampled_from(["paragraph", "item", "code"]),
)
def test_styled_text_cannot_break_out_of_its_style(text, style, kind):
    runs = (Run("a "), Run(text, style), Run(text), Run(text, style))
    entry = Entry("text", "a " + text * 3, runs, Shape(kind, quotes=1, indent=kind == "item"))
    page = Page(pyromark.html(as_markdown(Document("t", "b", "en", [entry])), options=EXTENSIONS))
    assert set(page.tags) <= {"h1", "p", "em", "strong", "code", "pre", "blockquote", "ul", "li"}


@pytest.fixture
def played(tmp_path):
    path = story(tmp_path)
    replies("play", path, "--slot", "first", "--dice", "2,6", typed=["1", "", "note <b>Easy</b>\x1b", "1"])
    return path


def test_markdown_has_the_story_its_choices_rolls_and_notes_in_order(played):
    markdown = solo("export", played, "--slot", "first").stdout
    wanted = [
        "# The Heist\n\n*Blades in the Dark · Played as Wren · 2 choices · Victory*",
        "## The hall\n\nA *single* lantern burns.\n\n**→ Cross the floor**",
        "*Dice: 2, 6. The 6 counts.*",
        "## The vault",
        "> **Note:** \\<b\\>Easy\\</b\\>\n",
        "**→ Take the ruby**",
    ]
    assert sorted(wanted, key=markdown.index) == wanted
    assert "Prowl gives 2 dice" not in markdown
    assert "\n  - Prowl gives 2 dice." in solo("export", played, "--slot", "first", "--explain").stdout


def test_the_page_stands_alone_and_replaces_nothing_unasked(played, tmp_path):
    file = tmp_path / "game.HTML"
    export = ("export", played, "--slot", "first", "-o", file)
    assert solo(*export).exit_code == 0
    html = file.read_text(encoding="utf-8")
    assert "<b>Easy</b>" in Page(html).text
    assert not {"script", "link", "img", "a", "b"} & set(Page(html).tags)
    assert "url(" not in html
    file.write_text("mine", encoding="utf-8")
    assert (solo(*export).exit_code, file.read_text(encoding="utf-8")) == (1, "mine")
    assert (solo(*export, "--force").exit_code, file.read_text(encoding="utf-8")) == (0, html)


def test_not_even_force_writes_over_the_adventure(played):
    before = played.read_bytes()
    assert solo("export", played, "--slot", "first", "-o", played, "--force").exit_code == 1
    assert played.read_bytes() == before


def test_a_missing_slot_or_folder_is_named(played, tmp_path):
    assert "no game in the slot “main”" in solo("export", played).stderr
    result = solo("export", played, "--slot", "first", "-o", tmp_path / "nowhere" / "a.md")
    assert (result.exit_code, "no such file or folder" in result.stderr) == (1, True)


def test_json_has_the_entries(played):
    entries = json.loads(solo("export", played, "--slot", "first", "--json").stdout)["entries"]
    assert [entry["dice"] for entry in entries if entry["dice"]] == [[2, 6]]


def test_exporting_twice_from_a_game_makes_two_files(played, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    replies("play", played, typed=["export html", "export", "2"])
    assert len(list(tmp_path.glob("the-heist-main*.html"))) == 2
