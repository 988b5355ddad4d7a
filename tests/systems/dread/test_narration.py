"""How a blow is told."""

import pytest

from solo.rules.combat.lines import MOMENTS
from solo.story.loader import load
from solo.systems.dread.combat.narration import NARRATOR
from solo.systems.dread.weapons import WEAPONS
from tests.support import ROOT, adventure, room
from tests.systems.dread.support import ScriptedFight, ScriptedScene, brute, hero

LINES = "lines: {attack: Swings., miss: Whiffs., hurt: Howls., flee: Bolts., fall: Drops.}"


def seen(events):
    """What the screen shows of the rules' events."""
    shown = (event.words if event.brief is None else event.brief for event in events if event.rule)
    return [str(words) for words in shown if words != ""]


def blow(instruction, *throws, own="", theirs=LINES, **more):
    return seen(ScriptedScene(hero(own), brute(theirs)).do(instruction, *throws, **more).player.shown)


def test_a_blow_is_one_sentence_and_one_line_of_arithmetic():
    assert blow("defend brute", 1, 1) == ["Whiffs.", "1 hit to 1 · a miss"]
    assert blow("defend brute", 3, 1)[1] == "1 hit to 3 · 2 damage, bruised"
    sentence, working = blow("attack brute", 3, 1, own="weapon: baton")
    assert (sentence.endswith(" Howls."), working) == (True, "3 hits to 1 · 5 damage, bruised")


def test_the_reroll_question_lets_nothing_out_early():
    assert len(blow("attack brute", 3, rerolls="9  1 9 9 9 9", own="skills: {brawl: 1}")) == 2


def test_the_hidden_events_keep_their_words():
    scene = ScriptedScene(hero("weapon: baton"), brute()).do("attack brute", 3, 1)
    scene.player.step('expect text "Ines lands it: 3 × 2 − 1 × 1 = 5 damage."')


def test_a_foe_who_goes_down_falls_in_their_own_words():
    sentence, working = blow("attack brute", 3, 0, 0, own="weapon: knife")
    assert (sentence.endswith(" Drops."), working) == (True, "3 hits to 0 · 12 damage, maimed")


def test_a_counterattack_uses_the_blockers_line():
    assert " Swings. " in blow("attack brute", 1, 3)[0]


def test_what_the_hero_must_know_stays_in_sight():
    shown = blow("defend brute, dangerous, unaware", 3, 0, theirs="weapon: knife")
    assert shown[2:] == ["Ines falls to the ground.", "Ines: self-control 4 of 5 (-1)."]


def test_an_empty_gun_does_not_use_its_owners_lines():
    assert "Swings" not in blow("defend brute, unaware", 2, theirs=f"{LINES}; weapon: pistol; ammo: 0")[0]


def test_a_foe_flees_in_their_own_words():
    coward = brute(f"{LINES}; tactics: flees when hurt; wounds: {{injured: 1}}")
    assert "Bolts." in ScriptedFight("brute", hero(), coward, throws=(1, 3)).told


def test_every_style_of_weapon_has_sentences_and_every_kind_has_three():
    assert {weapon.style for weapon in WEAPONS.values()} == set(NARRATOR.sentences["attack"])
    assert min(len(kind) for moment in NARRATOR.sentences.values() for kind in moment.values()) >= 3


def has_all_lines(foe):
    return set(foe.lines) == set(MOMENTS) and all(len(foe.lines[m]) >= 2 for m in ("attack", "miss", "hurt"))


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_stock_foe_has_lines(language):
    told = adventure(room("dread", hero(), front=f"language: {language}"))
    for foe in ("thug", "cultist", "gunman", "hound", "shambler", "butcher"):
        assert has_all_lines(told.stock_foe(foe))


@pytest.mark.parametrize("name", ["the-timekeeper.md", "the-timekeeper.es.md"])
def test_those_who_are_fought_in_the_timekeeper_have_lines(name):
    *fought, _hasp = (
        sheet for sheet in load(ROOT / "adventures" / name).playable().cast.values() if sheet.role == "npc"
    )
    assert [has_all_lines(foe) for foe in fought] == [True] * 3
