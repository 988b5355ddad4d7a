"""An adventure that is being written, and so may be full of errors."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from solo.story.adventure import Adventure
from solo.story.blocks import Link
from solo.story.front_matter import FrontMatter
from solo.story.markdown import Document


class Draft(Struct, frozen=True):
    """All that the loader could make of the text."""

    adventure: Adventure
    """Only to be looked at: it may lack scenes, and its faulty steps cannot be played."""
    documents: Sequence[Document]
    front: FrontMatter
    resolve: Callable[[Link], str | None]
    """A link's scene."""
