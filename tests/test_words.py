"""Sentences that the program builds from names, lists and an author's own text."""

import pytest

from solo.words import catalog, listed, speaking
from tests.dialogue import real_solo, replies, solo, story

_ = catalog(__name__)

NO_HERO = """\
---
title: The Lane
author: [Ana, Inés]
---
## Lane

- Look

  `learn night eyes` `use night eyes` `forget night eyes`
- Sleep `wait 8 hours` `end`

```ability
name: Night eyes
```
"""


@pytest.mark.parametrize(
    ("names", "english", "spanish"),
    [
        ([], "", ""),
        (["Tino"], "Tino", "Tino"),
        (["Tino", "Chucho"], "Tino and Chucho", "Tino y Chucho"),
        (["Ana", "Bea", "Inés"], "Ana, Bea and Inés", "Ana, Bea e Inés"),
        (["Ana", "«Hilario»"], "Ana and «Hilario»", "Ana e «Hilario»"),
        (["Ana", "Íñigo"], "Ana and Íñigo", "Ana e Íñigo"),
        (["agua", "hielo"], "agua and hielo", "agua y hielo"),
    ],
)
def test_a_list_ends_in_its_conjunction(names, english, spanish):
    words = listed(names)
    assert str(words) == english
    with speaking("es"):
        assert str(words) == spanish


def test_or_is_u_before_an_o_sound():
    assert str(listed(["a", "b", "c"], either=True)) == "a, b or c"
    with speaking("es"):
        found = [str(listed([7, last], either=True)) for last in ("Óscar", "hombre", 8, 11, 110, "Ana")]
    assert found == ["7 u Óscar", "7 u hombre", "7 u 8", "7 u 11", "7 o 110", "7 o Ana"]


@pytest.mark.parametrize("text", ["Murder.", "Run!", "Why?", "And then…", "“Go.”"])
def test_text_that_has_its_own_stop_is_given_no_other(text):
    assert str(_("One: {a}. Two: {b}.", a=text, b=_("{c}.", c=text))) == f"One: {text} Two: {text}"


def test_other_stops_stay():
    assert str(_("{a}. {b}.{c} or {a}.", a="Fire", b=2, c=5)) == "Fire. 2.5 or Fire."


@pytest.mark.parametrize(
    ("language", "foes"), [("en", "A fight with Tino and Isidro"), ("es", "Un combate contra Tino e Isidro")]
)
def test_warnings_foes_and_damage_read_as_sentences(tmp_path, language, foes):
    cast = "".join(f"```character\nname: {name}\n```\n\n" for name in ("Tino", "Isidro"))
    markdown = (
        "---\nsystem: hitos\nwarnings: Murder.\n---\n## Yard\n\n"
        f"- Fight `fight tino, isidro`\n  - lost: Lost.\n- Stop `end`\n\n{cast}"
    )
    arguments = ("play", story(tmp_path, markdown), "--seed", 1)
    shown = "".join(replies(*arguments, typed=["1", "sheet", "odds", "1"], language=language))
    assert ": Murder.\n" in shown
    assert foes in shown
    assert not {"m", "C", "M"} & set(shown.replace("+", " ").replace("(", " ").split())
    assert {"en": " die + ", "es": "(dado "}[language] in shown


def test_a_hero_with_no_name_is_not_called_you_in_a_sentence(tmp_path):
    path = story(tmp_path, NO_HERO)
    looked = replies("play", path, typed=["1"])[1]
    assert "You now have Night eyes.\nYou use Night eyes.\nYou no longer have Night eyes." in looked
    assert "Retomas la partida de la ranura «main»." in replies("play", path, language="es")[0]
    resumed, ended = replies("play", path, typed=["2"])[:2]
    assert "You take up the game in the slot “main”." in resumed
    assert "Timed by the rules: 8 hours." in ended
    assert "Hero:" not in ended
    assert "An adventure by Ana and Inés · No dice · 2 choices" in solo("export", path).stdout
    assert "The Lane · Lane · 2 choices" in solo("saves").stdout.replace(", ", " · ")


def test_a_try_at_a_door_is_not_said_to_last_a_day(tmp_path):
    """A good impression allows one roll a day, which a story may tell as the rest of a night."""
    markdown = (
        "---\nsystem: chronicles\n---\n## Office\n\n`once` `persuade rat, impression good`\n\n"
        "- Talk `roll 4, door rat`\n  - failure: No.\n- Stop `end`\n\n```character\nname: Rat\n```\n"
    )
    shown = "".join(replies("play", story(tmp_path, markdown), "--dice", "8,2,2,2", typed=["1", "1", ""]))
    assert "The next try must wait until the next day." in shown
    assert "Time moves on to the next day." in shown
    assert "1 day" not in shown


@pytest.mark.parametrize(
    ("system", "spelt"),
    [("blades", ["(one die less)", "Experience 0"]), ("dread", ["(damage ≤", " damage ×"])],
)
def test_a_sheet_says_what_its_figures_are(tmp_path, system, spelt):
    markdown = f"---\nsystem: {system}\n---\n## Yard\n\n- Stop `end`\n"
    sheet = replies("play", story(tmp_path, markdown), typed=["1", "sheet"])[2]
    assert [words for words in spelt if words not in sheet] == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_command_is_cut_short_in_the_help(language):
    """A process of its own, since help is put into words as its module is imported."""
    commands = real_solo("--lang", language, "--help", COLUMNS="80").stdout.split("\n\n")[-1]
    assert "simulate" in commands
    assert "..." not in commands
