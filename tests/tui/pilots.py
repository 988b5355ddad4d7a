"""Drives the app as a player would, and reads its screen."""

import asyncio
from contextlib import asynccontextmanager
from textwrap import dedent

from solo.engine.dice import Dice
from solo.play.launcher import GameLauncher
from solo.saves.folder import saves_folder
from solo.saves.settings import SettingsStore
from solo.story.loader import load
from solo.tui.app import SoloApp
from solo.tui.games import show_game

NARROW, WIDE = (80, 24), (140, 45)


class AppDriver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def session(self):
        return next(screen.session for screen in self.app.screen_stack if hasattr(screen, "session"))

    def line_with(self, words):
        found = [line for line in self.lines if words in line]
        assert found, f"{words!r} is not on screen:\n{self.text}"
        return found[-1]

    async def press(self, *keys):
        """The pilot's own `press` waits for the whole process to fall idle, which is slow on a busy machine."""
        for key in keys:
            self.app.simulate_key(key)
            await self.settle()

    async def type(self, words):
        for character in words:
            self.app.simulate_key(character)
        await self.settle()

    async def click(self, words):
        y = max(y for y, line in enumerate(self.lines) if words in line)
        await self.pilot.click(offset=(self.lines[y].index(words), y))
        await self.settle()

    async def take(self, option_id):
        """Answers the prompt with whichever keys that option needs."""
        menu = self.app.screen.panel.menu
        if option_id == "auto":
            return await self.press("a")
        if option_id == "back":
            return await self.press("escape")
        for _page in range(8):
            if option_id not in [item.id for item in menu.items]:
                await self.press("m")
        numbers = {item.id: item.number or place for place, item in enumerate(menu.items, 1) if not item.key}
        number = numbers[option_id]
        return await self.press(*str(number), *["enter"] * (number * 10 in numbers.values()))

    async def until(self, words):
        """For what comes in its own time."""
        async with asyncio.timeout(30):
            while words not in self.text:
                await self.pilot.pause(0.02)

    async def settle(self):
        """Lets the app act and paint until it is at rest. The pilot's `pause` would message every widget."""
        app, loop = self.app, asyncio.get_running_loop()
        async with asyncio.timeout(60):
            while True:
                await asyncio.sleep(0)
                if not (loop._ready or not app.screen_stack):
                    app.screen._on_timer_update()
                if not (loop._ready or (app.typeahead.busy and app.is_running and not app._exit)):
                    return


@asynccontextmanager
async def running(opening=None, size=NARROW, **settings):
    """With no `opening`, at the library. The dice are not animated, unless asked to be."""
    SettingsStore(saves_folder()).update(**{"animation": False} | settings)
    async with SoloApp(saves_folder(), opening).run_test(size=size, notifications=True) as pilot:
        ui = AppDriver(pilot)
        await ui.settle()
        if opening is None:
            while not ui.app.screen.menu.items:
                await ui.settle()
            await ui.settle()
        yield ui


def playing(path, size=NARROW, *, dice=(), ask=False, ironman=False, watch=False, hero=None, **settings):
    """Starts or resumes the adventure at `path`."""
    options = {"seed": 1, "dice": Dice(dice, ask=ask), "ironman": ironman, "watch": watch, "hero": hero}
    launcher = GameLauncher(saves_folder(), load(path).playable(), **options)
    return running(lambda app: show_game(app, launcher, launcher.open(), app.exit), size, **settings)


def in_library(markdown, name="story.md"):
    """Writes an adventure into the player's library."""
    path = saves_folder() / "library" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(markdown).lstrip(), encoding="utf-8")
    return path
