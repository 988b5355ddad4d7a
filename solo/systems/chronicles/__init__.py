"""The Storytelling System, as in Vampire: The Requiem (second edition)."""

from solo.systems.chronicles.system import Chronicles

__all__ = ["Chronicles"]
