"""A helper to play one fight with set dice and answers.

Unless a test says otherwise, Julia wins Initiative, and surrenders once the fight has shown its rule.
"""

from tests.systems.chronicles.support import run

FIRST, LAST = "9 1", "1 9"
ENTRIES = "".join(f"\n  - {entry}: Over." for entry in ("won", "lost", "fled", "surrendered"))
BEATEN = "rules: [beaten-down]"
GUN = {"weapon": "light pistol"}


def fight(setup, dice, options, *claims, before="", **cast):
    steps = [before, f"dice {dice}", 'choose "Fight"' + f" with {options}" * bool(options)]
    return run(
        ";".join([*steps, *(f"expect {claim}" for claim in claims)]),
        choices=f"- Fight `fight {setup}`{ENTRIES}",
        **cast,
    )
