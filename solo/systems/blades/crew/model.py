"""A crew's sheet, the factions around it, and the tables of its kinds and upgrades."""

from pathlib import Path

from msgspec import Struct, field

from solo.rules.data import NamedRow, read_table
from solo.rules.vocabulary import Vocabulary

MOST_TIER = 6
MOST_TURF = 6
MOST_WANTED = 4
MOST_FACTIONS = 40
REP_BOXES = 12
HEAT_BOXES = 9
CREW_XP_BOXES = 8
PATIENCE = 4
WAR, ALLIED = -3, 3
_DATA = Path(__file__).parent.parent / "data"


class Upgrade(NamedRow, frozen=True, kw_only=True):
    does: tuple[str, str]
    """In English and in Spanish."""
    die_on: tuple[str, ...] = ()
    after: str = ""
    """The upgrade that it improves on."""


class CrewKind(NamedRow, frozen=True, kw_only=True):
    upgrades: tuple[str, ...]
    trigger: tuple[str, str]


UPGRADES, UPGRADE_NAMES = read_table(_DATA / "upgrades.yaml", list[Upgrade])
CREW_KINDS, CREW_KIND_NAMES = read_table(_DATA / "crews.yaml", list[CrewKind])
HOLDS = Vocabulary({"strong": ("firme", "fuerte"), "weak": "débil"})


class Project(Struct, omit_defaults=True):
    """A clock that fills between scores: a hero's long-term project, or a faction's goal."""

    name: str
    size: int
    ticks: int = 0

    @property
    def left(self) -> int:
        return self.size - self.ticks


class Group(Struct, kw_only=True, omit_defaults=True):
    """What a crew and a faction both have: a place on the ladder."""

    name: str
    tier: int = 0
    weak: bool = False
    """Its hold."""

    def gain_hold(self) -> None:
        if self.weak:
            self.weak = False
        elif self.tier < MOST_TIER:
            self.tier, self.weak = self.tier + 1, True

    def lose_hold(self) -> None:
        self.tier, self.weak = max(0, self.tier - self.weak), True


class Faction(Group, kw_only=True, omit_defaults=True):
    status: int = 0
    goal: Project | None = None


class Crew(Group, kw_only=True, omit_defaults=True):
    kind: str = ""
    reputation: str = ""
    rep: int = 0
    turf: int = 0
    heat: int = 0
    wanted: int = 0
    coin: int = 0
    xp: int = 0
    upgrades: list[str] = field(default_factory=list)
    upgrades_due: int = 0
    factions: list[Faction] = field(default_factory=list)
    boss: str = ""
    """The name of the faction that expects a tithe."""
    tithes_missed: int = 0
    at_hand: str = ""
    """The name of the faction that is being dealt with."""

    @property
    def at_war(self) -> bool:
        return any(faction.status == WAR for faction in self.factions)

    @property
    def present_tier(self) -> int:
        """A war costs a level of hold for as long as it lasts, and so a Tier to a crew whose hold is weak."""
        return max(0, self.tier - (self.weak and self.at_war))

    @property
    def rep_needed(self) -> int:
        return REP_BOXES - self.turf

    @property
    def coffers(self) -> int:
        """The coin that it can keep from one score to the next."""
        return 16 if "great vault" in self.upgrades else 8 if "vault" in self.upgrades else 4

    @property
    def faction(self) -> Faction | None:
        """The one at hand."""
        return next((faction for faction in self.factions if faction.name == self.at_hand), None)
