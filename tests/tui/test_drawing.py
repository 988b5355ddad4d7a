import re
from fractions import Fraction

import pytest

from solo.engine.dice import Dice
from solo.play.characters.sections import Clock
from solo.play.session import Session, Update
from solo.rules.characters import ready_made_heroes
from solo.rules.events import Die
from solo.rules.registry import all_systems
from solo.rules.view import Dots, Section, Stat, Tag, Track
from solo.saves.entries import Entry
from solo.story.loader import load
from solo.story.prose import BOLD, ITALIC, Run, Shape
from solo.tui.drawing.dice import draw_dice, inline_dice
from solo.tui.drawing.odds import bar, odds_figures
from solo.tui.drawing.sheet import draw_sheet
from solo.tui.drawing.story import draw_entry
from solo.tui.widgets.dice_animation import unseen_dice
from solo.tui.widgets.sheet import LiveSheet, draw_character
from solo.words import speaking
from tests.support import ROOT

REROLLED = (Die(10, 9, "replaced"), Die(10, 10), Die(10, 2, "counts", extra=True))


def plain(lines):
    return [line.plain.rstrip() for line in lines]


def test_a_dies_part_can_be_told_without_colour():
    assert plain(draw_dice(REROLLED, 40)) == [
        "╭╌╌╌╌╮╭────╮╔═+══╗",
        "╎  9 ╎│ 10 │║  2 ║",
        "╰╌✗╌╌╯╰────╯╚════╝",
    ]
    assert inline_dice(REROLLED).plain == "9✗ 10 [+2]"


def test_a_hundred_dice_wrap_into_rows():
    lines = plain(draw_dice([Die(6, 3)] * 100, 52))
    assert (len(lines), max(map(len, lines)), "".join(lines).count("3")) == (30, 50, 100)


@pytest.mark.parametrize(
    ("chance", "filled"),
    [(0, 0), (Fraction(1, 1000), 1), (Fraction(1, 2), 5), (Fraction(999, 1000), 9), (1, 10)],
)
def test_a_bar_is_empty_or_full_only_for_what_is_impossible_or_certain(chance, filled):
    assert bar(Fraction(chance), 10).plain == "━" * filled + "┄" * (10 - filled)


def test_each_kind_of_row_has_its_own_look():
    rows = [
        Track("Health", 3, 5, "*X/"),
        Track("Blood", 12, 40),
        Dots("Wits", 2, 5),
        Clock("Alarm", 2, 4),
        Stat("Speed", 9),
        Tag("Dazed", "2 scenes"),
    ]
    assert plain(draw_sheet([Section("State", rows)], 30))[1:] == [
        "Health    * X / □ □",
        "Blood     12/40",
        "Wits      ●●○○○",
        "Alarm     ◑ ▰▰▱▱ 2/4",
        "Speed     9",
        "• Dazed 2 scenes",
    ]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_every_ready_made_sheet_keeps_within_its_width_and_loses_nothing(system, language):
    with speaking(language):
        for hero in ready_made_heroes(system, language):
            for width in (33, 74):
                lines = draw_character(hero, width)
                assert max(line.cell_length for line in lines) <= width
                assert "…" not in "".join(plain(lines))


def test_prose_keeps_its_emphasis_and_a_quote_its_bar_in_any_script():
    runs = (Run("霧が水の上に "), Run("sits", ITALIC | BOLD), Run(" and waits for you"))
    lines = draw_entry(Entry("text", "", runs, Shape(quotes=1)), None, 20)
    assert plain(lines) == ["▎ 霧が水の上に sits", "▎ and waits for you"]
    assert [lines[0].plain[span.start : span.end] for span in lines[0].spans if "bold" in span.style] == [
        "sits"
    ]


def test_dice_that_the_player_has_already_seen_do_not_tumble_again():
    thrown = (Die(10, 4), Die(10, 1))
    read = Update(7, [Entry("answer", "Keep"), Entry("roll", "A miss", dice=thrown)], [])
    assert unseen_dice(read, (), ()) == (8, thrown)
    assert unseen_dice(read, thrown, ()) is None
    assert unseen_dice(read, thrown, REROLLED) == (9, REROLLED)


def test_the_guides_pictures_are_there_and_fetch_nothing():
    pictures = re.findall(r"\]\((images/.*?)\)", (ROOT / "docs" / "playing.md").read_text(encoding="utf-8"))
    assert "images/play.svg" in pictures
    for picture in pictures:
        svg = (ROOT / "docs" / picture).read_text(encoding="utf-8")
        assert re.findall(r"https?://[^\s\"']+", svg) == ["http://www.w3.org/2000/svg"]


def test_the_folded_sheet_marks_the_heros_changes_and_not_an_allys_row_of_the_same_name():
    session = Session.unsaved(load(ROOT / "adventures" / "off-the-menu.md").playable(), seed=1)
    sheet = LiveSheet()
    while not session.game.table.world.party:
        sheet.update(session.game.table, reset_changes=True)
        session.answer(session.prompt.options[0].id)
    sheet.update(session.game.table, reset_changes=True)
    assert plain(sheet.draw_glance(78)) == ["Two Kilos │ Stress □□□□□□□□□ │ Cook ◔ 1/6 ◂"]


def test_an_outcome_named_with_a_number_is_set_apart_from_its_chance():
    session = Session.unsaved(load(ROOT / "adventures" / "off-the-menu.md").playable(), dice=Dice([1, 2]))
    while not any(entry.dice for entry in session.transcript):
        session.answer(session.prompt.options[0].id)
    odds = session.prompt.question.stakes().odds
    assert "  0 stress: 28%  " in "  ".join(plain(odds_figures(odds)))  # Exactly one six: 10/36
