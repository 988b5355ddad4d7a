"""What stands above a question's options: the fight, the dice, the stakes and the question itself."""

from solo.play.prompt_view import PromptView
from solo.rules.odds import Stakes
from solo.tui.drawing.dice import draw_dice, inline_dice
from solo.tui.drawing.fight import draw_fight
from solo.tui.drawing.odds import draw_odds_strip, draw_stakes
from solo.tui.drawing.text import BLANK, FAINT, STRONG, Lines, fit, spaced, text, wrap
from solo.words import Words, catalog, joined

_ = catalog(__name__)


class PromptHeader(PromptView):
    """Draws a prompt's details in however many lines there is room for."""

    def title(self, with_question: bool) -> Words:
        if self.prompt.throw:
            return _("Your dice")
        parts: list[Words] = []
        if self.fight and self.fight.round:
            parts.append(_("Round {number}", number=self.fight.round))
        if with_question:
            parts.append(self.prompt.words)
        return joined(parts, " · ")

    def least_lines(self, most_fighters: int) -> int:
        """How many lines it needs, however many options there are."""
        if self.prompt.question is None:
            return 0
        fighters = min(len(self.fight.fighters), most_fighters) if self.fight else 0
        dice = (1 if self.fight else 3) * bool(self.dice)
        return 1 + fighters + dice + (2 if self.fight else 3) * bool(self.stakes)

    def draw(self, width: int, room: int, roomy: bool, asked_in_title: bool) -> Lines:
        faces, stakes = self.dice, self.stakes
        if self.prompt.kind == "story":
            return []
        asked = [] if asked_in_title else wrap(text(self.prompt.words, STRONG), width)
        dice = draw_dice(faces, width)
        if faces and stakes and not (stakes.odds or stakes.details) and (roomy or not self.fight):
            dice, stakes = draw_dice(faces, width, caption=text(stakes.summary, "bold")), None
        if roomy:
            fight = [*draw_fight(self.fight, width), text("─" * width, FAINT)] if self.fight else []
            spacious = [*fight, *spaced([dice, draw_stakes(stakes, width) if stakes else [], asked]), BLANK]
            if len(spacious) <= room:
                return spacious
        if self.fight and faces and not roomy:
            dice = wrap(inline_dice(faces), width)
        room -= len(asked) + len(dice)
        fight = draw_fight(self.fight, width, max(2, room - 2 * bool(stakes))) if self.fight else []
        rule = [text("─" * width, FAINT)] if fight and len(fight) + 2 * bool(stakes) < room else []
        odds = _shortened_stakes(stakes, width, room - len(fight) - len(rule)) if stakes else []
        return [*fight, *rule, *dice, *odds, *asked]


def _shortened_stakes(stakes: Stakes, width: int, room: int) -> Lines:
    """The stakes in `room` lines. The bar is dropped first, then the last details, which “Why?” still shows."""
    lines = draw_stakes(stakes, width, compact=True)
    if len(lines) > room and stakes.odds:
        lines.remove(draw_odds_strip(stakes.odds, width)[0])
    if len(lines) > (kept := max(1, room)):
        lines[kept - 1 :] = [fit(lines[kept - 1], width - 2) + text(" …", STRONG)]
    return lines
