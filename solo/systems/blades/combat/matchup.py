"""The action roll that each way of attacking a foe comes to."""

from msgspec import Struct
from msgspec.structs import replace

from solo.systems.blades.combat.spec import FightSpec
from solo.systems.blades.roll_spec import RollSpec, Shift
from solo.systems.blades.sheet import Scoundrel
from solo.words import catalog

_ = catalog(__name__)

_GANG_SIZES = (3, 7, 13)
"""How many fighters make a side of scale 1, 2 and 3."""

_AMBUSH, _AMBUSHED, _COVER = _("the ambush"), _("being ambushed"), _("your cover")
_FOE_COVER, _SCALE, _POOR_FIT = _("their cover"), _("scale"), _("an action ill suited to the moment")


class Matchup(Struct):
    """How things stand between the hero and one foe."""

    spec: FightSpec
    foe: Scoundrel
    far: bool
    first_round: bool = True
    duel: bool = True
    scale: int = 0
    """The scale of the hero's side, less that of the foe's."""

    def suits(self, trait: str) -> bool:
        """Whether an action has its full effect just now."""
        if trait in self.spec.roll.traits:
            return True
        if trait == "command":
            return self.foe.half_beaten
        if self.far:
            return trait == "hunt"
        surprise = self.first_round and self.spec.ambush
        return trait == "skirmish" or (trait == "finesse" and self.duel) or (trait == "prowl" and surprise)

    def usual_traits(self) -> tuple[str, ...]:
        return self.spec.roll.traits or (("hunt",) if self.far else ("skirmish",))

    def position_shifts(self) -> tuple[Shift, ...]:
        spec = self.spec
        shifts = (
            (_AMBUSH, -(self.first_round and spec.ambush)),
            (_AMBUSHED, int(self.first_round and spec.ambushed)),
            (_COVER, -(self.far and spec.cover)),
        )
        return tuple(shift for shift in shifts if shift[1])

    def maneuver(self, trait: str, setup: bool = False) -> RollSpec:
        """A roll that faces the foe's danger without trying to hurt them."""
        position = self.spec.position_against(self.foe)
        return RollSpec((trait,), position=position, position_shifts=self.position_shifts(), setup=setup)

    def strike(self, *traits: str) -> RollSpec:
        """A roll to tick the foe's clock. Several traits are always the author's, and so suit alike."""
        written = self.spec.roll
        shifts = (
            (_POOR_FIT, -(not self.suits(traits[0]))),
            (_SCALE, self.scale),
            (_FOE_COVER, -(self.far and self.spec.foe_cover)),
        )
        return replace(
            written,
            traits=traits,
            position=self.spec.position_against(self.foe),
            position_shifts=self.position_shifts(),
            effect_shifts=(*written.effect_shifts, *(shift for shift in shifts if shift[1])),
        )


def scale_of(side: list[Scoundrel]) -> int:
    return max([sum(len(side) >= size for size in _GANG_SIZES), *(fighter.scale for fighter in side)])
