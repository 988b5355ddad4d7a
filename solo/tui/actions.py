"""Everything that a key can do. The key bar, the help, the palette and rebinding all read this table.

`characters` and `learn` have a table each, and `rebinding` gathers all three.
A screen carries out the action `x` in its `action_x`. Ids are kept in players' settings, so they never change.
"""

import sys
from collections.abc import Iterable, Mapping

from msgspec import Struct
from textual.binding import Binding, BindingType

from solo.play import labels
from solo.words import Words, catalog

_ = catalog(__name__)


class Action(Struct, frozen=True):
    id: str
    keys: str
    """Textual's names, between commas. With none, it is in the palette only."""
    title: Words
    detail: Words = ""
    in_bar: bool = False


HELP = Action("help", "f1,question_mark", _("Help"), _("What this screen shows, and its keys"))
CLOSE = Action("close", "escape", _("Close"), in_bar=True)
QUIT = Action("quit", "ctrl+q", labels.QUIT, _("Every answer is already saved"))
SUSPEND = Action("suspend", "ctrl+z", _("Suspend"), _("Go to the shell; “fg” comes back"))
CONTINUE = Action("continue", "c", labels.CONTINUE, _("Take up the last game where you left it"), True)
OPEN_PATH = Action(
    "open_path", "o", labels.OPEN_FILE, _("Play an adventure from anywhere on this computer"), True
)
FREE_PLAY = Action(
    "free_play",
    "f",
    labels.FREE_PLAY,
    _("A campaign with no script: your prose, an oracle and the rules"),
    True,
)
LEARN = Action("learn", "l", labels.LEARN, _("Lessons, drills, a dice sandbox and the rules"), True)
CHARACTERS = Action("characters", "h", labels.HEROES, _("Make your own, and spend their experience"), True)
RETRY = Action("retry", "ctrl+r", _("Retry saving"), _("Try again after a save has failed"), True)
MORE_OPTIONS = Action("more", "m", _("More"), _("Turn to the next page of options"))
THINK_AGAIN = Action("back", "escape", _("Back"), _("Think again before a roll"))
FAULTS = Action("faults", "f5", _("Faults"), labels.PURPOSES["faults"], True)
SETTINGS = Action("settings", "f2", labels.SETTINGS, _("Theme, language, dice and keys"))
READ_ON = Action("read_on", "space", _("Read on"), _("The next page of the story"))
REVIEW = Action("review", "v", labels.REVIEW, labels.PURPOSES["review"], True)
READ_RULE = Action("rule", "r", _("Read the rule"), _("This rule's entry in the reference"), True)

EVERYWHERE = (
    HELP,
    Action("palette", "ctrl+p", _("Commands"), _("Find any action by name")),
    SETTINGS,
    *([] if sys.platform == "win32" else [SUSPEND]),
    QUIT,
)
LIBRARY = (
    CONTINUE,
    FREE_PLAY,
    LEARN,
    CHARACTERS,
    Action("new_game", "n", labels.NEW_GAME, _("Start this adventure from the beginning"), True),
    Action("translation", "t", _("Translation"), _("Start this adventure in its other language"), True),
    Action("forget", "d,delete", _("Unlist"), _("Take it off the list; its file and games stay"), True),
    OPEN_PATH,
    Action("leave_library", "q", labels.QUIT, _("Every answer is already saved"), True),
)
HEROES = (Action("ironman", "i", _("Ironman"), _("One life: no undo, bookmarks or copies"), True),)
SLOTS = (Action("delete_slot", "d,delete", labels.DELETE, _("Delete this saved game, after asking"), True),)
PLAY = (
    RETRY,
    READ_ON,
    MORE_OPTIONS,
    Action("hint", "h", _("Hint"), labels.PURPOSES["hint"], True),
    REVIEW,
    Action("auto", "a", _("Auto-play"), _("Let the fight play itself out"), True),
    Action("why", "w", _("Why?"), _("How a roll or a blow came about, earlier ones too"), True),
    Action("sheet", "s", labels.SHEET, _("The whole character sheet"), True),
    Action("fold", "f", _("Fold"), _("Fold the sheet away, or bring it back")),
    Action("undo", "u", _("Undo"), _("Back to the choice before; the dice stay the same"), True),
    Action("rewind", "r", _("Rewind"), _("Back to any earlier choice or bookmark"), True),
    Action("bookmark", "b", _("Bookmark"), labels.PURPOSES["bookmark"]),
    Action("save_as", "ctrl+s", _("Save a copy"), _("Copy this game to a named slot")),
    Action("search", "slash", _("Search"), labels.PURPOSES["search"], True),
    Action("note", "n", _("Note"), labels.PURPOSES["note"], True),
    Action("journal", "j", _("Journal"), _("Read your notes")),
    Action("oracle", "o", _("Oracle"), _("Ask a yes or no question, or draw a prompt"), True),
    Action("export", "x", _("Export"), labels.PURPOSES["export"]),
    Action("page_up", "pageup", _("Page up"), _("Back through the story")),
    Action("page_down", "pagedown", _("Page down"), _("On through the story")),
    Action("line_up", "shift+up", _("Line up")),
    Action("line_down", "shift+down", _("Line down")),
    Action("first", "home", _("Beginning"), _("The first line of the game")),
    Action("latest", "end", _("Latest"), _("The last line of the game")),
    THINK_AGAIN,
    Action("options", "right", _("Options"), _("Open a roll's stakes and options before throwing"), True),
    Action("leave", "q", labels.LEAVE, _("Leave the game; you can resume at this very question"), True),
)
BOARD = Action("board", "f4", _("Board"), _("Find and change people, places, threads and clocks"), True)
CAMPAIGN = (
    Action("build_roll", "f3", _("Roll…"), _("Build a roll from the sheet, with its odds"), True),
    BOARD,
)
JOURNAL = (
    Action("rewrite", "e", _("Rewrite"), _("Change something that you wrote"), True),
    Action("erase", "d", labels.DELETE, _("Delete something that you wrote"), True),
)
WATCH = (
    FAULTS,
    Action("jump", "f6", _("Jump"), _("Go to any scene"), True),
    Action("variables", "f7", _("Variables"), _("See and set variables and clocks"), True),
    Action("force", "f8", _("Force"), _("Dictate the outcome of the next roll"), True),
    Action("command", "colon", _("Author's command"), _("Work out an expression, or run an instruction")),
    Action("walkthrough", "f9", _("Walkthrough"), _("Save this game as a test")),
)
WHY = (
    Action("earlier", "left", _("Earlier"), _("The roll before"), True),
    Action("later", "right", _("Later"), _("The roll after"), True),
    READ_RULE,
)

_SIGNS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "slash": "/",
    "colon": ":",
    "minus": "-",
    "plus": "+",
    "question_mark": "?",
}
_NAMES: dict[str, Words] = {
    "escape": "Esc",
    "space": _("Space"),
    "pageup": _("PgUp"),
    "pagedown": _("PgDn"),
    "home": _("Home"),
    "end": _("End"),
    "delete": _("Del"),
    "enter": _("Enter"),
    "shift": _("Shift"),
}


def bindings(actions: Iterable[Action]) -> list[BindingType]:
    return [Binding(action.keys or _no_key(action.id), action.id, id=action.id) for action in actions]


class Keys:
    """The table's keys, with the player's changes over them."""

    def __init__(self, changes: Mapping[str, str]) -> None:
        self.changes = dict(changes)

    def of(self, action: Action) -> list[str]:
        return _split(self.changes.get(action.id, action.keys))

    def label(self, action: Action, *, every: bool = False) -> str:
        return " ".join(map(key_label, self.of(action)[: None if every else 1]))

    def keymap(self) -> dict[str, str]:
        return {name: ",".join(_split(keys)) or _no_key(name) for name, keys in self.changes.items()}


def key_label(key: str) -> str:
    *modifiers, last = key.split("+")
    name = _SIGNS.get(last) or _NAMES.get(last) or (last if len(key) == 1 else last.capitalize())
    return "+".join(
        [*(str(_NAMES.get(modifier, modifier.capitalize())) for modifier in modifiers), str(name)]
    )


def _split(keys: str) -> list[str]:
    return [key.strip() for key in keys.split(",") if key.strip()]


def _no_key(action_id: str) -> str:
    """A key that cannot be pressed, for an action that has none. Textual can rebind only what has a key."""
    return f"no_key_{action_id}"
