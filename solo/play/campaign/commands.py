"""What can follow a slash: the format's instructions, the kit's scenes, and the journal's own commands."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from solo.rules.data import read_data
from solo.rules.registry import get_system
from solo.rules.vocabulary import Vocabulary, loosely
from solo.story.adventure import Adventure
from solo.story.common_verbs import verbs_of
from solo.story.limits import MOST_COMMAND_WORDS
from solo.words import Term, Words

_OWN = Vocabulary(
    {
        "start": "empezar",
        "list": ("lista", "find"),
        "sheet": ("ficha", "hoja"),
        "edit": "editar",
        "delete": "borrar",
        "undo": "deshacer",
        "help": "ayuda",
    }
)
_FLOW = Vocabulary({"set": "fijar", "end": "fin"})
LONGEST_COMMAND = 21_000
"""In characters: enough for `/edit` and the longest paragraph."""


class Command(Struct, frozen=True):
    """`kind` says who carries it out: the engine, the kit, the campaign's session, or the face."""

    kind: Literal["instruction", "kit", "own", "face"]
    names: tuple[str, ...]
    """English, then Spanish, then any others."""
    usage: Words = ""
    """An example of what follows it."""
    purpose: Words = ""

    @property
    def id(self) -> str:
        return self.names[0]

    @property
    def label(self) -> Words:
        return Term(self.id, self.names[:2][-1])


def commands_of(adventure: Adventure, system_id: str) -> list[Command]:
    """Those with help come first, in its order."""
    described = _help(system_id)
    names: dict[str, Command] = {}
    for name, verb in verbs_of(system_id).items():
        names[name] = Command("instruction", verb.names)
    names |= {name: Command("instruction", (name, *others)) for name, others in _FLOW.spellings.items()}
    for name, others in _OWN.spellings.items():
        names.setdefault(name, Command("own", (name, *others)))
    ids = {loosely(name): known.id for known in reversed(names.values()) for name in known.names}
    by_scene = defaultdict(list)
    for name, scene in adventure.commands.items():
        by_scene[scene].append(name)
    for scene, typed in by_scene.items():
        known = names.get(ids.get(typed[0], ""))
        spellings = tuple(dict.fromkeys([*(known.names if known else ()), *typed]))
        command = Command("kit", spellings, "", adventure.scenes[scene].title)
        names[command.id] = command
    ordered = dict.fromkeys([*(name for name in described if name in names), *names])
    return [
        Command(names[n].kind, names[n].names, *described[n]) if n in described else names[n] for n in ordered
    ]


def split_command(commands: list[Command], line: str) -> tuple[Command, str] | None:
    """The command that a line starts with, less its slash, and the rest. The first listed with a name has it."""
    words = line.replace(",", " ,", 1).split(maxsplit=MOST_COMMAND_WORDS)
    for length in range(min(len(words), MOST_COMMAND_WORDS), 0, -1):
        typed = loosely(" ".join(words[:length]))
        if found := next((command for command in commands if typed in map(loosely, command.names)), None):
            rest = line
            for word in words[:length]:
                rest = rest.lstrip().removeprefix(word)
            return found, rest.lstrip()
    return None


@cache
def _help(system_id: str) -> dict[str, tuple[Words, Words]]:
    """Each command's usage and purpose. The first few are everyone's; the system's own follow, and then the rest."""
    shape = dict[str, tuple[str, str, str, str]]
    common = read_data(Path(__file__).with_name("commands.yaml"), shape)
    path = get_system(system_id).folder / "data" / "commands.yaml"
    own = read_data(path, shape) if path.exists() else {}
    leading = list(common)[: list(common).index("help") + 1]
    merged = {name: common[name] for name in leading} | own | common | own
    return {name: (Term(row[0], row[2]), Term(row[1], row[3])) for name, row in merged.items()}
