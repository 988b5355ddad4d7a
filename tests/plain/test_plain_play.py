"""A game in plain mode."""

import re
from random import Random

import pytest

from solo.plain.commands import find, for_session
from solo.play.session import Session
from solo.rules.registry import system_ids
from solo.saves.errors import SaveError
from solo.saves.folder import saves_folder
from solo.saves.settings import SettingsStore
from solo.words import speaking
from tests.dialogue import HEIST, NOT_PLAIN, replies, solo, story
from tests.support import adventure

BRAWL = (
    "---\nsystem: {}\n---\n## Yard\n\n- Fight `fight thug`\n  - won: Won.\n  - lost: Lost.\n- Stop `end`\n"
)


@pytest.fixture
def heist(tmp_path):
    return story(tmp_path)


def play(path, *typed, options=("--seed", 1), language="en"):
    return replies("play", path, *options, typed=typed, language=language)


def test_options_are_numbered_with_their_chance(heist):
    opening = play(heist)[0]
    assert "Scene: The hall\n\nA single lantern burns.\n" in opening
    # Two dice fail only if both show 3 or less: 1 - 1/4.
    assert re.search(r"^1\. Cross the floor \(.*; 75% to succeed\)\n2\. Walk round$", opening, re.MULTILINE)


def test_odds_are_exact_when_asked_for(heist):
    # Two sixes 1/36; one six 10/36; best die 4 or 5, (25 - 9)/36; else 9/36.
    assert (
        "critical, 3% (1/36); success, 28% (5/18); partial, 44% (4/9); failure, 25% (1/4)"
        in play(heist, "odds")[1]
    )


def test_odds_can_be_turned_off(heist):
    SettingsStore(saves_folder()).update(show_odds=False)
    assert "%" not in "".join(play(heist, "1"))


@pytest.mark.parametrize("answer", ["1", "", "roll", "Roll", "1."])
def test_a_number_an_id_a_label_or_enter_takes_the_option(heist, answer):
    thrown = play(heist, "cross the floor", answer, options=("--dice", "2,6"))[2]
    assert "Dice: 2, 6. The 6 counts." in thrown
    assert "Not a board creaks." in thrown


def test_enter_chooses_nothing_in_the_story(heist):
    assert "You chose" not in play(heist, "")[1]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("9", "“9” is not an option. Type a number from 1 to 2."),
        ("shet", "Did you mean “sheet”?"),
        (":", "neither an option nor a command"),
        ("²", "neither an option nor a command"),
        ("why", "Nothing has been rolled yet."),
        ("why not", "Write “why”"),
        ("undo", "no earlier choice"),
        ("rewind nowhere", "There is no bookmark “nowhere”."),
        ("search", "Write the words to find"),
        ("again", "has not ended yet"),
        (":jump the-vault", "neither an option nor a command"),
    ],
)
def test_a_slip_is_named_and_changes_nothing(heist, typed, told):
    _opening, reply, look, _end = play(heist, typed, "look")
    assert told in reply
    assert "Scene: The hall" in look


def test_a_colon_reaches_a_command_that_an_option_hides(tmp_path):
    path = story(tmp_path, "## Pit\n\n- [Help](#pit)\n- Go `end`\n")
    _opening, option, command, _end = play(path, "help", ":help")
    assert "You chose: Help" in option
    assert "quit: Leave the game." in command


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_command_in_the_help_is_understood_as_it_is_spelt_there(language):
    with Session.open(adventure(HEIST)) as session, speaking(language):
        commands = for_session(session, ())
        assert [find(commands, str(command.usage))[0] for command in commands] == commands
        assert find(commands, "¿Por qué?")[0].names[0] == "why"


def test_why_works_the_roll_out_and_leads_to_its_rule(heist):
    *_before, why, rule, _end = play(heist, "1", "", "why", "rule", options=("--dice", "2,6"))
    assert "Step 1: Prowl gives 2 dice." in why
    assert re.search(r"\(blades\.[\w-]+\)", rule)


def test_real_dice_are_asked_again_until_they_fit(heist):
    _opening, _stakes, asked, few, high, sheet, thrown, _end = play(
        heist, "1", "", "6", "6 7", "sheet", "6, 6", options=("--dice", "ask")
    )
    assert all("give the 2 faces, each from 1 to 6" in reply for reply in (asked, few, high))
    assert "Prowl 2" in sheet
    assert "Dice: 6, 6. These count: 6, 6." in thrown


def test_the_sheet_has_items_and_clocks(heist):
    sheet = play(heist, "ficha")[1]
    assert "Alarm 0 of 4 filled" in sheet
    assert "Level 3, 0 of 1 filled" in sheet
    assert "Items: ruby." in play(heist, "2", "1", "sheet")[3]


def test_the_end_of_input_saves_and_the_game_resumes_at_its_scene(heist):
    play(heist, "2")
    opening = play(heist)[0]
    assert "You take up the game of Wren" in opening
    assert "The door stands open." in opening
    assert "lantern" not in opening


def test_an_ending_is_summed_up_and_can_be_undone_or_played_again(heist):
    _opening, _vault, rich, undone, poor, again, _end = play(heist, "2", "1", "undo", "2", "again")
    assert rich.count("Victory: Rich") == 1
    assert "Hero: Wren.\nChoices: 2." in rich
    assert "Endings found: 1 of 3 (Rich)." in rich
    assert "1. Take the ruby" in undone
    assert "Endings found: 2 of 3" in poor
    assert "Scene: The hall" in again


def test_rewind_takes_a_count_a_menu_or_a_bookmark(heist):
    told = play(heist, "2", "bookmark door", "1", "rewind 3", "rewind 2", "rewind door", "rewind", "1")
    assert "from 1 to 2 choices" in told[4]
    assert "Scene: The hall" in told[5]
    assert "Scene: The vault" in told[6]
    assert "1. Walk round (The hall)" in told[7]
    assert "Scene: The hall" in told[8]


def test_a_bookmark_can_be_forgotten(heist):
    assert "no bookmarks yet" in play(heist, "bookmark here", "bookmarks", "here", "forget", "bookmarks")[5]


def test_ironman_refuses_every_way_back(heist):
    told = play(heist, "2", "undo", "rewind", "bookmark", "save copy", options=("--ironman",))
    assert all("what is done is done" in reply for reply in told[2:6])


def test_search_ignores_case_and_accents_and_names_the_scene(heist):
    assert "1 match:\nIn The hall: A single lantern burns." in play(heist, "2", "buscar LÁNTERN")[2]


def test_the_hero_is_asked_for_when_there_are_several(tmp_path):
    path = story(tmp_path, HEIST + "\n```character\nname: Moth\nrole: hero\nactions: {sway: 3}\n```\n")
    asked, sheets, _opening, sheet, _end = play(path, "3", "moth", "sheet")
    assert "Who will you be?\n1. Wren (default)\n2. Moth\n" in asked
    assert "Sway 3" in sheets
    assert sheet.startswith("\nMoth\n")


def test_a_fight_tells_its_order_and_keeps_minor_actions_one_command_away(tmp_path):
    told = play(story(tmp_path, BRAWL.format("blades")), "1", "1", "", "more", "status")
    assert re.search(
        r"The order in round 1:\n  .* \(your side, acts now\): Stress 0 of 9.*\n  Thug \(foe\)", told[3]
    )
    usual, minor = (list(map(int, re.findall(r"^(\d+)\. ", reply, re.MULTILINE))) for reply in told[3:5])
    assert f"“more” for {len(minor)} more" in told[3]
    assert usual + minor == list(range(1, len(usual + minor) + 1))
    assert "Thug (foe): Clock 0 of 4" in told[5]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("system", system_ids())
def test_random_typing_in_a_fight_prints_only_plain_text(tmp_path, system, language):
    random = Random(system)
    words = [*"1112345", "", "", "", "more", "odds", "why", "sheet", "status", "look", "undo", "rule"]
    told = "".join(
        play(
            story(tmp_path, BRAWL.format(system)),
            "1",
            "1",
            "1",
            *random.choices(words, k=70),
            language=language,
        )
    )
    assert re.search("Thug \\((foe|rival)", told)
    assert not NOT_PLAIN.findall(told)


def test_a_failed_save_is_told_at_once_and_ends_with_status_1(heist, monkeypatch):
    def refuse(*_arguments):
        raise SaveError("The disk is full.")

    monkeypatch.setattr("solo.saves.slot.Slot.write", refuse)
    result = solo("play", heist, typed=["2"])
    assert "Not saved. The disk is full." in result.stdout
    assert result.exit_code == 1


def test_the_authors_commands_come_with_watch(heist):
    told = play(heist, ":set coin = 9", "vars", "jump the-vault", options=("--watch",))
    assert "3. Bribe the guard" in told[1]
    assert "coin = 9" in told[2]
    assert "The door stands open." in told[3]


def test_the_library_starts_lists_continues_and_deletes_games(tmp_path, monkeypatch):
    monkeypatch.setattr("solo.play.library.bundled_folder", lambda: tmp_path)
    story(tmp_path)
    story(tmp_path, "## Broken\n\n- [Go](#nowhere)\n", "broken.md")
    told = replies(typed=["play", "1", "new", "2", "quit", "", "quit", "play", "2", "0"])
    assert "1. The Heist (Blades in the Dark, in English" in told[1]
    assert "1. Continue (The Heist, Wren, The vault; default)" in told[5]
    assert "The door stands open." in told[6]
    assert "broken-link" in told[9]
    assert "Continue" in replies(typed=["play", "1", "delete", "main", "no"])[5]
    assert "Continue" not in replies(typed=["play", "1", "delete", "main", "sí"])[5]


def test_settings_are_remembered():
    told = replies(typed=["settings", "explain", "language"])
    assert "Ajustes" in told[3]
    settings = SettingsStore(saves_folder()).read()
    assert (settings.explain, settings.language) == (True, "es")


def test_wounds_are_told_by_kind_and_not_by_their_marks(tmp_path):
    path = story(tmp_path, "---\nsystem: chronicles\n---\n## A\n\n`damage 2 lethal`\n\n- Stop `end`\n")
    assert re.search(r"Health 2 of \d+ filled: 2 lethal", play(path, "1", "status")[2])


def test_the_library_leads_to_learning_and_back():
    _library, learning, library, _end = replies(typed=["learn", "0"])
    assert "Blades in the Dark" in learning
    assert "Library:" in library


def test_the_summary_counts_rolls_and_a_number_after_it_is_refused(heist):
    told = play(heist, "1", "roll", "accept", "1", "roll", "1", "1", options=("--dice", "1,1,6,2"))
    assert "Rolls: 1 went well, 1 went badly." in "".join(told)
    assert told[-2] == "The story has ended.\n"


def test_content_warnings_come_once_before_a_new_game(tmp_path, monkeypatch):
    monkeypatch.setattr("solo.play.library.bundled_folder", lambda: tmp_path)
    path = story(tmp_path, HEIST.replace("vars:", "warnings: [spiders]\nvars:"))
    assert "Content warnings: spiders." in play(path)[0]
    assert "".join(replies(typed=["play", "1", "new"])).count("spiders") == 1


def test_export_makes_no_file_called_dash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Give the file a name" in replies("play", story(tmp_path), typed=["export -"])[1]
    assert not (tmp_path / "-").exists()
