"""Makes a campaign of a kit: an adventure whose scenes are only questions, after which play is free again."""

from collections.abc import Callable
from copy import copy
from types import MappingProxyType

from msgspec import structs

from solo.rules.homebrew.model import Homebrew
from solo.story.adventure import FREE_PLAY, Adventure, Scene
from solo.story.ops import SCENE_MENU, Menu
from solo.story.tables.catalog import Tables

START = "start"
"""The command that plays a kit from its first scene."""


def as_campaign(
    kit: Adventure, name: str, tables: Callable[[], Tables], homebrew: Callable[[str], Homebrew]
) -> Adventure:
    """`tables` takes the place of the kit's own, and should fall back on them. `homebrew` adds to the kit's."""
    free = Scene(
        FREE_PLAY, "", "", kit.scenes[kit.start].at, [Menu(SCENE_MENU, [], repeats=True)], {SCENE_MENU: 0}
    )
    declared = copy(kit._declared)
    declared.tables = tables
    declared.homebrew = lambda system_id: kit.homebrew(system_id) | homebrew(system_id)
    return structs.replace(
        kit,
        title=name,
        scenes=MappingProxyType({**kit.scenes, FREE_PLAY: free}),
        start=FREE_PLAY,
        commands=MappingProxyType({START: kit.start, **kit.commands}),
        own_hero=True,
        own_hero_values=MappingProxyType({}),
        _declared=declared,
    )
