"""How the samples in `format-2-added` were played: one of each thing that format 1 could not hold.

For a later format, copy that folder's Markdown to a new one, and run `python -m tests.saves.added_samples FOLDER`.
"""

import sys
from pathlib import Path

from msgspec.structs import replace

from solo.engine.checkpoints import Answer
from solo.engine.dice import Dice
from solo.learn.attempts import LessonSession
from solo.learn.courses import Lesson
from solo.learn.mastery import LearnerProgress
from solo.play.campaign.opening import campaign_launcher
from solo.play.characters.transfer import read_heroes
from solo.play.library import Library
from solo.play.session import Session
from solo.rules.registry import get_system
from solo.saves.listing import campaign_saves
from solo.saves.roster import Roster
from solo.saves.settings import SettingsStore
from solo.saves.transfer import pack_slot, write_export
from solo.story.loader import load
from tests.campaigns import say
from tests.saves.samples import in_a_fight, tidy
from tests.saving import ROLLS, choose


def adventure(folder, name, slot, **options):
    return Session.open(load(folder / f"{name}.md").playable(), folder / "saves", slot=slot, **options)


def campaign(folder, name, kit="", hero="", faces=()):
    launcher = campaign_launcher(folder / "saves", name, hero=hero, kit_path=kit and str(folder / kit))
    launcher.seed, launcher.dice = 1, Dice(faces)
    return launcher.open()


def lesson(folder):
    return LessonSession.take(Lesson("blades", 1, folder / "lesson.md"), folder / "saves")


def finish_roll(session):
    while session.prompt and session.prompt.default:
        session.answer(session.prompt.default)


def named(roster, name):
    return roster.add(replace(roster.get("wren"), id="", name=name, crew=None))


def play_arenas(folder):
    for system in ROLLS:
        with adventure(folder, system, "roll", seed=1, dice=Dice(ask=True)) as session:
            choose(session, "Run a lap")
            choose(session, "Leap")
            while not session.prompt.throw:
                session.answer(session.prompt.default)
        with adventure(folder, system, "fight", seed=1) as session:
            in_a_fight(session)


def play_ferries(folder):
    roster = Roster(folder / "saves")
    adventure(folder, "ferry", "asked", seed=1).close()
    for name, last in (("Away", ""), ("Home", "Land"), ("Fallen", "Jump"), ("Deleted", "Land")):
        with adventure(folder, "ferry", name.lower(), hero=named(roster, name), seed=1) as session:
            if name == "Deleted":
                session.copy_to("deleted-copy")
            session.answer("Heron")
            choose(session, "Sit aft")
            session.intervene(lambda game: game.take(Answer(assign=("fare", 5))))
            if last:
                choose(session, last)
                finish_roll(session)
    roster.remove("deleted")


def play_campaigns(folder):
    roster = Roster(folder / "saves")
    with campaign(folder, "Harbour", "kit.md", named(roster, "Ash").name) as session:
        say(session, "Frist light.", "/npc Mara, owes me", "/place The pier", "/thread The pilot")
        session.bookmark("Few")
        say(session, "/start", "/remove P7", "/close pilot", "/clock Tide 6", "/tick tide", "/trouble +2")
        say(session, "/edit First light.", "? Is it guarded?", "/xp 3", "/session")
        finish_roll(session)
    roster.update(replace(roster.get("ash"), xp=1))
    with campaign(folder, "Harbour", "kit.md") as session:
        say(session, "/npc Pip, random", "/play as Pip", "/npc Bo, as thug", "/fight Bo")
        session.answer(session.prompt.default)
    write_export(pack_slot(campaign_saves(folder / "saves").game("Harbour").folder), folder / "export.json")
    with campaign(folder, "Score", hero="Wren") as session:
        say(session, "/score")
        for label in ("The Almoners", "Stealth", "Over the roofs", "Light", "It is bold"):
            choose(session, label)
    with campaign(folder, "Night", hero="Vera", faces=(8, 1, 2)) as session:
        say(session, "/dusk")
        choose(session, "Go hunting")
        choose(session, "Stalk")
        finish_roll(session)


def play_with_no_roster_to_write(folder):
    heroes = [named(Roster(folder / "saves"), name) for name in ("Late", "Later")]
    (folder / "saves/roster.json.writing").mkdir()
    with adventure(folder, "ferry", "late", hero=heroes[0], seed=1) as session:
        session.answer("Heron")
        choose(session, "Sit aft")
        choose(session, "Land")
    with campaign(folder, "Due", "kit.md", "Later") as session:
        say(session, "/xp 3", "/session")
        finish_roll(session)
    (folder / "saves/roster.json.writing").rmdir()


def make(folder):
    saves = folder / "saves"
    for hero in read_heroes(folder / "heroes.md", saves, None).heroes:
        Roster(saves).add(hero)
    play_arenas(folder)
    play_ferries(folder)
    play_campaigns(folder)
    play_with_no_roster_to_write(folder)
    with lesson(folder) as session:
        choose(session, "Climb")
    LearnerProgress(saves, lambda: 1_700_000_000).pass_exam(get_system("hitos"))
    SettingsStore(saves).update(quick_rolls=True, terse=True)
    Library(saves).remember(Path("/adventures/ferry.md"))
    tidy(folder)


if __name__ == "__main__":
    make(Path(sys.argv[1]).resolve())
