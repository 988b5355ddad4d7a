"""A damaged save is set aside and never overwritten; a newer one is left alone."""

import json

import pytest

from solo.engine.faults import Refusal
from solo.play.session import Session
from solo.saves.errors import CannotRead, SaveError, TooNew
from solo.saves.listing import all_games
from tests.saving import carry, contents, from_the_future, sacks, said, texts, unchecked

DAMAGE = {
    "empty": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "cut short": lambda data: data[: len(data) // 2],
    "not text": lambda data: data.replace(b"Wren", b"\xff\xfe"),
    "an empty database": lambda data: b"{}",
    "other JSON": lambda data: b"[1, 2]",
    "bottomless": lambda data: b'{"meta":{"1":{"a":' + b"[" * 100_000,
    "a wrong type": lambda data: data.replace(b'"ironman":false', b'"ironman":"no"'),
    "one digit changed": lambda data: data.replace(b'"sacks":40', b'"sacks":48'),
    "a hero who is not there": lambda data: data.replace(b'"hero":"wren"', b'"hero":"nobody"'),
    "a page outside the folder": lambda data: data.replace(b'"past_pages":["', b'"past_pages":["../'),
}


@pytest.fixture
def slot(mill, saves):
    with Session.open(mill, saves) as session:
        carry(session, 40)
    return saves / "games" / "the-mill" / "main"


def spoil(path, damage):
    spoiled = damage(path.read_bytes())
    assert spoiled != path.read_bytes()
    path.write_bytes(spoiled)
    return spoiled


@pytest.mark.parametrize("kind", DAMAGE)
def test_the_last_good_copy_takes_over_and_no_answer_is_lost(mill, saves, slot, kind):
    spoiled = spoil(slot / "game.json", DAMAGE[kind])
    with Session.open(mill, saves) as session:
        assert sacks(session) == 40
        (kept,) = slot.glob("game.json.damaged-*")
        assert f"set aside as {kept.name}. This is the game's last good copy" in said(session.opening)
        carry(session, 1)
    assert kept.read_bytes() == spoiled


@pytest.mark.parametrize("new", [False, True])
def test_with_no_good_copy_the_whole_slot_is_set_aside(mill, saves, slot, new):
    for name in ("game.json", "game.json.bak"):
        spoil(slot / name, DAMAGE["cut short"])
    before = contents(slot)
    assert "is damaged" in str(all_games(saves)[0].problem)
    if not new:
        with pytest.raises(SaveError, match=r"set aside as main\.damaged-.* no good copy"):
            Session.open(mill, saves)
    with Session.open(mill, saves, new=new) as session:
        assert (sacks(session), session.save_error) == (0, None)
    (kept,) = slot.parent.glob("main.damaged-*")
    assert contents(kept) == before


def test_a_checkpoint_that_is_bad_in_both_copies_costs_one_choice(mill, saves, slot):
    for name in ("game.json", "game.json.bak"):
        spoil(slot / name, lambda data: data.replace(b'"sacks":40', b'"sacks":[]'))
    with Session.open(mill, saves) as session:
        assert (sacks(session), session.transcript[-1].text) == (39, "That makes 39.")
        assert "last choice that could be read" in said(session.opening)
    assert len(list(slot.glob("*.damaged-*"))) == 2


def test_a_game_that_fails_only_its_checksum_in_both_copies_goes_on_and_says_so(mill, saves, slot):
    for name in ("game.json", "game.json.bak"):
        spoiled = spoil(slot / name, DAMAGE["one digit changed"])
    with Session.open(mill, saves) as session:
        assert sacks(session) == 48
        assert "no good copy, so it is used as it is" in said(session.opening)
    assert [path.read_bytes() for path in slot.glob("*.damaged-*")] == [spoiled, spoiled]
    with Session.open(mill, saves) as session:
        assert (sacks(session), session.opening.entries) == (48, [])


def test_deleting_the_checksum_allows_an_edit_by_hand(mill, saves, slot):
    spoil(slot / "game.json", lambda data: DAMAGE["one digit changed"](unchecked(data)))
    with Session.open(mill, saves) as session:
        assert (sacks(session), session.opening.entries) == (48, [])


def test_a_newer_version_is_not_judged_by_this_versions_checksum(mill, saves, slot):
    spoil(slot / "game.json", DAMAGE["one digit changed"])
    spoil(slot / "game.json", from_the_future)
    before = contents(saves)
    with pytest.raises(TooNew):
        Session.open(mill, saves)
    assert contents(saves) == before


def test_a_deleted_file_is_made_good_from_its_copy(mill, saves, slot):
    (slot / "game.json").unlink()
    with Session.open(mill, saves) as session:
        assert sacks(session) == 40


def test_a_save_that_an_editor_has_reformatted_is_sound(mill, saves, slot):
    for path in slot.rglob("*.json"):
        text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True)
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    with Session.open(mill, saves) as session:
        assert session.opening.entries == []
        session.rewind(2)
        assert session.transcript[-1].text == "That makes 1."


def test_damaged_pages_cost_old_text_and_far_undo_but_not_the_game(mill, saves, slot):
    pages = {page: spoil(page, lambda data: data.replace(b"sack", b"sock")) for page in slot.glob("pages/*")}
    with Session.open(mill, saves) as session:
        assert "Part of the transcript is lost" in session.transcript[0].text
        with pytest.raises(Refusal, match="its contents have changed"):
            session.rewind(2)
        assert [choice.depth for choice in session.earlier_choices()] == list(range(40, 31, -1))
        session.undo()
        assert (sacks(session), texts(session.transcript)[-1]) == (39, "That makes 39.")
    assert {page: page.read_bytes() for page in pages} == pages


@pytest.mark.parametrize("new", [False, True])
def test_a_save_from_a_newer_version_is_refused_and_left_alone(mill, saves, slot, new):
    (slot / "game.json").write_text('{"meta": {"1": {"version": 99}}, "unheard_of": {}}', encoding="utf-8")
    before = contents(saves)
    with pytest.raises(TooNew, match="format 99"):
        Session.open(mill, saves, new=new)
    assert contents(saves) == before


def test_a_newer_version_is_known_even_if_it_lays_its_tables_out_otherwise(mill, saves, slot):
    (slot / "game.json").write_text(
        '{"meta": {"1": {"version": 99}}, "position": {"now": {}}, "sum": 7}', encoding="utf-8"
    )
    with pytest.raises(TooNew):
        Session.open(mill, saves)


def test_a_file_that_cannot_be_read_is_not_taken_for_damaged(mill, saves, slot):
    (slot / "game.json").unlink()
    (slot / "game.json").mkdir()
    with pytest.raises(CannotRead):
        Session.open(mill, saves)
    assert not list(saves.rglob("*.damaged-*"))
