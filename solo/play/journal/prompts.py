"""Tables of prompts, for when the player wants something to go on."""

from functools import cache
from pathlib import Path
from random import Random

from msgspec import Struct

from solo.rules.data import read_data
from solo.rules.vocabulary import loosely
from solo.words import LANGUAGES, language


class PromptTable(Struct, frozen=True):
    id: str
    title: str
    purpose: str
    columns: list[list[str]]
    """A prompt takes one line from each."""

    def draw(self, random: Random) -> str:
        return " ".join(random.choice(column) for column in self.columns)


def prompt_tables(code: str | None = None) -> list[PromptTable]:
    """The tables in one language, by default the player's. Every language has the same, line for line."""
    return _read(code or language())


def find_table(typed: str) -> PromptTable | None:
    """Finds a table by its id, or its title in either language."""
    for code in LANGUAGES:
        for index, table in enumerate(prompt_tables(code)):
            if loosely(typed) in (table.id, loosely(table.title)):
                return prompt_tables()[index]
    return None


@cache
def _read(code: str) -> list[PromptTable]:
    path = Path(__file__).with_name("prompts.yaml" if code == "en" else f"prompts.{code}.yaml")
    return read_data(path, list[PromptTable])
