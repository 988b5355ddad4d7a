"""What holds for any line, any kit and any exported campaign, and what happens past their limits."""

import json
import os
from copy import deepcopy
from random import Random

import pytest

from solo.engine.faults import Refusal
from solo.play.campaign.completion import suggestions
from solo.rules.registry import system_ids
from solo.story.diagnostics import FaultyAdventure
from solo.story.loader import load_text
from tests.campaign.test_kits import OWN_KIT
from tests.campaigns import campaign, say
from tests.dialogue import solo
from tests.saves.test_fuzz import VALUES, places_in

SEED = int(os.environ.get("SOLO_FUZZ_SEED", "0"))
PIECES = [
    *' ,,"“«»\\(){}+-#/?=`\n\t\x1bé٣²🙂',
    *("0", "1", " 6", "99999", "9" * 30, " if ", "hero.", "(1/0)", "{hero.name}", "Mara", "Tide", " as thug", ", random"),
]  # fmt: skip
KIT_PIECES = [
    *("", "start", "session", "help", "undo", "roll", "a b c d", "1", "é", "/", "?", '""', "[a]", "{a: b}", "kit:x", "#"),
    *("`end`", "`return`", "`session`", "→ [a](#the-fire)", "`fight thug`", "\n\n- ", "\n## "),
    *(", session: the-fire", ", start: the-fire", ", help: the-fire", '`npc "Bo"`', "`scene \"A\"`"),
]  # fmt: skip


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def edited(text, pieces, random):
    for _edit in range(random.randint(0, 2)):
        start = random.randint(0, len(text))
        text = text[:start] + random.choice(pieces) + text[start + random.choice([0, 0, 1, 4, 40]) :]
    return text


@pytest.mark.parametrize("system", system_ids())
def test_any_line_is_carried_out_and_can_be_undone_or_is_refused_and_changes_nothing(system):
    random = Random(SEED)
    with campaign(system) as session:
        say(session, "/npc Mara, as thug", "/clock Tide 6")
        commands = session.commands()
        world = deepcopy(session.game.state.world)
        for _line in range(40):
            command = random.choice(commands)
            line = f"/{random.choice(command.names)} " + edited(str(command.usage), PIECES, random)
            typing = line[: random.randint(1, len(line))]
            offered = suggestions(session, typing)
            assert all(each.line.startswith("/") and each.line != typing for each in offered), typing
            line = random.choice([line, line, *(each.line for each in offered[:1])])
            if line.startswith(("/undo", "/deshacer")):
                continue
            session.stakes_of(line)
            length, depth = len(session.transcript), len(session.game.past)
            try:
                session.answer(line)
            except Refusal:
                assert len(session.transcript) == length, line
            assert not session.game.fault, line
            while len(session.game.past) > depth or not session.is_free:
                session.undo()
            assert session.game.state.world == world, line


def test_any_kit_is_refused_at_a_place_in_it_or_has_commands_that_can_all_be_typed(tmp_path):
    random, path = Random(SEED), tmp_path / "kit.md"
    for number in range(8):
        name = random.choice(KIT_PIECES[:16])
        text = edited(OWN_KIT.replace("{camp:", f"{{{name}: the-fire, camp:"), KIT_PIECES, random)
        path.write_text(text, encoding="utf-8")
        try:
            session = campaign("", name=f"Game {number}", kit=path)
        except FaultyAdventure as faulty:
            assert {found.place.file for found in faulty.diagnostics} == {str(path)}, text  # noqa: PT017
            continue
        with session:
            for command in (command for command in session.commands() if command.kind == "kit"):
                depth = len(session.game.past)
                session.answer(f"/{command.id}")
                assert len(session.game.past) > depth or not session.is_free, text
                while len(session.game.past) > depth or not session.is_free:
                    session.undo()


def test_any_export_is_imported_and_opens_or_is_refused_and_leaves_nothing(tmp_path, monkeypatch):
    random, path = Random(SEED), tmp_path / "export.json"
    with campaign() as session:
        say(
            session,
            "/npc Mara, as thug",
            "/clock Tide 6",
            "Words.",
            "? Is it?",
            "/thread Debt",
            "/fight Mara",
        )
    sound = solo("saves", "export", "Harbour", "-").stdout
    for number in range(8):
        stored = json.loads(sound)
        owner, key = random.choice(list(places_in(random.choice(list(stored.values())) or stored)))
        owner[key] = random.choice(
            [value for value in VALUES if type(value) is type(owner[key])] * 4 + VALUES
        )
        path.write_text(json.dumps(stored), encoding="utf-8")
        monkeypatch.setenv("SOLO_SAVES", str(saves := tmp_path / str(number)))
        imported = solo("saves", "import", path, "--json")
        if imported.exit_code:
            assert imported.output
            assert not list(saves.rglob("*.json"))
            continue
        typed = ["1", "/list", "/undo", "/tick tide", "/scene Pier", "/sheet Mara", "/undo", "/undo"]
        played = solo("campaign", json.loads(imported.stdout)["slot"], "--plain", typed=typed)
        assert played.exit_code == 0 or played.stderr, (key, owner[key])


@pytest.mark.parametrize(
    ("line", "told"),
    [("/clock a" + ", " * 11_000 + "x", "21000 characters"), ("/npc Bo" + ", random" * 2_000, "20 clauses")],
    ids=["characters", "clauses"],
)
def test_a_command_past_its_limit_is_refused(line, told):
    with campaign() as session:
        assert (suggestions(session, line), session.stakes_of(line)) == ([], None)
        with pytest.raises(Refusal, match=told):
            session.answer(line)


def test_a_kits_command_may_have_its_slash_and_one_that_cannot_be_typed_is_told():
    names = '/camp: the-fire, a b c: the-fire, a b c d: the-fire, "a, b": the-fire, "": the-fire'
    loaded = load_text(OWN_KIT.replace("camp: the-fire", names))
    assert list(loaded.playable().commands) == ["camp", "a b c"]
    assert [(found.place.line, "1 to 3 words" in str(found)) for found in loaded.diagnostics] == [
        (3, True)
    ] * 3


def test_an_export_past_its_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("solo.saves.transfer.LARGEST_EXPORT", 4)
    (path := tmp_path / "export.json").write_text("{   }", encoding="utf-8")
    refused = solo("saves", "import", path)
    assert (refused.exit_code, f"{path} is over" in refused.output) == (1, True)
