"""Joint actions."""

from collections.abc import Sequence

from solo.systems.hitos.check import Parts
from solo.systems.hitos.sheet import Character
from solo.words import catalog, joined

_ = catalog(__name__)

_BONUS_BY_HELPERS = (0, 5, 9, 12, 14, 15)


def help_from(allies: Sequence[Character], leader: Character, skill: str) -> Parts:
    """Where more could help than the table has room for, the most skilled do."""
    level = leader.score(skill)
    able = [ally for ally in allies if 2 * ally.score(skill) >= level]
    helpers = sorted(able, key=lambda ally: -ally.score(skill))[: len(_BONUS_BY_HELPERS) - 1]
    if not helpers:
        return []
    parts: Parts = [
        (_("help ({names})", names=joined(ally.name for ally in helpers)), _BONUS_BY_HELPERS[len(helpers)])
    ]
    if better := sum(ally.score(skill) > level for ally in helpers):
        parts.append((_("more skilled helpers"), better))
    return parts
