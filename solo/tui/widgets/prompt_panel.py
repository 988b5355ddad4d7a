"""What the game is asking: a story's choices, a roll's stakes and options, a fight, or the player's dice."""

from collections.abc import Callable, Sequence

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from solo.engine.prompts import Offered, Prompt
from solo.engine.stage import Passage
from solo.rules.odds import Stakes
from solo.rules.view import FightView
from solo.tui.drawing.dice import draw_dice
from solo.tui.drawing.fight import draw_fight
from solo.tui.drawing.odds import chance_bar, draw_stakes
from solo.tui.drawing.story import styled
from solo.tui.drawing.text import BLANK, FAINT, MUTED, STRONG, Lines, one_line, spaced, text, wrap
from solo.tui.widgets.dice_entry import DiceEntry
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Draw, Pane
from solo.words import Words, catalog

_ = catalog(__name__)

MORE = ":more"
_STORY_LINES = 8
"""What the panel leaves of the screen to the story and the bars."""
_FEWEST_OPTION_LINES = 4
_ROOMY = 32


class PromptPanel(Vertical):
    """Calls `on_answer` with an option's id, or with the faces typed."""

    def __init__(self, on_answer: Callable[[str], object], more_key: Callable[[], str]) -> None:
        super().__init__()
        self._answer, self._more_key = on_answer, more_key
        self.briefing = Pane(id="briefing")
        self.menu = Menu(on_choose=self._chosen)
        self.dice_entry = DiceEntry(on_answer)
        self.stakes: Stakes | None = None
        self.fight: FightView | None = None
        self.showing_minor = False
        self.shows_odds = True
        self._prompt: Prompt | None = None

    def compose(self) -> ComposeResult:
        yield self.briefing
        yield self.menu
        yield self.dice_entry

    @property
    def has_minor(self) -> bool:
        minor = list(map(_is_minor, self._prompt.options)) if self._prompt else []
        return any(minor) and not all(minor)

    def ask(self, prompt: Prompt) -> None:
        question = prompt.question
        self._prompt, self.showing_minor = prompt, False
        self.stakes = question.stakes() if question and question.stakes else None
        if self.stakes and not self.shows_odds:
            self.stakes = structs.replace(self.stakes, odds=None)
        self.fight = question.fight() if question and question.fight else None
        title = _("Round {number}", number=self.fight.round) if self.fight and self.fight.round else ""
        self._arrange(_("Your dice") if prompt.throw else title, prompt.kind, self._brief)
        if prompt.throw:
            self.dice_entry.ask(prompt.throw)
        self._list_options(prompt)

    def tell(self, title: Words, kind: str, draw: Draw | None, items: Sequence[Item]) -> None:
        """In place of a prompt: an ending, or a fault."""
        self._prompt = self.stakes = self.fight = None
        self._arrange(title, kind, draw)
        self.menu.offer(items)

    def switch_options(self) -> None:
        if self._prompt:
            self.showing_minor = not self.showing_minor
            self._list_options(self._prompt)

    def fit_screen(self) -> None:
        self.menu.styles.max_height = max(_FEWEST_OPTION_LINES, self._height() - self._briefing_share())
        self.briefing.redraw()

    def _arrange(self, title: Words, kind: str, draw: Draw | None) -> None:
        self.border_title = one_line(title)
        if not self.has_class(kind):
            self.set_classes(kind)
        self.briefing.show(draw)
        self.menu.display, self.dice_entry.display = kind != "dice", kind == "dice"
        self.screen.set_focus(self.dice_entry if kind == "dice" else self.menu, scroll_visible=False)
        self.fit_screen()

    def _list_options(self, prompt: Prompt) -> None:
        split = self.has_minor
        shown = [option for option in prompt.options if not split or _is_minor(option) == self.showing_minor]
        items = [self._item(option) for option in shown]
        if split:
            others = len(prompt.options) - len(shown)
            label = (
                _("The usual options…") if self.showing_minor else _("More options ({count})…", count=others)
            )
            items.append(Item(MORE, text(label, f"italic {MUTED}"), key=self._more_key() or "…"))
        self.menu.offer(items, prompt.default)
        self.briefing.redraw()

    def _item(self, offered: Offered) -> Item:
        label = styled(offered.label.runs) if isinstance(offered.label, Passage) else offered.label
        item, option, chance = Item(offered.id, label, enabled=offered.enabled), offered.option, None
        if offered.reason:
            item.detail = Content.assemble("(", text(offered.reason, "italic"), ")")
        elif option:
            item.detail, item.checked = option.detail, option.selected
            chance = option.chance() if option.chance and not option.selected else None
            if option.selected is not None and self.stakes and self.stakes.odds:
                chance = None if chance == self.stakes.odds.success else chance
        elif offered.stakes and (stakes := offered.stakes()):
            item.detail, chance = stakes.summary, stakes.odds.success if stakes.odds else None
        if chance is not None and self.shows_odds:
            item.aside = chance_bar(chance)
        return item

    def _chosen(self, option_id: str) -> None:
        if option_id == MORE:
            self.switch_options()
        else:
            self._answer(option_id)

    def _height(self) -> int:
        """The most lines that it may take, inside its border."""
        height = self.app.size.height
        return min(height - _STORY_LINES, max(16, height * 2 // 3)) - 2

    def _briefing_share(self) -> int:
        """The lines that the briefing keeps, however many options there are."""
        question = self._prompt.question if self._prompt else None
        if question is None:
            return 0 if self._prompt else self._height() // 2
        fighters = min(len(self.fight.fighters), self._height() // 3) if self.fight else 0
        return 2 + fighters + 3 * bool(question.dice) + 3 * bool(self.stakes)

    def _brief(self, width: int) -> Lines:
        prompt = self._prompt
        if prompt is None or prompt.kind == "story":
            return []
        asked = wrap(text(prompt.words, STRONG), width)
        if prompt.question is None:
            return asked
        room = max(self._briefing_share(), self._height() - len(self.menu.lines(width + 1)))
        roomy = self.app.size.height >= _ROOMY
        dice = draw_dice(prompt.question.dice, width)
        stakes = draw_stakes(self.stakes, width, compact=not roomy) if self.stakes else []
        fight = []
        if self.fight:
            most = max(2, room - len(asked) - len(dice) - min(3, len(stakes)) - 1)
            fight = [*draw_fight(self.fight, width, most), text("─" * width, FAINT)]
        airy = [*fight, *spaced([dice, stakes, asked])]
        if len(airy) <= room:
            return airy + [BLANK] * (roomy and len(airy) < room)
        kept = max(1, room - len(fight) - len(dice) - len(asked))
        if len(stakes) > kept > 1:
            stakes[kept - 1 :] = [text(_("… the rest is under “Why?”"), f"italic {MUTED}")]
        return [*fight, *dice, *stakes[:kept], *asked]


def _is_minor(offered: Offered) -> bool:
    return bool(offered.option and offered.option.minor)
