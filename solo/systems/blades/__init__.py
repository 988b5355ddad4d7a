"""Blades in the Dark."""

from solo.systems.blades.system import Blades

__all__ = ["Blades"]
