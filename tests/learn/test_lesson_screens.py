"""What the lessons' questions show a newcomer, where a figure or a cut could mislead."""

import pytest

from solo.learn.courses import lessons_of
from solo.plain.options import Options
from solo.play.session import Session
from solo.play.text.odds import odds_line
from solo.rules.registry import get_system
from solo.tui.drawing.odds import odds_figures
from solo.tui.drawing.prompt_header import PromptHeader
from solo.tui.widgets.option_pages import OptionPages
from solo.words import speaking


def lesson(system_id, number):
    adventure = lessons_of(get_system(system_id))[number - 1].adventure()
    return Session.unsaved(adventure, seed=1, teaches=True)


def prompts(session):
    """Each prompt of a lesson that is played by its defaults, and by the last choice of each menu."""
    while prompt := session.prompt:
        yield prompt
        enabled = [offered.id for offered in prompt.options if offered.enabled]
        session.answer(enabled[-1] if prompt.kind == "story" else prompt.default)


def offering(session, wanted):
    """Plays on until an option has this id or begins with these words."""
    return next(
        prompt
        for prompt in prompts(session)
        if any(each.id == wanted or str(each.label).startswith(wanted) for each in prompt.options)
    )


def menu(prompt):
    return "\n".join(Options(prompt, shows_odds=True).usual_lines())


@pytest.mark.parametrize("lines", range(2, 7))
def test_the_default_is_on_the_first_page_however_few_lines_there_are(lines):
    session = lesson("hitos", 2)
    offering(session, "Throw")
    offering(session, "invoke")
    session.answer("invoke")
    options = offering(session, "reroll-all").options
    for default in options:
        pages = OptionPages(can_roll=False, lines=lines)
        pages.offer(options, default.id, lambda _offered: 1)
        first = [offered for _number, offered in pages.numbered(0)]
        assert default in first
        assert len(first) < lines


def test_stakes_that_do_not_fit_lose_whole_sentences():
    header = PromptHeader(offering(lesson("blades", 8), "skirmish"), shows_odds=True)
    header.compact = True
    endings = {header.draw(width, 5)[-1].plain.rstrip()[-3:] for width in range(70, 80)}
    assert endings == {". …"}


def test_a_knockout_tells_its_own_chance_and_what_the_other_is_of():
    # On five even dice, three hits or more come half the time, and none 1 time in 32.
    shown = menu(lesson("dread", 9).prompt)
    assert "50% to knock out, 97% to hurt" in shown
    assert "97% to land the blow" in shown


def test_whatever_would_break_cover_says_so():
    session = lesson("dread", 8)
    offering(session, "take-cover")
    session.answer("take-cover")
    details = {each.id: str(each.option.detail) for each in offering(session, "aim").options}
    for option in ("attack", "aim", "ready-move", "ready-attack"):
        assert details[option].endswith("you break cover first; someone is waiting for you to move")
    assert details["leave-cover"].endswith("someone is waiting for you to move")
    assert "waiting" not in details["flee"]


@pytest.mark.parametrize(("system_id", "number"), [("hitos", 7), ("dread", 6)])
def test_the_outcomes_of_a_blow_at_the_hero_say_whose_they_are(system_id, number):
    choices = (each for prompt in prompts(lesson(system_id, number)) for each in prompt.options)
    stakes = (each.stakes() for each in choices if each.stakes)
    odds = next(each.odds for each in stakes if each.odds and each.odds.defending)
    assert odds_line(odds).startswith("Odds for you: ")
    assert odds_figures(odds)[0].plain == "For you:"


def test_a_vice_roll_speaks_of_overindulging_and_not_of_success():
    vice = next(
        p
        for p in prompts(lesson("blades", 6))
        if p.question and "Vice" in str(p.question.stakes and p.question.stakes().summary)
    )
    assert "+1d; 100% not to overindulge" in menu(vice)


def test_stashing_says_where_the_coin_went():
    session = lesson("blades", 10)
    assert "Stashed: 1 coin (5 left)." in [entry.text for entry in session.answer("2").added]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("number", [3, 7, 9])
def test_what_a_level_of_effect_gets_is_quoted_whole(number, language):
    with speaking(language):
        for prompt in prompts(lesson("blades", number)):
            told = [menu(prompt), *Options(prompt, shows_odds=True).odds_lines()]
            assert [line for line in told if "…”" in line or "…»" in line] == []
