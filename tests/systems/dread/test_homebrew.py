"""Own traits, abilities and gear. Odds are worked out here from the binomial."""

from fractions import Fraction
from math import comb

import pytest
import yaml

from solo.engine.dice import Dice
from solo.engine.game import Game
from solo.rules.characters import read_character, write_character
from solo.rules.fields import read_yaml
from solo.rules.homebrew.advances import all_advances, apply_advance
from solo.rules.registry import get_system
from tests.support import adventure, diagnostics
from tests.systems.dread.support import brute, faces, hero, wounds

DREAD = get_system("dread")
SAW = "gear", "name: Bone saw; kind: weapon; multiplier: 5; style: cleaver"
NAILS = "gear", "name: Nail gun; kind: weapon; multiplier: 3; shots: 2; quick_reload: true"
APRON = "gear", "name: Lead apron; kind: armor; absorption: 4"
GLOOM = "trait", "name: Gloom; most: 7"
KNACK = "abilities: [Knack]"


def knack(lines):
    return "ability", f"name: Knack; {lines}"


def story(choices, *blocks):
    fenced = [("character", block) if isinstance(block, str) else block for block in blocks]
    text = "".join(f"\n```{fence}\n{lines.replace('; ', chr(10))}\n```\n" for fence, lines in fenced)
    menu = "".join(f"- Do {number} `{each}`\n" for number, each in enumerate(choices.split("; "), 1))
    return f"---\nsystem: dread\n---\n## Room\n\nDark.\n\n{menu}- Stop `end`\n{text}"


class Play:
    """Each of the `choices` is one instruction. `throws` are the hits of those before the next question."""

    def __init__(self, choices, *blocks):
        self._dice = Dice(strict=True)
        self.game = Game.new(adventure(story(choices, *blocks)), dice=self._dice)
        self.hero = self.game.hero

    def take(self, answers, *throws, more=()):
        self._dice.script += [*faces(*throws), *more]
        self.events = [event for answer in answers.split() for event in self.game.answer(answer)]
        self.hero = self.game.hero
        assert not self.game.fault
        assert not self._dice.script
        return self

    def __getitem__(self, name):
        return self.game.table.character(name)

    @property
    def question(self):
        return self.game.prompt.question

    @property
    def options(self):
        return {option.id: option for option in self.question.options}

    @property
    def chance(self):
        return self.question.stakes().odds.success

    @property
    def last(self):
        return self.game.state.world.last

    @property
    def why(self):
        return " ".join(str(line) for event in self.events for line in (event.words, *event.why))


def three_hits(chance):
    return sum(comb(5, hits) * chance**hits * (1 - chance) ** (5 - hits) for hits in (3, 4, 5))


def at(target):
    return three_hits(Fraction(target, 10))


# Traits


def test_an_own_trait_is_rolled_as_an_attribute_that_wounds_do_not_lower():
    play = Play("roll gloom", GLOOM, hero("traits: {gloom: 7}; wounds: {injured: 2}"))
    assert play.take("1").chance == at(7)


def test_an_own_trait_is_rolled_as_a_skill_of_five_rerolls_at_most():
    play = Play("roll focus + gloom", GLOOM, hero("traits: {gloom: 7}", focus=4))
    assert play.take("1").chance == three_hits(1 - Fraction(6, 10) ** 2)


def test_whoever_lacks_an_own_trait_has_none_of_it():
    assert not Play("roll gloom", GLOOM, hero()).game.prompt.options[0].enabled


@pytest.mark.parametrize("key", ["attributes", "skills", "resources"])
def test_a_trait_that_a_sheet_names_is_the_one_that_a_block_defines(key):
    play = Play("trait gloom +1; roll gloom", GLOOM, f"name: Ines; role: hero; {key}: {{Gloom: 3}}")
    assert play.take("1 2").chance == at(4)
    offers = all_advances(DREAD, play.hero, play.game.table.learnable())
    assert [(each.id, each.cost) for each in offers if "gloom" in each.id] == [("gloom", 10)]


def test_an_own_trait_can_be_the_skill_of_a_roll_that_the_rules_make():
    play = Play("wound maimed", hero("traits: {grit: 1}; rerolls: {standing: grit}"))
    assert not play.take("1", 2, more=[1]).hero.prone


def test_the_roll_builder_has_own_traits_in_both_places():
    play = Play("stand", hero("traits: {Sixth sense: 2}"))
    builder = DREAD.roll_builder(play.game.table)
    attribute, skill = (knob.settings[-1][0] for knob in builder.knobs[:2])
    spec = builder.spec({"attribute": attribute, "skill": skill, "difficulty": ""})
    assert spec == "Sixth sense + Sixth sense"
    assert play.game.adventure.reader().instruction(f"roll {spec}")


@pytest.mark.parametrize(("rating", "cost"), [(0, 2), (2, 6), (4, 10), (5, 8)])
def test_a_trait_costs_as_a_skill_and_then_as_an_attribute_and_an_ability_costs_six(rating, cost):
    play = Play("stand", GLOOM, knack("on: any; gives: +1"), hero(f"xp: 20; traits: {{gloom: {rating}}}"))
    offers = {each.id: each for each in all_advances(DREAD, play.hero, play.game.table.learnable())}
    for bought in ("gloom", "knack"):
        apply_advance(DREAD, play.hero, offers[bought])
    assert (play.hero.own_rating("gloom"), play.hero.experience) == (rating + 1, 20 - cost - 6)


# Abilities on rolls


@pytest.mark.parametrize(
    ("gives", "chance"),
    [
        ("+2", at(7)),
        ("easy", at(6)),
        ("+9", at(9)),
        ("rerolls 5", three_hits(Fraction(3, 4))),
        ("5 rerolls, fácil", three_hits(1 - Fraction(4, 10) ** 2)),
    ],
)
def test_an_option_shows_the_exact_odds_that_taking_it_gives(gives, chance):
    play = Play("roll focus", knack(f"on: focus; gives: {gives}"), hero(KNACK)).take("1")
    assert (play.chance, play.options["knack"].chance()) == (at(5), chance)
    assert play.take("knack").chance == chance


def test_it_is_paid_for_only_when_the_dice_are_thrown_and_why_names_it():
    play = Play("roll focus", knack("on: any; cost: self-control -2; gives: +2"), hero(KNACK))
    assert play.take("1 knack back").hero.self_control == 5
    play.take("1 knack roll", more=[7, 7, 7, 8, 8])
    assert (play.hero.self_control, play.last["hits"]) == (3, 3)
    assert "Focus 5, Knack +2" in play.why


@pytest.mark.parametrize(
    ("left", "offered", "warned"), [(1, False, False), (2, True, True), (3, True, False)]
)
def test_self_control_must_be_there_to_spend(left, offered, warned):
    ability = knack("on: any; cost: self-control -2; gives: +2")
    option = (
        Play("roll focus", ability, hero(f"{KNACK}; self_control: {left}")).take("1").options.get("knack")
    )
    assert (bool(option), bool(option and option.warning)) == (offered, warned)


def test_it_is_not_offered_on_other_rolls_and_is_moot_at_nine():
    play = Play("roll agility; roll focus", knack("on: focus; gives: +1"), hero(KNACK, focus=9))
    assert "knack" not in play.take("1").options
    assert play.take("back 2").options["knack"].moot


def test_it_can_make_an_impossible_roll_possible():
    play = Play("roll focus, very hard", knack("on: focus; gives: +3"), hero(KNACK, focus=2))
    assert play.take("1 knack").chance == at(3)


def test_one_payment_lasts_a_whole_extended_action():
    play = Play("roll focus, extended 2", knack("on: any; cost: self-control -1; gives: +2"), hero(KNACK))
    play.take("1 knack roll roll", more=[7, 7, 7, 8, 8] * 2)
    assert (play.last["outcome"], play.hero.self_control) == ("success", 4)


def test_a_rivals_always_on_ability_counts_in_an_opposed_roll():
    play = Play("roll focus, vs brute", knack("on: focus; always: true; gives: +1"), hero(), brute(KNACK))
    assert play.take("1 roll", 3, 3).last["outcome"] == "failure"


@pytest.mark.parametrize(
    ("lines", "advised"),
    [
        ("gives: rerolls 1", "knack"),
        ("gives: -1", "roll"),
        ("gives: +2; cost: self-control -1", "knack"),
        ("gives: +1; cost: self-control -5", "roll"),
    ],
)
def test_the_advice_takes_what_is_free_or_worth_its_price(lines, advised):
    play = Play("roll focus", knack(f"on: any; {lines}"), hero(KNACK))
    assert play.take("1").question.advised() == advised


# Abilities on blows and resistance


def test_damage_is_added_before_armor_and_what_is_absorbed_never_wears():
    hide = "ability", "name: Hide; on: defense; always: true; gives: absorb 2"
    foe = brute("armor: common; abilities: [Hide]")
    play = Play("attack brute, unaware", knack("on: damage; gives: damage +3"), hide, hero(KNACK), foe)
    play.take("1 knack roll", 4)
    assert (play.last["damage"], play["brute"].armor) == (4 + 3 - 3 - 2, 2)
    assert "4 × 1 + 3 (Knack) − 3 armor − 2 (Hide) = 2 damage" in play.why


@pytest.mark.parametrize("instruction", ["roll fortitude", "attack brute, unaware"])
def test_a_wound_paid_as_a_cost_does_not_weaken_the_roll_that_it_bought(instruction):
    play = Play(instruction, knack("on: any; cost: wound injured; gives: +1"), hero(KNACK), brute())
    play.take("1 knack roll", more=[6, 6, 6, 7, 7])
    assert (play.last["hits"], play.hero.injured) == (3, 1)


def test_a_defense_is_offered_its_abilities_once_it_is_chosen():
    ability = knack("on: dodge; per: scene; gives: +2")
    play = Play("defend brute", ability, hero(KNACK), brute()).take("1 roll dodge", 3)
    assert play.options["knack"].chance() == at(7)
    play.take("knack roll", more=[7, 7, 7, 8, 8])
    assert (play.last["outcome"], play.hero.ability_uses) == ("success", {"knack": 1})


def test_a_bonus_to_defense_gives_no_dice_to_someone_who_makes_none():
    ability = knack("on: [defense, any]; always: true; gives: +2")
    assert Play("defend brute, unaware", ability, hero(KNACK), brute()).take("1 roll", 3).last["damage"] == 3


def test_in_a_fight_it_is_offered_on_the_attack():
    ability = knack("on: attack; cost: self-control -1; gives: damage +4")
    play = Play("fight brute", ability, hero(KNACK), brute("defends: none")).take("1 fight", 3, 1)
    play.take("attack knack roll", 2, 0)
    assert (wounds(play["brute"]), play.hero.self_control) == ((0, 1, 0), 4)


def test_it_is_offered_on_initiative():
    play = Play("fight brute", knack("on: initiative; per: scene; gives: +1"), hero(KNACK), brute())
    play.take("1 fight knack roll", 3, 3)
    assert "attack" in play.options


def test_it_is_offered_on_the_roll_against_bleeding():
    ability = knack("on: resistance; per: session; gives: +3")
    play = Play("wait 10 minutes", ability, hero(f"{KNACK}; wounds: {{maimed: 1}}")).take("1")
    assert play.options["knack"].chance() == at(5 - 2 + 3)
    assert play.take("knack roll", more=[6, 6, 6, 7, 7]).hero.maimed == 1


def test_declining_it_holds_for_a_run_of_rolls_until_the_odds_change():
    ability = knack("on: bleeding; cost: self-control -1; gives: +1")
    play = Play("wait 40 minutes", ability, hero(f"{KNACK}; wounds: {{maimed: 1}}"))
    assert play.take("1 roll", 3, 3, 2).options["knack"].chance() == at(5 - 4 + 1)


def test_it_is_offered_for_running_away_and_for_a_breath():
    blocks = knack("on: [acrobatics, breath]; gives: +1"), hero(KNACK), brute()
    assert Play("suffocate 8, breath", *blocks).take("1").options["knack"].chance() == at(6)
    play = Play("fight brute`\n  - fled: Away. `stand", *blocks).take("1 fight", 3, 1)
    assert play.take("flee knack roll", 3, 3).last["outcome"] == "fled"


def test_auto_play_uses_what_is_worth_its_price_but_leaves_the_last_self_control():
    ability = knack("on: attack; cost: self-control -1; gives: +4, damage +1")
    blocks = ability, hero(f"{KNACK}; self_control: 2"), brute("defends: none")
    play = Play("fight brute", *blocks).take("1 fight", 3, 1)
    play._dice.strict = False
    assert play.take("auto").hero.self_control == 1


@pytest.mark.parametrize(("on", "marked"), [("resistance", (1, 0, 0)), ("defense", (0, 1, 0))])
def test_only_resistance_absorbs_a_fall(on, marked):
    play = Play("fall 2", knack(f"on: {on}; always: true; gives: absorb 1"), hero(KNACK))
    assert wounds(play.take("1").hero) == marked


def test_an_ability_is_not_offered_against_its_own_cost():
    play = Play("damage 9", knack("on: resistance; cost: damage 1; gives: absorb 9"), hero(KNACK))
    assert wounds(play.take("1").hero) == (0, 1, 0)


# Gear


def test_a_sheet_can_name_own_gear_as_its_weapon_and_armor():
    play = Play("attack brute, unaware", SAW, APRON, hero("weapon: Bone saw"), brute("armor: Lead apron"))
    assert (play.take("1 roll", 2).last["damage"], play["brute"].armor) == (2 * 5 - 4, 3)


def test_the_instructions_give_own_gear_and_it_goes_with_the_item():
    play = Play('weapon Bone saw; armor Lead apron; take "Bone saw"', SAW, APRON, hero("weapon: baton"))
    assert (play.take("1 2").hero.wielded.multiplier, play.hero.armor) == (5, 4)
    assert play.take("3").hero.wielded.id == "baton"


@pytest.mark.parametrize("item", ["knife", "Cuchillo"])
def test_a_bought_knife_can_be_taken_in_hand_before_a_blow(item):
    play = Play(f'give "{item}"; attack brute, unaware', hero(), brute()).take("1 2")
    assert play.question.advised() == "wield-knife"
    assert item in str(play.options["wield-knife"].label)
    assert play.take("wield-knife back").hero.wielded.id == "unarmed"
    assert play.take("2 wield-knife roll", 2).last["damage"] == 2 * 4


def test_carried_armor_can_be_put_on_and_keeps_its_wear():
    blocks = APRON, hero("items: [bulletproof vest, Lead apron]"), brute()
    play = Play("defend brute; wear Lead apron; wear bulletproof vest", *blocks)
    assert play.take("1 wear-common roll take", 4).last["damage"] == 4 - 3
    assert (play.take("2").hero.armor, play.take("3").hero.armor) == (4, 2)


def test_changing_weapons_reloads_neither():
    blocks = NAILS, hero("weapon: revolver; ammo: 1; items: [Nail gun]"), brute()
    play = Play("wield Nail gun; attack brute; wield revolver; wield axe", *blocks).take("1 2 roll", 0)
    assert (play.hero.ammo, play.take("3").hero.ammo, play.take("1").hero.ammo) == (1, 1, 1)
    assert not play.game.prompt.options[3].enabled


def test_drawing_is_free_as_a_fight_opens_and_takes_the_move_within_it():
    play = Play("fight brute", hero("items: [knife, axe]"), brute()).take("1 fight")
    assert play.question.advised() == "wield-axe"
    play.take("wield-knife ready", 3, 1)
    assert {"wield-axe", "back-off"} <= set(play.options)
    assert not {"wield-knife", "back-off"} & set(play.take("wield-axe").options)
    assert play.hero.wielded.id == "axe"


def test_an_ambushed_hero_has_no_time_to_draw():
    play = Play("fight brute, ambushed", hero("items: [knife]"), brute()).take("1 fight", 2)
    assert "block" in play.options


def test_a_thrown_weapon_cannot_be_drawn_again_but_another_can():
    blocks = hero("weapon: knife; items: [axe]"), brute("tactics: keeps its distance")
    play = Play("fight brute, at a distance", *blocks).take("1 fight ready", 3, 1).take("throw", 0)
    assert [name for name in play.options if name.startswith("wield")] == ["wield-axe"]
    assert "axe, ×8" in play.take("wield-axe").why


def test_what_a_weapon_gives_needs_it_in_hand():
    saw = "gear", f"{SAW[1]}; on: fortitude; always: true; gives: +1"
    play = Play("roll fortitude; wield Bone saw", saw, hero("items: [Bone saw]"))
    assert (play.take("1").chance, play.take("back 2 1").chance) == (at(5), at(6))


def test_own_gear_in_hand_survives_being_written_and_read():
    armed = Play("stand", NAILS, APRON, hero("weapon: Nail gun; ammo: 1; armor: Lead apron")).hero
    fields, complaints = read_yaml(yaml.safe_dump(write_character(armed)), "character")
    assert (read_character(fields, DREAD), complaints) == (armed, [])


@pytest.mark.parametrize(
    ("block", "said"),
    [
        (knack("on: damage; gives: +2"), "damage +2"),
        (knack("on: persuade; gives: damage +2"), "No damage is dealt on persuade"),
        (knack("on: bleeding; gives: absorb 1"), "No damage is taken on bleeding"),
        (knack("on: any; gives: rote"), "“rote” is not a clause"),
        (("gear", "name: Saw; kind: weapon"), "needs “multiplier”"),
        (("gear", "name: Saw; kind: weapon; multiplier: 99"), "from 1 to 20"),
        (("gear", "name: Saw; kind: weapon; multiplier: 2; quick_reload: true"), "with “shots”"),
        (("gear", "name: Coat; kind: armor"), "needs “absorption”"),
    ],
)
def test_a_mistake_is_an_error_that_names_its_cause(block, said):
    [found] = diagnostics(story("stand", block, hero()))
    assert (found.code, said in str(found.message)) == ("bad-homebrew", True), found.message
