"""Opens campaigns and types in them, for tests."""

import json

from solo.engine.dice import Dice
from solo.play.campaign.opening import campaign_launcher
from solo.saves.folder import saves_folder
from tests.dialogue import solo


def launcher(system="blades", *, name="Harbour", dice=(), ask=False, seed=1, hero="", kit=""):
    prepared = campaign_launcher(saves_folder(), name, system, hero, str(kit))
    prepared.seed, prepared.dice = seed, Dice(dice, ask=ask)
    return prepared


def campaign(system="blades", **options):
    """Starts or resumes it. Use it in a `with`."""
    return launcher(system, **options).open()


def say(session, *lines):
    """What the last line brought about, as text."""
    updates = [session.answer(line) for line in lines]
    return "\n".join(entry.text for entry in updates[-1].entries)


def offered(session):
    return [option.id for option in session.prompt.options if not (option.option and option.option.moot)]


def settle(session):
    """Takes every default until the line is free again."""
    while session.prompt and not session.is_free:
        enabled = (option.id for option in session.prompt.options if option.enabled)
        session.answer(session.prompt.default or next(enabled, "Some words"))


def elements(session):
    return {element.name: element for element in session.game.state.world.story.elements.values()}


def in_json(*arguments, typed=()):
    result = solo("campaign", *arguments, "--json", typed=typed)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]
