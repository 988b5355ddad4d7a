"""The settings, the roster and learning progress are as safe as games."""

import subprocess
import sys

import msgspec
import platformdirs
import pytest

from solo.rules.characters import ready_made_heroes
from solo.rules.registry import all_systems, get_system
from solo.saves import folder
from solo.saves.errors import CannotWrite, TooNew
from solo.saves.progress import Progress, Topic
from solo.saves.roster import Roster
from solo.saves.settings import Settings, SettingsStore
from tests.saving import contents, from_the_future, unchecked
from tests.support import ROOT


def a_hero(name):
    hero = ready_made_heroes(get_system("blades"))[0]
    hero.id, hero.name = "", name
    return hero


STORES = {
    "settings": (
        SettingsStore,
        lambda store, word: store.update(keys=store.read().keys | {word: "k"}),
        lambda store: list(store.read().keys),
    ),
    "roster": (
        Roster,
        lambda store, word: store.add(a_hero(word)),
        lambda store: [h.name for h in store.heroes()],
    ),
    "progress": (Progress, lambda store, word: store.finish(word, 1), lambda store: list(store.all())),
}


@pytest.fixture(params=STORES)
def store(request, saves):
    kind, add, words = STORES[request.param]
    add(kind(saves), "one")
    return saves / f"{request.param}.json", kind(saves), add, words


def test_a_damaged_file_is_set_aside_and_its_copy_used(store):
    path, opened, add, words = store
    path.write_bytes(b"")
    assert words(opened) == ["one"]
    assert "last good copy" in str(opened.notices()[0])
    add(opened, "two")
    assert words(type(opened)(path.parent)) == ["one", "two"]
    assert [kept.read_bytes() for kept in path.parent.glob("*.damaged-*")] == [b""]


def test_with_no_good_copy_it_starts_empty_and_keeps_both_files(store):
    path, opened, add, words = store
    for spoiled in path.parent.glob("*.json*"):
        spoiled.write_bytes(b"{oops")
    assert "no good copy" in str(opened.notices()[0])
    add(opened, "two")
    assert words(opened) == ["two"]
    assert [kept.read_bytes() for kept in path.parent.glob("*.damaged-*")] == [b"{oops"] * 2


def test_a_newer_file_is_left_alone(store):
    path, opened, add, _words = store
    path.write_bytes(from_the_future(path.read_bytes()))
    before = contents(path.parent)
    assert "newer version" in str(opened.notices()[0])
    with pytest.raises(TooNew):
        add(opened, "two")
    assert contents(path.parent) == before


def test_a_change_that_cannot_be_written_holds_and_goes_with_the_next(store):
    path, opened, add, words = store
    obstacle = path.with_name(f"{path.name}.writing")
    obstacle.mkdir()
    with pytest.raises(CannotWrite, match=path.name):
        add(opened, "two")
    assert (words(opened), words(type(opened)(path.parent))) == (["one", "two"], ["one"])
    obstacle.rmdir()
    add(opened, "three")
    assert words(type(opened)(path.parent)) == ["one", "two", "three"]


def in_two_processes(saves, setup, step):
    """Runs `step` fifty times in each, once both are ready."""
    script = f"import sys, pathlib; saves = pathlib.Path(sys.argv[1]); {setup}\nprint(flush=True); input()\nfor _ in range(50): {step}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, saves], cwd=ROOT, **pipes) for _ in range(2)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()


def test_two_processes_lose_none_of_each_others_changes(saves):
    setup = "from solo.saves.progress import Progress; store = Progress(saves)"
    in_two_processes(saves, setup, "store.answered('drill', True, 0)")
    assert Progress(saves).get("drill").right == 100


def test_two_processes_never_give_two_heroes_one_id(saves):
    Roster(saves).add(a_hero("Ash"))
    setup = "from solo.saves.roster import Roster; roster = Roster(saves); ash = roster.get('ash')"
    in_two_processes(saves, setup, "roster.add(ash)")
    assert [hero.id for hero in Roster(saves).heroes()] == ["ash", *(f"ash_{n}" for n in range(2, 102))]


def test_a_wrong_answer_ends_a_streak(saves):
    for now, right in enumerate([True, True, False, True]):
        Progress(saves).answered("drill", right, now, due_at=9)
    assert Progress(saves).get("drill") == Topic(right=3, wrong=1, streak=1, seen_at=3, due_at=9)


def test_a_setting_changes_alone_and_only_to_its_own_type(saves):
    first, second = SettingsStore(saves), SettingsStore(saves)
    first.update(language="es")
    second.update(animation=False)
    with pytest.raises(msgspec.ValidationError):
        first.update(theme=3)
    assert first.read() == Settings(language="es", animation=False)


def test_the_roster_gives_back_every_systems_heroes_unchanged(saves):
    heroes = [Roster(saves).add(hero) for system in all_systems() for hero in ready_made_heroes(system)]
    assert len(heroes) >= 12
    assert Roster(saves).heroes() == heroes


def test_a_namesake_never_replaces_a_hero(saves):
    assert [Roster(saves).add(a_hero("Ash")).id for _ in range(2)] == ["ash", "ash_2"]


def test_a_hero_whose_system_is_not_installed_is_kept(saves):
    roster, path = Roster(saves), saves / "roster.json"
    roster.add(a_hero("Ash"))
    path.write_bytes(unchecked(path.read_bytes()).replace(b'"blades"', b'"fifth"'))
    roster.add(a_hero("Birch"))
    assert [hero.name for hero in roster.heroes()] == ["Birch"]
    assert "“ash” cannot be read" in str(roster.notices()[0])
    assert b'"fifth"' in path.read_bytes()


def test_the_folder_is_the_flag_then_the_variable_then_the_checkouts_then_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_SAVES", str(tmp_path / "variable"))
    assert folder.saves_folder(tmp_path / "flag") == tmp_path / "flag"
    assert folder.saves_folder() == tmp_path / "variable"
    monkeypatch.delenv("SOLO_SAVES")
    assert folder.saves_folder() == ROOT / "saves"
    monkeypatch.setattr(folder, "PACKAGE", tmp_path / "site-packages" / "solo")
    assert folder.saves_folder() == platformdirs.user_data_path("solo", appauthor=False)
