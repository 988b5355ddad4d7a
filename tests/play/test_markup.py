"""Callouts, footnotes, tables, highlights and struck text, in each face and export."""

import msgspec
import pyromark
import pytest

from solo.play.export.document import Document
from solo.play.export.html import as_html
from solo.play.export.markdown import as_markdown
from solo.play.text.entries import entry_lines
from solo.play.transcript import entry_of
from solo.saves.entries import Entry
from solo.tui.drawing.story import draw_entry
from tests.support import play

TABLE = "For sale:\n| Item | Price |\n| --- | --: |\n| Long rope | 2 |\n| 灯籠 \\| <b> | **120** |"
CALLOUT = "> [!warning] Rules\n> Be calm.\n>\n> Or run.\n\n> [!tip]\n> Duck."
STYLES = "==Look==, it is ~~safe~~.[^1]\n\n[^1]: Or not."


def entries(body):
    """As they are read back from a save."""
    told = [entry_of(e) for e in play(f"## A\n\n{body}\n\n- Stop `end`").game.events if e.type == "text"]
    saved = msgspec.json.decode(msgspec.json.encode(told), type=list[Entry])
    assert saved == told
    return saved


def screen(body, width):
    told = entries(body)
    pairs = zip(told, [None, *told], strict=False)
    return [line.plain.rstrip() for entry, before in pairs for line in draw_entry(entry, before, width)]


@pytest.mark.parametrize(
    ("width", "expected"),
    [
        (40, ["Item        Price", "──────────  ─────", "Long rope       2", "灯籠 | <b>    120"]),
        (15, ["Item      Price", "────────  ─────", "Long          2", "rope", "灯籠 |      120", "<b>"]),
        (14, ["· Item: Long", "  rope; Price:", "  2", "· Item: 灯籠 |", "  <b>; Price:", "  120"]),
    ],
)
def test_a_table_is_drawn_in_columns_where_they_fit(width, expected):
    assert screen(TABLE, width) == ["For sale:", *expected]


def test_each_callout_has_a_bar_of_its_own():
    assert screen(CALLOUT, 40) == ["▎ Rules", "▎ Be calm.", "▎", "▎ Or run.", "", "▎ Tip", "▎ Duck."]


def test_a_line_is_not_broken_at_a_no_break_space():
    assert screen("It is *10*\xa0km off", 9) == ["It is", "10\xa0km off"]


def test_highlights_and_struck_text_show_without_colour():
    line = draw_entry(entries(STYLES)[0], None, 40)[0]
    styles = {line.plain[span.start : span.end]: span.style for span in line.spans}
    assert styles == {"Look": "reverse", "safe": "strike"}


def test_plain_mode_tells_in_words_what_it_cannot_draw():
    assert [line for entry in entries(f"{TABLE}\n\n{STYLES}") for line in entry_lines(entry)] == [
        "For sale:",
        "Item: Long rope; Price: 2",
        "Item: 灯籠 | <b>; Price: 120",
        "Look, it is [struck out: safe].¹",
        "¹ Or not.",
    ]


def test_a_program_gets_them_as_facts():
    assert [entry.facts for entry in entries(f"{TABLE}\n\n{STYLES}\n\n> [!tip]\n\n*Plain*")] == [
        {"table": [["Item", "Price"], ["Long rope", "2"], ["灯籠 | <b>", "120"]]},
        {"struck": ["safe"], "highlighted": ["Look"]},
        {"callout": "tip"},
        {},
    ]


def test_the_markdown_export_writes_them_again():
    markdown = as_markdown(Document("T", "by", "en", entries(f"{CALLOUT}\n\n{STYLES}\n\n{TABLE}")))
    assert "> [!warning] Rules\n> Be calm.\n>\n> Or run.\n\n> [!tip] Tip\n> Duck.\n\n" in markdown
    assert "\n==Look==, it is ~~safe~~.¹\\\n¹ Or not.\n" in markdown
    page = pyromark.html(markdown, options=pyromark.Options.ENABLE_TABLES)
    assert '<td>灯籠 | &lt;b&gt;</td><td style="text-align: right"><strong>120</strong></td>' in page


def test_the_html_export_has_an_element_for_each():
    hostile = '> [!"><script>] Title'
    page = as_html(Document("T", "by", "en", entries(f"{CALLOUT}\n\n{STYLES}\n\n{TABLE}\n\n{hostile}")))
    assert '<blockquote class="callout mixed"><p><strong>Rules</strong><br>Be calm.</p>' in page
    assert "<mark>Look</mark>, it is <s>safe</s>.¹<small><br>¹ Or not.</small>" in page
    assert (
        '<tr><td class="left">灯籠 | &lt;b&gt;</td><td class="right"><strong>120</strong></td></tr>' in page
    )
    assert "<script" not in page
