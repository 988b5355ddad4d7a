"""Spares a second layout for widgets that Textual does not scroll."""

from textual.geometry import Size
from textual.reactive import Reactive, var


class Unscrolled:
    """A widget with none of Textual's scrollbars. To fit those, each new size has the screen laid out and painted twice."""

    virtual_size: Reactive[Size] = var(Size(0, 0))
