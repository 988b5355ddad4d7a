"""Stories whose truth random play does not soon show, most often because it lies behind a long count."""

from pathlib import Path

import pytest

from solo import Game
from solo.authoring.deep.check import deep_check
from solo.story.loader import load
from tests.support import adventure


def checked(name):
    return deep_check(load(Path(__file__).parent / "hidden" / f"{name}.md").playable(), 2_000_000)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("revive-named", "stuck"),
        ("cost-lost", "stuck"),
        ("other-system-ability", "stuck"),
        ("borrowed-zero", "stuck"),
        ("overflow", "too-large"),
    ],
)
def test_the_fault_is_found(name, code):
    assert [found.code for found in checked(name).diagnostics if found.is_error] == [code]


@pytest.mark.parametrize("name", ["revive-ending", "days", "two-whens", "tick-computed", "roll-computed"])
def test_a_sound_one_is_proved(name):
    findings = checked(name)
    assert findings.proved
    assert "unreachable-ending" not in [found.code for found in findings.diagnostics]


@pytest.mark.parametrize("name", ["ask-order", "ask-order-stuck", "ask-when-has", "ask-needs"])
def test_what_turns_on_an_answer_that_the_story_never_names_is_not_settled(name):
    findings = checked(name)
    assert (findings.proved, findings.walkthroughs) == (False, {})


def test_a_fault_in_the_words_of_a_question_does_not_stop_play():
    text = (
        '---\nvars: {crew: 0, word: ""}\n---\n## Hall\n\n`ask word, "A share is {12 / crew}. Name?"` `end`\n'
    )
    game = Game.new(adventure(text))
    assert (game.fault, str(game.prompt.words)) == (None, "A share is ?. Name?")
