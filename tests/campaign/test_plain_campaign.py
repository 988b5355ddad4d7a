"""Free play in plain mode."""

import pytest

from tests.dialogue import NOT_PLAIN, replies


def play(*typed, language="en"):
    return replies("campaign", "Harbour", "--plain", "--seed", 1, typed=typed, language=language)


def test_an_evening_is_played_and_taken_up_again():
    told = play("/scene The pier", "Fog.", "/npc Mara", "/roll prowl", "", "/why")
    assert "Ready to roll?" in told[4]
    assert not NOT_PLAIN.search("".join(told))
    assert "Fog." in play()[0]


def test_it_is_played_in_spanish():
    told = play("/reloj Marea 6", "/avanzar marea", "? probable ¿Llueve?", "/ayuda", language="es")
    assert "Marea: 1 de 6" in told[2]
    assert "75" in told[3]
    assert "/escena El muelle" in told[4]


def test_an_answer_to_a_question_that_has_closed_is_not_taken_for_prose():
    assert "No question is open" in play("1")[1]
    assert "journal" not in play("1984")[1]


def test_a_roll_is_built_from_the_sheet_and_a_question_mark_lists_what_may_follow():
    told = play("/roll prowl, ?", "/roll", "position", "desperate", "")
    assert "desperate" in told[1]
    assert "desperate" in told[5]
    assert "Ready to roll?" in told[5]


def test_the_players_own_consequence_is_asked_for():
    told = play("/rig 1 1 1", "/roll prowl", "roll", "write", "The lamp goes out")
    assert "The lamp goes out" in told[5]


def test_the_table_can_be_looked_at_in_the_middle_of_a_roll():
    told = play("/npc Mara, as thug", "/roll prowl", "/list", "/sheet mara", "/scene Away")
    assert ("Mara (person" in told[3], "Mara (Blades" in told[4]) == (True, True)
    assert "Answer this question first" in told[5]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/tick tide", "“/clock Tide 6” makes"),
        ("/trait humanity -1", "“/learn” lists"),
        ("/npc Jo, as tall as a door", "put them in quotes"),
        ("/npc Al, random drunk", "Al. Random drunk."),
    ],
)
def test_a_slip_is_told_its_next_step(line, told):
    assert told in play(line)[1]


def test_a_spoilt_table_is_told_at_the_opening(saves):
    (saves / "tables").mkdir(parents=True)
    (saves / "tables/mine.md").write_text(
        "## trouble\n\n| d6 | x |\n| - | - |\n| 1 | y |\n", encoding="utf-8"
    )
    assert "mine.md:3" in play()[0]


def test_its_end_counts_the_players_own_scenes():
    told = play("/scene The pier", "/scene The mill", "/end victory")[3]
    assert ("Sessions: 0. Scenes: 2." in told, "Endings found" in told) == (True, False)
