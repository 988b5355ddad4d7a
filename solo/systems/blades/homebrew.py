"""What this game says of a table's own traits, abilities and gear."""

from solo.rules.homebrew.hooks import HomebrewRules
from solo.systems.blades import gives, items
from solo.systems.blades.advancement import ABILITY_COST, dot_cost, spend
from solo.systems.blades.sheet import MOST_DOTS
from solo.systems.blades.terms import ACTIONS

HOMEBREW = HomebrewRules(
    occasions=gives.OCCASIONS,
    read_gives=gives.read_gives,
    describe=gives.describe,
    misfit=gives.misfit,
    option_ids=(
        *ACTIONS,
        *("push-die", "push-effect", "push-act", "bargain", "trade-for-effect", "trade-for-position"),
        *("assist", "group", "lead-group", "ally-setup", "rethink", "friend"),
        *("flashback-0", "flashback-1", "flashback-2", "accept", "resist", "armor", "protect"),
    ),
    gained=("rep", "stash"),
    read_gear=items.read_columns,
    describe_gear=lambda gear: items.item_of(gear).details(),
    most=MOST_DOTS,
    trait_cost=dot_cost,
    ability_cost=ABILITY_COST,
    spend=spend,
)
