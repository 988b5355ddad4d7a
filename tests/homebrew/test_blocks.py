"""Traits, abilities and gear in an adventure. Each pool is counted from the sheet below."""

import pytest

from solo.engine.commands import perform
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.play.text.sheets import sheet_lines
from solo.rules.characters import write_character
from tests.support import adventure, diagnostics, faults, play, room

VERA = """
name: Vera
role: hero
kind: vampire
vitae: 2
attributes: {presence: 2, wits: 2}
skills: {intimidation: 1}
traits: {gloom: 2}
"""
STARE = "do `roll presence + intimidation`"


def story(*blocks, hero="", front=""):
    """The hero has each ability. The first block's first line is line 11."""
    fenced = "".join(f"```{block}\n```\n\n" for block in blocks)
    names = [
        block.split("name: ")[1].split("\n")[0] for block in blocks if block.startswith("ability\nname: ")
    ]
    sheet = f"{VERA}abilities: [{', '.join(names)}]\n{hero}"
    return room("chronicles", sheet, front=front).replace("```character", fenced + "```character")


def ability(name="Gaze", *lines):
    return "\n".join([f"ability\nname: {name}", *lines])


def offered(player, *answers):
    """The options of a stare's question, once these have been given."""
    perform(player.game, "roll presence + intimidation")
    for answer in answers:
        player.game.answer(answer)
    return {option.id: option for option in player.game.prompt.options}


GAZE = ability("Gaze", "on: intimidation", "cost: vitae -1", "gives: +2")


def test_it_is_offered_only_on_its_rolls_with_its_price_and_odds():
    player = play(story(GAZE))
    option = offered(player)["gaze"].option
    assert str(option.detail) == "Vitae -1: +2 dice"
    assert float(option.chance()) == pytest.approx(1 - 0.7**5)
    other = play(story(ability("Gaze", "on: stealth", "gives: +2")))
    assert "gaze" not in offered(other)


def test_nothing_is_paid_for_an_ability_that_is_put_on_and_taken_off():
    player = play(story(GAZE))
    offered(player, "gaze")
    assert player.game.hero.vitae == 2
    player.game.answer("gaze")
    player.game.answer("roll")
    assert player.game.hero.vitae == 2


def test_why_names_it():
    player = play(story(GAZE), f"dice 1 1 1 1 8\n{STARE} with gaze")
    [rolled] = [event for event in player.shown if event.type == "roll"]
    assert "Gaze" in str(rolled.why[0])


def test_two_that_cannot_both_be_paid_for_are_not_both_offered():
    dear = ability("Dread", "on: any", "cost: vitae -2", "gives: +3")
    assert {"gaze", "dread"} <= offered(play(story(GAZE, dear))).keys()
    options = offered(play(story(GAZE, dear)), "gaze")
    assert "dread" not in options or not options["dread"].enabled


@pytest.mark.parametrize(("items", "is_offered"), [("", False), ("items: [Vial]", True)])
def test_an_item_that_it_costs_must_be_carried(items, is_offered):
    drink = ability("Drink", "on: any", 'cost: take "Vial"', "gives: +1")
    assert ("drink" in offered(play(story(drink, hero=items)))) == is_offered


def test_one_that_is_always_on_needs_no_choice_and_may_read_the_sheet():
    aura = ability("Aura", "on: [presence]", "always: true", "gives: +(hero.gloom)")
    play(story(aura), f"dice 1 1 1 1 8\n{STARE}\nexpect last.succeeded")


@pytest.mark.parametrize(("rating", "is_offered"), [(2, True), (3, False)])
def test_needs_is_read_at_each_roll(rating, is_offered):
    deep = ability("Deep", "on: any", f"needs: hero.gloom >= {rating}", "gives: +1")
    assert ("deep" in offered(play(story(deep)))) == is_offered


@pytest.mark.parametrize(
    ("per", "step", "is_back"),
    [
        ("scene", "", False),
        ("scene", 'choose "Next"', True),
        ("session", 'choose "Next"', False),
        ("session", "do `session`", True),
    ],
)
def test_a_limited_one_comes_back_with_its_scene_or_session(per, step, is_back):
    once = ability("Once", "on: any", f"per: {per}", "gives: +1")
    player = play(story(once), f"dice 1 1 1 8\n{STARE} with once\n{step}")
    assert ("once" in offered(player)) == is_back


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("Roll", "ability-roll"),
        ("Willpower", "ability-willpower"),
        ("Ojo de Búho", "ojo-de-buho"),
        ("2", "ability-2"),
    ],
)
def test_its_option_takes_no_other_options_id(name, option):
    assert option in offered(play(story(ability(name, "on: any", "gives: +1"))))


def test_an_ability_with_no_roll_is_used_by_name_and_disables_a_choice_that_cannot_pay():
    text = story(ability("Mist", "cost: vitae -2")).replace(
        "- Stop", '- Slip away `use Mist` `if ability("mist")`\n- Stop'
    )
    player = play(text, 'choose "Slip"\nexpect hero.vitae == 0')
    assert [str(o.reason) for o in player.game.prompt.options if not o.enabled] == ["Not enough Vitae"]


def test_a_trait_is_changed_within_its_range_and_a_track_starts_at_its_rating():
    humanity = "trait\nname: Humanity\nrating: 7\nmost: 10"
    steps = """
        do `trait gloom +9`
        expect hero.gloom == 5 and hero.humanity == 0
        do `learn Humanity`
        do `trait humanity -1`
        expect hero.humanity == 6
        do `forget Humanity`
        expect hero.humanity == 0
    """
    play(story(humanity), steps)


@pytest.mark.parametrize("key", ["disciplines", "merits", "disciplinas", "rasgos"])
def test_disciplines_and_merits_are_traits(key):
    text = room("chronicles", f"name: Vera\nrole: hero\n{key}: {{Night Sight: 3}}")
    assert not diagnostics(text)
    play(text, "dice 1 1 1 8\ndo `roll wits + night sight`\nexpect hero.night_sight == 3 and last.succeeded")


def test_gear_bears_on_rolls_only_while_it_is_carried():
    mask = "gear\nname: Wolf mask\nkind: tool\non: intimidation\nalways: true\ngives: +1"
    steps = f'dice 1 1 8\n{STARE}\ndo `give "wolf mask"`\ndice 1 1 1 8\n{STARE}\ndo `take "Wolf mask"`\ndice 1 1 8\n{STARE}'
    assert play(story(mask), steps).game.state.world.last["succeeded"]


def test_spanish_keys_give_the_same_sheet():
    spanish = "capacidad\nnombre: Gaze\nen: intimidación\ncoste: vitae -1\nda: +2"
    sheets = [
        adventure(text).heroes[0]
        for text in (story(GAZE), story(spanish).replace("abilities: []", "capacidades: gaze"))
    ]
    assert write_character(sheets[0]) == write_character(sheets[1])


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (("on: [intimidaton]", "gives: +2"), 12, "intimidation"),
        (("on: any", "gives: +2, flying"), 13, "flying"),
        (("on: any", "gives: +(hero.glom)"), 13, "gloom"),
        (("on: any", 'gives: +(dice("1d6"))'), 13, "dice"),
        (("on: any", "gives: +1", "cost: vitea -1"), 14, "vitae"),
        (("on: any", "gives: +1", "cost: roll 3"), 14, "cannot be a cost"),
        (("on: any", "gives: +1", "cost: end"), 14, "cannot be a cost"),
        (("on: any", "gives: +1", "cost: play as Vera"), 14, "cannot be a cost"),
        (("on: any", "gives: +1", "needs: __import__('os')"), 14, "no function"),
        (("on: any", "gives: +1", "cost: vitae 1"), 14, "minus"),
        (("on: any", "gives: +1", "cost: trait gloom 1"), 14, "minus"),
        (("on: any", "gives: +1", "cost: 1 vitae"), 14, "verb first"),
        (("gives: +1",), 12, "which rolls"),
        (("on: any",), 12, "gives"),
        (("on: any", "gives: +1", "always: true", "cost: vitae -1"), 14, "no cost"),
        (("per: week",), 12, "scene"),
        (("uses: 2",), 12, "come back"),
        (("cots: vitae -1",), 12, "cost"),
        (("on: [any", "gives: +1"), 13, "YAML"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(lines, line, words):
    first = next(found for found in diagnostics(story(ability("Gaze", *lines))) if found.is_error)
    assert (first.code, first.place.line) == ("bad-homebrew", line)
    assert words in f"{first.message} {first.hint}"


@pytest.mark.parametrize(
    ("block", "line"),
    [
        ("trait\nname: Wits", 11),
        ("trait\nname: Luck\nrating: 9", 12),
        ("trait\nmost: 3", 11),
        ("gear\nname: Saw", 11),
        ("gear\nname: Saw\nkind: wepon", 12),
    ],
)
def test_so_is_one_in_a_trait_or_gear(block, line):
    assert faults(story(block)) == [("bad-homebrew", line)]


def test_a_name_is_defined_once_and_a_sheet_names_only_what_is():
    assert faults(story(GAZE, "trait\nname: gaze")) == [("bad-homebrew", 18)]
    [found] = diagnostics(story(GAZE).replace("abilities: [Gaze]", "abilities: [Gase]"))
    assert found.is_error
    assert "Gaze" in str(found.hint)


@pytest.mark.parametrize(
    "note",
    [
        "traits: [tall, rude]",
        "traits: {tall: very}",
        "traits: {wits: 3}",
        "abilities: [Flies]",
        "abilities: {flies: yes}",
        "abilities: [{name: Flies, level: 2}]",
        "gear: a rope",
        "merits: none",
    ],
)
def test_an_authors_note_under_one_of_these_keys_still_loads(note):
    text = room("chronicles", f"name: Vera\nrole: hero\n{note}")
    assert [found.severity for found in diagnostics(text)] == ["warning"]
    assert not Game.new(adventure(text)).hero.own_traits


def test_a_gear_block_that_is_only_a_list_is_still_shown():
    game = Game.new(adventure("## Shop\n\n```gear\nrope, lantern\n```\n\n`end`\n"))
    assert any("rope, lantern" in str(event.words) for event in game.events)


def test_a_story_with_no_system_has_traits_too():
    play(
        room("none", "name: Al\nrole: hero\ntraits: {nerve: 2}"),
        "do `trait nerve -1`\nexpect hero.nerve == 1",
    )


def test_an_adventure_may_ask_for_a_kind_of_hero():
    loaded = adventure(room("chronicles", VERA, front="own_hero: {tipo: vampiro}"))
    assert Game.new(loaded, hero=loaded.heroes[0]).hero.is_vampire
    with pytest.raises(Refusal, match="vampire"):
        Game.new(loaded, hero=adventure(room("chronicles")).heroes[0])
    assert faults(room("chronicles", VERA, front="own_hero: {kind: ghost}")) == [("bad-front-matter", 3)]


def test_a_cost_that_would_end_the_story_warns():
    text = story(ability("Linger", "on: any", "cost: tick dawn", "gives: +3"), front="clocks: {dawn: 1}")
    player = play(text + "## Dawn\n\n`when dawn == 1`\n\n`end defeat`\n")
    assert "Dawn" in str(offered(player)["linger"].option.warning)


@pytest.mark.parametrize(
    ("system", "sheet", "cost"),
    [
        ("hitos", "drama: 1", "drama -1"),
        ("dread", "self_control: 1", "self-control -1"),
        ("chronicles", "willpower: 1", "willpower -1"),
    ],
)
def test_a_power_cannot_be_used_once_its_price_is_gone(system, sheet, cost):
    text = room(system, f"name: Al\nrole: hero\n{sheet}\nabilities: [{{name: Mist, cost: {cost}}}]")
    game = play(text.replace("- Stop", "- Slip away `use Mist`\n- Stop"), 'choose "Slip"').game
    assert [option.enabled for option in game.prompt.options] == [True, False, True]


def test_the_sheet_works_out_what_an_ability_gives():
    game = play(story(ability("Aura", "on: [presence, gloom]", "always: true", "gives: +(hero.gloom)"))).game
    assert "Abilities: Aura (+2 dice on presence and gloom)." in sheet_lines(game.table)
