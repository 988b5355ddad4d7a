"""Walkthroughs: the `test` blocks of an adventure."""

from solo.authoring.walkthrough.blocks import Walkthrough, read_walkthroughs, walkthroughs_of
from solo.authoring.walkthrough.player import Player
from solo.authoring.walkthrough.verdicts import Verdict, run_walkthrough

__all__ = ["Player", "Verdict", "Walkthrough", "read_walkthroughs", "run_walkthrough", "walkthroughs_of"]
