"""Every action in the app, by the screens that offer it, and which keys it may be given."""

from solo.play import labels
from solo.tui import actions
from solo.tui.actions import EVERYWHERE, Action, Keys, key_label
from solo.tui.characters import actions as characters
from solo.tui.learn import actions as learn
from solo.words import Words, catalog

_ = catalog(__name__)

GROUPS: tuple[tuple[Words, tuple[Action, ...]], ...] = (
    (_("Playing"), actions.PLAY),
    (labels.FREE_PLAY, actions.CAMPAIGN),
    (_("Journal"), actions.JOURNAL),
    (_("Writing an adventure"), actions.WATCH),
    (_("Why?"), actions.WHY),
    (_("Library"), actions.LIBRARY),
    (labels.NEW_GAME, actions.HEROES),
    (_("Saved games"), actions.SLOTS),
    (labels.HEROES, characters.ROSTER),
    (_("Making a hero"), characters.CREATION),
    (labels.LEARN, (learn.DRILLS, learn.SANDBOX, learn.EXAM, learn.FIND_RULE, learn.READ_RULE)),
    (_("The reference"), learn.ARTICLE),
    (_("The sandbox"), (*learn.KNOBS, *learn.ROLLING, learn.WHY, *learn.HERO, learn.FIND_RULE)),
    (_("Everywhere"), EVERYWHERE),
)
"""An id that is in several groups is one action, with one key."""

_SHOWN_TOGETHER = ((*actions.PLAY, *actions.WATCH, *actions.CAMPAIGN), *(group for _title, group in GROUPS))
_RESERVED = frozenset({*"0123456789", "up", "down", "enter", "escape", "tab", "shift+tab", "ctrl+c"})


def key_conflict(key: str, action: Action, keys: Keys) -> Words | None:
    """Why the action cannot have this key, if it cannot."""
    screens = [(*group, *EVERYWHERE) for group in _SHOWN_TOGETHER]
    rivals = (other for screen in screens if any(a.id == action.id for a in screen) for other in screen)
    if holder := next((other for other in rivals if other.id != action.id and key in keys.of(other)), None):
        return _("{key} is taken by “{action}”.", key=key_label(key), action=holder.title)
    return _("{key} is needed to move through lists.", key=key_label(key)) if key in _RESERVED else None
