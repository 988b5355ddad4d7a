"""In the bundled Blades adventures, effect is remembered and no bargain is free."""

from itertools import pairwise

import pytest

from solo.authoring.walkthrough import Player, walkthroughs_of
from solo.rules.vocabulary import fold
from solo.story.loader import load
from solo.story.ops import Assign, Do, Entries, Goto, Leave, Roll, expressions_of
from tools.adventures import bundled

ADVENTURES = [adventure for path in bundled() if (adventure := load(path).playable()).system.id == "blades"]
HEIST = next(adventure for adventure in ADVENTURES if adventure.id == "the-rest-of-the-way-down")
each = pytest.mark.parametrize("adventure", ADVENTURES, ids=lambda adventure: adventure.id)


def spec_of(op):
    return op.instruction.readings["blades"].spec


def ops_of(adventure):
    return [op for scene in adventure.scenes.values() for op in scene.ops]


def action_rolls(adventure):
    """Each action roll's scene, its step, and the steps of its entries by name."""
    for scene in adventure.scenes.values():
        lists = {op.key: (index, op.entries) for index, op in enumerate(scene.ops) if type(op) is Entries}
        for op in scene.ops:
            if type(op) is Roll and op.instruction.verb == "roll" and not spec_of(op).fortune:
                start, entries = lists[op.key]
                bodies = {
                    name: scene.ops[entry.to : scene.ops.index(Goto(start), entry.to)]
                    for name, entry in entries.items()
                }
                yield scene, op, bodies


def names_tested(adventure):
    """The variables and items on which some guard, clause or number depends."""
    expressions = (e for op in ops_of(adventure) if type(op) is not Assign for e in expressions_of(op))
    nodes = (node for expression in expressions for node in expression.walk())
    return {fold(node.name) for node in nodes if node.kind in ("variable", "item")}


def changes(body, tested):
    """What an entry does that outlasts its text: its route, clocks, sheets, and whatever is tested later."""
    found = set()
    for op in body:
        if type(op) is Leave:
            found.add(op.exit)
        elif type(op) is Assign and fold(op.variable) in tested:
            found.add((op.variable, tuple((node.kind, node.name) for node in op.value.walk())))
        elif type(op) is Do and (op.instruction.verb != "give" or fold(spec_of(op)[0]) in tested):
            found.add(op.instruction.source)
    return found


def depends_on_effect(bodies, tested):
    if any(type(op) is Do and op.instruction.verb == "progress" for op in bodies["success"]):
        return True
    standard = changes(bodies["success"], tested)
    return any(changes(bodies[name], tested) != standard for name in ("limited", "great") if name in bodies)


def play(adventure, *steps):
    player = Player(adventure)
    for step in steps:
        player.step(step)
    return player.game


@each
def test_effect_changes_what_the_story_remembers_in_most_action_rolls(adventure):
    tested = names_tested(adventure)
    depends = [depends_on_effect(bodies, tested) for _scene, _roll, bodies in action_rolls(adventure)]
    assert sum(depends) / len(depends) >= 0.6


@each
def test_no_level_of_effect_is_only_another_sentence(adventure):
    tested = names_tested(adventure)
    for _scene, roll, bodies in action_rolls(adventure):
        levels = [changes(bodies[name], tested) for name in ("limited", "success", "great") if name in bodies]
        assert all(lower != higher for lower, higher in pairwise(levels)), adventure.place(roll.at)


@each
def test_a_worse_position_costs_something_wherever_it_can_buy_effect(adventure):
    for _scene, roll, bodies in action_rolls(adventure):
        if "great" in bodies or "limited" in bodies:
            prices = [spec_of(op) for op in bodies["partial"] + bodies["failure"] if type(op) is Do]
            sizes = [getattr(price, "size", getattr(price, "segments", 0)) for price in prices]
            assert None in sizes, adventure.place(roll.at)


def standing(game):
    """All that a price may be taken from, less the flags, which can be set only once."""
    world = game.table.world
    numbers = {name: value for name, value in game.state.variables.items() if type(value) is int}
    return numbers, world.clocks, [(sheet.stress, sheet.harm) for sheet in world.cast.values()]


@each
def test_every_bargain_costs_again_once_all_have_been_taken(adventure):
    bargains = [found for found in action_rolls(adventure) if "bargain" in found[2]]
    assigned = {op.variable for *_, bodies in bargains for op in bodies["bargain"] if type(op) is Assign}
    taken = [
        f"do `set {name} = {'true' if adventure.variables[name] is False else 2}`"
        for name in sorted(assigned)
    ]
    assert bargains
    for scene, roll, _bodies in bargains:
        label = next(choice.label[0].text for choice in scene.choices() if choice.roll is roll).strip()
        steps = ["seed 1", f"start {scene.id}", "do `join dunnock`"][: 3 if adventure is HEIST else 2]
        choose = f'choose "{label}" gets failure'
        paid = play(adventure, *steps, *taken, f"{choose} with bargain")
        assert standing(paid) != standing(play(adventure, *steps, *taken, choose)), label


def test_the_serjeant_charges_for_every_slip_until_the_hero_breaks():
    def toll(owed):
        steps = ["start lifting-it", f"do `set owed = {owed}`", 'choose "Ease it" gets success']
        hero = play(HEIST, *steps).table.hero
        return len(hero.traumas), hero.stress, sum(harm.level for harm in hero.harm)

    assert [toll(owed) for owed in range(8)] == [
        *[(0, 0, 0), (0, 0, 1), (0, 0, 2)],
        *[(0, 2, 2), (0, 4, 2), (0, 6, 2), (0, 8, 2), (1, 0, 2)],
    ]


@each
def test_every_foe_has_lines_for_every_moment(adventure):
    fought = (op for op in ops_of(adventure) if type(op) is Roll and op.instruction.verb != "roll")
    for op in fought:
        lines = adventure.cast[op.instruction.source.split()[1].rstrip(",")].lines
        assert min(len(lines[moment]) for moment in ("attack", "miss", "hurt")) >= 2
        assert lines["flee"]
        assert lines["fall"]


def test_a_hero_who_lives_through_the_heist_can_buy_a_dot():
    games = [play(HEIST, *filter(None, walkthrough.steps)) for walkthrough in walkthroughs_of(HEIST)]
    survivors = [
        g for g in games if g.ending and g.state.visits.get("the-share-out") and not g.table.hero.dead
    ]
    assert {game.ending.id for game in survivors} >= set(HEIST.endings) - {"paid-in-person", "ground-floor"}
    assert min(game.table.hero.xp for game in survivors) >= 6
