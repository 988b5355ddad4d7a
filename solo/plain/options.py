"""What a game is asking, as numbered lines."""

from collections.abc import Sequence
from fractions import Fraction

from solo.engine.prompts import Prompt, PromptOption
from solo.engine.table import Passage
from solo.plain.console import Item, find_item, number_in, option_line
from solo.play.prompt_view import PromptView
from solo.play.text.entries import in_words
from solo.play.text.odds import chance_words, stakes_lines, warning_words
from solo.rules.odds import percent
from solo.words import Words, catalog

_ = catalog(__name__)


def _label(offered: PromptOption) -> Words:
    return in_words(offered.label.runs) if isinstance(offered.label, Passage) else offered.label


class Options:
    """A prompt's options. Minor ones are numbered after the rest, and can be taken without being listed."""

    def __init__(
        self, prompt: Prompt, shows_odds: bool, before: Sequence[str] = (), terse: bool = False
    ) -> None:
        """The ids in `before` keep their numbers. If `terse`, all of a roll's options are minor."""
        self.prompt, self.details = prompt, PromptView(prompt, shows_odds)
        shown = sorted(self.details.options, key=self._is_minor)
        self.ids = list(dict.fromkeys([*before, *(offered.id for offered in shown)]))
        self._numbered = sorted(((self.ids.index(o.id) + 1, o) for o in shown), key=lambda pair: pair[0])
        self._folded = terse and self.details.offers_roll

    def find(self, typed: str) -> str | None:
        """The id of the option with this number, id or label. Only a moot one has no number."""
        if (wanted := number_in(typed)) is not None:
            return next((offered.id for number, offered in self._numbered if number == wanted), None)
        item = find_item([Item(offered.id, offered.label) for offered in self.prompt.options], typed)
        return item.id if item else None

    def usual_lines(self) -> list[str]:
        if self.prompt.kind == "text":
            keeps = _("Enter alone keeps “{text}”.", text=self.prompt.default) if self.prompt.default else ""
            how = _("Type your answer. A command needs a colon before it.")
            return [str(self.prompt.words), f"{how} {keeps}".strip()]
        hidden = len(self._numbered) - len(usual := self._lines(listed=True))
        if self._folded:
            return [
                str(
                    _.plural(
                        "Enter rolls; “more” has {n} option.", "Enter rolls; “more” has {n} options.", hidden
                    )
                )
            ]
        more = _.plural("Type “more” for {n} more option.", "Type “more” for {n} more options.", hidden)
        return [*filter(None, [str(self.prompt.words)]), *usual, *[str(more)] * bool(hidden)]

    def minor_lines(self) -> list[str]:
        return self._lines(listed=False)

    def odds_lines(self) -> list[str]:
        """The odds of the roll and of each option, in full, even if the settings hide them."""
        roll = PromptView(self.prompt, shows_odds=True).stakes
        lines = stakes_lines(roll, exact=True) if roll else []
        for number, offered in self._numbered:
            if offered.stakes and (stakes := offered.stakes()):
                details = stakes_lines(stakes, exact=True)
                lines += [option_line(number, offered.label, []), *(f"  {line}" for line in details)]
            elif offered.option and offered.option.chance and not offered.option.selected:
                chance = self._chance(offered, offered.option.chance())
                lines.append(option_line(number, offered.label, [chance]))
        return [*lines, *map(str, self.details.left_out())]

    def _chance(self, offered: PromptOption, chance: Fraction) -> str:
        """In a fight it may be the chance to hurt, or to go unhurt: the question says which."""
        if self.details.fight:
            return percent(chance)
        stakes = offered.stakes() if offered.stakes else self.details.stakes
        return chance_words(chance, stakes.odds if stakes else None)

    def _is_minor(self, offered: PromptOption) -> bool:
        return bool(offered.option and offered.option.minor and offered.id != self.prompt.default)

    def _lines(self, *, listed: bool) -> list[str]:
        return [
            option_line(number, _label(offered), self._remarks(offered), offered.id == self.prompt.default)
            for number, offered in self._numbered
            if listed == (offered.id == self.prompt.default if self._folded else not self._is_minor(offered))
        ]

    def _remarks(self, offered: PromptOption) -> list[Words]:
        if not offered.enabled:
            return [_("not available: {reason}", reason=offered.reason)]
        detail, chance, warnings = self.details.describe(offered)
        taken = _("taken: choose it again to drop it") if offered.option and offered.option.selected else ""
        figure = "" if chance is None else self._chance(offered, chance)
        return [detail, taken, figure, *map(warning_words, warnings)]
