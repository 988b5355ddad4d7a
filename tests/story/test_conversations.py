"""`gather`, `quiet`, `ask`, `show`, and scenes that take arguments."""

import json

import pytest

from solo.authoring.walkthrough.recording import record_game
from solo.authoring.watch.reloading import scene_text
from solo.engine.commands import perform
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.play.text.sheets import sheet_lines
from tests.dialogue import replies, solo, story
from tests.support import adventure, diagnostics, faults, play

TEA = """\
---
vars: {polite: 0, word: ""}
---
## Tea

He pours.

- Thank him `set polite += 1`
- Ask about the cup `once` `stay`

  Meissen.
- Argue

  He bristles.

  - Apologise `set polite += 1`
  - Insist `set polite -= 1`

  `gather` He sighs.

  - Smile `set polite += 10`
  - Walk out `end defeat`

`gather` "To business."

- Listen

  He talks.
- Agree `end victory`
"""
DOOR = """\
---
vars: {word: "", said: "", tries: 0, known: false}
show: {word: Your word, tries: Tries, known: Known here}
---
## Door

- Knock

  `set tries += 1` `ask word, "Try {tries}: the word?"` `set said = word`

  `if said == "Ábrete"` → [In](#inside) `else` Not “{word}”.

## Inside

`end victory`
"""
SHOP = """\
---
vars: {coin: 5}
---
## Road

- [Aldwick](#shop) `call town = "Aldwick", price = coin - 2`
- Brill

  → [Shop](#shop) `llamar con town = "Brill"`
- Home `end`

## Shop

`quiet` `takes town = "", price = 1` In {town}, rope is {price}.

- Buy `needs coin >= price, "It is {price}, and you have {coin} {sic}"` `set coin -= price`
- Leave `return`
"""


def labels(game):
    return [str(option.label) for option in game.prompt.options]


def resumed(game, text):
    return Game.resume(adventure(text), game.checkpoint, list(game.past))


def test_each_beat_has_its_own_menu_and_only_the_last_comes_back():
    steps = """
        expect no text "business"
        choose "cup"
        expect no text "business"
        choose "Thank"
        expect text "To business"
        choose "Listen"
        expect no text "To business"
    """
    assert labels(play(TEA, steps).game) == ["Listen", "Agree"]


def test_a_nested_menu_gathers_too():
    steps = """
        choose "Argue"
        expect no text "sighs"
        choose "Insist"
        expect text "He sighs."
        expect no text "business"
        choose "Smile"
        expect text "To business"
        expect polite == 9
    """
    assert play(TEA, steps).game.scene == "tea"


def test_a_beat_with_nothing_enabled_is_passed_over():
    play("## A\n\n- Never `if false` `end`\n\n`reunir` On. `end victory`\n", "expect ended victory")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## A\n\n`gather` No choices yet. `end`\n", ("bad-instruction", 3)),
        ("## A\n\n- One `once`\n\n> `gather` Quoted.\n", ("bad-instruction", 5)),
        ("## A\n\n- One `once`\n\n`gather` And nothing more.\n", ("dead-end", 1)),
        ("## A\n\n- One `gather` `end`\n", ("bad-instruction", 3)),
        ("## A\n\nWords. `quiet` `end`\n", ("bad-instruction", 3)),
    ],
)
def test_one_out_of_place_is_an_error(text, expected):
    assert expected in faults(text)


def test_a_save_at_each_beat_outlives_an_edit_elsewhere_and_a_typed_instruction_stays_there():
    for steps, wanted in (
        ("", "Thank him"),
        ('choose "Thank"', "Listen"),
        ('choose "Argue"\nchoose "Insist"', "Smile"),
    ):
        game = resumed(play(TEA, steps).game, TEA.replace("He pours.", "He pours again."))
        perform(game, "set polite = 3")
        assert labels(game)[0] == wanted


def test_a_save_finds_its_beat_by_either_text_or_an_id_and_else_goes_back_rather_than_skip_one():
    reworded, relabelled = TEA.replace("To business", "To work"), TEA.replace("- Listen", "- Attend")
    both = reworded.replace("- Listen", "- Attend")
    firsts = [
        labels(resumed(play(TEA, 'choose "Thank"').game, text))[0] for text in (reworded, relabelled, both)
    ]
    assert firsts == ["Listen", "Attend", "Thank him"]
    named = [text.replace('`gather` "To', '`gather` `id "business"` "To') for text in (TEA, both)]
    assert labels(resumed(play(named[0], 'choose "Thank"').game, named[1]))[0] == "Attend"


@pytest.mark.parametrize(
    ("edited", "answered"), [("012345", "123"), ("1345", "123"), ("123456", "123"), ("1245", "12")]
)
def test_beats_with_the_same_choices_are_known_by_their_first_words(edited, answered):
    def talk(numbers):
        beats = (f'Q{n}?\n\n- Yes `set said = said + "{n}"`\n- No\n\n`gather`\n\n' for n in numbers)
        return '---\nvars: {said: ""}\n---\n## A\n\n' + "".join(beats) + "`end`"

    game = resumed(play(talk("12345"), 'choose "Yes"\nchoose "Yes"').game, talk(edited))
    game.answer("1")
    assert game.state.variables == {"said": answered}


def test_a_rule_may_stand_above_a_gather():
    assert labels(play("## A\n\n- Yes\n- No\n\n---\n\n`gather` `end`").game) == ["Yes", "No"]


def test_bare_labels_are_choices_before_a_gather():
    text = "## A\n\n- Yes\n- No\n\n`gather` He nods.\n\n- Smile\n- Go `end`\n\n`gather` `end`\n"
    assert labels(play(text, 'expect choice "Yes"\nchoose "No"\nexpect text "nods"').game) == ["Smile", "Go"]


def test_an_author_who_watches_is_shown_the_present_beat_past_any_question():
    text = TEA.replace('"To business."', '`ask word, "Name?"`\n\n"To business, {word}."')
    game = play(text, 'choose "Thank"\ntype "Ada"').game
    assert [str(event.words) for event in scene_text(game)] == ["Tea", '"To business, Ada."']
    assert scene_text(play("## A\n\n`quiet`\n\n- Go `end`\n").game) == []


@pytest.mark.parametrize("test", ["word == secret", 'word + "!" == "hey!"'])
def test_the_deep_check_does_not_deny_what_some_answer_would_meet(test, tmp_path):
    text = f'---\nvars: {{word: "", secret: owl}}\n---\n## A\n\n`ask word, "{{secret}}?"`\n\n- In `if {test}` `end "In"`\n- Out `end`\n'
    assert solo("check", "--deep", "--strict", story(tmp_path, text)).exit_code == 0


def test_saves_follow_two_scenes_that_become_two_beats():
    old = "## Tea\n\n- [Thank him](#business)\n\n## Business\n\n- Listen `once`\n- Agree `end`\n"
    new = '## Tea\n\n- Thank him `once`\n\n`gather` `was "business"`\n\n- Listen `once`\n- Agree `end`\n'
    assert labels(resumed(play(old).game, new)) == ["Thank him"]
    assert labels(resumed(play(old, 'choose "Thank"\nchoose "Listen"').game, new)) == ["Agree"]


def test_prose_between_two_lists_warns_and_plays_as_one_menu():
    text = "## A\n\n- One `end`\n\nBetween.\n\n- Two `end`\n"
    assert faults(text) == [("ambiguous", 5)]
    assert labels(play(text).game) == ["One", "Two"]


def test_a_quiet_scene_has_no_heading_and_each_call_gives_its_own_arguments():
    player = play(SHOP, 'choose "Aldwick"\nexpect text "In Aldwick, rope is 3."\nexpect at shop')
    assert not [event for event in player.shown if event.type == "scene"]
    assert player.game.scene_title == ""
    for step in ('choose "Leave"', 'choose "Brill"', 'expect text "In Brill, rope is 1."'):
        player.step(step)


def test_a_reason_prints_its_values_and_keeps_other_braces():
    game = play(SHOP, 'choose "Aldwick"\nchoose "Buy"').game
    assert game.prompt.options[0].reason == "It is 3, and you have 2 {sic}"


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("price = coin - 2", "prize = 2", 6),
        ("price = coin - 2", "coin = 2", 6),
        ("price = coin - 2", 'price = "two"', 6),
        ("price = coin - 2", "2", 6),
        ("price = coin - 2", 'price = 2 if town == "" else 3', 6),
        ("price = 1`", "price = 1, coin = 0`", 14),
        ("price = 1`", "price = 1, coin = true`", 14),
        ("price = 1`", "price = 1, tax`", 14),
    ],
)
def test_a_wrong_argument_is_an_error_at_its_line(old, new, line):
    assert [found.place.line for found in diagnostics(SHOP.replace(old, new)) if found.is_error] == [line]


def test_a_typed_answer_is_text_and_matches_whatever_its_case_and_accents():
    game = play(DOOR, 'choose "Knock"').game
    assert (game.prompt.kind, str(game.prompt.words), game.prompt.options) == ("text", "Try 1: the word?", ())
    for unfit in ("  ", "x" * 501):
        with pytest.raises(Refusal):
            game.answer(unfit)
    assert str(game.answer("*{tries}*  `end`\x1b")[-1].words) == "Not “*{tries}* `end`”."
    game.answer("1")
    assert game.prompt.default == "*{tries}* `end`"
    assert resumed(game, DOOR).prompt.kind == "text"
    game.answer("abrete")
    assert game.ending.kind == "victory"


def test_show_puts_what_has_a_value_on_the_sheet():
    assert sheet_lines(play(DOOR).game.table)[1:] == ["Story: Tries 0."]
    player = play(DOOR, 'choose "Knock"\nescribir "Hola"\ndo `set known = true`')
    assert sheet_lines(player.game.table)[1:] == ["Story: Your word Hola; Tries 1; Known here."]
    assert ("bad-front-matter", 3) in faults(DOOR.replace("tries: Tries", "trys: Tries"))


def test_a_walkthrough_must_type_where_it_is_asked_and_only_there():
    for steps in ('type "x"', 'choose "Knock"\nchoose "Knock"'):
        with pytest.raises(Refusal, match="question"):
            play(DOOR, steps)


@pytest.mark.parametrize("name", ["O’Neil", "«Él»", 'Al "Red" Ray', "Bo with Cy"])
def test_a_typed_answer_is_recorded_with_its_own_quotes(name):
    game = play('---\nvars: {n: ""}\n---\n## A\n\n`ask n, "Who?"`\n\n- Go, {n} `end`').game
    game.answer(name)
    assert f'type "{name}"' in record_game(game.adventure, [*game.past, game.checkpoint], "In").steps


def test_a_game_with_typed_answers_is_recorded():
    game = play(DOOR, 'choose "Knock"\ntype "No, sir"\nchoose "Knock"\ntype "Ábrete"').game
    steps = record_game(game.adventure, [*game.past, game.checkpoint], "In").steps
    assert steps[:4] == ['choose "Knock"', 'type "No, sir"', 'choose "Knock"', 'type "Ábrete"']


def test_json_and_plain_mode_take_any_line(tmp_path):
    path = story(tmp_path, DOOR)
    lines = [
        json.loads(line) for line in solo("play", path, "--json", typed=["1", "help"]).stdout.splitlines()
    ]
    assert lines[1]["prompt"] == {"kind": "text", "options": [], "default": None, "text": "Try 1: the word?"}
    assert lines[2]["state"]["shown"]["Your word"] == "help"
    told = replies("play", path, "--plain", "--new", typed=["1", ":sheet", "1"])
    assert "Try 1: the word?" in told[1]
    assert "Tries 1" in told[2]
    assert "Not “1”." in told[3]


@pytest.mark.parametrize("text", [TEA, DOOR.replace("`set tries += 1` ", ""), SHOP.replace("coin - 2", "3")])
def test_the_deep_check_the_simulator_and_the_map_follow_them(text, tmp_path):
    path = story(tmp_path, text.replace(', word: ""}', "}"))
    assert solo("check", "--deep", "--strict", path).exit_code == 0
    simulated = json.loads(solo("simulate", path, "--runs", 30, "--seed", 1, "--json").stdout)
    assert sum(ending["count"] for ending in simulated["endings"].values()) == 30
    assert solo("map", path).exit_code == 0


def test_a_wrong_answer_that_strands_the_player_is_found_with_its_way_there(tmp_path):
    text = DOOR.replace("- Knock", "- Knock `once`")
    checked = solo("check", "--deep", story(tmp_path, text))
    assert "[stuck]" in checked.output
    assert 'type "…"' in checked.output


def test_unnamed_endings_of_different_kinds_have_ids_of_their_own():
    text = "## A\n\n- One `end defeat`\n- Two `end victory`\n- Three `end defeat`\n"
    assert {key: ending.kind for key, ending in adventure(text).endings.items()} == {
        "a": "defeat",
        "a-victory": "victory",
    }


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [("1+2d6", "1 2", 4), ("d6 - d4", "1 4", -3), ("d%", "73", 73), ("0d6+2", "", 2)],
)
def test_dice_take_sums(dice, faces, total):
    text = f'---\nvars: {{n: 0}}\n---\n## A\n\n- Throw `set n = dice("{dice}")`\n- Stop `end`\n'
    play(text, f'{faces and "dice " + faces}\nchoose "Throw"\nexpect n == {total}')


def test_plain_mode_names_the_struck_words_of_a_label(tmp_path):
    assert (
        "1. [struck out: Run] Walk"
        in replies("play", story(tmp_path, "## A\n\n- ~~Run~~ Walk `end`\n"), "--plain")[0]
    )
