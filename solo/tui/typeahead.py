"""Keeps keys that come faster than the app can act on them, so that each reaches the screen it was meant for."""

from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual.app import App
from textual.dom import DOMNode
from textual.events import Event
from textual.screen import Screen


class Typeahead:
    """Textual hands a key to whatever has the focus now, though the key before it may be about to move that."""

    def __init__(self, app: App[Any], deliver: Callable[[Event], Awaitable[None]], *, held: bool) -> None:
        """If `held`, nothing is delivered until `release`."""
        self._app, self._deliver, self.busy = app, deliver, held
        self._waiting: deque[Event] = deque()

    async def add(self, event: Event) -> None:
        self._waiting.append(event)
        if not self.busy:
            await self._deliver_next()

    def release(self) -> None:
        self._follow([], None)

    async def _deliver_next(self) -> None:
        self.busy = bool(self._waiting)
        if self._waiting:
            route = self._route()
            await self._deliver(self._waiting.popleft())
            # Once behind the key as it bubbles, and once behind what it sets off, such as a submitted line.
            self._follow([*route, *route], self._app.screen)

    def _route(self) -> list[DOMNode]:
        return (self._app.focused or self._app.screen).ancestors_with_self

    def _follow(self, route: list[DOMNode], screen: Screen[Any] | None) -> None:
        """Queues behind each node's messages in turn. A new screen gets to its own only once it is mounted."""
        for index, node in enumerate(route):
            if node.call_later(self._follow, route[index + 1 :], screen):
                return
        if self._app.screen is screen:
            self._app.call_later(self._deliver_next)
        else:
            self._follow([self._app.screen, self._app], self._app.screen)
