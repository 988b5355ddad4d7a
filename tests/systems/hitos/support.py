"""Characters and shorthands for the Hitos tests."""

import re

from solo.engine.commands import perform
from solo.systems.hitos import Hitos
from tests.support import play, room

HITOS = Hitos()

# Stamina 6, Resistance 18, Defense 15, Initiative 6; bonuses 2 (melee) and 1 (ranged).
MARTA = """
name: Marta
role: hero
characteristics: {strength: 4 Wiry, reflexes: 5 Quick hands, will: 5 Stubborn, intellect: 3}
skills: {fitness: 4 Walks every line, combat: 5, profession: 6}
milestones: [Stopped the night mail]
complication: Deaf in one ear
drama: 2
weapon: pistol
"""
# Stamina 20, Resistance 60, Defense 12, attack +7, Initiative 4; melee bonus 5.
OGRE = """
name: Ogre
characteristics: {strength: 18, reflexes: 3, will: 4}
skills: {combat: 4}
"""
# Stamina 4, Resistance 12, Defense 12, attack +7, Initiative 4; bonuses 1 and 1.
LOOTER = """
name: Looter
skills: {combat: 4}
"""
MEDIC = """
name: Doc
role: ally
characteristics: {intellect: 4}
skills: {profession: 3}
medic: true
"""

JUMP = "roll reflexes + fitness"
"""Marta adds 9."""


def check(steps, *others, hero=MARTA):
    return play(room("hitos", hero, *others), steps)


def scene(markdown, steps, *others, hero=MARTA):
    """`markdown` opens the first scene, whose choices stay on offer."""
    return play(room("hitos", hero, *others).replace("## Room\n\n", f"## Room\n\n{markdown}\n"), steps)


def asked(player, instruction, dice="", answers=()):
    """The question that is open after these answers."""
    if dice:
        player.step(f"dice {dice}")
    perform(player.game, instruction)
    for answer in answers:
        player.game.answer(answer)
    return player.game.prompt.question


def ids(question):
    return [option.id for option in question.options]


def option(question, option_id):
    return next(option for option in question.options if option.id == option_id)


def rolls(player):
    return [event for event in player.shown if event.type == "roll"]


def topics(name):
    return re.findall(r"^## .* <!-- ([\w-]+) -->$", (HITOS.folder / name).read_text(encoding="utf-8"), re.M)


def block(fence, *lines):
    return f"```{fence}\n" + "\n".join(lines) + "\n```\n\n"


def able(sheet, *abilities):
    """The sheet, with abilities spelt out on it. Each is the inside of a YAML mapping."""
    return sheet + "abilities: [" + ", ".join(f"{{{ability}}}" for ability in abilities) + "]\n"


def why(player):
    return "\n".join(str(line) for event in player.shown for line in event.why)
