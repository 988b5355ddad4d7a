import pytest

from solo.engine.table import Passage
from solo.story.prose import BOLD, CODE, ITALIC, Run
from tests.support import adventure, play

VARS = "---\nvars: {a: 3, b: 4, who: '*Bo* [/] `end` {a}'}\n---\n"


def shown(body):
    player = play(f"{VARS}## Room\n\n{body}\n\n- Stop `end`\n")
    return [event.words for event in player.game.events if event.type == "text"]


def texts(body):
    return [str(passage) for passage in shown(body)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("{a*2} {b*2}", ["6 8"]),
        ("\\{a} and {a}", ["{a} and 3"]),
        ("\\\\{a}", ["\\3"]),
        ("{who}", ["*Bo* [/] `end` {a}"]),
        ('{nth(2, "one}",\n"two")}', ["two"]),
        ('> {nth(2, "one",\n> "two")}', ["two"]),
        ("<<this>> and <b>that</b>", ["<<this>> and <b>that</b>"]),
        ("<div>\n`set a = 1` {a}\n</div>", ["<div> 1 </div>"]),
        ("Before <!-- note --> after.", ["Before after."]),
        ("<!--\nA note.\n\n## Not a scene\n-->", []),
        ("<!-- note --> Still prose.", ["Still prose."]),
        ("One\nline.", ["One line."]),
        ("Two\\\nlines.", ["Two\nlines."]),
        ("Two  \nlines.", ["Two\nlines."]),
        ("| a |\n| b |", ["| a |\n| b |"]),
        ("Type ``end`` here.", ["Type end here."]),
        ("A [site](https://example.org/#top).", ["A site."]),
        ("### Small\n\nText.", ["Small", "Text."]),
        ("Red\x1b[31m and &#27;[0m", ["Red and [0m"]),
        ("You have {a} `set a += 1`, then {a}.", ["You have 3, then 4."]),
        ("`if a == 3` Yes. `else` No. `endif` Done.", ["Yes. Done."]),
        ("`if a == 1` One. `elif a == 3` Three. `else` Other.", ["Three."]),
        ("`if a == 3` `set a = 1` First. `elif a == 1` Second.", ["First."]),
        ("`if a == 1` One.\n\n`elif a == 3` Three.\n\n`else` Other.", ["Three."]),
        ("`if a == 3` Three. `if b == 0` Zero.", ["Three."]),
        ("> `if a == 1` One.\n>\n> More.\n\n> `else` Other.\n>\n> > `if b == 4` Four.", ["Other.", "Four."]),
        ("> `if a == 1` One. `else` Other.", ["Other."]),
        ("- one\n- two `if a == 1`\n  - under two\n- three", ["one", "three"]),
        ("```\n{a} `end`\n  kept\n```", ["{a} `end`\n  kept"]),
        ("{a > 2} {0 - 7 / 2} {-7 / 2}", ["true -3 -4"]),
    ],
)
def test_text_is_shown_as_written(body, expected):
    assert texts(body + "\n\nEnd.") == [*expected, "End."]


def test_emphasis_is_kept_as_styles():
    [passage] = shown("Plain *soft **{a}*** ``code``")
    assert isinstance(passage, Passage)
    assert passage.runs == (
        Run("Plain "),
        Run("soft ", ITALIC),
        Run("3", ITALIC | BOLD),
        Run(" "),
        Run("code", CODE),
    )


def test_quotes_and_prose_lists_keep_their_shape():
    quote, second = shown("> Said.\n\n2. Two\n\n<!-- -->")
    assert (quote.shape.quotes, second.shape.kind, second.shape.marker) == (1, "item", "2.")


def test_a_paragraph_with_once_runs_the_rest_of_it_once():
    play(
        "## Hall\n\nA hall. `once` It is new.\n\n- [Again](#hall)\n- Stop `end`",
        'expect text "A hall. It is new."\nchoose "Again"\nexpect text "A hall."\nexpect no text "new"',
    )


def test_the_blurb_title_and_id_come_from_the_top_of_the_file():
    loaded = adventure("# The Tallow Key\n\nOne *night*.\n\nRun `solo`.\n\n## A\n\n`end`")
    assert (loaded.title, loaded.id, loaded.blurb) == (
        "The Tallow Key",
        "the-tallow-key",
        "One night.\n\nRun solo.",
    )


def test_front_matter_values_are_typed_by_their_key():
    loaded = adventure(
        "---\ntitle: 1984\nlanguage: no\ncssclass: wide\n"
        "vars: {a: no, b: 007, c: -2, d: '3', e: true, f: 1.5, g: 12:30}\n---\n## A\n\n`end`"
    )
    assert (loaded.title, loaded.language) == ("1984", "no")
    assert loaded.variables == {"a": "no", "b": "007", "c": -2, "d": "3", "e": True, "f": "1.5", "g": "12:30"}
