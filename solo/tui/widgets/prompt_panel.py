"""What the game is asking: a story's choices, a rule's question, or the player's dice."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from solo.engine.prompts import Offered, Prompt
from solo.engine.table import Passage
from solo.tui.drawing.odds import chance_bar
from solo.tui.drawing.story import styled
from solo.tui.drawing.text import MUTED, Lines, one_line, text
from solo.tui.widgets.briefing import Briefing
from solo.tui.widgets.dice_entry import DiceEntry
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Draw, Pane
from solo.words import Words, catalog

_ = catalog(__name__)

AUTO = "auto"
"""The option that lets a fight play itself out."""
ROOMY = 32
"""From this many lines on, a screen can spare some for air."""
_MORE = ":more"
_LEFT_TO_THE_REST = 9
"""Lines of the screen, for the story and the bars. A fight leaves more, since it has more to tell."""
_FEWEST_OPTION_LINES = 4
_LONGEST_TITLE = 64


class PromptPanel(Vertical):
    """Calls `on_answer` with an option's id, or with the faces typed."""

    def __init__(self, on_answer: Callable[[str], object], more_key: Callable[[], str]) -> None:
        super().__init__()
        self._answer, self._more_key = on_answer, more_key
        self._above = Pane(id="briefing")
        self.menu = Menu(on_choose=self._chosen)
        self.dice_entry = DiceEntry(on_answer)
        self.briefing: Briefing | None = None
        self.shows_odds = True
        self._showing_minor = False

    def compose(self) -> ComposeResult:
        yield self._above
        yield self.menu
        yield self.dice_entry

    @property
    def in_fight(self) -> bool:
        return self.briefing is not None and self.briefing.fight is not None

    @property
    def has_minor(self) -> bool:
        options = self.briefing.prompt.options if self.briefing else ()
        minor = [_is_minor(option) for option in options if option.id != AUTO]
        return any(minor) and not all(minor)

    def ask(self, prompt: Prompt) -> None:
        self.briefing, self._showing_minor = Briefing.of(prompt, self.shows_odds), False
        if prompt.throw:
            self.dice_entry.ask(prompt.throw)
        self._list_options(prompt)
        self._arrange(prompt.kind, self._draw_briefing)

    def tell(self, title: Words, kind: str, draw: Draw | None, items: Sequence[Item]) -> None:
        """In place of a prompt: an ending, or a fault."""
        self.briefing, self.border_title = None, one_line(title)
        self.menu.offer(items)
        self._arrange(kind, draw)

    def switch_options(self) -> None:
        if self.briefing:
            self._showing_minor = not self._showing_minor
            self._list_options(self.briefing.prompt)
            self.fit_screen()

    def fit_screen(self) -> None:
        briefing, height = self.briefing, self._height()
        kept = briefing.least_lines(height // 3) if briefing else height // 2
        most = max(_FEWEST_OPTION_LINES, height - kept)
        self.menu.styles.max_height = most
        # A story's own words are never cut short.
        self.menu.terse_past = most if briefing and briefing.prompt.question else None
        if briefing:
            self.border_title = one_line(briefing.title(self._asks_in_title(briefing)))
        self.menu.redraw()
        self._above.redraw()

    def _arrange(self, kind: str, draw: Draw | None) -> None:
        if not self.has_class(kind):
            self.set_classes(kind)
        self._above.show(draw)
        self.menu.display, self.dice_entry.display = kind != "dice", kind == "dice"
        self.screen.set_focus(self.dice_entry if kind == "dice" else self.menu, scroll_visible=False)
        self.fit_screen()

    def _list_options(self, prompt: Prompt) -> None:
        if self.has_minor:
            shown = [option for option in prompt.options if _is_minor(option) == self._showing_minor]
            others = len(prompt.options) - len(shown)
            label = (
                _("The usual options…") if self._showing_minor else _("More options ({count})…", count=others)
            )
            more = [Item(_MORE, text(label, f"italic {MUTED}"), key=self._more_key() or "…")]
        else:
            shown, more = [option for option in prompt.options if option.id != AUTO], []
        self.menu.offer([*map(self._item, shown), *more], prompt.default)

    def _item(self, offered: Offered) -> Item:
        label = styled(offered.label.runs) if isinstance(offered.label, Passage) else offered.label
        item, option, chance = Item(offered.id, label, enabled=offered.enabled), offered.option, None
        if offered.reason:
            item.detail = Content.assemble("(", text(offered.reason, "italic"), ")")
        elif option:
            item.detail, item.checked = option.detail, option.selected
            chance = option.chance() if option.chance and not option.selected else None
            odds = self.briefing.stakes.odds if self.briefing and self.briefing.stakes else None
            if option.selected is not None and odds and chance == odds.success:
                chance = None
        elif offered.stakes and (stakes := offered.stakes()):
            item.detail, chance = stakes.summary, stakes.odds.success if stakes.odds else None
        if chance is not None and self.shows_odds:
            item.aside = chance_bar(chance)
        return item

    def _chosen(self, option_id: str) -> None:
        if option_id == _MORE:
            self.switch_options()
        else:
            self._answer(option_id)

    def _height(self) -> int:
        """The most lines that it may take, inside its border."""
        height = self.app.size.height
        return min(height - _LEFT_TO_THE_REST - 2 * self.in_fight, max(20, height * 3 // 5)) - 2

    def _asks_in_title(self, briefing: Briefing) -> bool:
        """Where lines are scarce, the border takes a question that fits it."""
        width, height = self.app.size
        fits = text(briefing.title(True)).cell_length <= min(_LONGEST_TITLE, width - 8)
        return height < ROOMY and briefing.prompt.question is not None and fits

    def _draw_briefing(self, width: int) -> Lines:
        if self.briefing is None:
            return []
        height = self._height()
        room = max(self.briefing.least_lines(height // 3), height - len(self.menu.lines(width + 1)))
        return self.briefing.draw(
            width, room, self.app.size.height >= ROOMY, self._asks_in_title(self.briefing)
        )


def _is_minor(offered: Offered) -> bool:
    return bool(offered.option and offered.option.minor)
