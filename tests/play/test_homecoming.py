"""A hero from the roster comes back to it."""

import os
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from solo.engine.faults import Refusal
from solo.play.heroes import roster_heroes_for
from solo.play.session import Session
from solo.rules.characters import ready_made_heroes
from solo.rules.registry import get_system
from solo.saves.atomic import AtomicStorage
from solo.saves.roster import Roster
from tests.campaigns import campaign, say
from tests.saving import choose, said, unchecked, written

JOB = """\
---
title: The Job
system: blades
---
## The door

- Finish `xp 2` `stress 3` `give "ruby", keep` `end victory`
- Fall `harm 4 "Broken neck"` `end defeat, "Fallen"`
"""


@pytest.fixture
def job(tmp_path):
    return written(tmp_path / "job.md", JOB)


@pytest.fixture
def roster(saves):
    hero = ready_made_heroes(get_system("blades"))[0]
    hero.id, hero.name, hero.xp = "ash", "Ash", 0
    roster = Roster(saves)
    roster.add(hero)
    return roster


def finish(session, label):
    update = choose(session, label)
    while session.prompt:
        update = session.answer("accept")
    return update


def test_the_hero_keeps_what_lasts_and_sheds_what_does_not(job, saves, roster):
    with Session.open(job, saves, hero="ash") as session:
        assert "Your roster now has Ash" in said(finish(session, "Finish"))
        assert session.game.hero.stress == 3
    ash = roster.get("ash")
    assert (ash.xp, ash.stress, ash.count("ruby")) == (2, 0, 1)
    assert [(outing.adventure, outing.kind) for outing in roster.outings("ash")] == [("The Job", "victory")]


def test_experience_that_was_spent_does_not_come_back_by_ending_again(job, saves, roster):
    with Session.open(job, saves, hero=roster.get("ash")) as session:
        session.copy_to("again")
        finish(session, "Finish")
        spent = roster.get("ash")
        spent.xp = 0
        roster.update(spent)
        session.undo()
        finish(session, "Finish")
    Session.open(job, saves).close()
    with Session.open(job, saves, slot="again") as session:
        finish(session, "Finish")
    assert [(hero.id, hero.xp) for hero in roster.heroes()] == [("ash", 0)]
    assert len(roster.outings("ash")) == 1


def test_the_dead_stay_home_unless_the_death_is_undone(job, saves, roster):
    with Session.open(job, saves, hero="Ash") as session:
        finish(session, "Fall")
        assert roster_heroes_for(job, roster) == []
        with pytest.raises(Refusal, match="no more adventures"):
            Session.open(job, saves, slot="next", hero="Ash")
        session.undo()
        finish(session, "Finish")
    assert [(hero.id, hero.xp) for hero in roster_heroes_for(job, roster)] == [("ash", 2)]
    assert [outing.kind for outing in roster.outings("ash")] == ["victory"]


def test_a_hero_who_changed_meanwhile_is_not_overwritten(job, saves, roster):
    with Session.open(job, saves, hero="Ash") as session:
        trained = roster.get("ash")
        trained.xp = 7
        roster.update(trained)
        assert "both" in said(finish(session, "Finish"))
    assert [(hero.id, hero.xp) for hero in roster.heroes()] == [("ash", 7), ("ash_2", 2)]


def test_a_homecoming_that_could_not_be_saved_is_made_when_the_game_is_next_opened(job, saves, roster):
    obstacle = saves / "roster.json.writing"
    obstacle.mkdir()
    with Session.open(job, saves, hero="Ash") as session:
        finish(session, "Finish")
    assert "roster.json" in str(session.save_error)
    obstacle.rmdir()
    Session.open(job, saves).close()
    assert roster.get("ash").xp == 2


def test_a_hero_of_another_system_is_refused(tmp_path, saves, roster):
    other = written(tmp_path / "other.md", "---\nsystem: dread\n---\n## A\n\n- Stop `end`\n")
    assert roster_heroes_for(other, roster) == []
    with pytest.raises(Refusal, match="another system"):
        Session.open(other, saves, hero="Ash")


def test_the_adventures_own_hero_never_joins_the_roster(job, saves, roster):
    with Session.open(job, saves) as session:
        finish(session, "Finish")
    assert [(hero.id, hero.xp) for hero in roster.heroes()] == [("ash", 0)]


ERRAND = """\
---
title: The Errand
system: blades
---
## The street

- Deliver `give "teeth"` `give "coin", 5` `dar "locket", 2, conservar` `take "locket"` `take "rope"` `end`
- Get searched `take "coin", 3` `take "rope"` `give "coin", 2` `give "rope"` `end`
"""


@pytest.mark.parametrize("from_an_older_save", [False, True])
@pytest.mark.parametrize(
    ("choice", "home"),
    [("Deliver", {"coin": 3, "locket": 1}), ("Get searched", {"coin": 2, "rope": 1})],
)
def test_a_hero_keeps_what_they_brought_and_still_have_and_what_was_given_to_keep(
    tmp_path, saves, roster, choice, home, from_an_older_save
):
    ash = roster.get("ash")
    ash.items = {}
    ash.add_item("coin", 3)
    ash.add_item("rope", 1)
    roster.update(ash)
    with Session.open(written(tmp_path / "errand.md", ERRAND), saves, hero="ash") as session:
        if from_an_older_save:
            playthrough = session._playthrough
            playthrough.brought = replace(playthrough.brought, items=None)
        finish(session, choice)
    ash = roster.get("ash")
    assert {item.name: item.count for item in ash.items.values()} == home
    assert ash.keepsakes == {}


# Going home once


@pytest.fixture
def campaigns_too(saves, monkeypatch):
    monkeypatch.setenv("SOLO_SAVES", str(saves))


def reimport(roster, older):
    roster.remove(older.id)
    assert roster.add(older).id == older.id


def experience(saves):
    return [(hero.id, hero.xp) for hero in Roster(saves).heroes()]


@contextmanager
def killed_before_writing(session, name, skipping=0):
    """Stops the program dead as it is about to replace a file of this name, after `skipping` such writes."""
    write, seen = AtomicStorage.write, count()

    def write_or_die(storage, data):
        if storage.path.name == name and next(seen) >= skipping:
            raise SystemExit
        write(storage, data)

    with patch.object(AtomicStorage, "write", write_or_die), pytest.raises(SystemExit):
        yield
    session._autosaver.slot.close()


@pytest.mark.parametrize("ending", ["Finish", "Fall"])
def test_opening_a_finished_game_never_writes_its_hero_even_to_a_roster_from_a_backup(
    job, saves, roster, ending
):
    backup = (saves / "roster.json").read_bytes()
    with Session.open(job, saves, hero="ash") as session:
        finish(session, ending)
        session.bookmark("end")
        session.copy_to("copy")
    (saves / "roster.json").write_bytes(backup)
    for slot in ("main", "copy"):
        with Session.open(job, saves, slot=slot) as session:
            session.undo()
            session.go_to("end")
    assert (saves / "roster.json").read_bytes() == backup


def test_no_copy_of_a_game_writes_over_a_hero_who_was_deleted_and_imported(job, saves, roster):
    older = roster.get("ash")
    with Session.open(job, saves, hero="ash") as session:
        session.copy_to("before")
        finish(session, "Finish")
    reimport(roster, older)
    Session.open(job, saves).close()
    with Session.open(job, saves, slot="before") as session:
        finish(session, "Finish")
    assert experience(saves) == [("ash", 0)]
    with Session.open(job, saves, slot="anew", hero="ash") as session:
        finish(session, "Finish")
    assert experience(saves) == [("ash", 2)]


def test_a_second_version_that_was_deleted_stays_deleted(job, saves, roster):
    with Session.open(job, saves, hero="ash") as session:
        roster.update(replace(roster.get("ash"), xp=7))
        finish(session, "Finish")
    roster.remove("ash_2")
    with Session.open(job, saves) as session:
        session.undo()
        finish(session, "Finish")
    assert experience(saves) == [("ash", 7)]


@pytest.mark.parametrize(
    ("before", "skipping", "reimported", "xp"),
    [("roster.json", 0, False, 2), ("game.json", 1, False, 2), ("game.json", 1, True, 0)],
)
def test_a_kill_between_the_game_and_the_roster_neither_loses_nor_repeats_the_homecoming(
    job, saves, roster, before, skipping, reimported, xp
):
    older = roster.get("ash")
    session = Session.open(job, saves, hero="ash")
    with killed_before_writing(session, before, skipping):
        finish(session, "Finish")
    if reimported:
        reimport(roster, older)
    with Session.open(job, saves) as session:
        assert session.game.ending.kind == "victory"
    assert experience(saves) == [("ash", xp)]
    assert len(roster.outings("ash")) == (not reimported)


def test_a_roster_that_cannot_be_read_is_not_taken_for_one_without_the_hero(job, saves, roster):
    with Session.open(job, saves, hero="ash") as session:
        away = (saves / "roster.json").rename(saves / "away")
        (saves / "roster.json").mkdir()
        finish(session, "Finish")
        assert "roster.json" in str(session.save_error)
        (saves / "roster.json").rmdir()
        away.rename(saves / "roster.json")
    assert (session.save_error, experience(saves)) == (None, [("ash", 2)])


def test_a_hero_whose_roster_is_missing_goes_home_once_it_is_back(job, saves, roster):
    with Session.open(job, saves, hero="ash") as session:
        away = (saves / "roster.json").rename(saves / "away")
        (saves / "roster.json.bak").unlink()
        finish(session, "Finish")
    away.rename(saves / "roster.json")
    Session.open(job, saves).close()
    assert experience(saves) == [("ash", 2)]


@pytest.mark.parametrize(("roster_is_later", "xp"), [(True, 0), (False, 2)])
def test_a_finished_game_with_no_record_went_home_unless_the_roster_is_older_than_it(
    job, saves, roster, roster_is_later, xp
):
    backup = (saves / "roster.json").read_bytes()
    with Session.open(job, saves, hero="ash") as session:
        finish(session, "Finish")
    game = saves / "games/the-job/main/game.json"
    game.write_bytes(unchecked(game.read_bytes()).replace(b'"whereabouts"', b'"unknown"'))
    (saves / "roster.json").write_bytes(backup)
    written_at = game.stat().st_mtime + (60 if roster_is_later else -60)
    os.utime(saves / "roster.json", (written_at, written_at))
    for _twice in range(2):
        Session.open(job, saves).close()
    assert experience(saves) == [("ash", xp)]


@pytest.mark.parametrize("meanwhile", ["nothing", "spending", "importing"])
def test_a_campaign_killed_after_writing_its_hero_does_not_write_them_again(
    saves, roster, campaigns_too, meanwhile
):
    older = roster.get("ash")
    session = campaign(hero="Ash")
    say(session, "/xp 3", "/session")
    with killed_before_writing(session, "game.json", skipping=1):
        session.answer("4")
    assert experience(saves) == [("ash", 3)]
    if meanwhile == "spending":
        roster.update(replace(roster.get("ash"), xp=1))
    elif meanwhile == "importing":
        reimport(roster, older)
    with campaign() as session:
        assert session.game.hero.xp == (1 if meanwhile == "spending" else 3)
    assert experience(saves) == [("ash", {"nothing": 3, "spending": 1, "importing": 0}[meanwhile])]


def test_a_campaign_that_plays_on_while_the_roster_cannot_be_written_leaves_one_hero(
    saves, roster, campaigns_too
):
    obstacle = saves / "roster.json.writing"
    obstacle.mkdir()
    with campaign(hero="Ash") as session:
        say(session, "/xp 3", "/session", "4", "/xp 1")
        assert "roster.json" in str(session.save_error)
        obstacle.rmdir()
        say(session, "/xp 1")
    assert (session.save_error, experience(saves)) == (None, [("ash", 5)])
