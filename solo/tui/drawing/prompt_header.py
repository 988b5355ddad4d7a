"""What stands above a question's options: the fight, the dice, the stakes and the question itself."""

from textual.content import Content

from solo.play.prompt_view import PromptView
from solo.rules.verbs import READY
from solo.tui.drawing.dice import draw_dice, inline_dice
from solo.tui.drawing.fight import draw_fight
from solo.tui.drawing.odds import draw_stakes, draw_stakes_details, draw_warnings, odds_bar, odds_figures
from solo.tui.drawing.text import BLANK, FAINT, MUTED, STRONG, Lines, fit, flow, spaced, text, wrap
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_FEWEST_STAKES_LINES = 2
_FEWEST_FIGHTERS = 3


class PromptHeader(PromptView):
    """Draws a prompt's details in however many lines there is room for.

    Where lines are scarce it is `compact`: the border holds the question or the roll, and the option to roll
    holds the odds.
    """

    compact = False

    def title(self, width: int) -> Words:
        if self.prompt.throw:
            return _("Your dice")
        if self.prompt.kind == "text":
            return _("Your answer")
        return joined(filter(None, (self._round(), self._in_title(width))), " · ")

    def odds_beside_roll(self) -> Content:
        """The odds to put beside the option that rolls, if that is where they go."""
        odds = self.stakes.odds if self.stakes and self.compact and self.offers_roll else None
        return Content("  ").join(odds_figures(odds)) if odds else BLANK

    def least_lines(self, width: int, *, stakes_seen: bool = False) -> int:
        """How many lines it needs, however many options there are. Of `stakes_seen`, only the warnings must stay."""
        if self.prompt.question is None:
            return 0
        fighters = min(len(self.fight.fighters), _FEWEST_FIGHTERS) if self.fight else 0
        whole = len(self._dice(width) + self._warnings(width) + self._asked(width))
        stakes = _FEWEST_STAKES_LINES - bool(self.fight) + 3 * (not self.compact)
        if self.stakes and self.stakes.by_option and not self.fight:
            return whole + len(self._stakes(width))
        return fighters + whole + (0 if stakes_seen else min(stakes, len(self._stakes(width))))

    def draw(self, width: int, room: int) -> Lines:
        if self.prompt.kind == "story":
            return []
        if self.prompt.kind == "text":
            return wrap(text(self.prompt.words, "bold"), width)
        rule = [text("─" * width, FAINT)] * bool(self.fight)
        dice, warnings, asked = self._dice(width), self._warnings(width), self._asked(width)
        if not self.compact:
            fight = draw_fight(self.fight, width) if self.fight else []
            draw_in_full = draw_stakes_details if self._dice_caption() else draw_stakes
            in_full = draw_in_full(self.stakes, width) if self.stakes else []
            spacious = [*fight, *rule, *spaced([dice, in_full, asked]), BLANK]
            if len(spacious) <= room:
                return spacious
        room -= len(dice) + len(warnings) + len(asked)
        stakes = self._stakes(width)
        fight = draw_fight(self.fight, width, max(2, room - bool(stakes))) if self.fight else []
        room -= len(fight)
        if self.stakes and self.stakes.by_option:
            room = max(room, len(stakes))  # Options cannot be compared by some of their lines.
        if len(stakes) < room and self.stakes and self.stakes.odds and not self.fight:
            stakes.insert(len(self._summary(width)), odds_bar(self.stakes.odds, width))
        rule *= len(stakes) < room
        if len(stakes) > room:
            stakes = self._shortened_stakes(width, room)
        return [*fight, *rule, *dice, *warnings, *stakes, *asked]

    def _round(self) -> Words:
        return _("Round {number}", number=self.fight.round) if self.fight and self.fight.round else ""

    def _in_title(self, width: int) -> Words:
        """The question, or for a bare “Ready to roll?” the roll, if the border has room for it."""
        if not (self.compact and self.prompt.question):
            return ""
        words = self.stakes.summary if self.stakes and self.prompt.words == READY else self.prompt.words
        return words if text(joined([self._round(), words], " · ")).cell_length <= width - 2 else ""

    def _asked(self, width: int) -> Lines:
        said = self._in_title(width) or (self.compact and self.stakes and self.prompt.words == READY)
        return [] if said else wrap(text(self.prompt.words, STRONG), width)

    def _dice_caption(self) -> Words:
        """The summary of stakes that have no odds stands beside the dice that they are about."""
        stakes, framed = self.stakes, self.dice and not (self.fight and self.compact)
        return stakes.summary if framed and stakes and not stakes.odds else ""

    def _dice(self, width: int) -> Lines:
        if self.dice and self.fight and self.compact:
            return wrap(inline_dice(self.dice), width)
        caption = self._dice_caption()
        return (
            draw_dice(self.dice, width, caption=text(caption, "bold"))
            if caption
            else draw_dice(self.dice, width)
        )

    def _warnings(self, width: int) -> Lines:
        return draw_warnings(self.stakes, width) if self.stakes else []

    def _summary(self, width: int) -> Lines:
        if not self.stakes or self._dice_caption() or self._in_title(width) is self.stakes.summary:
            return []
        return wrap(text(self.stakes.summary, "bold"), width)

    def _shortened_stakes(self, width: int, room: int) -> Lines:
        """Leaves out whole details. It cuts one short only where not even the first would fit."""
        counts = range(len(self.stakes.details) - 1 if self.stakes else 0, 0, -1)
        shorter = (self._stakes(width, count) for count in counts)
        fitting = (lines for lines in shorter if len(lines) <= room)
        return next(fitting, None) or _cut(self._stakes(width), room, width)

    def _stakes(self, width: int, most_details: int | None = None) -> Lines:
        """What may be cut short, the least needed last. “Why?” shows it whole."""
        if self.stakes is None:
            return []
        odds = self.stakes.odds
        figures = flow(odds_figures(odds), width) if odds and not self.odds_beside_roll() else []
        told = self.stakes.details if most_details is None else (*self.stakes.details[:most_details], "…")
        paragraphs = told if self.stakes.by_option or not told else [joined(told, " ")]
        details = [line for each in paragraphs for line in wrap(text(each, MUTED), width)]
        return [*self._summary(width), *figures, *details]


def _cut(lines: Lines, room: int, width: int) -> Lines:
    if len(lines) <= room or room <= 0:
        return lines[: max(0, room)]
    return [*lines[: room - 1], fit(lines[room - 1].rstrip() + text(" …", STRONG), width)]
