"""What a game is asking, as numbered lines."""

from solo.engine.prompts import Prompt, PromptOption
from solo.plain.console import Item, option_line
from solo.play.prompt_view import PromptView
from solo.play.text.odds import chance_words, stakes_lines
from solo.words import Words, catalog

_ = catalog(__name__)


class Options:
    """A prompt's options. Minor ones are numbered after the rest, and can be taken without being listed."""

    def __init__(self, prompt: Prompt, shows_odds: bool) -> None:
        self.prompt, self.details = prompt, PromptView(prompt, shows_odds)
        minor = [o for o in prompt.options if o.option and o.option.minor and o.id != prompt.default]
        self._usual = [offered for offered in prompt.options if all(offered is not other for other in minor)]
        self.offered = [*self._usual, *minor]
        self.items = [Item(offered.id, offered.label) for offered in self.offered]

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
        """The odds of the roll and of each option, in full, even if the settings hide them."""
        roll = PromptView(self.prompt, shows_odds=True).stakes
        lines = stakes_lines(roll, exact=True) if roll else []
        for number, offered in enumerate(self.offered, 1):
            if offered.stakes and (stakes := offered.stakes()):
                details = stakes_lines(stakes, exact=True)
                lines += [option_line(number, offered.label, []), *(f"  {line}" for line in details)]
            elif offered.option and offered.option.chance and not offered.option.selected:
                lines.append(option_line(number, offered.label, [chance_words(offered.option.chance())]))
        return lines

    def _lines(self, start: int, end: int) -> list[str]:
        return [
            option_line(number, offered.label, self._remarks(offered), offered.id == self.prompt.default)
            for number, offered in enumerate(self.offered[start:end], start + 1)
        ]

    def _remarks(self, offered: PromptOption) -> list[Words]:
        if not offered.enabled:
            return [_("not available: {reason}", reason=offered.reason)]
        detail, chance = self.details.describe(offered)
        taken = _("taken: choose it again to drop it") if offered.option and offered.option.selected else ""
        return [detail, taken, "" if chance is None else chance_words(chance)]
