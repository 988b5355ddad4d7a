"""Spares a second layout for widgets that Textual does not scroll."""

from textual.geometry import Size
from textual.reactive import Reactive, var


class Unscrolled:
    """For a widget with none of Textual's scrollbars. To fit those, Textual lays out again after each new size."""

    virtual_size: Reactive[Size] = var(Size(0, 0))
