"""What the game is asking: a story's choices, a rule's question, or the player's dice."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from solo.engine.prompts import Prompt, PromptOption
from solo.engine.table import Passage
from solo.rules.verbs import AUTO
from solo.tui.drawing.odds import chance_bar
from solo.tui.drawing.prompt_header import PromptHeader
from solo.tui.drawing.story import styled
from solo.tui.drawing.text import MUTED, Lines, one_line, text
from solo.tui.widgets.dice_entry import DiceEntry
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Draw, Pane
from solo.words import Words, catalog

_ = catalog(__name__)

"""The option that lets a fight play itself out."""
ROOMY = 32
"""From this many lines on, a screen can spare some for spacing."""
_MORE = ":more"
_RESERVED_LINES = 9
"""Lines of the screen, for the story and the bars. A fight leaves more, since it has more to tell."""
_FEWEST_OPTION_LINES = 4
_LONGEST_TITLE = 64


class PromptPanel(Vertical):
    """The box under the story. It calls `on_answer` with an option's id, or with the faces typed."""

    def __init__(self, on_answer: Callable[[str], object], more_key: Callable[[], str]) -> None:
        super().__init__()
        self._answer, self._more_key = on_answer, more_key
        self._above = Pane(id="prompt-header")
        self.menu = Menu(on_choose=self._chosen)
        self.dice_entry = DiceEntry(on_answer)
        self.header: PromptHeader | None = None
        self.shows_odds = True
        self._showing_minor = False

    def compose(self) -> ComposeResult:
        yield self._above
        yield self.menu
        yield self.dice_entry

    @property
    def in_fight(self) -> bool:
        return self.header is not None and self.header.fight is not None

    @property
    def has_minor(self) -> bool:
        options = self.header.prompt.options if self.header else ()
        minor = [_is_minor(option) for option in options if option.id != AUTO.id]
        return any(minor) and not all(minor)

    def ask(self, prompt: Prompt) -> None:
        self.header, self._showing_minor = PromptHeader(prompt, self.shows_odds), False
        if prompt.throw:
            self.dice_entry.ask(prompt.throw)
        self._list_options(self.header)
        self._arrange(prompt.kind, self._draw_header)

    def show_outcome(self, title: Words, kind: str, draw: Draw | None, items: Sequence[Item]) -> None:
        """Shows an ending or a fault, in place of a prompt."""
        self.header, self.border_title = None, one_line(title)
        self.menu.offer(items)
        self._arrange(kind, draw)

    def switch_options(self) -> None:
        if self.header:
            self._showing_minor = not self._showing_minor
            self._list_options(self.header)
            self.fit_screen()

    def fit_screen(self) -> None:
        header, height = self.header, self._height()
        kept = header.least_lines(height // 3) if header else height // 2
        most = max(_FEWEST_OPTION_LINES, height - kept)
        self.menu.styles.max_height = most
        # A story's own words are never cut short.
        self.menu.shorten_past = most if header and header.prompt.question else None
        if header:
            self.border_title = one_line(header.title(self._asks_in_title(header)))
        self.menu.redraw()
        self._above.redraw()

    def _arrange(self, kind: str, draw: Draw | None) -> None:
        if not self.has_class(kind):
            self.set_classes(kind)
        self._above.show(draw)
        self.menu.display, self.dice_entry.display = kind != "dice", kind == "dice"
        self.screen.set_focus(self.dice_entry if kind == "dice" else self.menu, scroll_visible=False)
        self.fit_screen()

    def _list_options(self, header: PromptHeader) -> None:
        prompt = header.prompt
        if self.has_minor:
            shown = [option for option in prompt.options if _is_minor(option) == self._showing_minor]
            others = len(prompt.options) - len(shown)
            label = (
                _("The usual options…") if self._showing_minor else _("More options ({count})…", count=others)
            )
            more = [Item(_MORE, text(label, f"italic {MUTED}"), key=self._more_key() or "…")]
        else:
            shown, more = [option for option in prompt.options if option.id != AUTO.id], []
        self.menu.offer([*(self._item(header, option) for option in shown), *more], prompt.default)

    def _item(self, header: PromptHeader, offered: PromptOption) -> Item:
        label = styled(offered.label.runs) if isinstance(offered.label, Passage) else offered.label
        detail: Words | Content
        if offered.reason:
            detail, chance = Content.assemble("(", text(offered.reason, "italic"), ")"), None
        else:
            detail, chance = header.describe(offered)
        bar = "" if chance is None else chance_bar(chance)
        checked = offered.option.selected if offered.option else None
        return Item(offered.id, label, detail, trailing=bar, enabled=offered.enabled, checked=checked)

    def _chosen(self, option_id: str) -> None:
        if option_id == _MORE:
            self.switch_options()
        else:
            self._answer(option_id)

    def _height(self) -> int:
        """The most lines that it may take, inside its border."""
        height = self.app.size.height
        return min(height - _RESERVED_LINES - 2 * self.in_fight, max(20, height * 3 // 5)) - 2

    def _asks_in_title(self, header: PromptHeader) -> bool:
        """Whether the question goes in the border, as one that fits does where lines are scarce."""
        width, height = self.app.size
        fits = text(header.title(True)).cell_length <= min(_LONGEST_TITLE, width - 8)
        return height < ROOMY and header.prompt.question is not None and fits

    def _draw_header(self, width: int) -> Lines:
        if self.header is None:
            return []
        height = self._height()
        room = max(self.header.least_lines(height // 3), height - len(self.menu.lines(width + 1)))
        return self.header.draw(width, room, self.app.size.height >= ROOMY, self._asks_in_title(self.header))


def _is_minor(offered: PromptOption) -> bool:
    return bool(offered.option and offered.option.minor)
