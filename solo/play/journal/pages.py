"""The journal: the player's own entries, under the scenes in which they stand."""

from collections.abc import Iterable

from msgspec import Struct

from solo.saves.entries import Entry


class Page(Struct, frozen=True):
    scene: str
    """Its title."""
    entries: list[Entry]


def journal_of(transcript: Iterable[Entry]) -> list[Page]:
    pages = [Page("", [])]
    for entry in transcript:
        if entry.type == "scene":
            pages.append(Page(entry.text, []))
        elif entry.own and entry.text:
            pages[-1].entries.append(entry)
    return [page for page in pages if page.entries]
