"""Saves of every released format open whole. If this fails, add a migration: never remake the samples."""

import json

import pytest

from solo.engine.checkpoints import RULES_REVISION
from solo.play.session import Session
from solo.rules.characters import write_character
from solo.saves.migrations import VERSION
from solo.saves.progress import Progress, Topic
from solo.saves.roster import Roster
from solo.saves.settings import Settings, SettingsStore
from solo.story.loader import load
from tests.saves.samples import as_seen, copied
from tests.saving import ROLLS, run, sacks

GAMES = [
    "mill/menu",
    "mill/roll",
    "mill/ended",
    *(f"{s}/{slot}" for s in ROLLS for slot in ("roll", "fight")),
]


@pytest.fixture(params=range(1, VERSION + 1))
def samples(request, tmp_path):
    return copied(request.param, tmp_path / "samples")


def opened(samples, game, saves="saves"):
    adventure, slot = game.split("/")
    return Session.open(load(samples / f"{adventure}.md").playable(), samples / saves, slot=slot)


def expected(samples):
    return json.loads((samples / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("revisions_later", [0, 1])
def test_a_game_opens_at_its_very_prompt_and_plays_on(samples, game, revisions_later, monkeypatch):
    """Under a later revision of the rules, a roll in progress is replayed, and so told again."""
    monkeypatch.setattr("solo.engine.game.RULES_REVISION", RULES_REVISION + revisions_later)
    wanted = expected(samples)["games"][game]
    with opened(samples, game) as session:
        assert session.resumed
        assert not {"notice", "error"} & {entry.type for entry in session.opening.entries}
        seen = as_seen(session)
        assert wanted.pop("hero").items() <= seen.pop("hero").items()
        # A fight that is told again has the narration that the first release lacked.
        told = {entry.text for entry in session.transcript if entry.type == "narration"}
        seen["transcript"] = [text for text in seen["transcript"] if text not in told]
        # It also has an "and" in its list of fighters.
        seen["transcript"] = [text.replace("Valcárcel and ", "Valcárcel, ") for text in seen["transcript"]]
        assert seen == wanted
        while session.prompt and session.prompt.default:
            session.answer(session.prompt.default)
        session.rewind(1)
        assert (session.game.state.choices, session.save_error) == (0, None)


def test_the_roll_still_has_its_dice_and_its_price(samples):
    with opened(samples, "mill/roll") as session:
        assert [die.face for entry in session.transcript for die in entry.dice] == [4, 2]
        session.answer("accept")
        assert as_seen(session)["hero"]["harm2"] == 1


def test_bookmarks_and_endings_are_kept(samples):
    with opened(samples, "mill/menu") as session:
        assert [ending.id for ending in session.summary().endings_found] == ["home"]
        session.go_to("Thirty-five")
        assert (session.game.scene, sacks(session)) == ("the-yard", 35)


def test_an_export_can_be_imported(samples, capsys):
    assert run(capsys, "saves", "import", samples / "export.json", "--saves", samples / "other")[0] == 0
    with opened(samples, "mill/menu", "other") as session:
        assert as_seen(session)["transcript"] == expected(samples)["games"]["mill/menu"]["transcript"]


def test_the_roster_has_its_four_heroes(samples):
    heroes = Roster(samples / "saves").heroes()
    assert [hero.system for hero in heroes] == list(ROLLS)
    for hero, wanted in zip(heroes, expected(samples)["roster"], strict=True):
        assert wanted.items() <= json.loads(json.dumps(write_character(hero))).items()


def test_progress_and_settings_are_kept(samples):
    assert Progress(samples / "saves").all() == {
        "blades/lesson/first": Topic(done=True, seen_at=1_700_000_000),
        "dread/drill/grades": Topic(right=1, streak=1, seen_at=1_700_000_100, due_at=1_700_086_500),
    }
    assert SettingsStore(samples / "saves").read() == Settings(
        language="es", real_dice=True, keys={"undo": "z"}
    )
