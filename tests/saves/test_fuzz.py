"""Whatever is done to a save, opening it gives a game or a message, and its bytes are not thrown away.

SOLO_FUZZ_ROUNDS makes the run longer.
"""

import json
import os
import shutil
from contextlib import suppress
from random import Random

import pytest

from solo.cli.json_lines import line_of
from solo.engine.faults import Refusal
from solo.play.session import Session
from solo.saves.errors import SaveError
from solo.saves.listing import all_games
from tests.saving import ROLLS, arena, contents, enabled, written

ROUNDS = int(os.environ.get("SOLO_FUZZ_ROUNDS", "25"))
VALUES = [None, True, 0, -1, 7, 10**6, 10**30, 0.5, "", "x", "../x", "the-sand", [], [1], ["x"], {}, {"x": 1}]


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def mutated(data, random):
    if random.random() < 0.2:
        at = random.randrange(len(data))
        return data[:at] + random.randbytes(random.randrange(3)) + data[at + random.randrange(3) :]
    stored = json.loads(data)
    now = stored["position"]["1"]["now"]
    owner, key = random.choice(list(places_in(random.choice([stored, now, now]))))
    alike = [value for value in VALUES if type(value) is type(owner[key])]
    if random.random() < 0.2:
        del owner[key]
    else:
        owner[key] = random.choice(random.choice([VALUES, alike or VALUES]))
    return json.dumps(stored).encode()


def play_a_little(session, random, answers):
    for _answer in range(answers):
        json.dumps(line_of(session, session.recap()))
        with suppress(Refusal):
            session.answer(random.choice(enabled(session))) if enabled(session) else session.undo()


@pytest.mark.parametrize("system", ROLLS)
def test_a_mutated_save_opens_or_is_refused(tmp_path, system, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    adventure, sound, saves = (
        written(tmp_path / "a.md", arena(system)),
        tmp_path / "sound",
        tmp_path / "saves",
    )
    with Session.open(adventure, sound, seed=1) as session:
        session.bookmark("start")
    for round_number in range(ROUNDS):
        random = Random(round_number)
        with Session.open(adventure, sound, seed=round_number, new=round_number % 40 == 39) as session:
            play_a_little(session, random, 1)
        shutil.rmtree(sound / "games" / "the-arena" / "main-2", ignore_errors=True)
        shutil.rmtree(saves, ignore_errors=True)
        slot = shutil.copytree(sound, saves) / "games" / "the-arena" / "main"
        spoiled = mutated((slot / "game.json").read_bytes(), random)
        for name in ("game.json", "game.json.bak"):
            (slot / name).write_bytes(spoiled)
        assert len(all_games(saves)) == 1
        try:
            session = Session.open(adventure, saves)
        except SaveError:
            assert spoiled in contents(saves).values(), round_number
            continue
        with session:
            assert session.resumed or spoiled in contents(saves).values(), round_number
            play_a_little(session, random, 4)
            session.summary()
            for choice in session.earlier_choices()[::5]:
                with suppress(Refusal):
                    session.rewind(choice.depth)
            assert session.save_error is None, round_number
