"""What the engine does in a game master's place."""

from collections import Counter

import pytest

from solo.engine.checkpoints import Answer
from solo.engine.game import Game
from solo.saves.roster import Roster
from tests.campaigns import campaign, launcher, offered, say, settle


def failed_roll(session, position):
    say(session, "/rig 1 1 1 1", f"/roll prowl, {position}", "roll")
    return offered(session)


def test_a_bad_blades_roll_offers_what_fits_its_position_the_clocks_and_the_foes():
    with campaign() as session:
        assert failed_roll(session, "risky") == ["complication", "worse-position", "harm", "write"]
        say(session, "complication", "accept")
        say(session, "/clock Tide 6", "/npc Crake, as thug")
        assert failed_roll(session, "desperate") == ["blow-crake", "complication", "tick-tide", "write"]
        say(session, "tick-tide", "accept")
        assert session.game.state.world.clocks == {"tide": 3}


def test_a_bystanders_blow_is_not_the_default():
    with campaign() as session:
        session.answer("/npc Odo, random")
        assert "blow-odo" in failed_roll(session, "risky")
        assert session.prompt.default == "complication"


def test_a_consequence_in_the_players_words_can_be_resisted():
    with campaign() as session:
        failed_roll(session, "risky")
        session.answer('write The "Gull" sails, {hero.name}')
        assert 'The "Gull" sails, {hero.name}' in str(session.prompt.words)
        assert "resist" in offered(session)


def test_the_devils_bargain_adds_a_die_and_costs_whatever_the_outcome():
    with campaign() as session:
        say(session, "/rig 6 6 6 6", "/roll prowl", "bargain", "roll")
        [thrown] = [entry for entry in session.transcript if entry.type == "roll"]
        assert len(thrown.dice) == session.game.hero.rating("prowl") + 1
        assert (session.is_free, session.game.state.world.story.trouble) == (True, 2)


def test_a_hitos_critical_proposes_an_aspect_that_the_player_may_rename():
    with campaign("hitos") as session:
        say(session, "/rig 10 10 4", "/roll reflexes + fitness, easy", "roll")
        assert offered(session) == ["accept", "write"]
        assert "Second wind" in say(session, "write Second wind")
        assert [aspect.name for aspect in session.game.hero.temporary] == ["Second wind"]


def test_a_hitos_success_asks_nothing_more():
    with campaign("hitos") as session:
        say(session, "/rig 10 9 8", "/roll reflexes + fitness, easy", "roll")
        assert session.is_free


def test_a_doors_target_takes_a_vice_and_an_aspiration():
    with campaign("chronicles") as session:
        say(session, "/npc Bo, random, vice Greed, aspiration Leave town")
        bo = session.game.state.world.cast["bo"]
        assert (bo.vice, bo.aspirations[-1]) == ("Greed", "Leave town")
        session.answer("/npc Bo, vice")
        assert session.game.state.world.cast["bo"].vice not in ("", "Greed")
        session.answer("/roll presence + persuasion, door bo")
        assert session.prompt.question.stakes().odds


def test_the_hero_takes_up_an_aspiration_and_fulfils_it_by_a_word():
    with campaign("chronicles") as session:
        say(session, "/aspiration See the sea", "new")
        assert "See the sea" in session.game.hero.aspirations
        session.answer("/aspiration sea")
        assert (session.game.hero.beats, "See the sea" in session.game.hero.aspirations) == (1, False)


def second_scenes(trouble, runs=600):
    story = launcher().adventure
    for seed in range(runs):
        game = Game.new(story, seed=seed)
        for line in (
            'npc "Mara"',
            'thread "The pilot"',
            'scene "One"',
            f"trouble {trouble - 1}",
            'scene "Two"',
        ):
            game.take(Answer(instruction=line))
        yield game.events[-1]


@pytest.mark.parametrize(("trouble", "interrupted", "altered"), [(0, 0.04, 0.06), (6, 0.28, 0.42)])
def test_scenes_are_upset_more_often_as_trouble_rises_and_by_the_campaigns_own_elements(
    trouble, interrupted, altered
):
    scenes = list(second_scenes(trouble))
    counts = Counter(event.facts["scene"] for event in scenes)
    for result, chance in (("interrupted", interrupted), ("altered", altered)):
        assert abs(counts[result] / 600 - chance) < 3.5 * (chance * (1 - chance) / 600) ** 0.5
    interruptions = [str(event.words) for event in scenes if event.facts["scene"] == "interrupted"]
    assert {("Mara" in words, "The pilot" in words) for words in interruptions} == {
        (True, False),
        (False, True),
    }


@pytest.mark.parametrize(("faces", "trouble"), [("1 1 1", 2), ("6 6 6", 0)])
def test_trouble_follows_how_the_last_scene_went(faces, trouble):
    with campaign() as session:
        say(session, "/scene One", f"/rig {faces}", "/roll prowl")
        settle(session)
        session.answer("/scene Two")
        assert session.game.state.world.story.trouble == trouble


def test_a_session_ends_with_a_recap_the_games_questions_and_a_hero_in_the_roster(saves):
    with campaign() as session:
        say(session, "/scene The pier", "/npc Mara", "/thread The pilot", "/thread The debt", "/close debt")
        recap = say(session, "/session")
        assert "Scenes: The pier.\nPeople met: Mara.\nSettled: The debt.\nStill open: The pilot." in recap
        say(session, "1", "2", "4")
        assert session.is_free
        assert [hero.xp for hero in Roster(saves).heroes()] == [2]
        assert "The pier" not in say(session, "/session")
        say(session, "2", "1", "4")
        assert [hero.xp for hero in Roster(saves).heroes()] == [3]


def test_a_session_refreshes_what_the_game_refreshes():
    with campaign("hitos") as session:
        full = session.game.hero.drama
        say(session, "/drama -2", "/session")
        settle(session)
        assert session.game.hero.drama == full


def test_a_core_dread_hero_learns_from_failure_again_each_session():
    with campaign("dread") as session:
        for _session in range(2):
            say(session, "/rig 10 10 10 10 10", "/roll fortitude")
            assert session.game.hero.learned_from == []
            settle(session)
            assert session.game.hero.learned_from == ["fortitude"]
            session.answer("/session")
            settle(session)


@pytest.mark.parametrize("sheet", ["as thug", "random"])
def test_a_new_sheet_keeps_what_was_said_of_a_person(sheet):
    with campaign("chronicles") as session:
        say(session, "/npc Bo, vice Pride, aspiration Leave town", "/npc Bo, vice Greed", f"/npc Bo, {sheet}")
        bo = session.game.state.world.cast["bo"]
        assert (bo.vice, bo.aspirations[-1]) == ("Greed", "Leave town")
