"""The starting kits, and the examples in the commands' help."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from solo.engine.faults import Refusal
from solo.rules.registry import get_system, system_ids
from solo.words import LANGUAGES, speaking
from tests.campaigns import campaign, elements, say, settle
from tests.dialogue import solo

each_kit = pytest.mark.parametrize(
    ("system", "language"), [(s, code) for s in system_ids() for code in LANGUAGES]
)
OWN_KIT = """\
---
system: hitos
commands: {camp: the-fire}
---
## Setting out

- North `thread "Reach the pole"` `end`

## The fire

You warm your hands. `drama +1` `end`
"""


@each_kit
def test_a_kit_is_a_sound_adventure(system, language):
    name = "adventure.md" if language == "en" else f"adventure.{language}.md"
    checked = solo("check", get_system(system).folder / "kit" / name, "--deep", "--strict")
    assert checked.exit_code == 0, checked.output


@each_kit
def test_any_answers_make_two_people_a_thread_a_clock_and_a_roll_to_try(system, language):
    for seed in range(6):
        with speaking(language), campaign(system, name=f"Game {seed}", seed=seed) as session:
            assert session.adventure.language == language
            session.answer("/start")
            random = Random(seed)
            while not session.is_free:
                session.answer(random.choice([o.id for o in session.prompt.options if o.enabled]))
            kinds = Counter(element.kind for element in elements(session).values())
            assert kinds >= Counter(person=2, thread=1, clock=1)
            tries = [
                run.text for entry in session.transcript for run in entry.runs if re.match(r"/\w+ ", run.text)
            ]
            assert tries
            assert all(session.stakes_of(line) for line in tries), tries


@each_kit
def test_every_table_can_be_drawn(system, language):
    with speaking(language), campaign(system) as session:
        tables = session.adventure.tables()
        assert all(table.draw_at(Random(1)).text for table in tables.listed())


@each_kit
def test_every_command_has_help_whose_example_can_be_read(system, language):
    with speaking(language), campaign(system) as session:
        examples = {c.id: f"/{c.label} {c.usage}" for c in session.commands() if c.kind == "instruction"}
        assert all(str(command.purpose) for command in session.commands())
        say(session, examples["clock"], examples["thread"], examples["npc"], "/npc Mara, as thug")
        for name in sorted(examples.keys() - {"table", "set", "learn", "use", "trait", "forget"}):
            command, rest = session._command_in(examples[name][1:].strip())
            assert session._instruction(command, rest).verb == name


@pytest.mark.parametrize("system", system_ids())
def test_no_run_of_examples_and_answers_breaks_a_campaign_or_its_save(system):
    random = Random(3)
    with campaign(system) as session:
        lines = [f"/{c.label} {c.usage}" for c in session.commands() if c.id != "end"] + [
            "/npc Mara, random"
        ] * 4
        for _line in range(400):
            with suppress(Refusal):
                options = [
                    f"{option.id} so" if option.id == "write" else option.id
                    for option in session.prompt.options
                ]
                session.answer(random.choice(lines if session.is_free else options or ["Some words"]))
            assert not session.game.fault
        before = session.game.state.world, list(session.transcript)
    with campaign(system) as session:
        assert (session.game.state.world, list(session.transcript)) == before


def test_a_players_own_kit_gives_the_opening_and_commands_and_may_be_lost(tmp_path):
    path = tmp_path / "polar.md"
    path.write_text(OWN_KIT, encoding="utf-8")
    with campaign("", kit=path) as session:
        drama = session.game.hero.drama
        say(session, "/start", "1")
        assert "You warm your hands." in say(session, "/camp")
        settle(session)
        assert session.game.hero.drama == drama + 1
    path.unlink()
    with campaign("") as session:
        assert list(elements(session)) == ["Reach the pole"]


def test_a_kit_with_a_fault_waits_to_be_mended_and_one_that_has_moved_is_named_again(tmp_path):
    path = tmp_path / "polar.md"
    path.write_text(OWN_KIT, encoding="utf-8")
    with campaign("", kit=path) as session:
        say(session, "/start", "1")
    path.write_text(OWN_KIT + "\n[Astray](#nowhere)\n", encoding="utf-8")
    refused = solo("campaign", "Harbour", "--plain")
    assert (refused.exit_code, "broken-link" in refused.output) == (1, True)
    path.unlink()
    (moved := tmp_path / "moved.md").write_text(OWN_KIT, encoding="utf-8")
    for kit in (moved, ""):
        with campaign("", kit=kit) as session:
            assert "You warm your hands." in say(session, "/camp")
            settle(session)
