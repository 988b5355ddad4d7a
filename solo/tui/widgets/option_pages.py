"""Shares a question's options out among pages, and numbers them."""

from collections.abc import Callable, Sequence

from solo.engine.prompts import PromptOption
from solo.rules.verbs import BACK, ROLL

_DIGITS = 9
"""Past this many on a page, `1` would have to wait for a second digit."""


class OptionPages:
    """The usual options come first, and the minor ones on pages of their own. `roll` is number 1 of every page.

    An option keeps its page and its number while others are turned on and off, so one that goes leaves a gap.
    """

    def __init__(self, can_roll: bool, lines: int, *, folded: bool = False) -> None:
        """`lines` is a page's height. If `folded`, the first page holds nothing but `roll`."""
        self._first = [ROLL.id] * can_roll
        self._lines = lines
        self._pages = [list(self._first)]
        self._folded = folded
        self._offered: dict[str, PromptOption] = {}
        self.shown = 0

    def offer(
        self, options: Sequence[PromptOption], default: str | None, height: Callable[[PromptOption], int]
    ) -> None:
        """Finds a place for each option that has none yet. `back` has a key too, so it gets no page to itself.

        Enter takes the `default`, so the first page keeps room for it.
        """
        self._offered = {option.id: option for option in options}
        placed = {option_id for page in self._pages for option_id in page}
        new = [option for option in options if option.id not in placed]
        new.sort(key=lambda option: (option.id == BACK.id, _is_minor(option)))
        listed = [option for option in options if option.id != BACK.id]
        # A line is kept for the way to the next page, unless there will be none.
        one_page = not any(map(_is_minor, listed)) and sum(map(height, listed)) <= self._lines
        kept = sum(height(option) for option in new if option.id == default)
        for option in new:
            if option.id == default:
                self._pages[0].append(option.id)
                kept = 0
                continue
            pages = (index for index in range(self._folded, len(self._pages)) if self._takes(index, option))
            for index in pages:
                taken = sum(height(other) for _number, other in self.numbered(index))
                taken += 0 if index else kept
                if taken + height(option) + (not one_page) <= self._lines or taken <= len(self._first):
                    self._pages[index].append(option.id)
                    break
            else:
                self._add_page(option)
        if self.shown not in self._in_use():
            self.shown = self._in_use()[0]

    @property
    def has_more(self) -> bool:
        return len(self._in_use()) > 1

    def following(self) -> int:
        in_use = self._in_use()
        return in_use[(in_use.index(self.shown) + 1) % len(in_use)]

    def numbered(self, page: int) -> list[tuple[int, PromptOption]]:
        places = enumerate(self._pages[page], 1)
        return [(number, self._offered[held]) for number, held in places if held in self._offered]

    def _takes(self, page: int, option: PromptOption) -> bool:
        """The usual options keep their order, and the minor ones follow the last of them that overflowed."""
        if self._first and len(self._pages[page]) == _DIGITS:
            return False
        if option.id == BACK.id:
            return True
        return page == len(self._pages) - 1 and (page > 0 or not _is_minor(option))

    def _add_page(self, option: PromptOption) -> None:
        if option.id != BACK.id:
            self._pages.append([*self._first, option.id])

    def _in_use(self) -> list[int]:
        pages = range(len(self._pages))
        return [page for page in pages if len(self.numbered(page)) > (len(self._first) if page else 0)] or [0]


def _is_minor(offered: PromptOption) -> bool:
    return bool(offered.option and offered.option.minor)
