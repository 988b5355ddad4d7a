"""Hitos: three ten-sided dice, aspects and drama."""

from solo.systems.hitos.system import Hitos

__all__ = ["Hitos"]
