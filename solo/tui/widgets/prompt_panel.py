"""What the game is asking: a story's choices, a rule's question, or the player's dice."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input

from solo.engine.prompts import Prompt, PromptOption
from solo.engine.table import Passage
from solo.rules.verbs import AUTO, BACK, ROLL
from solo.tui.actions import MORE_OPTIONS, THINK_AGAIN, Action
from solo.tui.drawing.odds import SMALL_BAR, WARNING, chance_bar
from solo.tui.drawing.prompt_header import PromptHeader
from solo.tui.drawing.prose import styled
from solo.tui.drawing.text import MUTED, Lines, fit, one_line, text, wrap
from solo.tui.widgets.dice_entry import DiceEntry
from solo.tui.widgets.line_input import LineInput
from solo.tui.widgets.menu import Item, Menu, height_of
from solo.tui.widgets.option_pages import OptionPages
from solo.tui.widgets.pane import Draw, Pane
from solo.tui.widgets.unscrolled import Unscrolled
from solo.words import Words, catalog, joined

_ = catalog(__name__)

ROOMY = 32
"""From this many lines on, a screen can spare some for spacing."""
_MORE = ":more"
_FRAME_LINES = 5
"""The screen's three bars, and the panel's border."""
_STORY_LINES = 10
"""What a rule's question leaves to the story. A story's own choices leave it `_STORY_LINES_AT_A_MENU`."""
_STORY_LINES_AT_A_MENU = 6
_FEWEST_OPTION_LINES = 4
_PADDING = 4
"""The columns that the border, the margin and the scrollbar take."""


class PromptPanel(Unscrolled, Vertical):
    """The box under the story. It calls `on_answer` with an option's id, or with the faces typed."""

    def __init__(self, on_answer: Callable[[str], object], key_for: Callable[[Action], str]) -> None:
        super().__init__()
        self._answer, self._key_for = on_answer, key_for
        self._above = Pane(id="prompt-header")
        self.menu = Menu(on_choose=self._chosen)
        self.dice_entry = DiceEntry(on_answer)
        self.text_entry = LineInput("")
        self.header: PromptHeader | None = None
        self.shows_odds = True
        self.quick = False
        """A roll's options stay folded away until they are asked for."""
        self.question: Content | None = None
        """What a story's choices answer, to keep above them."""
        self.width = 80
        """The columns that the screen gives it."""
        self._pages: OptionPages | None = None

    def compose(self) -> ComposeResult:
        yield self._above
        yield self.menu
        yield self.dice_entry
        yield self.text_entry

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        # The space keeps it from being taken for one of the screen's actions.
        self._answer(f" {event.value}")

    @property
    def in_fight(self) -> bool:
        return self.header is not None and self.header.fight is not None

    @property
    def has_more(self) -> bool:
        return self._pages is not None and self._pages.has_more

    def ask(self, prompt: Prompt) -> None:
        is_asked_again = self.header is not None and self.header.prompt is prompt
        self.header = PromptHeader(prompt, self.shows_odds)
        if prompt.throw:
            self.dice_entry.ask(prompt.throw)
        if prompt.kind == "text" and not is_asked_again:
            self.text_entry.value, self.text_entry.placeholder = "", prompt.default or ""
        self._pages = self._pages if prompt.continues else None
        self._list_options(self.header)
        self._arrange(prompt.kind, self._draw_header)

    def clear(self) -> None:
        self.header = self._pages = None

    def show_outcome(self, title: Words, kind: str, draw: Draw | None, items: Sequence[Item]) -> None:
        """Shows an ending or a fault, in place of a prompt."""
        self.clear()
        self.border_title, self.border_subtitle = one_line(title), None
        self.menu.offer(items)
        self.menu.styles.max_height = max(_FEWEST_OPTION_LINES, self._height() // 2)
        self._arrange(kind, draw)

    def turn_page(self) -> None:
        if self.header and self._pages:
            self._pages.shown = self._pages.following()
            self._list_options(self.header)
            self._above.redraw()

    def fit_screen(self, width: int) -> None:
        """Lays the options out again, for a new size of screen."""
        self.width, self._pages = width, None
        if self.header:
            self._list_options(self.header, self.menu.current_id)
        self._above.redraw()

    def _arrange(self, kind: str, draw: Draw | None) -> None:
        if not self.has_class(kind):
            self.update_classes(dict.fromkeys(self.classes, False) | {kind: True}, update=False)
            self.app.stylesheet.apply(self)  # The kind styles only the border, so its widgets are spared.
        self._above.show(draw)
        entry = {"dice": self.dice_entry, "text": self.text_entry}.get(kind, self.menu)
        for widget in (self.menu, self.dice_entry, self.text_entry):
            widget.display = widget is entry
        self.screen.set_focus(entry, scroll_visible=False)

    def _list_options(self, header: PromptHeader, cursor: str = "") -> None:
        prompt, width = header.prompt, self.width - _PADDING
        header.compact = self.app.size.height < ROOMY
        items = {offered.id: self._item(header, offered) for offered in header.options}
        lines = max(_FEWEST_OPTION_LINES, self._height() - header.least_lines(width))
        listed = self._page(header, items, lines) if prompt.question else list(items.values())
        self.menu.offer(listed, cursor or prompt.default)
        # A rule's option is never cut short: the pages see to it that the story rarely pays for that.
        self.menu.styles.max_height = lines + (_STORY_LINES // 2 if prompt.question else 0)
        self.border_title = one_line(header.title(width))
        unlisted = BACK.id in items and items[BACK.id] not in listed
        self.border_subtitle = one_line(f"{self._key_for(THINK_AGAIN)} {BACK.label}") if unlisted else None

    def _page(self, header: PromptHeader, items: dict[str, Item], lines: int) -> list[Item]:
        """The items of the page that is shown, and the way to the next."""
        pages = self._pages = self._pages or OptionPages(
            header.offers_roll, lines, folded=self.quick and header.offers_roll
        )
        options = [offered for offered in header.options if offered.id != AUTO.id]
        width = self.width - _PADDING
        pages.offer(options, header.prompt.default, lambda offered: height_of(items[offered.id], width))
        for number, offered in pages.numbered(pages.shown):
            items[offered.id].number = number
        listed = [items[offered.id] for _number, offered in pages.numbered(pages.shown)]
        if not pages.has_more:
            return listed
        coming = joined(o.label for _number, o in pages.numbered(pages.following()) if o.id != ROLL.id)
        label = _("More: {options}", options=coming) if pages.following() else _("The usual options…")
        shortened = fit(one_line(label, f"italic {MUTED}"), width - 6).rstrip()
        return [*listed, Item(_MORE, shortened, key=self._key_for(MORE_OPTIONS) or "…")]

    def _item(self, header: PromptHeader, offered: PromptOption) -> Item:
        label = styled(offered.label.runs) if isinstance(offered.label, Passage) else offered.label
        if offered.reason:
            reason = Content.assemble("(", text(offered.reason, "italic"), ")")
            return Item(offered.id, label, reason, enabled=False)
        detail, chance, warnings = header.describe(offered)
        parts = [text(detail), *(text(f"! {warning}", WARNING) for warning in warnings)]
        if offered.id == ROLL.id and header.prompt.question:
            parts.insert(0, header.odds_beside_roll())
        # The bar gives way to a rule's longer details.
        cells = 0 if header.compact and header.prompt.question else SMALL_BAR
        bar = "" if chance is None else chance_bar(chance, cells)
        checked = offered.option.selected if offered.option else None
        return Item(offered.id, label, Content("  ").join(filter(None, parts)), bar, checked=checked)

    def _chosen(self, option_id: str) -> None:
        if option_id == _MORE and not self.has_class("waiting"):
            self.turn_page()
        else:
            self._answer(option_id)

    def _height(self) -> int:
        """The most lines that it should take, inside its border."""
        height, asking = self.app.size.height, self.header and self.header.prompt.question
        # In a fight on a short screen, the hero's row stands in for the bar that shows the sheet.
        spare = height - _FRAME_LINES + (self.in_fight and height < ROOMY)
        return min(spare - (_STORY_LINES if asking else _STORY_LINES_AT_A_MENU), max(18, height * 3 // 5 - 2))

    def _draw_header(self, width: int) -> Lines:
        if self.header is None:
            return []
        if self.question:
            return wrap(self.question, width)
        room = self._height() - len(self.menu.lines(width + 1))
        # The first page has shown the stakes, so on a later one they give way to a long option.
        least = self.header.least_lines(width, stakes_seen=bool(self._pages and self._pages.shown))
        return self.header.draw(width, max(room, least))
