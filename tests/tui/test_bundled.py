from functools import cache
from random import Random

import pytest

from solo.play.session import Session
from solo.story.loader import load
from solo.words import set_language
from tests.support import ROOT
from tests.tui.pilots import playing

MAINS = [*(ROOT / "adventures").glob("*.md"), *(ROOT / "adventures").glob("*/adventure*.md")]
BUNDLED = sorted(path for path in MAINS if not path.name.endswith((".test.md", "README.md")))


def way_to_an_ending(adventure, seed, most):
    """The answers of a player who wanders, and takes every default; None if they wander for long."""
    random, answers = Random(seed), []
    session = Session.unsaved(adventure, seed=1)
    while (prompt := session.prompt) and len(answers) < most:
        ids = [option.id for option in prompt.options if option.enabled]
        answers.append("auto" if "auto" in ids else prompt.default or random.choice(ids))
        session.answer(answers[-1])
    rolled = any(entry.dice for entry in session.transcript) or not adventure.system.id
    return answers if session.game.ending and rolled else None


@cache
def shortest_way(original):
    """The shortest of twelve, since each answer takes a repaint. It also leads through a translation."""
    adventure, answers = load(original).playable(), []
    for seed in range(12):
        answers = way_to_an_ending(adventure, seed, len(answers) - 1 if answers else 150) or answers
    return answers


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: str(path.relative_to(ROOT / "adventures")))
async def test_each_bundled_adventure_plays_to_an_ending(path):
    adventure = load(path).playable()
    set_language(adventure.language)
    async with playing(path) as ui:
        for answer in shortest_way(path.with_name(path.name.replace(".es.", "."))):
            await ui.take(answer)
        await ui.press("enter")
        assert ui.session.game.ending
        assert ("Finales descubiertos" if adventure.language == "es" else "Endings found") in ui.text
