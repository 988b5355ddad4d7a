"""Makes sample saves in today's format: `python -m tests.saves.samples`.

Run it once for each new format. The samples of a released format never change.
"""

import json
import shutil
from pathlib import Path

from solo.cli.json_lines import line_of
from solo.engine.dice import Dice
from solo.play.session import Session
from solo.rules.characters import ready_made_heroes, write_character
from solo.rules.registry import get_system
from solo.saves.listing import game_file
from solo.saves.migrations import VERSION
from solo.saves.progress import Progress
from solo.saves.roster import Roster
from solo.saves.settings import SettingsStore
from solo.saves.transfer import pack_slot, write_export
from tests.saving import MILL, ROLLS, arena, carry, choose, enabled, texts, unchecked, written

SAMPLES = Path(__file__).parent / "fixtures"


def as_seen(session):
    state = line_of(session, [])["state"]
    return {
        "scene": session.game.scene,
        "kind": session.prompt and session.prompt.kind,
        "options": enabled(session),
        **{key: state[key] for key in ("turn", "vars", "clocks", "items", "hero")},
        "transcript": texts(session.transcript),
    }


def at_a_menu(session):
    carry(session, 35)
    session.note("Mind the mice.")
    session.bookmark("Thirty-five")
    choose(session, "Go down")


def ended(session):
    carry(session, 1)
    choose(session, "Go home")


def in_a_roll(session):
    choose(session, "Leap")


def after_the_throw(session):
    choose(session, "Climb")
    session.answer("roll")


def in_a_fight(session):
    """In its second round, if need be after a fight that had none."""
    while not ((asked := session.prompt.question) and asked.fight and asked.fight().round >= 2):
        session.answer(asked.default) if asked else choose(session, "Face")


def make(folder):
    saves, seen = folder / "saves", {}
    folder.mkdir(parents=True)
    mill = written(folder / "mill.md", MILL)
    games = [
        (mill, "menu", at_a_menu, ()),
        (mill, "ended", ended, ()),
        (mill, "roll", after_the_throw, (4, 2)),
    ]
    for system in ROLLS:
        adventure = written(
            folder / f"{system}.md", arena(system).replace("Arena", f"{system.title()} Arena")
        )
        games += [(adventure, "roll", in_a_roll, ()), (adventure, "fight", in_a_fight, ())]
    for adventure, slot, play, faces in games:
        with Session.open(adventure, saves, slot=slot, seed=1, dice=Dice(faces)) as session:
            play(session)
            seen[f"{adventure.path.stem}/{slot}"] = as_seen(session)
    heroes = [Roster(saves).add(ready_made_heroes(get_system(system))[0]) for system in ROLLS]
    Progress(saves).finish("blades/lesson/first", 1_700_000_000)
    Progress(saves).answered("dread/drill/grades", True, 1_700_000_100, 1_700_086_500)
    SettingsStore(saves).update(language="es", real_dice=True, keys={"undo": "z"})
    write_export(pack_slot(saves / "games" / "the-mill" / "menu"), folder / "export.json")
    expected = {"games": seen, "roster": list(map(write_character, heroes))}
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")
    tidy(folder)


def tidy(folder):
    """Takes this machine's paths out of the samples, and deletes their copies and locks."""
    for path in [*folder.rglob("game.json"), folder / "export.json"]:
        path.write_bytes(unchecked(path.read_bytes()).replace(bytes(folder.resolve()), b"/adventures"))
    for path in folder.rglob("game.json"):
        storage = game_file(path.parent)
        storage.write(storage.read())  # Gives it a checksum again.
    for path in [*folder.rglob("*.bak"), *folder.rglob("*.lock")]:
        path.unlink()


def copied(version, destination):
    return shutil.copytree(SAMPLES / f"format-{version}", destination)


if __name__ == "__main__":
    make(SAMPLES / f"format-{VERSION}")
