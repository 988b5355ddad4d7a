"""The crew's sheet: payoff, coin, heat, growth and factions. The figures are the SRD's."""

import pytest
import yaml

from solo.rules.characters import read_character, write_character
from solo.rules.fields import read_yaml
from solo.rules.registry import get_system
from tests.support import diagnostics, room
from tests.systems.blades.support import WREN, check, in_procedure, leader

BLADES = get_system("blades")
BEGIN = 'choose "Begin" with faction-1\n'


def against(tier=0, status=0, crew=""):
    return leader(f"factions: [{{name: Mark, tier: {tier}, status: {status}}}], {crew}")


def test_a_new_crew_has_2_coin_strong_hold_at_tier_0_and_four_upgrades():
    steps = 'choose "Begin"\nchoose "Thieves"\nexpect hero.coin == 2 and hero.tier + hero.rep == 0 and not hero.weak_hold'
    assert len(in_procedure("crew", steps).game.hero.crew.upgrades) == 4


@pytest.mark.parametrize(("choice", "coin", "status"), [("2 coin", 0, 1), ("1 coin", 1, 0), ("empty", 2, -1)])
def test_the_price_of_hunting_grounds(choice, coin, status):
    crew = in_procedure("crew", f'choose "Begin"\nchoose "Thieves"\nchoose "{choice}"').game.hero.crew
    assert (crew.coin, [each.status for each in crew.factions]) == (coin, [0, 0, -2, 1, status])


@pytest.mark.parametrize("coin", [2, 4, 6, 8, 10])
def test_the_take(coin):
    in_procedure("payoff", f'{BEGIN}choose ": {coin} coin"\nexpect hero.coin == {coin}', against())


@pytest.mark.parametrize(("ours", "theirs", "rep"), [(1, 3, 4), (3, 1, 0), (2, 2, 2), (2, 1, 1), (4, 0, 0)])
def test_rep_is_2_and_the_difference_in_tier(ours, theirs, rep):
    steps = f'{BEGIN}choose "purses"\nchoose "stung"\nexpect hero.rep == {rep} and hero.status == -1'
    in_procedure("payoff", steps, against(theirs, crew=f"tier: {ours}"))


@pytest.mark.parametrize(("take", "known"), [("purses", "Nobody"), ("failed", "stung")])
def test_a_quiet_or_failed_score_earns_no_rep(take, known):
    in_procedure("payoff", f'{BEGIN}choose "{take}"\nchoose "{known}"\nexpect hero.rep == 0', against())


def test_the_tithe_is_tier_and_one():
    steps = f'{BEGIN}choose "6 coin"\nchoose "Nobody"\nchoose "Pay"\nexpect hero.coin == 3'
    in_procedure("payoff", steps, against(crew="tier: 2, boss: Mark"))


def test_a_boss_whose_patience_runs_out_costs_1_status():
    steps = (
        "do `withhold tithe`\n" * 3 + "expect hero.status == 0\ndo `withhold tithe`\nexpect hero.status == -1"
    )
    check(steps, hero=against(crew="boss: Mark"))


@pytest.mark.parametrize(
    ("status", "picks", "heat"),
    [
        (0, ["None"], 0),
        (0, ["A little"], 2),
        (0, ["street woke"], 4),
        (0, ["ballads"], 6),
        (0, ["None", "famous"], 1),
        (0, ["None", "enemy's ground"], 1),
        (0, ["None", "died"], 2),
        (-3, ["None"], 1),
    ],
)
def test_heat_for_a_score(status, picks, heat):
    steps = f'{BEGIN}choose "purses"\nchoose "Nobody"\n' + "".join(f'choose "{pick}"\n' for pick in picks)
    in_procedure("payoff", f"{steps}expect hero.heat == {heat}", against(status=status))


def test_heat_rolls_over_into_the_wanted_level_which_only_a_conviction_lowers():
    steps = (
        "do `heat +4`\nexpect hero.heat == 2 and hero.wanted == 1\ndo `heat -9`\nexpect hero.wanted == 1\n"
    )
    check(
        f"{steps}do `heat +3`\ndo `conviction`\nexpect hero.heat + hero.wanted == 0", hero=leader("heat: 7")
    )
    check("do `heat +9`\nexpect hero.wanted == 4", hero=leader("wanted: 4"))


@pytest.mark.parametrize(("turf", "needed"), [(0, 12), (2, 10), (3, 9), (4, 8), (6, 6), (7, 6)])
def test_turf_lowers_the_rep_that_fills_the_track(turf, needed):
    check(f"do `turf +{turf}`\ndo `rep +20`\nexpect hero.rep == {needed}", hero=leader())


@pytest.mark.parametrize(
    ("crew", "expected"),
    [
        ("rep: 12, hold: weak", "hero.tier == 0 and not hero.weak_hold and hero.rep == 0"),
        ("rep: 12, coin: 8", "hero.tier == 1 and hero.weak_hold and hero.rep + hero.coin == 0"),
        ("rep: 9, turf: 3, tier: 2, coin: 25", "hero.tier == 3 and hero.coin == 1 and hero.turf == 3"),
        ("rep: 12, coin: 7", "hero.tier == 0 and hero.rep == 12"),
        ("rep: 11, coin: 8", "hero.tier == 0 and hero.coin == 8"),
    ],
)
def test_development(crew, expected):
    check(f"do `develop`\nexpect {expected}", hero=leader(crew))


@pytest.mark.parametrize(("hold", "tier"), [("strong", 2), ("weak", 1)])
def test_losing_hold_or_going_to_war_costs_a_weak_crew_a_tier(hold, tier):
    hero, fallen = against(crew=f"tier: 2, hold: {hold}"), f"expect hero.tier == {tier} and hero.weak_hold\n"
    check(f"do `lose hold`\n{fallen}", hero=hero)
    check(f"do `deal with neutral`\ndo `status -5`\n{fallen}do `status +1`\nexpect hero.tier == 2", hero=hero)


@pytest.mark.parametrize(("upgrades", "kept"), [("", 4), ("vault", 8), ("vault, great vault", 16)])
def test_coin_past_the_coffers_and_the_purse_goes_to_the_stash(upgrades, kept):
    steps = f"do `earn 25`\ndo `downtime over`\nexpect hero.coin == {kept + 4} and hero.stash == {21 - kept}"
    check(steps, hero=leader(f"upgrades: [{upgrades}]"))


def test_two_of_the_stash_make_a_coin_and_ten_a_level_of_lifestyle():
    steps = "expect hero.lifestyle == 2\ndo `stash -1`\nexpect hero.stash == 19 and hero.coin + hero.lifestyle == 2"
    check(steps, hero=f"{WREN}stash: 21")


@pytest.mark.parametrize(
    ("stash", "home"),
    [(10, "doorway"), (11, "damp room"), (20, "damp room"), (21, "shop"), (39, "shop"), (40, "tall house")],
)
def test_the_stash_says_how_one_retires(stash, home):
    choices = "- [Begin](kit:downtime)\n\n## Out\n\n`when hero.down`\n\n→ [On](kit:downtime)\n\n`end`"
    hero = f"{WREN}stash: {stash}\ntraumas: [cold, soft, haunted]"
    check(f'do `stress 9`\nexpect text "{home}"', choices, hero=hero)


def test_a_crews_advance_is_two_upgrades_and_tier_plus_2_in_stash():
    steps = (
        "do `crew xp 2`\nexpect hero.crew_xp == 1 and hero.stash == 3\ndo `upgrade` with vault, great-vault\n"
    )
    check(steps + 'expect upgrade("great vault") and hero.upgrades_due == 0', hero=leader("tier: 1, xp: 7"))


def test_each_trigger_marks_1_xp_or_2():
    steps = """
        choose "Begin"
        choose "slipping past"
        choose "Again"
        expect no choice "slipping past"
        choose "That is all"
        choose "our betters"
        choose "Once"
        expect hero.xp == 2 and hero.crew_xp == 1
    """
    in_procedure("triggers", steps, leader(more="playbook: eel"))


@pytest.mark.parametrize(("faces", "ticks"), [("3 1", 1), ("5 1", 2), ("6 1", 3), ("6 6", 5)])
def test_a_faction_rolls_its_tier_for_its_clock(faces, ticks):
    steps = f'do `faction "Mark", tier 2, goal "rule" 8`\ndice {faces}\ndo `factions act`'
    assert check(steps, hero=leader()).game.hero.crew.factions[0].goal.ticks == ticks


def test_a_faction_that_reaches_its_goal_rises():
    steps = 'do `faction "The Mark", goal "rule" 2`\ndice 4\ndo `factions act`\ndo `faction "mark"`'
    [faction] = check(steps, hero=leader()).game.hero.crew.factions
    assert (faction.tier, faction.weak, faction.goal) == (2, True, None)


def test_the_crew_is_handed_on_to_the_next_hero():
    check('do `play as moth`\ndo `take over`\nexpect hero.crew == "Keys" and wren.crew == ""', hero=leader())


def test_all_of_it_is_written_read_back_and_carried_over():
    crew = """kind: thieves, reputation: daring, tier: 2, hold: weak, rep: 3, turf: 1, heat: 4, wanted: 1, coin: 3, xp: 5,
      upgrades: [vault], upgrades_due: 1, boss: Mark, tithes_missed: 2,
      factions: [{name: Mark, tier: 3, hold: weak, status: -2, goal: {name: rule, size: 8, ticks: 3}}]"""
    more = "playbook: eel\nheritage: A\nbackground: B\nfriend: C\nrival: D\ncoin: 2\nstash: 11\n"
    player = check("seed 1\ndo `acquire`\ndo `project`", hero=leader(crew, more))
    hero = BLADES.carry_over(player.game.hero)
    hero.keepsakes = {}
    fields, complaints = read_yaml(yaml.safe_dump(write_character(hero)), "character")
    assert (read_character(fields, BLADES), complaints) == (hero, [])
    assert (hero.crew.factions[0].goal.ticks, hero.stash, len(hero.projects), len(hero.own_gear)) == (
        3,
        11,
        1,
        1,
    )


def test_a_sheet_shows_none_of_it_until_there_is_any():
    def titles(hero):
        game = check("", hero=hero).game
        return {str(section.title) for section in BLADES.view(game.table, game.hero)}

    assert titles(against()) - titles(WREN) == {"Crew", "Factions"}
    assert not titles(WREN) & {"In hand", "Who you are"}


@pytest.mark.parametrize(
    "note", ["crew: The Crows", "coin: plenty", "friend: [Pim, Odo]", "projects: none", "rivals: x"]
)
def test_an_authors_own_note_under_such_a_key_is_only_a_warning(note):
    assert [found.is_error for found in diagnostics(room("blades", WREN + note))] == [False]


@pytest.mark.parametrize(
    ("crew", "cause"),
    [
        ("heat: 9", "0 to 8"),
        ("upgrades: [valt]", "valt"),
        ("boss: Nobody", "not among"),
        ("teir: 1", "teir"),
        ("factions: [{name: A}, {name: a}]", "twice"),
    ],
)
def test_a_mistake_in_a_crew_names_its_cause(crew, cause):
    [found] = diagnostics(room("blades", leader(crew)))
    assert found.is_error
    assert cause in str(found.message)
