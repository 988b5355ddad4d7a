"""An adventure's characters."""

from collections.abc import Sequence

from solo.rules.characters import character_id, ready_made_heroes
from solo.rules.registry import get_system
from solo.rules.sheet import NO_NAME, Sheet
from solo.story.diagnostics import Report
from solo.story.front_matter import FrontMatter
from solo.story.homebrew.definitions import Definitions
from solo.story.markdown import Document
from solo.words import catalog

_ = catalog(__name__)


def read_cast(
    documents: Sequence[Document], front: FrontMatter, definitions: Definitions, report: Report
) -> dict[str, Sheet]:
    """Reads the blocks of data. Where there is no hero, the system's ready-made ones are added."""
    system = get_system(front.system)
    cast: dict[str, Sheet] = {}
    for document in documents:
        for block in document.definitions:
            definitions.add_block(block.info, block.text, document.source.below(block.at, 1), system)
    for document in documents:
        for block in document.characters:
            sheet = definitions.read_character(block.text, document.source.below(block.at, 1), system)
            if sheet and cast.setdefault(sheet.id, sheet) is not sheet:
                message = _("There is already a character with the id “{id}”.", id=sheet.id)
                report.error("bad-character", block.at, message, _("Give one of them an “id” of its own."))
    if not any(sheet.role == "hero" for sheet in cast.values()):
        for hero in ready_made_heroes(system, front.language) or [_nameless_hero(front)]:
            hero.role = "hero"
            while hero.id in cast:
                hero.id += "_"
            cast[hero.id] = hero
    return cast


def _nameless_hero(front: FrontMatter) -> Sheet:
    name = NO_NAME.spanish if front.language == "es" else NO_NAME.english
    sheet: Sheet = get_system(front.system).sheet_type(id=character_id(name), name=name, system=front.system)
    return sheet
