"""The hint and the review as lines of text, and as JSON."""

import json

import pytest

from solo.learn.courses import lessons_of
from solo.learn.mastery import LearnerProgress
from solo.play.session import Session
from solo.rules.registry import get_system
from solo.saves.folder import saves_folder
from tests.coaching import CLIMB
from tests.learn.commands import solo


@pytest.fixture
def climb(tmp_path):
    (tmp_path / "climb.md").write_text(CLIMB, encoding="utf-8")
    return str(tmp_path / "climb.md")


@pytest.mark.parametrize(
    ("language", "hint", "review", "expected"),
    [
        (
            "en",
            "hint",
            "review",
            ["2. Push for a die (75%", "Better was “Push for a die”", "practice is over"],
        ),
        ("es", "pista", "repaso", ["tienes éxito el 75%", "Era mejor «", "Fin de la práctica"]),
    ],
)
def test_a_hint_a_review_and_a_practice(climb, language, hint, review, expected):
    typing = ["1", hint, "roll", review, "1", "roll", "", "0"]
    told = solo("play", climb, "--plain", "--dice", "6", "--lang", language, typing=typing).out
    assert [part for part in expected if part not in " ".join(told.split())] == []


def test_the_sandbox_reviews_what_was_last_played():
    typing = ["type", "1", "play", "roll", "", "", "review"]
    assert (
        "Better was “Push for a die”" in solo("learn", "blades", "sandbox", "--seed", "1", typing=typing).out
    )


def test_json_has_a_hint_event_that_changes_nothing_and_a_review(climb):
    typing = ["1", ":hint", "roll", ":review", ":hint"]
    lines = list(
        map(json.loads, solo("play", climb, "--json", "--dice", "6", typing=typing).out.splitlines())
    )
    _opening, asked, hinted, _rolled, reviewed, refused = lines
    (hint,), (review,) = hinted["events"], reviewed["events"]
    assert (hint["type"], hint["facts"]["best"], hint["facts"]["basis"]) == ("hint", "push-die", "exact")
    assert {"id": "push-die", "chance": 0.75, "spends": "2 stress"}.items() <= hint["facts"]["options"][
        0
    ].items()
    assert hinted | {"events": []} == asked | {"events": []}
    assert review["facts"]["luck"] == {"rolls": 1, "promised": 0.5, "came": 1}
    assert [(m["taken"]["id"], m["best"]["id"]) for m in review["facts"]["mistakes"]] == [
        ("roll", "push-die")
    ]
    assert refused["events"][0]["facts"] == {"code": "refused"}
    known = LearnerProgress(saves_folder()).rules(get_system("blades"))
    assert [rule.rule for rule in known if rule.standing == "weak"] == [
        review["facts"]["mistakes"][0]["drill"]
    ]


def test_a_lesson_can_be_reviewed_once_it_has_ended():
    lesson = lessons_of(get_system("blades"))[1]
    session, typing = Session.unsaved(lesson.adventure(), seed=1, teaches=True), []
    while session.prompt:
        typing.append(session.prompt.default or next(o.id for o in session.prompt.options if o.enabled))
        session.answer(typing[-1])
    told = solo("learn", "blades", "2", "--seed", "1", typing=[*typing, "review"]).out
    assert "is not held against you. Judgement: 2 decisions weighed, and none" in " ".join(told.split())


def test_a_list_is_in_order_of_chance_and_only_a_lessons_hint_speaks_of_the_lesson(climb):
    told = " ".join(solo("learn", "blades", "1", typing=["1", "hint"]).out.split())
    assert "The lesson may ask you for something else" in told
    listed = told.partition("first:")[2]
    assert listed.index("(88%") < listed.index("(75%")  # Three dice, and two.
    assert "lesson" not in solo("play", climb, "--plain", typing=["1", "hint"]).out
