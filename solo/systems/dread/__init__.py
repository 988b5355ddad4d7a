"""Core Dread: five ten-sided dice, rolled under an attribute."""

from solo.systems.dread.system import Dread

__all__ = ["Dread"]
