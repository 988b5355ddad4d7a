"""A system's procedures, as adventures link to them and campaigns type them."""

import pytest

from solo.authoring.walkthrough.coverage import Coverage
from solo.authoring.walkthrough.recording import record_game
from solo.engine.game import Game
from solo.rules.registry import get_system, system_ids
from solo.story.procedures import Procedures
from solo.words import LANGUAGES, speaking
from tests.campaigns import campaign, say, settle
from tests.dialogue import solo
from tests.support import adventure, diagnostics, play

EACH = [
    (system, language, name)
    for system in system_ids()
    for language in LANGUAGES
    for name in {
        scene: name for name, scene in Procedures(get_system(system), language).commands.items()
    }.values()
]


def linking(name, system="blades", language="en"):
    head = f"---\nsystem: {system}\nlanguage: {language}\n---\n"
    return f"{head}## Home\n\n- [Lie low](kit:{name.replace(' ', '-')}) `once`\n- Stop `end`\n"


@pytest.mark.parametrize(("system", "language", "name"), EACH)
def test_an_adventure_may_call_it_and_nobody_is_stranded_there(system, language, name, tmp_path):
    (tmp_path / "home.md").write_text(linking(name, system, language), encoding="utf-8")
    checked = solo("check", tmp_path / "home.md", "--deep", "--strict")
    assert checked.exit_code == 0, checked.output


@pytest.mark.parametrize("system", system_ids())
def test_their_variables_keep_clear_of_an_authors_and_are_alike_in_both_languages(system):
    english, spanish = (Procedures(get_system(system), language).variables for language in LANGUAGES)
    assert english == spanish
    assert all(name.startswith("kit_") for name in english)


def test_play_comes_back_to_the_scene_that_linked_to_it():
    game = Game.new(adventure(linking("downtime")))
    game.answer("1")
    assert game.scene.startswith("kit-")
    while game.scene != "home":
        game.answer(
            game.prompt.default or [option.id for option in game.prompt.options if option.enabled][-1]
        )
    assert [str(option.label) for option in game.prompt.options] == ["Stop"]


def test_either_name_works_in_either_language():
    assert adventure(linking("descanso")).scenes.keys() == adventure(linking("downtime")).scenes.keys()
    with speaking("es"), campaign("blades") as session:
        english = say(session, "/downtime")
        session.undo()
        assert say(session, "/descanso").splitlines()[0] == english.splitlines()[0]


def test_an_adventure_that_links_to_none_has_none():
    plain = adventure("---\nsystem: blades\n---\n## Home\n\n`end`\n")
    assert (list(plain.scenes), dict(plain.variables)) == (["home"], {})


@pytest.mark.parametrize("system", ["blades", "none"])
def test_an_unknown_one_is_a_broken_link_at_its_line(system):
    [found] = diagnostics(linking("downtown", system))
    assert (found.code, found.place.line) == ("broken-link", 7)
    assert "downtown" in str(found.message)


def test_its_steps_are_no_new_scenes_for_an_ability_that_is_limited_to_one():
    hero = "name: Al\nrole: hero\nabilities: [{name: Luck, on: [], per: scene}]"
    player = play(linking("flashback") + f"```character\n{hero}\n```\n", "do `use Luck`")
    for step in ('choose "Lie low"', 'choose "An easy errand"', 'choose "only changes"', "expect at home"):
        player.step(step)
    assert player.game.hero.ability_uses == {"luck": 1}


def test_an_adventure_hears_of_no_typed_command_and_its_game_is_recorded_with_the_players_words():
    player = play(linking("playbook"), 'choose "Lie low" with "write Salt, and more salt"')
    assert player.game.hero.heritage == "Salt, and more salt"
    assert not any("/" in str(event.words) for event in player.shown)
    game = player.game
    assert any(
        '"write Salt, and more salt"' in step
        for step in record_game(game.adventure, [*game.past, game.checkpoint], "Mine").steps
    )
    assert {part.place.file for part in Coverage().parts(game.adventure)} == {"adventure.md"}
    with campaign("blades") as session:
        say(session, "/playbook")
        settle(session)
        assert any("/session" in entry.text for entry in session.transcript)


def test_an_authors_scene_is_no_procedure_for_being_called_kit():
    scenes = adventure(linking("downtime") + "\n## Kit room\n\n`end`").scenes
    assert [scene.id for scene in scenes.values() if not scene.is_procedure] == ["home", "kit-room"]
    assert len(scenes) > 2
