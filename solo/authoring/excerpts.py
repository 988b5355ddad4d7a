"""Short plain text for reports and maps: pieces of an adventure, and bars."""

from fractions import Fraction

from solo.story.adventure import Adventure
from solo.story.ops import Text
from solo.story.prose import Run, plain, tidy
from solo.story.source import file_index


def label_text(label: Text) -> str:
    """A label as it reads with no game to print its values."""
    return plain(tidy(part if isinstance(part, Run) else Run("…") for part in label))


def instruction_text(adventure: Adventure, at: int) -> str:
    """The instruction at a position, as it is written."""
    source = adventure.sources[file_index(at)]
    start = at - source.base + 1
    return " ".join(source.data[start : source.data.find(b"`", start)].decode(errors="replace").split())


def clipped(text: str, width: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def bar(share: float | Fraction, cells: int) -> str:
    """A share of so many cells, in eighths of a cell. However small, it shows."""
    whole, part = divmod(max(1, round(share * cells * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[part].strip()
