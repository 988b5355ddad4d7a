"""Plays any system at random, for the tests that every system must pass."""

from functools import cache
from pathlib import Path

from solo.rules.registry import get_system
from solo.story.loader import load

HERE = Path(__file__).parent
_WAYS_OUT = ("auto", "back", "flee", "surrender")


@cache
def adventures_of(system_id):
    """Those in `ID/contract/` here; for a system that has none, the starter and lessons in its own folder."""
    folder = get_system(system_id).folder
    paths = sorted(HERE.glob(f"{system_id}/contract/*.md"))
    paths = paths or sorted([*folder.glob("starter.md"), *folder.glob("lessons/*.md")])
    return {path.stem: load(path).playable() for path in paths}


def any_option(options, random):
    """It seldom takes a way out, so that fights last."""
    staying = [option for option in options if option not in _WAYS_OUT]
    return random.choice(staying if staying and random.random() < 0.9 else options)


def any_faces(throw, random):
    return [random.randint(1, throw.sides) for _die in range(throw.count)]


def random_answers(game, random, most):
    """Yields an answer to each of a `Game`'s prompts. The caller gives it."""
    for _answer in range(most):
        assert game.fault is None
        prompt = game.prompt
        if prompt is None:
            return
        if prompt.throw:
            yield " ".join(map(str, any_faces(prompt.throw, random)))
        elif prompt.question and random.random() < 0.3:
            yield prompt.default
        else:
            yield any_option([option.id for option in prompt.options if option.enabled], random)
