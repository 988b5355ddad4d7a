import pytest

from solo.systems.dread.health import Wounds, wounds_for
from tests.support import play, room
from tests.systems.dread.support import ScriptedScene, brute, hero, sheet, wounds


@pytest.mark.parametrize(
    ("damage", "level", "count"),
    [(1, "bruised", 1), (4, "bruised", 1), (5, "injured", 1), (7, "injured", 1), (8, "injured", 1), (9, "maimed", 1),
     (10, "maimed", 1), (13, "maimed", 1), (14, "maimed", 2), (19, "maimed", 3), (24, "maimed", 4)],
)  # fmt: skip
def test_the_damage_limits_at_fortitude_four(damage, level, count):
    assert wounds_for(damage, 4) == Wounds(level, count)


def test_no_damage_is_no_wound():
    assert wounds(ScriptedScene().do("damage 0").hero) == (0, 0, 0)


def test_the_limits_ignore_the_penalty_and_damage_ignores_armor():
    scene = ScriptedScene(hero("armor: heavy; wounds: {injured: 2}", fortitude=4)).do("damage 4")
    assert (wounds(scene.hero), scene.hero.armor) == ((1, 2, 0), 5)


def test_a_fourth_injury_maims_and_the_three_remain():
    assert wounds(ScriptedScene(hero(fortitude=9)).do("wound injured 4", 3).hero) == (0, 3, 1)


def test_nine_bruises_fill_the_sheet_and_the_tenth_kills():
    scene = ScriptedScene().do("wound bruised 9")
    assert (wounds(scene.hero), scene.hero.dead) == ((3, 3, 3), False)
    assert scene.do("wound bruised").hero.dead


def test_the_table_of_penalties_touches_only_the_physical_attributes():
    scene = ScriptedScene(
        hero("wounds: {bruised: 3, injured: 2, maimed: 1}", fortitude=8, agility=8, senses=8, focus=8)
    )
    hits = [
        scene.do(f"roll {trait}", rerolls="4 5 6 7 8").last["hits"]
        for trait in ("fortitude", "agility", "senses", "focus")
    ]
    assert hits == [1, 1, 1, 5]


def test_staying_up_is_one_roll_with_the_new_penalty():
    scene = ScriptedScene(hero(fortitude=8)).do("wound maimed 2", rerolls="4 4 5 5 5")
    assert scene.hero.prone
    assert not scene.do("stand").hero.prone


def test_whoever_falls_is_still_down_in_the_next_scene_but_not_the_one_after():
    steps = 'do `wound maimed 3`\nchoose "Next room"'
    assert play(room("dread", hero()), steps).game.hero.prone
    assert not play(room("dread", hero()), steps + '\nchoose "Next room"').game.hero.prone


def test_a_non_player_is_out_at_its_first_maimed_wound_unless_relentless():
    scene = ScriptedScene(hero(), brute(), sheet("Thing", "relentless: true"))
    scene.do("wound maimed, on brute", 3).do("wound maimed, on thing", 3)
    assert (scene["brute"].down, scene["thing"].down) == (True, False)
    assert not scene.do("heal maimed, on brute")["brute"].down


def test_gore_mode_has_one_box_a_level_and_counts_only_the_worst():
    scene = ScriptedScene(front="rules: [gore]")
    penalties = [scene.do("wound bruised", *throws).hero.penalty for throws in ((), (), (3,))]
    assert (penalties, wounds(scene.hero)) == ([1, 2, 3], (1, 1, 1))
    assert scene.do("wound bruised").hero.dead


def test_gore_mode_governs_wounds_that_a_sheet_starts_with():
    assert ScriptedScene(hero("wounds: {bruised: 1}"), front="rules: [gore]").hero.penalty == 1


def test_gore_for_foes_spares_the_hero_and_allies():
    scene = ScriptedScene(hero(), brute(), sheet("Pau", role="ally"), front="rules: [gore-foes]")
    for name in ("ines", "brute", "pau"):
        scene.do(f"wound bruised 2, on {name}")
    assert [wounds(scene[name]) for name in ("ines", "brute", "pau")] == [(2, 0, 0), (1, 1, 0), (2, 0, 0)]


def test_self_control_stays_between_none_and_the_sheets_own():
    scene = ScriptedScene(hero("self_control: 3"))
    assert [scene.do(f"self-control {change}").hero.self_control for change in ("-1", "+5", "-9")] == [
        2,
        3,
        0,
    ]


def test_short_rests_add_up_and_waiting_heals_no_bruise():
    scene = ScriptedScene().do("wound bruised 2").do("wait 1 day").do("rest 3 hours")
    assert scene.hero.bruised == 2
    assert scene.do("rest 1 hour").hero.bruised == 1


def test_rest_is_not_banked_against_a_later_bruise():
    assert (
        ScriptedScene()
        .do("wound bruised")
        .do("rest 7 hours")
        .do("wound bruised")
        .do("rest 1 hour")
        .hero.bruised
        == 1
    )


def test_an_injury_heals_a_day_only_once_treated():
    scene = ScriptedScene().do("wound injured 3").do("rest 1 week")
    assert scene.hero.injured == 3
    assert scene.do("treat").do("wait 47 hours").hero.injured == 2
    assert scene.do("wait 1 hour").hero.injured == 1


def test_a_new_injury_needs_treating_anew():
    assert (
        ScriptedScene().do("wound injured").do("treat").do("wound injured").do("rest 3 days").hero.injured
        == 2
    )


def test_a_treated_maimed_wound_becomes_an_injury_on_a_daily_success():
    scene = ScriptedScene(hero("wounds: {maimed: 1}")).do("treat").do("rest 2 days", 2, 3)
    assert wounds(scene.hero) == (0, 1, 0)
    assert wounds(scene.do("rest 1 day").hero) == (0, 0, 0)


def test_an_untreated_maimed_wound_rolls_every_ten_minutes():
    scene = (
        ScriptedScene(hero("wounds: {maimed: 1}", fortitude=9))
        .do("wait 9 minutes")
        .do("wait 21 minutes", 3, 2, 4)
    )
    assert wounds(scene.hero) == (0, 0, 2)


def test_bleeding_kills_and_then_stops():
    assert ScriptedScene(hero("wounds: {maimed: 1}")).do("wait 500 weeks", 0, 0).hero.dead


def test_with_no_fortitude_left_a_treated_wound_never_mends():
    assert ScriptedScene(hero("wounds: {maimed: 3}")).do("treat").do("rest 500 weeks").hero.maimed == 3


def test_only_those_with_the_hero_bleed():
    scene = ScriptedScene(hero(), brute("wounds: {maimed: 1}")).do("wait 1 hour")
    assert scene["brute"].maimed == 1
    assert scene.do("join brute").do("wait 10 minutes", 0)["brute"].maimed == 2
    assert scene.do("treat brute").do("wait 1 hour")["brute"].maimed == 2


@pytest.mark.parametrize(
    ("instruction", "throws", "expected"),
    [
        ("fall 2", (), (0, 1, 0)),
        ("fall 5, cushioned", (), (0, 1, 0)),
        ("fall 5, soft", (), (1, 0, 0)),
        ("fall 4 metres", (3,), (0, 0, 1)),
        ("fire small", (), (0, 1, 0)),
        ("fire small, 3 turns", (), (0, 3, 0)),
        ("fire room, 2", (3,), (0, 0, 2)),
        ("shock domestic, 2", (), (0, 2, 0)),
        ("shock industrial", (3,), (0, 0, 2)),
        ("explosion", (3,), (0, 0, 1)),
        ("explosion 2", (3,), (0, 0, 2)),
        ("caída 5, amortiguada", (), (0, 1, 0)),
        ("fuego habitación", (3,), (0, 0, 1)),
        ("electricidad doméstica", (), (0, 1, 0)),
        ("herida magullado 2", (), (2, 0, 0)),
    ],
)
def test_hazards_wound_as_written_through_any_armor(instruction, throws, expected):
    assert wounds(ScriptedScene(hero("armor: heavy")).do(instruction, *throws).hero) == expected


def test_an_eight_metre_fall_is_twenty_four_damage_and_kills_at_fortitude_four():
    scene = ScriptedScene(hero(fortitude=4)).do("fall 8")
    assert scene.hero.dead
    assert any("24 damage" in str(event.words) for event in scene.player.shown)


@pytest.mark.parametrize(
    ("instruction", "throws", "dead"),
    [
        ("suffocate 5", (), False),
        ("suffocate 6", (), True),
        ("suffocate 7, breath", (2,), False),
        ("suffocate 8, breath", (2,), True),
    ],
)
def test_air_lasts_fortitude_turns_and_one_more_for_each_hit_of_a_breath(instruction, throws, dead):
    assert ScriptedScene().do(instruction, *throws).hero.dead == dead


@pytest.mark.parametrize("hits", [0, 5])
def test_someone_on_the_ground_rolls_for_a_new_maimed_wound_and_stays_there(hits):
    assert ScriptedScene(hero(fortitude=9)).do("wound maimed", 0).do("wound maimed", hits).hero.prone


def test_a_knockout_that_maims_calls_for_the_roll_like_any_blow():
    scene = ScriptedScene(hero("weapon: knife"), brute("defends: none")).do("attack brute, knockout", 3, 5)
    assert (wounds(scene["brute"]), scene["brute"].down) == ((0, 0, 1), True)


def test_the_number_of_wounds_may_come_before_their_level():
    assert wounds(ScriptedScene().do("wound 2 injured").hero) == (0, 2, 0)
