"""What holds for any file of tables, and what happens past their limits."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.rules.mistakes import Mistake
from solo.story.tables.catalog import table_folder
from tests.gamebooks import write
from tests.story.test_tables import drawn, rows, tables

PIECES = [
    *("\n\n| d6 | A |\n|-|-|\n", "\n\n|dice: 2d4-1|\n|-|\n", "\n\n|1d2;1d3|A|B|\n|-|-|-|\n", "\n\n|d66|A|\n|-|-|\n"),
    *("\n\n| ", "|A|\n|-|-|\n", "\n| 1-6 | ", "\n|1|", "\n|2+|", "\n|", "|", "\n", "\n\n", "\n- ", "\n  - ", "\n1. ", "\n> "),
    *("\n## A\n", "\n## B\n", "[[#A]]", "[[t#B]]", "[[", "]]", "[x](#b)", "[x](t.md)", "`dice: 2[[#B]]`", "`dice: ", "`"),
    *("d", "d%", "0", "00", "1", "6", "11", "9" * 12, "٣", "²", "-", "–", "+", "≤", "<", ";", ",", "(", ")", " ", "é"),
    *(" ^id", "**", "%%", "<br>", "<!--", "\\", "\n---\n", "\n```\n", "[ ] ", "![a](b)", "&amp;", "%00"),
]  # fmt: skip


def outcomes(text):
    """For each table, the line of its fault, or else what it gives."""
    found = []
    for table in tables(t=text).own:
        try:
            found.append(table.fault.place.line if table.fault else table.draw_at(Random(1)).text)
        except Mistake as mistake:
            found.append(mistake.code)
    return found


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES), min_size=5, max_size=30).map("".join))
def test_any_text_is_read_alike_however_it_was_saved_and_spoils_no_table_above_it(text):
    text = f"## First\n\n- Sound\n\n## Next\n\n{text}"
    found = outcomes(text)
    assert found[0] == "Sound"
    assert all(line > 5 for line in found if isinstance(line, int))
    assert outcomes("\ufeff" + text.replace("\n", "\r\n")) == found


@settings(max_examples=40)
@given(st.integers(1, 3), st.integers(2, 12), st.integers(0, 5), st.randoms(use_true_random=True))
def test_any_ranges_that_cover_the_dice_give_the_right_row_and_any_gap_is_told(count, sides, bonus, random):
    totals = range(count + bonus, count * sides + bonus + 1)
    cuts = sorted({totals[0], totals[-1] + 1, *random.sample(totals[1:], min(3, len(totals) - 1))})
    spans = {
        f"{low}{random.choice(['-', ' – ', ' to ', '..'])}{end - 1}": range(low, end)
        for low, end in pairwise(cuts)
    }
    head, cells = f"{count}d{sides}+{bonus}", random.sample(list(spans), len(spans))
    faces = [random.randint(1, sides) for _die in range(count)]
    expected = next(cell for cell in cells if sum(faces) + bonus in spans[cell])
    assert drawn(tables(t=rows(head, *cells)).own[0], *faces) == f"row {expected}"
    assert f"no row for {spans[cells[0]][0]}" in tables(t=rows(head, *cells[1:])).faults[0].headline()


@pytest.mark.parametrize(
    "large",
    [
        "- a\n" * 5,
        rows("Sky", *"abcde"),
        rows("d6", "1, 2, 3, 4, 5-6"),
        rows("1d6;1d6", "1-6;1-6"),
        "|a" * 101 + "|\n" + "|-" * 101 + "|\n|b|\n",
    ],
)
def test_a_table_past_its_size_is_spoilt_alone(monkeypatch, large):
    monkeypatch.setattr("solo.story.tables.reading.MOST_ROWS", 4)
    found = tables(t=f"## A\n\n{large}\n## B\n\n" + "- b\n" * 4)
    assert [(fault.place.line, str(fault.message)) for fault in found.faults] == [
        (3, "A table may have 4 rows and 100 columns.")
    ]
    assert drawn(found.need("B"), 4) == "b"


@pytest.mark.parametrize(("row", "most"), [("x" * 1000, 9), ("`dice: 100d6`", 10)], ids=["text", "dice"])
def test_one_draw_gives_only_so_much(row, most):
    def draw(times):
        return tables(t=f"- `dice: {times}[[#B]]`\n\n## B\n\n- {row}").own[0].draw_at(Random(1)).text

    assert len(draw(most).split(", ")) == most
    with pytest.raises(Mistake, match="past that in “B”"):
        draw(most + 1)


def test_a_table_keeps_its_own_fault_when_no_more_are_listed(monkeypatch):
    monkeypatch.setattr("solo.story.diagnostics.MOST_DIAGNOSTICS", 1)
    found = tables(t="## A\n\n- [[#X]]\n\n## B\n\n- [[#Y]]\n")
    assert [table.fault.place.line for table in found.own] == [3, 7]


@pytest.mark.parametrize(
    ("limit", "value", "read", "place"),
    [
        ("MOST_FILES", 4, "abcd", None),
        ("MOST_FILES", 2, "ab", "tables"),
        ("MOST_SEARCHED", 3, "abc", "tables"),
        ("MOST_DATA_BYTES", 12, "abc", "d.md"),
    ],
)
def test_a_folder_says_what_it_leaves_out(tmp_path, monkeypatch, limit, value, read, place):
    monkeypatch.setattr(f"solo.story.folders.{limit}", value)
    names = (".trash/x.md", "a.md", "b.md", "c.md", "more/d.md")
    found = table_folder(write(tmp_path / "tables", dict.fromkeys(names, "- x\n")), None)()
    assert "".join(table.name for table in found.own) == read
    assert [(f.code, f.place.file.endswith(place)) for f in found.faults] == [("too-large", True)] * bool(
        place
    )


@pytest.mark.parametrize(("limit", "value"), [("MOST_DATA_BYTES", 4), ("MOST_LINES", 1)])
def test_a_file_of_tables_has_a_size(monkeypatch, limit, value):
    monkeypatch.setattr(f"solo.story.tables.reading.{limit}", value)
    found = tables(a="- x\n", b="- x\n\n")
    assert [(fault.code, fault.place.file) for fault in found.faults] == [("too-large", "b.md")]
    assert [table.name for table in found.own] == ["a"]


@pytest.mark.parametrize("head", ["Roll 2d6", "2D6 roll", "Tirada: 2d6", "(2d6) Result", "Roll a 2d6 + 0"])
def test_dice_are_found_among_a_headings_words(head):
    assert drawn(tables(t=rows(head, "2-11", "12")).own[0], 6, 5) == "row 2-11"


def test_one_mistyped_range_is_told_and_does_not_make_the_rows_even():
    found = tables(t=rows("Roll", "1-3", "4-May", "6"))
    assert [(fault.place.line, str(fault.message)) for fault in found.faults] == [
        (4, "“4-May” is not a range of faces.")
    ]


def test_a_link_draws_as_many_times_as_it_says():
    assert drawn(tables(t="- `dice: 120[[#B]]`\n\n## B\n\n- b").own[0]) == ", ".join("b" * 120)
