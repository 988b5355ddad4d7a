"""The bundled Hitos adventures: their lists of aspects, and what a hero brings home from them."""

from pathlib import Path
from random import Random

import pytest

from solo.authoring.simulation.policies import CarefulPolicy, ThriftyPolicy
from solo.engine.game import Game
from solo.engine.search import SearchGame
from solo.play.characters.draft import Draft
from solo.rules.combat.lines import MOMENTS
from solo.saves.folder import saves_folder
from solo.saves.roster import Roster
from solo.story.loader import load
from solo.story.ops import Roll
from solo.systems.hitos.advancement import SKILL_COST
from solo.systems.hitos.aspects import own_aspects
from tests.dialogue import replies
from tests.systems.hitos.support import HITOS

FOLDER = Path(__file__).parents[3] / "adventures"
SHORT, FULL = "unclaimed-luck", "one-more-than-we-buried"
FILES = [f"{name}{language}.md" for name in (SHORT, FULL) for language in ("", ".es")]


def story(file):
    return load(FOLDER / file).playable()


def own_hero():
    draft = Draft(HITOS)
    draft.answer("Ash")
    return draft.finish_at_random(Random(0))


@pytest.mark.parametrize("file", FILES)
def test_every_roll_lists_an_aspect_for_each_hero_or_is_a_climax_that_takes_drama(file):
    adventure, partial, climaxes = story(file), 0, 0
    heroes = [{aspect.key for aspect in own_aspects(hero)} for hero in adventure.heroes]
    for op in (op for scene in adventure.scenes.values() for op in scene.ops if isinstance(op, Roll)):
        spec = op.instruction.readings["hitos"].spec
        assert spec.own_listed or spec.listed_aspects, op.instruction.source
        served = sum(not keys.isdisjoint(spec.own_listed) for keys in heroes)
        climaxes += not served
        partial += 0 < served < len(heroes)
    # Two of the mystery's scenes each belong to one hero.
    assert (partial, climaxes) == ((2, 4) if FULL in file else (0, 2))


def aspects_for_the_ledger(file, hero):
    adventure = story(file)
    town_hall = "El ayuntamiento" if ".es" in file else "The town hall"
    game = Game.new(adventure, hero=hero, seed=0, start=town_hall)
    game.state.world.rigged = [2, 2, 3]
    for answer in ("1", "roll", "invoke"):
        game.answer(answer)
    return game


@pytest.mark.parametrize(
    ("file", "aspect"), [(f"{FULL}.md", "Scalpel fingers"), (f"{FULL}.es.md", "Dedos de bisturí")]
)
def test_only_quick_fingers_win_adela_the_ledger(file, aspect):
    game = aspects_for_the_ledger(file, "adela")
    assert game.prompt.question.default.startswith("reroll")
    assert any(aspect in str(event.words) for event in game.events)


def test_a_players_own_hero_judges_among_the_traits_rolled_and_their_milestones():
    hero = own_hero()
    question = aspects_for_the_ledger(f"{FULL}.md", hero).prompt.question
    rolled = [hero.traits[trait].aspect for trait in ("reflexes", "subterfuge") if hero.traits[trait].aspect]
    assert [str(option.label) for option in question.options] == [*rolled, *hero.milestones]
    assert question.foregone() is None


@pytest.mark.parametrize("file", FILES[2:])
def test_the_nephews_have_lines_for_every_moment(file):
    cast = story(file).cast
    assert list(cast["tino"].lines) == list(cast["chucho"].lines) == list(MOMENTS)


@pytest.mark.parametrize("policy", [CarefulPolicy, ThriftyPolicy])
def test_the_full_adventure_pays_for_an_advance(policy):
    adventure = story(f"{FULL}.md")
    for seed in range(12):
        game = SearchGame.new(adventure, adventure.heroes[seed % 3].id, seed)
        game.play(policy(game, seed), choices=200)
        world = game.state.world
        assert world.cast[world.hero].experience >= SKILL_COST


@pytest.mark.parametrize("name", [SHORT, FULL])
def test_a_roster_hero_comes_home_with_experience_and_their_own_things_alone(name):
    hero = own_hero()
    hero.add_item("Penknife", 1)
    Roster(saves_folder()).add(hero)
    told = "".join(replies("play", FOLDER / f"{name}.md", "--hero", "Ash", "--seed", 1, typed=["1"] * 250))
    (home,) = Roster(saves_folder()).heroes()
    assert ("teeth" if name == SHORT else "stopped watch") in told
    assert [item.name for item in home.items.values()] == ["Penknife"]
    assert home.experience > 0
