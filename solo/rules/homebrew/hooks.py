"""What a system says of homebrew: where an ability may bear, what it may give, and what things cost."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.fields import Field
from solo.rules.homebrew.model import Columns, Gear, Homebrew
from solo.rules.vocabulary import Vocabulary
from solo.words import Words

ANY, ATTACK, DEFENSE, DAMAGE, RESISTANCE = "any", "attack", "defense", "damage", "resistance"
OCCASIONS = Vocabulary(
    {
        ANY: ("cualquiera", "any roll", "cualquier tirada", "all", "todas"),
        ATTACK: ("ataque", "attacks", "ataques"),
        DEFENSE: ("defensa", "defence"),
        DAMAGE: "daño",
        RESISTANCE: "resistencia",
    }
)
"""What `on` may say in every built-in system, besides a trait. `damage` is what the character deals."""


class HomebrewRules(Struct, frozen=True, kw_only=True):
    """With the defaults, own traits are shown and read, and an ability can only be used by name."""

    occasions: Vocabulary = Vocabulary({})
    """What `on` may say: `OCCASIONS`, the game's traits, and any others of its own."""
    read_gives: Callable[[Arguments], Any] | None = None
    """Reads `gives`, all of which is in the `clauses`."""
    describe: Callable[[Any], Sequence[Words]] = lambda gives: ()
    """What that comes to, in a few words each. Empty if it is nothing, as when no clause's `if` holds."""
    misfit: Callable[[str, Any], Words | None] = lambda occasion, gives: None
    """Why it would do nothing on this occasion, which may be the key of an own trait."""
    option_ids: Collection[str] = ()
    """Those of the questions that abilities join. An ability of the same name gets another id."""
    gained: Collection[str] = ()
    """The instructions whose plain number is a gain, as in `vitae 1`. As a cost, one must have a sign."""
    costs: Sequence[Any] = ()
    """`Verb`s as they are when an ability costs them. In a story, one may just take what there is."""

    read_gear: Callable[[str, Field], Columns] = lambda kind, fields: {}
    """Reads the columns of a kind of gear. It must read back what it returns."""
    describe_gear: Callable[[Gear], Words] = lambda gear: ""
    read_arms: Callable[[Field, Any, Homebrew], None] = lambda fields, sheet, known: None
    """Reads a character's keys that may name own gear, such as `weapon`, once the sheet has its items."""

    most: int = 5
    """The highest rating of a trait that states none."""
    trait_cost: Callable[[int], int] = lambda rating: 0
    """The experience that raises an own trait to this rating."""
    ability_cost: int = 0
    spend: Callable[[Any, int], None] = lambda sheet, experience: None
