"""What a fight remembers from one round to the next, as plain data. Fighters and weapons are named by id."""

from msgspec import Struct, field

from solo.rules.combat.state import FightState

HOSTAGE = "(hostage)"
"""The id of a human shield who is no part of the fight. No character can have it."""
_COVER_SIZE = 5


class Cover(Struct):
    durability: int
    transparent: bool = False
    damage: int = 0

    @property
    def stands(self) -> bool:
        return self.damage < self.durability + _COVER_SIZE


def cover_of(durability: int, transparent: bool) -> Cover | None:
    return Cover(durability, transparent) if durability else None


class FighterState(Struct):
    """What is true of a character only for as long as a fight lasts."""

    weapon: str = ""
    dropped: str = ""
    stowed: list[str] = field(default_factory=list)
    fired: dict[str, int] = field(default_factory=dict)
    """The rounds that are gone from each gun."""
    reloading: int = 0
    """The turns spent so far on a slow reload."""
    aim: int = 0
    aimed_at: str = ""

    position: int = 0
    """In metres, along the one line on which everyone stands."""
    prone: bool = False
    concealment: int = 0
    cover: Cover | None = None
    human_shield: str = ""

    grappling: str = ""
    holding: bool = False
    """Whether this fighter has made the grapple's move Hold."""
    controlled_weapon: str = ""
    pinning: str = ""
    """Whom this fighter keeps restrained by hand, having nothing to tie them with."""

    initiative_die: int = 0
    surprised: bool = False
    dodging: bool = False
    defense_lost: int = 0
    tilts: set[str] = field(default_factory=set)
    dazzled: bool = False
    beaten_down: bool = False
    beating: int = 0
    """The damage that counts towards Beaten Down, which comes once this is more than Stamina."""


class ChroniclesFightState(FightState, kw_only=True):
    fighters: dict[str, FighterState] = field(default_factory=dict)
    target: str = ""
    """The foe whom the hero has turned on."""
    closest: int = 0
    """The least distance so far between the hero and a foe."""
