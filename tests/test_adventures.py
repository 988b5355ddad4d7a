"""What every bundled adventure is held to."""

import json
from functools import cache

import pytest

from solo.authoring.walkthrough import Player, walkthroughs_of
from solo.engine.game import Game
from solo.rules.registry import system_ids
from solo.story.loader import load
from tests.dialogue import solo
from tools.adventures import FOLDER, bundled, fights, risky_choices, stock_fights, words

ADVENTURES = {path: load(path).playable() for path in bundled()}
ORIGINALS = {path: adventure for path, adventure in ADVENTURES.items() if adventure.language == "en"}
FULL = {path: adventure for path, adventure in ORIGINALS.items() if len(adventure.scenes) > 20}


def each(adventures):
    return pytest.mark.parametrize(
        "path", adventures, ids=[adventure.id for adventure in adventures.values()]
    )


def test_each_system_has_a_short_adventure_and_a_full_one():
    short = [adventure.system.id for adventure in ORIGINALS.values() if 12 <= len(adventure.scenes) <= 20]
    assert sorted(short) == sorted(adventure.system.id for adventure in FULL.values()) == system_ids()


@each(ORIGINALS)
def test_it_comes_in_spanish(path):
    assert ADVENTURES[path.with_suffix(".es.md")].language == "es"


@each(ADVENTURES)
def test_a_complete_search_finds_no_fault(path):
    checked = json.loads(solo("check", path, "--deep", "--strict", "--json").stdout)
    assert (checked["diagnostics"], checked["complete"]) == ([], True)
    not_settled = ("sitting-tenant", "the-rest-of-the-way-down", "the-timekeeper")
    assert checked["proved"] == (not any(name in path.as_posix() for name in not_settled))


@each(ADVENTURES)
def test_its_walkthroughs_pass_and_reach_every_ending(path):
    assert endings_walked(ADVENTURES[path]) >= set(ADVENTURES[path].endings)


@each(FULL)
def test_a_full_adventure_is_full_length(path):
    adventure = ADVENTURES[path]
    assert len(adventure.scenes) >= 50
    assert words(adventure) >= 9_000
    assert risky_choices(adventure) >= 25
    assert fights(adventure) >= 1
    assert len(adventure.heroes) >= 3
    assert len(adventure.endings) >= 5


@cache
def simulated(path, policy, runs):
    arguments = ("--policy", policy, "--runs", runs, "--seed", 1, "--jobs", 1, "--json")
    return json.loads(solo("simulate", path, *arguments).stdout)


@each(FULL)
def test_care_wins_a_full_adventure_about_half_the_time_and_chance_less(path):
    careful, random = simulated(path, "careful", 600), simulated(path, "random", 1_500)
    assert 0.35 <= careful["victories"]["share"] <= 0.70
    assert random["victories"]["interval"][1] < careful["victories"]["interval"][0]
    assert careful["length"]["median"] >= 25
    assert careful["unfinished"] == random["unfinished"] == 0
    assert set(careful["unvisited"]) & set(random["unvisited"]) == set()


def victories(path, *policies):
    results = [simulated(path, policy, 600) for policy in policies]
    assert [problem for each in results for problem in each["problems"] if problem["kind"] == "endless"] == []
    return [each["victories"] for each in results]


@pytest.mark.parametrize(
    "name", ["the-rest-of-the-way-down/adventure.md", "sitting-tenant/adventure.md", "unclaimed-luck.md"]
)
def test_spending_well_beats_never_and_always_spending(name):
    careful, *others = victories(FOLDER / name, "careful", "thrifty", "lavish")
    assert careful["share"] > max(other["share"] for other in others)


def test_in_core_dread_fights_spending_well_beats_never_spending_and_is_no_worse_than_always(tmp_path):
    careful, thrifty, lavish = victories(stock_fights(tmp_path), "careful", "thrifty", "lavish")
    assert careful["interval"][0] > thrifty["interval"][1]
    assert careful["interval"][1] > lavish["interval"][0]


@pytest.mark.parametrize(
    ("former", "first_choice"),
    [
        ("against-benigno", "The alder leaves"),
        ("the-reason", "Ask Benigno why"),
        ("his-own-mouth", '"Under Remedios'),
    ],
)
def test_a_save_in_a_scene_that_is_now_a_beat_of_the_hearing_resumes_there(former, first_choice):
    adventure = ADVENTURES[FOLDER / "one-more-than-we-buried.md"]
    saved = Game.new(adventure, start="against-benigno").checkpoint
    saved.snapshot["frame"], saved.edition = {"scene": former, "at": "menu"}, "earlier"
    game = Game.resume(adventure, saved)
    assert str(game.prompt.options[0].label).startswith(first_choice)


def endings_walked(adventure):
    reached = set()
    for walkthrough in walkthroughs_of(adventure):
        player = Player(adventure)
        for step in walkthrough.steps:
            player.step(step)
        player.finish()
        reached |= {player.game.ending.id} if player.game.ending else set()
    return reached
