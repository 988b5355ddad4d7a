"""What a game is asking, as numbered lines."""

from collections.abc import Sequence

from msgspec import structs

from solo.engine.prompts import Offered, Prompt
from solo.plain.console import Item, option_line
from solo.play.spoken.dice import dice_line
from solo.play.spoken.odds import chance_words, stakes_lines
from solo.rules.events import Die
from solo.rules.view import FightView
from solo.words import Words, catalog

_ = catalog(__name__)


class Options:
    """Minor options are numbered after the usual ones, and can be taken without being listed."""

    def __init__(self, prompt: Prompt, shows_odds: bool) -> None:
        self.prompt, self._shows_odds = prompt, shows_odds
        minor = [o for o in prompt.options if o.option and o.option.minor and o.id != prompt.default]
        self._usual = [offered for offered in prompt.options if all(offered is not other for other in minor)]
        self.offered = [*self._usual, *minor]
        self.items = [Item(offered.id, offered.label) for offered in self.offered]
        question = prompt.question
        self._stakes = question.stakes() if question and question.stakes else None

    def fight(self) -> FightView | None:
        question = self.prompt.question
        return question.fight() if question and question.fight else None

    def stakes(self) -> list[str]:
        if self._stakes is None:
            return []
        return stakes_lines(self._stakes if self._shows_odds else structs.replace(self._stakes, odds=None))

    def dice(self, just_told: Sequence[Die]) -> list[str]:
        dice = tuple(self.prompt.question.dice) if self.prompt.question else ()
        return [dice_line(dice)] if dice and dice != tuple(just_told) else []

    def usual_lines(self) -> list[str]:
        asked = [str(self.prompt.words)] if self.prompt.words else []
        lines = [*asked, *self._lines(0, len(self._usual))]
        if hidden := len(self.offered) - len(self._usual):
            more = _.plural("Type “more” for {n} more option.", "Type “more” for {n} more options.", hidden)
            lines.append(str(more))
        return lines

    def minor_lines(self) -> list[str]:
        return self._lines(len(self._usual), len(self.offered))

    def odds_lines(self) -> list[str]:
        """In full, and whatever the settings say: they were asked for."""
        lines = stakes_lines(self._stakes, exact=True) if self._stakes else []
        for number, offered in enumerate(self.offered, 1):
            if offered.stakes and (stakes := offered.stakes()):
                details = stakes_lines(stakes, exact=True)
                lines += [option_line(number, offered.label, []), *(f"  {line}" for line in details)]
            elif offered.option and offered.option.chance and not offered.option.selected:
                lines.append(option_line(number, offered.label, [chance_words(offered.option.chance())]))
        return lines

    def _lines(self, start: int, end: int) -> list[str]:
        return [
            option_line(number, offered.label, self._details(offered), offered.id == self.prompt.default)
            for number, offered in enumerate(self.offered[start:end], start + 1)
        ]

    def _details(self, offered: Offered) -> list[Words]:
        if not offered.enabled:
            return [_("not available: {reason}", reason=offered.reason)]
        details: list[Words] = []
        chance = None
        if option := offered.option:
            details = [option.detail, _("taken: choose it again to drop it") if option.selected else ""]
            chance = option.chance() if option.chance and not option.selected else None
            odds = self._stakes.odds if self._stakes else None
            if option.selected is not None and odds and chance == odds.success:
                chance = None
        elif offered.stakes and (stakes := offered.stakes()):
            details, chance = [stakes.summary], stakes.odds.success if stakes.odds else None
        return [*details, chance_words(chance)] if chance is not None and self._shows_odds else details
