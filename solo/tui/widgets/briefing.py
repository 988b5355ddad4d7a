"""What stands above a question's options: the fight, the dice, the stakes and the question itself."""

from msgspec import Struct, structs

from solo.engine.prompts import Prompt
from solo.rules.odds import Stakes
from solo.rules.view import FightView
from solo.tui.drawing.dice import draw_dice, inline_dice
from solo.tui.drawing.fight import draw_fight
from solo.tui.drawing.odds import draw_odds_strip, draw_stakes
from solo.tui.drawing.text import BLANK, FAINT, STRONG, Lines, fit, spaced, text, wrap
from solo.words import Words, catalog, joined

_ = catalog(__name__)


class Briefing(Struct):
    prompt: Prompt
    stakes: Stakes | None
    fight: FightView | None

    @classmethod
    def of(cls, prompt: Prompt, shows_odds: bool) -> "Briefing":
        question = prompt.question
        stakes = question.stakes() if question and question.stakes else None
        if stakes and not shows_odds:
            stakes = structs.replace(stakes, odds=None)
        return cls(prompt, stakes, question.fight() if question and question.fight else None)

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
        """What it keeps, however many options there are."""
        question = self.prompt.question
        if question is None:
            return 0
        fighters = min(len(self.fight.fighters), most_fighters) if self.fight else 0
        dice = (1 if self.fight else 3) * bool(question.dice)
        return 1 + fighters + dice + (2 if self.fight else 3) * bool(self.stakes)

    def draw(self, width: int, room: int, roomy: bool, asked_in_title: bool) -> Lines:
        question, stakes = self.prompt.question, self.stakes
        if self.prompt.kind == "story":
            return []
        asked = [] if asked_in_title else wrap(text(self.prompt.words, STRONG), width)
        faces = question.dice if question else ()
        dice = draw_dice(faces, width)
        if faces and stakes and not (stakes.odds or stakes.details) and (roomy or not self.fight):
            dice, stakes = draw_dice(faces, width, caption=text(stakes.summary, "bold")), None
        if roomy:
            fight = [*draw_fight(self.fight, width), text("─" * width, FAINT)] if self.fight else []
            airy = [*fight, *spaced([dice, draw_stakes(stakes, width) if stakes else [], asked]), BLANK]
            if len(airy) <= room:
                return airy
        if self.fight and faces and not roomy:
            dice = wrap(inline_dice(faces), width)
        room -= len(asked) + len(dice)
        fight = draw_fight(self.fight, width, max(2, room - 2 * bool(stakes))) if self.fight else []
        rule = [text("─" * width, FAINT)] if fight and len(fight) + 2 * bool(stakes) < room else []
        odds = _squeezed(stakes, width, room - len(fight) - len(rule)) if stakes else []
        return [*fight, *rule, *dice, *odds, *asked]


def _squeezed(stakes: Stakes, width: int, room: int) -> Lines:
    """The bar goes first, then the last details, which “Why?” still shows."""
    lines = draw_stakes(stakes, width, compact=True)
    if len(lines) > room and stakes.odds:
        lines.remove(draw_odds_strip(stakes.odds, width)[0])
    if len(lines) > (kept := max(1, room)):
        lines[kept - 1 :] = [fit(lines[kept - 1], width - 2) + text(" …", STRONG)]
    return lines
