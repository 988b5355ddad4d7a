"""Three characters, and helpers to try the rules on them with set dice."""

import yaml

from tests.support import play, room

JULIA = {
    "name": "Julia",
    "role": "hero",
    "attributes": {
        "intelligence": 2,
        "wits": 3,
        "resolve": 2,
        "strength": 2,
        "dexterity": 2,
        "stamina": 2,
        "presence": 3,
        "manipulation": 2,
        "composure": 3,
    },
    "skills": {
        "persuasion": 1,
        "athletics": 1,
        "firearms": 2,
        "larceny": 1,
        "brawl": 2,
        "weaponry": 2,
        "crafts": 2,
    },
    "specialties": {"larceny": ["Locks", "Safes"]},
}
"""Health 7, Willpower 5, Defense 3, Initiative 5, Speed 9."""
RAT = {
    "name": "Rat",
    "attributes": {"strength": 2, "dexterity": 2, "stamina": 2, "resolve": 3, "composure": 2},
    "skills": {"brawl": 2, "weaponry": 2, "firearms": 2},
}
"""Health 7, Willpower 5, Defense 1, Initiative 4, Speed 9, two Doors."""
MOLE = RAT | {"name": "Mole"}


def _changed(sheet, changes):
    changes = dict(changes or {})
    for group in ("attributes", "skills"):
        changes[group] = sheet[group] | changes.get(group, {})
    return yaml.safe_dump(sheet | changes, allow_unicode=True)


def story(hero=None, rat=None, mole=None, front="", choices=""):
    markdown = room(
        "chronicles", _changed(JULIA, hero), _changed(RAT, rat), _changed(MOLE, mole), front=front
    )
    return markdown.replace("- [Next room]", f"{choices}\n- [Next room]")


def run(steps, **cast):
    """Runs walkthrough steps, split at lines and semicolons. It fails unless just the queued dice are thrown."""
    return play(story(**cast), steps.replace(";", "\n"))


def misses(count):
    return " ".join(["2"] * count)


def hits(count, of):
    return " ".join(["8"] * count + ["2"] * (of - count))
