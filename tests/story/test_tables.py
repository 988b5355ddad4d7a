"""Random tables, as players write them in Markdown."""

from collections import Counter
from random import Random

import pytest

from solo.rules.mistakes import Mistake
from solo.story.diagnostics import Report
from solo.story.loader import load
from solo.story.source import Source
from solo.story.tables.catalog import Tables, table_folder
from tests.support import failed_walkthroughs

WEATHER = """\
## Weather

| dice: 1d6 | Sky |
| --- | --- |
| 1-3 | Drizzle |
| 4, 5 | Fog |
| 6 | [[#Storms]] |

## Storms

| d4 | Kind |
| --- | --- |
| 1–3 | Hail |
| 4 | Thunder |
"""
QUAY = """\
---
tables: [weather.md]
vars: {sky: ""}
---
## The quay

- Look up `set sky = table("Weather")`
- Leave `end`

```test A link rolls on
dice 6 4
choose "Look up"
expect sky == "Thunder"
```
"""


def tables(**files):
    sources = [Source(f"{name}.md", text, index) for index, (name, text) in enumerate(files.items())]
    return Tables(sources, Report(sources), None)


def rows(head, *ranges):
    return f"| {head} | Result |\n| --- | --- |\n" + "".join(f"| {r} | row {r} |\n" for r in ranges)


def drawn(table, *faces):
    left = list(faces)
    text = table.draw_with(lambda throw: [left.pop(0) for _die in range(throw.count)]).text
    assert left == []
    return text


def test_each_face_finds_its_row_and_a_link_rolls_on():
    weather = tables(notes=WEATHER).need("weather")
    assert Counter(drawn(weather, face) for face in range(1, 6)) == {"Drizzle": 3, "Fog": 2}
    assert [drawn(weather, 6, face) for face in (1, 3, 4)] == ["Hail", "Hail", "Thunder"]


@pytest.mark.parametrize(
    ("head", "ranges", "faces", "row"),
    [
        ("2d6", ["2-6", "7", "8+"], (6, 6), "8+"),
        ("`dice: 2d6+1`", ["≤7", "8 to 13"], (1, 5), "≤7"),
        ("**D%**", ["01-50", "51-00"], (100,), "51-00"),
        ("d66", ["11-36", "41-66"], (4, 1), "41-66"),
        ("dados: 1d4-2", ["-1", "0..2"], (1,), "-1"),
    ],
)
def test_the_ways_of_writing_dice_and_ranges(head, ranges, faces, row):
    found = tables(luck=rows(head, *ranges))
    assert (found.faults, drawn(found.need("Luck"), *faces)) == ([], f"row {row}")


def test_a_list_or_a_table_with_no_dice_is_drawn_evenly():
    found = tables(
        inn="# Guests\n\n- a **nun**\n- [ ] a spy\n\n# Beds\n\n| Bed |\n| --- |\n| straw |\n| down |\n"
    )
    assert [drawn(found.need("guests"), face) for face in (1, 2)] == ["a nun", "a spy"]
    assert drawn(found.need("beds"), 2) == "down"


@pytest.mark.parametrize("gap", ["\n", ""])
def test_a_table_answers_to_its_heading_its_block_id_and_its_file(gap):
    found = tables(vault=f"## Loot\n\n{rows('d2', 1, 2)}{gap}^haul\n")
    assert found.need("Loot") is found.need("haul") is found.need("vault") is found.need("vault#loot")


@pytest.mark.parametrize(
    "link",
    ["[[sky#Storms]]", "[[sky#Storms\\|a storm]]", "[a storm](sky.md#storms)", "`dice: [[sky^storms]]`"],
)
def test_each_kind_of_link_rolls_in_another_file(link):
    found = tables(day=f"- Then {link}, and `dice: 1d4` gulls\n", sky=WEATHER)
    assert drawn(found.need("day"), 4, 3) == "Then Thunder, and 3 gulls"


def test_a_link_to_a_note_that_is_no_table_is_only_its_words():
    assert drawn(tables(day="- Meet [[Mara]] at [the pier](https://example.org/day)\n").need("day")) == (
        "Meet Mara at the pier"
    )


@pytest.mark.parametrize(
    ("faulty", "line", "told"),
    [
        (rows("d6", "1-2", "5-6"), 3, "no row for 3, 4"),
        (rows("d6", "1-4", "4-6"), 6, "already has 4"),
        (rows("d6", "1-6", "7"), 6, "never give this row"),
        (rows("d6", "1-5", "six"), 6, "“six” is not a range"),
        (rows("dice: lots", "1"), 3, "not a throw of dice"),
        ("- [[#Bad]]\n- again [[#Bad]]\n", 3, "without end"),
        ("- [[#Nowhere]]\n", 3, "no table “Nowhere”"),
    ],
)
def test_a_fault_is_located_and_spoils_only_its_own_table(faulty, line, told):
    found = tables(mixed=f"## Bad\n\n{faulty}\n{WEATHER}")
    [fault] = found.faults
    assert (fault.code, fault.place.line, told in str(fault.message)) == ("bad-table", line, True)
    with pytest.raises(Mistake, match=told):
        drawn(found.need("Bad"), 1)
    assert drawn(found.need("Weather"), 4) == "Fog"


def test_a_table_may_link_to_itself_but_one_draw_is_bounded():
    again = tables(again="- [[#again]] twice\n- done\n").need("again")
    assert drawn(again, 1, 2) == "done twice"
    with pytest.raises(Mistake, match="over 200"):
        again.draw_with(lambda _throw: [1])


def test_an_adventure_draws_from_the_files_that_it_lists(tmp_path):
    (tmp_path / "weather.md").write_text(WEATHER, encoding="utf-8")
    (tmp_path / "quay.md").write_text(QUAY, encoding="utf-8")
    assert failed_walkthroughs(tmp_path / "quay.md") == []
    (tmp_path / "quay.md").write_text(QUAY.replace('("Weather")', '("Wether")'), encoding="utf-8")
    [fault] = load(tmp_path / "quay.md").diagnostics
    assert (fault.place.line, "Weather" in str(fault.hint)) == (7, True)


def test_a_spoilt_table_is_an_error_that_leaves_the_adventure_playable(tmp_path):
    (tmp_path / "weather.md").write_text(f"{WEATHER}\n## Bad\n\n{rows('d6', 1)}", encoding="utf-8")
    (tmp_path / "quay.md").write_text(QUAY, encoding="utf-8")
    assert [(found.code, found.is_error) for found in load(tmp_path / "quay.md").diagnostics] == [
        ("bad-table", True)
    ]
    assert failed_walkthroughs(tmp_path / "quay.md") == []


@pytest.mark.parametrize(
    "saved", [WEATHER.replace("\n", "\r\n").encode(), WEATHER.encode("utf-8-sig"), WEATHER.encode("utf-16")]
)
def test_a_players_folder_is_read_however_it_was_saved_and_again_once_edited(tmp_path, saved):
    (tmp_path / "sky").mkdir()
    (tmp_path / "sky" / "Weather.MD").write_bytes(saved)
    folder = table_folder(tmp_path, tables)
    assert drawn(folder().need("weather"), 6, 2) == "Hail"
    (tmp_path / "sky" / "Weather.MD").write_text("- Sun\n", encoding="utf-8")
    assert drawn(folder().need("weather")) == "Sun"


@pytest.mark.parametrize("head", ["Roll", "Roll (d100)", "#"])
def test_numbered_rows_are_weighed_whatever_their_heading(head):
    table = tables(luck=rows(head, "1-99", "100")).need("luck")
    assert [drawn(table, face) for face in (2, 100)] == ["row 1-99", "row 100"]


def test_dice_can_be_read_as_digits():
    found = tables(luck=rows("dice: 1d4;1d6", "1;1-6", "2-4;1-2", "2-4;3-6"))
    thrown = Counter(drawn(found.need("luck"), a, b) for a in range(1, 5) for b in range(1, 7))
    assert (found.faults, thrown) == ([], {"row 1;1-6": 6, "row 2-4;1-2": 6, "row 2-4;3-6": 12})
    assert tables(luck=rows("dice: 1d2;1d2", "1;1-2", "2")).faults


def test_files_are_told_apart_by_their_whole_names_and_their_folders():
    files = {"St. John": "- John", "St. Mary": "- Mary", "a/Names": "- Al", "b/Names": "- Bo"}
    found = tables(day="- [[St. Mary]], `dice: 2[[b/Names]]`", **files)
    assert (drawn(found.need("day")), drawn(found.need("st. mary"))) == ("Mary, Bo, Bo", "Mary")


def test_a_heading_names_its_table_of_dice_rather_than_the_remarks_above_it():
    found = tables(notes=f"## Encounters\n\n- Roll when travelling\n\n{rows('d2', 1, 2)}")
    assert drawn(found.need("Encounters"), 2) == "row 2"


def test_a_comment_is_no_part_of_a_table(tmp_path):
    (tmp_path / "sky.md").write_text("## Sky\n\n- Sun %%too often%%\n%%\n- Frogs\n%%\n", encoding="utf-8")
    table = table_folder(tmp_path, tables)().need("sky")
    assert (len(table.rows), table.draw_at(Random(1)).text) == (1, "Sun")
