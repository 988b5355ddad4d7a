"""The oracle, its prompts and the journal."""

from collections import Counter

import pytest

from solo.play.journal.actions import ask_oracle, draw_prompt
from solo.play.journal.oracle import oracle_event, split_likelihood
from solo.play.journal.pages import journal_of
from solo.play.session import Session
from solo.story.tables.catalog import prompt_tables
from tests.dialogue import HEIST, replies, story
from tests.support import adventure


def session(seed=1):
    return Session.unsaved(adventure(HEIST), seed=seed)


@pytest.mark.parametrize(
    ("likelihood", "faces"),
    [
        ("almost certain", [18, 54, 18, 2, 6, 2]),
        ("likely", [15, 45, 15, 5, 15, 5]),
        ("even", [10, 30, 10, 10, 30, 10]),
        ("unlikely", [5, 15, 5, 15, 45, 15]),
        ("remote", [2, 6, 2, 18, 54, 18]),
    ],
)
def test_the_hundred_faces_give_the_stated_odds(likelihood, faces):
    events = [oracle_event("", likelihood, face, "") for face in range(1, 101)]
    tally = Counter(event.facts["answer"] for event in events)
    assert list(tally.items()) == list(
        zip(["yes-and", "yes", "yes-but", "no-but", "no", "no-and"], faces, strict=True)
    )
    assert f"{sum(faces[:3])}% for yes" in str(events[0].words)


def test_only_doubles_bring_a_twist():
    twisted = [face for face in range(1, 101) if "rain" in str(oracle_event("", "even", face, "rain").words)]
    assert twisted == [11, 22, 33, 44, 55, 66, 77, 88, 99]


def test_the_oracles_die_is_fair():
    game = session()
    faces = [ask_oracle(game, "", "even").added[0].dice[0].face for _ in range(500)]
    tenths = Counter((face - 1) // 10 for face in faces)
    # Chi-squared with 9 degrees of freedom passes 27.9 once in a thousand.
    assert sum((tenths[tenth] - 50) ** 2 / 50 for tenth in range(10)) < 27.9


@pytest.mark.parametrize("seed", range(5))
def test_the_oracle_never_disturbs_the_storys_dice(seed):
    quiet, curious = session(seed), session(seed)
    for answer in ("1", "roll"):
        ask_oracle(curious, "Now?", "likely")
        draw_prompt(curious, "spark")
        quiet.answer(answer)
        curious.answer(answer)
    assert any(entry.dice for entry in quiet.transcript)
    assert [entry for entry in curious.transcript if not entry.own] == list(quiet.transcript)


def test_undo_keeps_notes_and_answers():
    game = session()
    game.answer("2")
    game.note("Too easy.")
    assert [page.scene for page in journal_of(game.transcript)] == ["The vault"]
    ask_oracle(game, "A trap?", "even")
    game.undo()
    assert [[entry.type for entry in page.entries] for page in journal_of(game.transcript)] == [
        ["note", "oracle"]
    ]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("likely Is it locked?", ("likely", "Is it locked?")),
        ("very unlikely Is it?", ("remote", "Is it?")),
        ("casi seguro, ¿llueve?", ("almost certain", "¿llueve?")),
        ("Is it likely?", (None, "Is it likely?")),
        ("", (None, "")),
    ],
)
def test_a_likelihood_may_open_the_question(typed, read):
    assert split_likelihood(typed) == read


def test_both_languages_have_the_same_tables_with_no_line_twice():
    english, spanish = prompt_tables("en"), prompt_tables("es")
    assert english.faults == spanish.faults == []
    for twins in zip(english.own, spanish.own, strict=True):
        assert {len({str(row.parts) for row in table.rows}) for table in twins} == {len(twins[0].rows)}
    assert english.need("PRESAGIO").name == "Omen"


def test_plain_mode_takes_notes_in_the_middle_of_a_roll_and_keeps_them(tmp_path):
    path = story(tmp_path)
    typed = [
        "1",
        "note Here goes",
        "nota",
        "One",
        "Two",
        "",
        "oracle Is it dark?",
        "2",
        "prompt lugar",
        "prompt x",
        "note",
        "Cut",
    ]
    told = replies("play", path, typed=typed)
    assert "2. Likely (75% for yes)" in told[7]
    assert "There is no table “x”" in told[10]
    opening, journal, _end = replies("play", path, typed=["journal"])
    assert "Ready to roll?" in opening
    assert journal.startswith("\nIn The hall:\nNote: Here goes\nNote: One\nTwo\nOracle: “Is it dark?” ")
    assert "\nOracle: Place: " in journal
    assert journal.endswith("Note: Cut\n")
