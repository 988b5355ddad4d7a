"""A scoundrel, a crew and a room to try rules in."""

import re
from functools import lru_cache
from textwrap import dedent

from solo.engine.commands import perform
from solo.rules.registry import get_system
from tests.support import adventure, play_loaded, room

FOLDER = get_system("blades").folder
WREN = """
name: Wren
role: hero
actions: {prowl: 2, finesse: 1, skirmish: 2, tinker: 3, hunt: 1, sway: 1, command: 2}
armor: 1
"""
"""Insight 2, Prowess 3, Resolve 2."""
MOTH = "name: Moth\nrole: ally\nactions: {prowl: 1, skirmish: 1}\narmor: 1"
PIKE = "name: Pike\nrole: ally\nactions: {prowl: 2}\nstress: 3"
CROWS = "name: Crows\nrole: ally\nquality: 3"
BRUTE = "name: Brute\nclock: 4\nwound: Black eye"


def story(choices="", *others, front="", hero=WREN):
    markdown = room(
        "blades", hero, MOTH, PIKE, CROWS, BRUTE, *others, front=f"clocks: {{job: 12, alarm: 8}}\n{front}"
    )
    return markdown.replace("- Stop `end`\n", f"- Stop `end`\n{dedent(choices).strip()}\n")


_loaded = lru_cache(maxsize=8)(adventure)
"""A story with procedures is slow to load, and many tests play the same one."""


def check(steps, choices="", *others, **options):
    return play_loaded(_loaded(story(choices, *others, **options)), steps)


def asked(instruction, *answers, before="", **options):
    """The game, waiting at the question that follows these answers."""
    game = check(f"seed 1\n{dedent(before)}", **options).game
    perform(game, instruction)
    for answer in answers:
        game.answer(answer)
    return game


def offered(game):
    return [option.id for option in game.prompt.options]


def why(player):
    return "\n".join(str(line) for event in player.shown for line in event.why)


def topics(reference):
    return re.findall(
        r"^## .* <!-- ([\w-]+) -->$", (FOLDER / reference).read_text(encoding="utf-8"), re.MULTILINE
    )


def leader(crew="", more=""):
    """Wren, with a crew that has these keys."""
    return f"{WREN}{more}\ncrew: {{name: Keys, {crew}}}"


def in_procedure(name, steps, hero=WREN):
    """Plays walkthrough steps, the first of which starts this procedure of the kit."""
    return check(steps, f"- [Begin](kit:{name})", hero=hero)
