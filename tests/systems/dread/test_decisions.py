"""Which options are moot, which warn or spend, and what the chances beside them mean."""

from fractions import Fraction

import pytest

from solo.engine.dice import Dice
from solo.engine.game import Game
from tests.support import adventure, faults, room
from tests.systems.dread.support import ScriptedFight, ScriptedScene, brute, faces, hero, wounds

WE_LEAD, THEY_LEAD = (3, 1), (1, 3)
NIMBLE = hero("skills: {acrobatics: 2, brawl: 2}")


def story(label, entries="", *characters):
    choice = f"- Go {label}\n" + "".join(f"  - {entry}\n" for entry in entries.split(" | ") if entry)
    markdown = room("dread", *(characters or [NIMBLE]), front="clocks: {noise: 2}")
    return adventure(
        markdown.replace("- [Next", f"{choice}- [Next") + "## Heard\n\n`when noise == 2`\n\n`end`\n"
    )


def question_after(told, *throws):
    game = Game.new(told, dice=Dice(faces(*throws), strict=True))
    game.answer("1")
    game.answer("roll")
    return game.prompt.question


def menu_option(label, entries="", *characters):
    return Game.new(story(label, entries, *characters), seed=0).prompt.options[0]


@pytest.mark.parametrize(
    ("entries", "hits", "is_asked"),
    [
        ("success: Yes. | failure: No.", 2, False),
        ("success: Yes. | failure: No.", 3, False),
        ("success: `tick noise` | failure: No.", 2, False),
        ("success: `damage 1` | failure: `self-control -1`", 2, False),
        ("success: `self-control +1` | failure: No.", 2, False),
        ("success: `self-control -2` | failure: You see nothing.", 2, True),
        ("success: `self-control -2` | failure: You see nothing.", 0, False),
        ("spectacular: `tick noise` | success: Yes. | failure: No.", 3, True),
        ("spectacular: `tick noise` | success: Yes. | failure: No.", 2, False),
        ("spectacular: `tick noise 2` | success: `tick noise` | failure: No.", 4, False),
    ],
)
def test_a_reroll_is_a_decision_only_where_a_better_entry_within_reach_has_a_price(entries, hits, is_asked):
    question = question_after(story("`roll agility + acrobatics`", entries), hits)
    assert [option.id for option in question.options] == ["reroll", "keep"]
    assert question.foregone() == (None if is_asked else "reroll")


def test_a_reroll_warns_of_a_clock_that_would_end_the_story():
    told = story("`roll agility + acrobatics`", "spectacular: `tick noise 2` | success: Yes. | failure: No.")
    assert "ends the story" in str(question_after(told, 4).options[0].warning)


@pytest.mark.parametrize(
    ("weapon", "clause", "is_asked"),
    [("axe", "", False), ("axe", ", pulled", True), ("unarmed", ", pulled", False)],
)
def test_a_blows_reroll_is_a_decision_only_if_it_could_maim_someone_being_spared(weapon, clause, is_asked):
    told = story(f"`attack brute{clause}`", "", hero(f"skills: {{brawl: 2}}; weapon: {weapon}"), brute())
    assert question_after(told, 1).foregone() == (None if is_asked else "reroll")


def test_failing_on_purpose_earns_no_experience():
    assert ScriptedScene(NIMBLE).do("roll agility + acrobatics", 2, answers="keep").hero.experience == 0
    assert ScriptedScene(NIMBLE).do("roll focus, extended 2", 2, answers="stop").hero.experience == 0
    assert ScriptedScene(NIMBLE).do("roll agility + acrobatics", 2, rerolls="9 9").hero.experience == 1


@pytest.mark.parametrize(("clause", "foregone"), [("", "roll"), (", every 5 minutes", None)])
def test_stopping_is_a_decision_only_if_going_on_takes_time(clause, foregone):
    assert question_after(story(f"`roll focus, extended 3{clause}`"), 3).foregone() == foregone


def test_a_leg_won_on_a_tie_at_no_hits_is_a_step_and_one_lost_with_none_ends_the_race():
    assert ScriptedScene().do("roll agility, vs 4, extended 2", 0, 0, 2, 1).last["outcome"] == "success"
    assert ScriptedScene().do("roll agility, vs 6, extended 2", 0, 0).last["outcome"] == "failure"


def test_taking_a_blow_is_moot_only_where_a_dodge_is_free():
    question = question_after(story("`defend brute`", "", hero(), brute()), 2)
    assert [option.id for option in question.options if option.moot] == ["take"]
    assert not ScriptedFight("brute", hero(), brute(), throws=(*THEY_LEAD, 2)).options["take"].moot


def test_a_blow_with_no_hits_is_not_worth_a_dodge_but_may_be_countered():
    options = ScriptedFight("brute", hero(), brute(), throws=(*THEY_LEAD, 0)).options
    assert [name for name, option in options.items() if option.moot] == ["dodge"]


def test_of_identical_followers_only_one_is_a_target_worth_offering():
    fight = ScriptedFight("3 thug", hero(), throws=WE_LEAD).take("attack")
    assert [name for name, option in fight.options.items() if option.moot] == ["target-thug-3"]


def test_shots_thrown_weapons_and_the_turn_are_what_a_fight_spends():
    def spending(fight):
        return {name for name, option in fight.options.items() if option.spends}

    assert spending(ScriptedFight("brute", hero("weapon: pistol"), brute(), throws=WE_LEAD)) == {
        "attack",
        "pull",
    }
    assert spending(
        ScriptedFight("brute, at a distance", hero("weapon: knife"), brute(), throws=WE_LEAD)
    ) == {"throw"}
    assert spending(ScriptedFight("brute", hero(), brute(), throws=(*THEY_LEAD, 2))) == {"block", "dodge"}


# The chance to hurt


def test_a_pulled_blow_shows_its_chance_to_hurt_which_seeded_throws_bear_out():
    # A pulled bruise is nothing, so ×2 against no defense needs 6 damage: 3 hits. Armor 1 makes that 4.
    characters = hero("weapon: baton"), brute("defends: none; armor: 1")
    chance = Fraction(5 + 1, 32)
    assert ScriptedFight("brute", *characters, throws=WE_LEAD).options["pull"].chance() == chance
    told = story("`attack brute, pulled`", "", *characters)
    stakes = Game.new(told, seed=0).prompt.options[0].stakes()
    assert str(stakes.summary).startswith("19% to hurt")
    assert stakes.odds.success == Fraction(31, 32)
    hurt, runs = 0, 800
    for seed in range(runs):
        game = Game.new(told, seed=seed)
        game.answer("1")
        game.answer("roll")
        hurt += any(wounds(game.table.character("brute")))
    assert abs(hurt - runs * chance) <= 4 * (runs * chance * (1 - chance)) ** 0.5


def test_a_blow_that_armor_will_stop_shows_no_chance_to_hurt():
    assert (
        ScriptedFight("brute", hero(), brute("armor: heavy"), throws=WE_LEAD).options["attack"].chance() == 0
    )
    assert (
        ScriptedFight("brute", hero("armor: heavy"), brute(), throws=(*THEY_LEAD, 4)).options["take"].chance()
        == 1
    )


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("bruised: 2", "3% to knock out"),
        ("bruised: 3", "97% to knock out"),
        ("bruised: 3, injured: 3", "97% to be maimed"),
        ("bruised: 3, injured: 3, maimed: 3", "97% to die"),
    ],
)
def test_the_stakes_count_a_wound_that_overflows(marked, expected):
    # A bare fist at 5 bruises with any hit: 31 in 32. Five hits, 1 in 32, make it two bruises.
    victim = brute(f"wounds: {{{marked}}}; relentless: true")
    details = menu_option("`attack brute, knockout, unaware`", "", hero(fortitude=6), victim).stakes().details
    assert expected in " ".join(map(str, details))


# Warnings


@pytest.mark.parametrize(
    ("safe", "deadly"),
    [
        ("damage 25", "damage 26"),
        ("wound bruised 9", "wound bruised 10"),
        ("fall 8", "fall 9"),
        ("fire room, 3", "fire room, 4"),
        ("shock industrial", "shock industrial, 2"),
        ("explosion 3", "explosion 4"),
        ("suffocate 5", "suffocate 6, breath"),
        ("damage 99, on brute", "damage 99"),
    ],
)
def test_an_instruction_warns_only_where_it_could_kill_the_hero(safe, deadly):
    assert not menu_option(f"`{safe}`", "", hero(), brute()).warning
    assert str(menu_option(f"`{deadly}`", "", hero(), brute()).warning) == "it may kill you"


def test_time_warns_once_it_holds_enough_rolls_to_bleed_to_death():
    maimed = hero("wounds: {maimed: 1}")
    assert [bool(menu_option(f"`wait {n} minutes`", "", maimed).warning) for n in (29, 30)] == [False, True]
    assert not menu_option("`rest 1 week`").warning


def test_a_choice_warns_of_a_wound_in_its_body_unless_that_is_guarded():
    assert menu_option("on\n\n  It tears. `explosion 4`").warning
    assert not menu_option("on\n\n  `if hero.prone` It tears. `explosion 4`").warning


def test_a_defense_warns_if_the_blow_could_kill_through_it():
    def warned(hits):
        options = ScriptedFight("brute", hero(), brute("weapon: axe"), throws=(*THEY_LEAD, hits)).options
        return {name for name, option in options.items() if option.warning}

    # At Fortitude 5, 26 damage kills: 3 × 8 cannot, and 4 × 8 can.
    assert (warned(3), warned(4)) == (set(), {"block", "dodge", "take", "flee"})


def test_an_attack_warns_of_a_likely_deadly_counter_and_of_the_last_shot():
    def warning(own, theirs):
        return str(ScriptedFight("brute", hero(own), brute(theirs), throws=WE_LEAD).options["attack"].warning)

    assert warning("", "weapon: axe") == "it may kill you"
    assert warning("weapon: knife", "weapon: knife") == warning("weapon: pistol; ammo: 1", "") == ""
    assert warning("weapon: revolver; ammo: 1", "") == "it spends your last shot"


def test_auto_play_hands_back_to_a_wounded_hero_who_can_still_flee():
    fight = ScriptedFight(
        "brute", hero("wounds: {injured: 1}"), brute("weapon: axe; defends: none"), throws=WE_LEAD
    )
    fight.take("auto", 0, 1)
    assert "hands back" in fight.told
    assert (wounds(fight.hero), "flee" in fight.options) == ((0, 2, 0), True)


def test_auto_play_goes_on_through_an_even_fight():
    fight = ScriptedFight("brute", hero("weapon: knife"), brute("weapon: knife"), throws=WE_LEAD)
    assert fight.take("auto", 2, 2, 1, 1, 4, 0, 0).outcome == "won"


# The move after an action


def test_whoever_asks_for_it_is_offered_the_move_after_every_action():
    fight = ScriptedFight("brute", hero(), brute(), throws=WE_LEAD).take("move-last")
    assert list(fight.take("attack", 2, 2).options)[:2] == ["stay", "back-off"]
    assert fight.take("back-off").options["move-last"].selected
    assert list(fight.take("ready-attack").options)[:2] == ["stay", "close-in"]


def test_striking_and_then_backing_off_lets_the_hero_flee_unchased():
    fight = ScriptedFight("brute", hero(), brute(), throws=WE_LEAD).take("move-last").take("attack", 2, 2)
    assert fight.take("back-off").take("flee").outcome == "fled"


def test_backing_away_after_a_shot_is_moot_if_the_foe_still_has_a_turn_to_follow():
    gunner = hero("weapon: pistol")
    fight = ScriptedFight("brute", gunner, brute("defends: none"), throws=WE_LEAD).take("attack", 1)
    assert fight.question.foregone() == "stay"
    assert (
        ScriptedFight("brute", gunner, brute(), throws=WE_LEAD).take("attack", 1, 1).question.foregone()
        is None
    )


def test_a_move_already_made_is_not_offered_again():
    fight = ScriptedFight("brute, at a distance", hero(), brute(), throws=WE_LEAD).take("move-last")
    assert fight.take("attack", 2, 2).round == 2


# Rolls that the rules make by themselves


def test_a_skill_rerolls_each_roll_that_the_rules_make():
    able = "skills: {acrobatics: 1, medicine: 1, survival: 1}"
    scene = ScriptedScene(hero(able)).do("wound maimed", 2, rerolls="1")
    assert not scene.hero.prone
    assert scene.do("wait 10 minutes", 2, rerolls="1").hero.maimed == 1
    assert wounds(scene.do("treat").do("rest 1 day", 2, rerolls="1").hero) == (0, 1, 0)
    assert not scene.do("suffocate 8, breath", 2, rerolls="1").hero.dead


def test_initiative_rerolls_with_no_question():
    # Five rerolled dice are one more scripted throw.
    fight = ScriptedFight("brute", hero("skills: {survival: 5}"), brute(), throws=(0, 4, 3))
    assert "Ines has the initiative" in fight.told


def test_nothing_is_rerolled_once_the_rules_own_roll_has_passed():
    scene = ScriptedScene(hero("skills: {acrobatics: 1, survival: 1}")).do("wound maimed", 3)
    assert not scene.do("suffocate 7, breath", 2).hero.dead


def test_a_sheet_may_name_its_own_skill_for_such_a_roll():
    diver = hero("skills: {Buceo libre: 1}; relanza: {aire: buceo libre}")
    assert not ScriptedScene(diver).do("suffocate 8, breath", 2, rerolls="1").hero.dead
    assert faults(room("dread", hero("rerolls: {breath: diving}")))


def test_wounds_do_not_shorten_the_turns_without_air():
    assert not ScriptedScene(hero("wounds: {injured: 3}")).do("suffocate 5").hero.dead


@pytest.mark.parametrize(
    ("armed", "foe", "advised"),
    [
        ("weapon: pistol; skills: {shooting: 2}", "", "back-off"),
        ("weapon: knife", "", "attack"),
        ("weapon: shotgun; skills: {shooting: 2}", "", "attack"),
        ("weapon: pistol; skills: {shooting: 2}", "weapon: pistol", "attack"),
        # Unskilled at Agility 5, a distant shot misses half the time. At arm's reach one hit can be enough.
        ("weapon: pistol", "", "attack"),
    ],
)
def test_the_advice_is_to_shoot_from_a_distance_where_a_shot_does_more(armed, foe, advised):
    assert ScriptedFight("brute", hero(armed), brute(foe), throws=WE_LEAD).question.advised() == advised


@pytest.mark.parametrize(("skill", "advised"), [(3, "throw"), (0, "attack")])
def test_the_advice_is_to_throw_a_weapon_that_will_likely_hurt_rather_than_cross_a_line_of_fire(
    skill, advised
):
    ines, gunner = hero(f"weapon: knife; skills: {{brawl: {skill}}}"), brute("weapon: pistol")
    fight = ScriptedFight("brute, at a distance", ines, gunner, throws=(*THEY_LEAD, 0)).take("take")
    assert fight.question.advised() == advised
