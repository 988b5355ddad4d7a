import re

import pytest
import yaml

from solo.rules.combat.lines import MOMENTS
from solo.rules.registry import get_system
from solo.systems.chronicles.events import NARRATOR
from tests.systems.chronicles.fighting import FIRST, fight
from tests.systems.chronicles.support import hits, misses, run

LINES = {
    "attack": "He lands it.",
    "miss": "He misses.",
    "hurt": "He yelps.",
    "fall": "He drops.",
    "flee": "Gone.",
}


def on_screen(player):
    events = [event for event in player.shown if event.type != "answer" and event.brief != ""]
    return [str(event.brief or event.words) for event in events]


def test_every_kind_has_three_sentences_in_both_languages():
    for kinds in NARRATOR.sentences.values():
        for sentences in kinds.values():
            assert len(sentences) >= 3
            for english, spanish in sentences:
                assert set(re.findall("{.*?}", english)) == set(re.findall("{.*?}", spanish))


@pytest.mark.parametrize(("name", "key"), [("foes.yaml", "lines"), ("foes.es.yaml", "frases")])
def test_every_stock_foe_has_lines_for_every_moment(name, key):
    for foe in yaml.safe_load((get_system("chronicles").folder / name).read_bytes()):
        assert set(map(MOMENTS.find, foe[key])) == set(MOMENTS)


def test_a_blow_is_a_sentence_and_one_line_of_working():
    sentence, working = on_screen(run("dice 8 8 2; do `attack rat`", rat={"lines": LINES}))
    assert sentence.endswith(" He yelps.")
    assert working == "2 successes · 2 bashing, 2 of 7 boxes"


@pytest.mark.parametrize(("clauses", "own"), [("", True), (", unarmed", False), (", with knife", False)])
def test_a_foes_own_lines_are_for_the_weapon_on_the_sheet(clauses, own):
    player = run(f"dice 2; do `defend rat{clauses}`", rat={"lines": LINES, "weapon": "machete"})
    assert (on_screen(player)[0] == "He misses.") == own


def test_a_blow_that_armor_stops_is_not_told_as_a_wound():
    shown = on_screen(run("dice 8 2 2; do `attack rat`", rat={"lines": LINES, "armor": "kevlar vest"}))
    assert "He yelps." not in shown[0]
    assert shown[1] == "1 success · no damage"


def test_a_tilt_and_a_death_are_still_shown():
    assert "Rat suffers the Tilt Blinded." in on_screen(run("dice 8; do `attack rat, at eye, +3`"))
    rat = {"lines": LINES, "aggravated": 6, "lethal": 1}
    sentence, _working, death = on_screen(run("dice 8 2 2; do `attack rat`", rat=rat))
    assert (sentence.endswith(" He drops."), death) == (True, "Rat dies.")


def test_falling_and_fleeing_take_the_place_of_the_bare_report():
    fell = on_screen(fight("rat", f"{FIRST} 8 2 2  2 2", "", rat={"lines": LINES, "bashing": 6}))
    assert ("He drops." in fell, "Rat falls unconscious." in fell) == (True, False)
    coward = {"lines": LINES, "bashing": 3, "tactics": "flees when hurt"}
    fled = on_screen(fight("rat", f"{FIRST} 8 2 2", "", rat=coward))
    assert ("Gone." in fled, "Rat runs for it." in fled) == (True, False)


@pytest.mark.parametrize("move", ["hold", "drop-prone", "bite", "damage", "control-weapon", "take-cover"])
def test_a_grapples_move_is_told_in_a_sentence(move):
    dice = f"{FIRST} 8 2 2  {hits(2, 4)} {misses(4)}"
    shown = on_screen(fight("rat", dice, f"grapple, {move}, surrender", rat={"weapon": "knife"}))
    sentences = [
        english.format(name="Julia", foe="Rat") for english, _ in NARRATOR.sentences["grapple"][move]
    ]
    assert any(line.startswith(tuple(sentences)) for line in shown)
    assert not any(re.fullmatch(r"Julia: \D+", line) for line in shown)


@pytest.mark.parametrize(
    ("steps", "working"),
    [
        ("do `defend rat` with dodge", "{hero}: 1 success; Rat: 0 · a miss"),
        ("do `attack rat, dodging`", "{hero}: 1 success; Rat: 0 · 1 bashing, 1 of 7 boxes"),
    ],
)
def test_a_dodged_blow_names_both_sides_and_first_the_one_whose_dice_it_shows(steps, working):
    player = run(f"do `rig 8 {'2 ' * 20}`; {steps}")
    [shown] = [event for event in player.shown if event.dice and event.brief]
    assert shown.dice[0].face == 8
    assert str(shown.brief) == working.format(hero=player.game.hero.name)
