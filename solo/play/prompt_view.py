"""What a face shows of a prompt, beyond its words: the stakes, the dice, the fight and each option's chance."""

from fractions import Fraction

from msgspec import structs

from solo.engine.prompts import Prompt, PromptOption
from solo.rules.verbs import ROLL
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)


class PromptView:
    """A prompt's details, worked out once. Unless `shows_odds`, they leave out every chance."""

    def __init__(self, prompt: Prompt, shows_odds: bool) -> None:
        self.prompt, self._shows_odds = prompt, shows_odds
        question = prompt.question
        self.rule = question.rule if question else ""
        self.dice = tuple(question.dice) if question else ()
        self.fight = question.fight() if question and question.fight else None
        stakes = question.stakes() if question and question.stakes else None
        self.stakes = structs.replace(stakes, odds=None) if stakes and not shows_odds else stakes
        self.options = [offered for offered in prompt.options if not (offered.option and offered.option.moot)]
        """Those that a player is shown."""
        self.offers_roll = any(offered.id == ROLL.id for offered in self.options)

    def left_out(self) -> list[Words]:
        """Why each moot option is not shown."""
        moot = (
            option for option in (self.prompt.question.options if self.prompt.question else ()) if option.moot
        )
        return [_("Left out: {option}. {reason}", option=o.label, reason=Capitalized(o.moot)) for o in moot]

    def describe(self, offered: PromptOption) -> tuple[Words, Fraction | None, list[Words]]:
        """What stands beside an option: its detail, the chance of success if it is taken, and any warnings."""
        detail: Words = ""
        chance = None
        warnings: list[Words] = [Capitalized(offered.warning)] if offered.warning else []
        if option := offered.option:
            detail = option.detail
            chance = option.chance() if option.chance and not option.selected else None
            odds = self.stakes.odds if self.stakes else None
            if option.selected is not None and odds and chance == odds.success:
                chance = None  # A switch that would not move the odds.
        elif offered.stakes and (stakes := offered.stakes()):
            detail, chance = stakes.summary, stakes.odds.shown_success if stakes.odds else None
            warnings += stakes.warnings
        return detail, chance if self._shows_odds else None, warnings
