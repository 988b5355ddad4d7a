"""Keeps keys that come faster than the app can act on them, so that each reaches the screen it was meant for."""

from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual.app import App
from textual.dom import DOMNode
from textual.events import Event
from textual.screen import Screen


class Typeahead:
    """A queue that delivers each key only once the one before, which may move the focus, has been handled."""

    def __init__(self, app: App[Any], deliver: Callable[[Event], Awaitable[None]], *, held: bool) -> None:
        """If `held`, nothing is delivered until `release`."""
        self._app, self._deliver, self.busy = app, deliver, held
        self._waiting: deque[Event] = deque()

    async def add(self, event: Event) -> None:
        self._waiting.append(event)
        if not self.busy:
            await self._deliver_next()

    def release(self) -> None:
        self._wait_for([], None)

    async def _deliver_next(self) -> None:
        self.busy = bool(self._waiting)
        if self._waiting:
            route = self._route()
            await self._deliver(self._waiting.popleft())
            # Once behind the key as it bubbles, and once behind what it sets off, such as a submitted line.
            self._wait_for([*route, *route], self._app.screen)

    def _route(self) -> list[DOMNode]:
        return (self._app.focused or self._app.screen).ancestors_with_self

    def _wait_for(self, route: list[DOMNode], screen: Screen[Any] | None) -> None:
        """Waits for each node's messages in turn, and for any new screen's, then delivers the next key."""
        for index, node in enumerate(route):
            if node.call_later(self._wait_for, route[index + 1 :], screen):
                return
        if self._app.screen is screen:
            self._app.call_later(self._deliver_next)
        else:
            self._wait_for([self._app.screen, self._app], self._app.screen)
