"""Finds a campaign's people, places, threads and clocks, and acts on one. Each action is a line that could be typed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from solo.engine.faults import Refusal
from solo.play.campaign.board import element_line, element_words, find_elements
from solo.play.campaign.session import CampaignSession
from solo.rules.characters import stock_foes
from solo.rules.game_master import quoted
from solo.tui.actions import BOARD
from solo.tui.drawing.text import MUTED, text
from solo.tui.screens.dialogs import Ask, Choose, Confirm, Finder, Reader
from solo.tui.screens.session import SessionScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import paragraph
from solo.tui.widgets.sheet import draw_character
from solo.words import Words, catalog

_ = catalog(__name__)

_MOST_LISTED = 60


def open_board(screen: SessionScreen, session: CampaignSession, take_line: Callable[[str], object]) -> None:
    world = session.game.state.world

    def find(typed: str) -> list[Item]:
        found = islice(find_elements(world.story, typed).items(), _MOST_LISTED)
        return [
            Item(key, each.name, each.notes, text(element_words(world, key), MUTED)) for key, each in found
        ]

    finder = Finder(BOARD.title, _("Type to find a person, place, thread or clock"), find)
    finder.add_class("wide")
    screen.open_dialog(finder, lambda key: _ElementMenu(screen, session, key, take_line).open())


class _ElementMenu:
    def __init__(
        self, screen: SessionScreen, session: CampaignSession, key: str, take_line: Callable[[str], object]
    ) -> None:
        self._screen, self._session, self._key, self._take_line = screen, session, key, take_line
        self._world = session.game.state.world
        self._element = self._world.story.elements[key]
        self._name = quoted(self._element.name)

    def open(self) -> None:
        offered = list(self._actions())
        items = [Item(str(index), label) for index, (label, _act) in enumerate(offered)]
        about = paragraph(element_line(self._world, self._key))
        self._screen.open_dialog(
            Choose(self._element.name, items, about), lambda index: offered[int(index)][1]()
        )

    def _actions(self) -> Iterator[tuple[Words, Callable[[], object]]]:
        element, name, sheet = self._element, self._name, self._world.cast.get(self._key)
        if element.kind == "person" and sheet:
            reader = Reader(element.name, partial(draw_character, sheet), wide=True)
            yield _("Read their sheet"), lambda: self._screen.app.push_screen(reader)
        if not self._session.is_free:
            return
        if element.kind == "clock" and not element.closed:
            yield _("Tick it"), self._line(f"/tick {name}")
            yield _("Untick it"), self._line(f"/untick {name}")
        if element.kind == "person" and not element.closed:
            yield from self._with_a_person(has_sheet=sheet is not None)
        yield (
            _("Edit the notes"),
            partial(self._ask, element.notes, lambda notes: f"/notes {name}, {notes}, anew"),
        )
        yield _("Rename"), partial(self._ask, element.name, lambda new: f"/rename {name}, {new}")
        yield (
            (_("Reopen"), self._line(f"/reopen {name}"))
            if element.closed
            else (_("Close"), self._line(f"/close {name}"))
        )
        confirm = Confirm(element.name, _("Remove “{name}”, with its notes?", name=element.name), _("Remove"))
        yield (
            _("Remove"),
            lambda: self._screen.open_dialog(confirm, lambda _yes: self._take_line(f"/remove {name}")),
        )

    def _with_a_person(self, has_sheet: bool) -> Iterator[tuple[Words, Callable[[], object]]]:
        if self._key not in self._world.story.present:
            yield _("Bring into the scene"), self._line(f"/npc {self._name}")
        if not has_sheet:
            yield _("Give them a sheet…"), self._choose_sheet
        elif self._key in self._world.party:
            yield _("Part from them"), self._line(f"/leave {self._name}")
        elif not self._world.cast[self._key].down:
            yield _("Take them along"), self._line(f"/join {self._name}")
            yield _("Fight them"), self._line(f"/fight {self._name}")

    def _line(self, line: str) -> Callable[[], object]:
        return partial(self._take_line, line)

    def _ask(self, value: str, line_for: Callable[[str], str]) -> None:
        def submit(typed: str) -> None:
            if typed != value and not self._take_line(line_for(quoted(typed))):
                raise Refusal(_("That cannot be taken. The reason is above the line."))

        self._screen.app.push_screen(Ask(self._element.name, _("Enter keeps it."), value, submit))

    def _choose_sheet(self) -> None:
        foes = stock_foes(self._session.game.table.system, self._session.adventure.language)
        items = [
            Item("random", _("A new one, at random")),
            *(Item(f"as {foe.id}", foe.name, foe.blurb) for foe in foes),
        ]
        self._screen.open_dialog(
            Choose(self._element.name, items), lambda how: self._take_line(f"/npc {self._name}, {how}")
        )
