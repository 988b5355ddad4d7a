import io
import json

import pytest

from tests.saving import MILL, ROLLS, arena, run


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    def playing(typed, *flags, story=MILL):
        (tmp_path / "story.md").write_text(story, encoding="utf-8")
        monkeypatch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        status, output, errors = run(capsys, "play", tmp_path / "story.md", "--json", *flags)
        assert (status, errors) == (0, "")
        return [json.loads(line) for line in output.splitlines()]

    return playing


def errors_in(line):
    return [event["text"] for event in line["events"] if event["type"] == "error"]


def test_the_first_line_has_the_scene_the_prompt_and_the_state(play):
    (line,) = play("")
    assert (line["scene"], line["ending"]) == ("the-yard", None)
    assert {"type": "text", "text": "The wheel turns slowly."} in line["events"]
    assert (line["prompt"]["kind"], line["prompt"]["default"]) == ("story", None)
    assert line["prompt"]["options"][0] == {"id": "1", "label": "Carry a sack", "enabled": True}
    state = line["state"]
    assert (state["turn"], state["vars"], state["clocks"], state["items"]) == (
        0,
        {"sacks": 0},
        {"dawn": 0},
        {},
    )
    assert {"name": "Wren", "stress": 0, "prowl": 2, "down": False}.items() <= state["hero"].items()


def test_a_risky_choice_carries_its_exact_odds(play):
    outcomes = play("")[0]["prompt"]["options"][1]["stakes"]["outcomes"]
    # The higher of two dice: 1 of 36 throws has two sixes, 10 have one, 9 have nothing over 3.
    assert {name: odds["exact"] for name, odds in outcomes.items()} == {
        "critical": "1/36",
        "success": "5/18",
        "partial": "4/9",
        "failure": "1/4",
    }


def test_a_roll_asks_its_questions_and_explains_its_dice(play):
    _start, asked, rolled = play("2\nroll\n", "--dice", "6,1")
    assert (asked["prompt"]["kind"], asked["prompt"]["default"]) == ("rules", "roll")
    (roll,) = (event for event in rolled["events"] if event["type"] == "roll")
    assert [die["face"] for die in roll["dice"]] == [6, 1]
    assert roll["explanation"]
    assert (rolled["state"]["turn"], rolled["state"]["last"]["outcome"]) == (2, "success")


def test_real_dice_are_asked_for_again_until_they_fit(play):
    *_lines, asked, too_few, too_high, thrown = play("2\nroll\n6\n7 1\n1 2\n", "--dice", "ask")
    assert (asked["prompt"]["kind"], asked["prompt"]["count"], asked["prompt"]["sides"]) == ("dice", 2, 6)
    assert too_few["prompt"] == too_high["prompt"] == asked["prompt"]
    assert errors_in(too_few) == errors_in(too_high) != []
    assert thrown["state"]["turn"] == 3


@pytest.mark.parametrize("typed", ["", "9", "0", "roll", ":save", ":undo", "\x1b[2J", "1 1", "x" * 100_000])
def test_anything_else_gets_the_same_prompt_and_an_error(play, typed):
    first, again = play(f"{typed}\n")
    assert (again["prompt"], again["state"]) == (first["prompt"], first["state"])
    assert len(errors_in(again)) == 1
    assert "\x1b" not in errors_in(again)[0]


def test_a_disabled_choice_has_a_reason_and_cannot_be_taken(play):
    story = '---\nvars: {key: false}\n---\n## A\n\n- Open `needs key, "Locked"` `end`\n- Stop `end`\n'
    first, again = play("1\n", story=story)
    assert first["prompt"]["options"][0] == {"id": "1", "label": "Open", "enabled": False, "reason": "Locked"}
    assert "Locked" in errors_in(again)[0]


def test_undo_goes_back_from_an_ending_and_quit_reads_no_further(play):
    first, ended, refused, undone = play("4\r\n1\n:undo\n:quit\n1\n")
    assert (ended["prompt"], ended["ending"]["id"], ended["ending"]["kind"]) == (None, "home", "victory")
    assert errors_in(refused) == ["The story has ended."]
    assert (undone["prompt"], undone["state"], undone["ending"]) == (first["prompt"], first["state"], None)


def test_a_resumed_game_is_at_the_same_question_with_a_recap(play):
    left = play("1\n2\nroll\n", "--dice", "4,2", "--hero", "Wren")[-1]
    (resumed,) = play("")
    assert (resumed["prompt"], resumed["state"], resumed["events"]) == (left["prompt"], left["state"], [])
    assert resumed["recap"][0]["text"] == "The yard"
    assert play("", "--new", "--hero", "odile")[0]["state"]["hero"]["name"] == "Odile"
    assert play("", "--slot", "main-2")[0]["state"] == left["state"]


@pytest.mark.parametrize("system", ROLLS)
def test_the_same_seed_gives_the_same_fight_in_either_language(play, system):
    (first,) = play("", "--seed", "7", "--slot", "probe", story=arena(system))
    answers, line = "3\n", play("3\n", "--slot", "probe", story=arena(system))[-1]
    for _answer in range(3):
        typed = f"{line['prompt']['default'] if line['prompt'] else ''}\n"
        answers, line = answers + typed, play(typed, "--slot", "probe", story=arena(system))[-1]
    lines = play(answers, "--seed", "7", "--lang", "es", story=arena(system))
    assert (lines[0]["state"]["hero"], lines[-1]["state"]) == (first["state"]["hero"], line["state"])
    assert all(event["text"] for line in lines for event in line["events"])


def test_under_watch_an_answer_is_to_the_prompt_that_was_printed(play, tmp_path):
    def typed():
        (tmp_path / "story.md").write_text(
            MILL.replace("- Carry", "- Drown `end defeat`\n- Carry"), encoding="utf-8"
        )
        yield "1\n"

    _first, second = play(typed(), "--watch")
    assert (second["state"]["vars"], second["ending"]) == ({"sacks": 1}, None)
    assert second["prompt"]["options"][0]["label"] == "Drown"


def test_the_items_of_a_prose_list_keep_their_numbers(play):
    (line,) = play("", story="## A\n\n3. rope\n4. lamp\n\n`end`\n")
    items = [(event["marker"], event["text"]) for event in line["events"] if event["type"] == "text"]
    assert items == [("3.", "rope"), ("4.", "lamp")]
