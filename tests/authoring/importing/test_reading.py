"""What a player is shown and offered, for each way of writing a gamebook."""

import html
import re
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.authoring.walkthrough import Player
from tests.gamebooks import BOOKS, Imported, imported


def test_numbered_sections_under_an_opening(tmp_path):
    book = Imported(BOOKS / "numbered.md", tmp_path / "out")
    assert (book.adventure.title, book.faults, book.warnings) == ("The Salt Road", [], [])
    assert book.prose("the-salt-road") == ["A short walk in four sections."]
    assert book.prose("1") == ["The road forks at a dead pine."]
    assert book.menu("1") == {"If you go left, turn to 2.": "2", "If you go right, turn to 3.": "3"}
    assert book.ending_after("left", "board") == "4"
    assert book.ending_after("right") == "3"


@pytest.mark.parametrize("source", ["passages", "passages/start.md"])
def test_a_file_for_each_passage(tmp_path, source):
    book = Imported(BOOKS / source, tmp_path / "out")
    assert (book.faults, book.warnings) == ([], [])
    assert book.prose("red") == ["It leaks. You can swim back or bail."]
    assert book.prose("blue") == ["It floats, and costs you {nothing}. The mate is called Tar."]
    assert book.ending_after("red one", "swim back", "red one", "bail") == "blue"


@pytest.mark.parametrize(
    "heading",
    [
        "# {}",
        "### {}",
        "###### Section {}",
        "## {}. A title",
        "{}\n---",
        "**{}**",
        "<h2>{}</h2>",
        "## § 00{}",
    ],
)
def test_a_section_opens_with_any_heading(tmp_path, heading):
    one, two = heading.format(1), heading.format(2)
    book = imported(tmp_path, f"{one}\n\nRain. Turn to 2.\n\n{two}\n\nSun.")
    first, second = book.adventure.scenes
    assert (book.menu(first), book.prose(second)) == ({"Turn to 2.": second}, ["Sun."])


@pytest.mark.parametrize(
    ("way", "heading"),
    [
        ("[Down](#the-old-cellar)", "## The old cellar"),
        ("[Down](#The old cellar)", "## The old cellar"),
        ("[Down] (#the-old-cellar)", "## The old cellar"),
        ("[Down](book.md#the-old-cellar)", "## The old cellar"),
        ("[Down](choice:The old cellar)", "## The old cellar"),
        ("[Down][x]\n\n[x]: #the-old-cellar", "## The old cellar"),
        ("[Down][The old cellar]", "## The old cellar"),
        ("[[#The old cellar|Down]]", "## The old cellar"),
        ("<p><a class=x href='#c'><b>Down</b></a></p>", '<a name="c"></a>\n\n## The old cellar'),
        ("[Down](#c)", "## The old cellar {#c}"),
        ("[Down](#c)", '## <a id="c"></a>The old cellar'),
    ],
)
def test_each_kind_of_link_is_a_choice(tmp_path, way, heading):
    book = imported(tmp_path, f"## Hall\n\nDust.\n\n{way}\n\n{heading}\n\nDamp.")
    assert (book.prose("hall"), book.menu("hall")) == (["Dust."], {"Down": "the-old-cellar"})


@pytest.mark.parametrize(
    "words",
    ["Turn to 2.", "Go to page 2", "Turn back to [2]", "Pasa al 2.", "Ve a la sección 2", "Turn\nto *2*"],
)
def test_an_unlinked_number_is_a_choice(tmp_path, words):
    assert list(imported(tmp_path, f"# 1\n\n{words}\n\n# 2\n\nEnd.").menu("1").values()) == ["2"]


@pytest.mark.parametrize(
    "words", ["You go to 2 shops.", "Turn to 2.5 volts.", "Prices go to 90.", "Return to 2:30."]
)
def test_a_number_in_the_prose_is_not(tmp_path, words):
    book = imported(tmp_path, f"# 1\n\n{words}\n\n# 2\n\nTurn to 1.")
    assert (book.menu("1"), book.result.broken_links) == ({}, 0)


@pytest.mark.parametrize(
    ("words", "menu"),
    [
        ("Tu Resistencia pasa a 2. Mueres.", {}),
        ("Late. The clock's hands turn to 2 o'clock.", {}),
        ("Si usas tu espada pasa a 2.", {"Si usas tu espada pasa a 2.": "2"}),
        ("The red door Turn to 2", {"The red door Turn to 2": "2"}),
        ("Pasá al 2.", {"Pasá al 2.": "2"}),
        ("Turn to 2 or 3.", {"Turn to 2": "2", "or 3.": "3"}),
        ("Turn to 2 or 3 guards come.", {"Turn to 2 or 3 guards come.": "2"}),
        ("West (turn to 2) or east (turn to 3)?", {"West (turn to 2)": "2", "or east (turn to 3)?": "3"}),
        ("- [ ] [Run](#2)", {"Run": "2"}),
    ],
)
def test_a_number_is_a_way_on_only_where_the_reader_is_sent_there(tmp_path, words, menu):
    assert imported(tmp_path, f"# 1\n\n{words}\n\n# 2\n\nEnd.\n\n# 3\n\nEnd.").menu("1") == menu


@pytest.mark.parametrize("opening", ["## {}\n\n", "**{}**\n\n", "**{}.** ", "**{}**\n"])
def test_sections_open_in_several_ways_and_no_stray_comment_crosses_them(tmp_path, opening):
    texts = ["*Full*: 100%% now. Turn to 2.", "Half. %%a note%% Turn to 3.", "Empty: 5%% now."]
    book = imported(tmp_path, "\n\n".join(opening.format(n) + text for n, text in enumerate(texts, 1)))
    assert [book.prose(scene) for scene in "123"] == [["Full: 100%% now."], ["Half."], ["Empty: 5%% now."]]
    assert book.ending_after("Turn to 2", "Turn to 3") == "3"


def test_a_book_with_no_numbered_section_is_told_why_it_has_no_choices(tmp_path):
    book = imported(tmp_path, "1. You wake. Turn to 2.\n2. Done.")
    assert (book.warnings, book.result.broken_links) == ([("ambiguous", "book.md", 1, 14)], 0)


def test_the_rest_of_an_item_follows_its_choice(tmp_path):
    book = imported(
        tmp_path, "# 1\n\nSo.\n\n- [Run](#2)\n\n  You trip.\n- [Hide](#2)\n\n  You crouch.\n\n# 2\n\nEnd."
    )
    player = Player(book.adventure)
    for step in ('expect no text "You"', 'choose "Hide"', 'expect text "crouch"', 'expect no text "trip"'):
        player.step(step)
    assert player.game.state.ending.id == "2"


def test_a_book_that_says_pasa_al_is_in_spanish(tmp_path):
    book = imported(tmp_path, "# 1\n\nPasa al 2.\n\n# 2\n\nPasa al 3.")
    assert book.adventure.language == "es"
    assert book.menu("2") == {"Pasa al 3.": "falta-el-pasaje-3"}


@pytest.mark.parametrize(
    ("text", "prose", "labels"),
    [
        ("[Left](#a) or [right](#b)?", [], ["Left", "or right?"]),
        ("[Left](#a)\n\nor\n\n[right](#b)", [], ["Left", "or right"]),
        ("Pick:\n[Left](#a) now\n[Right](#b) later", ["Pick:"], ["Left now", "Right later"]),
        ("Tea? Click [here](#a). Ale? [Here](#b).", [], ["Tea? Click here.", "Ale? Here."]),
        ("Ask Mr. Ash, [who knows](#a).", [], ["Ask Mr. Ash, who knows."]),
        ('"Run. Go [north](#a)!"', [], ['"Run. Go north!"']),
        ("A [door](#a) and a [pit](#b).\n\n- [Open it](#a)", ["A door and a pit."], ["pit", "Open it"]),
        (
            "To run, see [1](#a); to hide, see [2](#b).",
            ["To run, see 1; to hide, see 2."],
            ["To run, see 1", "to hide, see 2."],
        ),
        ("- [[#A]]\n- [[book#B]]", [], ["A", "book › B"]),
        ("- [Go](#a)\n- [Go](#b)", [], ["Go — A", "Go — B"]),
        ("- rope\n- [Go](#a)\n\nHurry.", ["rope", "Hurry."], ["Go"]),
        ("- Success: [win](#a)\n- Failure: weep", ["• Failure: weep"], ["Success: win"]),
        (
            "See [the web](https://example.org) or [run](#a).",
            ["See the web or run."],
            ["See the web or run."],
        ),
        (
            "For tea, [ring](#a).\n\nFor ale, [shout](#b).\n\nWell?",
            ["Well?"],
            ["For tea, ring.", "For ale, shout."],
        ),
        ("A [door](#a) creaks. Well?", ["A door creaks. Well?"], ["A door creaks."]),
        ("[![A gate](gate.png)](#a)", [], ["A gate"]),
    ],
)
def test_a_choice_says_enough_to_choose_by(tmp_path, text, prose, labels):
    book = imported(tmp_path, f"## Hall\n\n{text}\n\n## A\n\nOne.\n\n## B\n\nTwo.")
    assert (book.prose("hall"), list(book.menu("hall"))) == (prose, labels)


def test_the_opening_leads_to_section_1_wherever_it_is_and_whatever_else_it_links_to(tmp_path):
    text = "# Book\n\nRead [the rules](rules.md).\n\n## 7\n\nTo begin again, turn to 1.\n\n## 1\n\nTurn to 7."
    book = imported(tmp_path, text, rules="Be brave.")
    assert book.menu("book") == {"Read the rules.": "rules", "1": "1"}
    assert book.ending_after("1", "Turn to 7", "End the story") == "7"


def test_sections_with_no_way_in_under_an_opening_are_its_choices(tmp_path):
    book = imported(
        tmp_path, "Two paths.\n\n## North\n\n[On](#sea)\n\n## South\n\n[On](#sea)\n\n## Sea\n\nWet."
    )
    assert book.menu("book") == {"North": "north", "South": "south"}


def test_higher_headings_are_chapters_and_lower_ones_are_text(tmp_path):
    text = "# Book\n\n## Dusk\n\n### 1\n\n#### Note\n\nTurn to 2.\n\n## Dawn\n\n### 2\n\nEnd."
    book = imported(tmp_path, text)
    assert {scene.id: scene.chapter for scene in book.adventure.scenes.values()} == {"1": "Dusk", "2": "Dawn"}
    assert book.prose("1") == ["Note"]


def test_headings_that_are_alike_or_wordless_or_reserved_each_get_a_scene(tmp_path):
    text = "## Room\n\n[A](#room-1) [B](#x) [C](#down)\n\n## Room\n\nOne.\n\n## ??? {#x}\n\nTwo.\n\n## Down\n\nThree."
    book = imported(tmp_path, text)
    assert [book.prose(scene) for scene in book.menu("room").values()] == [["One."], ["Two."], ["Three."]]


def test_the_front_matter_names_the_book_and_gives_it_no_rules(tmp_path):
    text = '---\ntitle: "Room #13"\nauthor: [Ada, Bo]\nlang: es-MX\nsystem: d20\n---\nHola.'
    book = imported(tmp_path, text).adventure
    assert (book.title, book.author, book.language, book.system.id) == ("Room #13", "Ada, Bo", "es", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("{hero.name} { }} \\{", "{hero.name} { }} {"),
        ("`end` and `set x = 1`", "end and set x = 1"),
        ("a ` alone", "a ` alone"),
        ("```character\nname: {x}\n```", "name: {x}"),
        ("    `end` [x](#y)", "`end` [x](#y)"),
        ('[Guard]: "Halt!"', '[Guard]: "Halt!"'),
        ("[Guard]: Halt", "[Guard]: Halt"),
        ("\\## a\n\\- b\n1\\. c", "## a - b 1. c"),
        ("<gasp> &lt;b&gt; &amp;amp;", "<gasp> <b> &amp;"),
        ("<center><i>Hush</i></center>", "Hush"),
        ("- one\n\n  two", "one two"),
        ("100%% sure", "100%% sure"),
    ],
)
def test_prose_stays_text(tmp_path, typed, shown):
    book = imported(tmp_path, f"## Hall\n\n{typed}")
    assert (book.prose("hall"), book.menu("hall"), book.faults) == ([shown], {}, [])


@pytest.mark.parametrize(
    "typed",
    [
        "%%A note,\n\nand more of it%%",
        "<!-- [Secret](#nowhere) -->",
        "A ==bright== and ~~dull~~ day.",
        "> [!warning] Ice\n> It is thin.",
        "| Item | Cost |\n| --- | --- |\n| Rope \\| line | **2** |",
        "Salt.[^a]\n\n[^a]: From the marsh.",
        "1. one\n   - two\n\n2. three",
    ],
)
def test_other_markdown_is_written_as_it_was(tmp_path, typed):
    book = imported(tmp_path, f"## Hall\n\n{typed}")
    assert f"## Hall\n\n{typed}\n\n`end`" in book.result.file.read_text(encoding="utf-8")
    assert book.warnings == []


def test_footnotes_of_different_files_stay_apart(tmp_path):
    book = imported(tmp_path, "Salt.[^1] [On](b.md)\n\n[^1]: Sea.", b="Ash.[^1]\n\n[^1]: Fire.")
    text = book.result.file.read_text(encoding="utf-8")
    notes = dict(re.findall(r"^(\[\^.+\]): (.+)", text, re.MULTILINE))
    assert {word: notes[note] for word, note in re.findall(r"(\w+)\.(\[\^.+?\])", text)} == {
        "Salt": "Sea.",
        "Ash": "Fire.",
    }


PIECES = [
    *("ash ", "Elm", " oak. ", "é", "or", "success: ", " ", "    ", "\n", "\n\n", "  \n", "\\\n"),
    *("*", "**", "_", "`", "``", "{", "}", "\\", "[", "]", "(", ")", "!", '"', "&", "→", "#", "|", "<", "~"),
    *("\n- ", "\n  - ", "\n1. ", "\n> ", "\n# ", "\n### ", "\n---\n", "\n```\n"),
    *("[fir](#2)", "[yew](#1)", "[bay](gone.md)", "[web](https://example.org)", " turn to 2 ", " turn to 9 "),
]


def words(text):
    return Counter(re.findall("ash|Elm|oak|fir|yew|bay|web|success", text))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_book_imports_with_every_word(text):
    numbers = count()
    text = re.sub("fir|yew|bay", lambda word: f"{word[0]}{next(numbers)}", f"# 1\n\n{text}\n\n# 2\n\nEnd.")
    with TemporaryDirectory() as folder:
        (source := Path(folder, "book.md")).write_text(text, encoding="utf-8")
        book = Imported(source, Path(folder, "out"))
    expected = words(html.unescape(re.sub('<(?!img)[^>]*>|src="[^"]*"', "", pyromark.html(text))))
    assert expected - words(book.all_text()) == {}


def test_a_comment_that_is_never_closed_is_closed_by_its_own_sign(tmp_path):
    assert imported(tmp_path, "## Hall\n\nSalt. <!-- 50 %%").prose("hall") == ["Salt."]


def test_an_escaped_comment_is_text(tmp_path):
    assert imported(tmp_path, "## Hall\n\nSalt \\<!-- ash").prose("hall") == ["Salt <!-- ash"]
