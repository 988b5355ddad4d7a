"""A hero from the roster comes back to it."""

import pytest
from msgspec.structs import replace

from solo.engine.faults import Refusal
from solo.play.heroes import roster_heroes_for
from solo.play.session import Session
from solo.rules.characters import ready_made_heroes
from solo.rules.registry import get_system
from solo.saves.roster import Roster
from tests.saving import choose, said, written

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
