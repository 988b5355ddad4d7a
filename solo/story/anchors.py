"""The names that a scene answers to besides its id: those that GitHub and Obsidian give its heading."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property

from solo.rules.vocabulary import fold
from solo.story.blocks import Heading, shown_text
from solo.story.declarations import scene_key
from solo.story.source import file_index

_LETTERS_IN_FRAMES = re.compile("[Ⓐ-ⓩ\U0001f130-\U0001f149\U0001f150-\U0001f169\U0001f170-\U0001f189]")
"""Unicode files them under symbols, but counts them as alphabetic."""


def github_anchors(headings: Iterable[str]) -> Iterator[str]:
    """The anchor of each of a file's headings. One that is taken gets a number."""
    repeats: dict[str, int] = {}
    for heading in headings:
        anchor = first = "".join(filter(_is_in_anchors, heading.lower())).replace(" ", "-")
        while anchor in repeats:
            repeats[first] += 1
            anchor = f"{first}-{repeats[first]}"
        repeats[anchor] = 0
        yield anchor


def _is_in_anchors(character: str) -> bool:
    category = unicodedata.category(character)
    is_word = category[0] in "LM" or category in ("Nd", "Nl", "Pc")
    return is_word or character in " -" or bool(_LETTERS_IN_FRAMES.match(character))


def words_of(name: str) -> str:
    """A name with its punctuation read as spaces, which is how Obsidian writes it in a link."""
    spaced = (character if unicodedata.category(character)[0] in "LMN" else " " for character in name)
    return fold("".join(spaced))


class Anchors:
    """Most links use a scene's id, so nothing is worked out until one does not."""

    def __init__(self) -> None:
        self.headings: dict[int, list[tuple[Heading, str]]] = {}
        """By the index of their file: all of its headings, each with the id of the scene that it names, if any."""

    def find(self, typed: str, file: int | None = None) -> str | None:
        """A scene's id. One in that file comes before one in any other."""
        names = (scene_key(typed), words_of(typed), words_of(typed.rpartition("#")[2]))
        found = (
            self._scenes.get((place, kind, name))
            for place in (file, None)
            for kind, name in zip(("anchor", "words", "words"), names, strict=True)
            if name
        )
        return next(filter(None, found), None)

    @cached_property
    def _scenes(self) -> dict[tuple[int | None, str, str], str]:
        scenes: dict[tuple[int | None, str, str], str] = {}
        for headings in self.headings.values():
            texts = [shown_text(heading.inlines) for heading, _scene in headings]
            for (heading, scene), text, anchor in zip(headings, texts, github_anchors(texts), strict=True):
                names = [("anchor", scene_key(name)) for name in (*heading.names, anchor)]
                for place in (file_index(heading.at), None) if scene else ():
                    for kind, name in (*names, ("words", words_of(text))):
                        scenes.setdefault((place, kind, name), scene)
        return scenes
