"""Short ways to script Core Dread. A throw is given as its number of hits: 1s hit, and 10s miss."""

from solo.engine.dice import Dice
from solo.engine.game import Game
from tests.support import adventure, play, room


def sheet(name, extra="", role="npc", **attributes):
    ratings = ", ".join(f"{trait}: {rating}" for trait, rating in attributes.items())
    return "\n".join([f"name: {name}", f"role: {role}", f"attributes: {{{ratings}}}", *extra.split("; ")])


def hero(extra="", **attributes):
    return sheet("Ines", extra, "hero", **attributes)


def brute(extra="", **attributes):
    return sheet("Brute", extra, **attributes)


def faces(*throws):
    return [face for hits in throws for face in [1] * hits + [10] * (5 - hits)]


def dice(*throws):
    return "dice " + " ".join(map(str, faces(*throws)))


class ScriptedScene:
    """A room in which to `do` instructions. Every die that is queued must be used."""

    def __init__(self, *characters, front=""):
        self.player = play(room("dread", *(characters or [hero()]), front=front))

    def do(self, instruction, *throws, rerolls="", answers=""):
        if throws or rerolls:
            self.player.step(f"{dice(*throws)} {rerolls}")
        self.player.step(f"do `{instruction}`" + (f" with {answers}" if answers else ""))
        self.player.finish()
        return self

    def __getitem__(self, name):
        return self.player.game.table.character(name)

    @property
    def hero(self):
        return self.player.game.hero

    @property
    def last(self):
        return self.player.game.state.world.last

    @property
    def elapsed(self):
        return self.player.game.state.world.elapsed


def wounds(character):
    return character.bruised, character.injured, character.maimed


class ScriptedFight:
    """A fight, taken one answer at a time. `throws` are those that come before the next question."""

    def __init__(self, spec, *characters, throws=(), allies=(), front=""):
        joins = " ".join(f"`join {ally}`" for ally in allies)
        entries = "".join(f"  - {name}: It is {name}.\n" for name in ("won", "lost", "fled", "surrendered"))
        scene = f"## Room\n\nDark. {joins}\n\n- Go `fight {spec}`\n{entries}"
        markdown = room("dread", *characters, front=front).replace("## Room\n\n", scene)
        self._dice = Dice(strict=True)
        self.game = Game.new(adventure(markdown), dice=self._dice)
        self.take("1").take("fight", *throws)

    def take(self, option, *throws):
        self._dice.script += faces(*throws)
        self.told = " ".join(str(event.words) for event in self.game.answer(option))
        assert not self.game.fault, self.game.fault.message
        assert not self._dice.script, self.told
        return self

    def __getitem__(self, name):
        return self.game.table.character(name)

    @property
    def hero(self):
        return self.game.hero

    @property
    def question(self):
        return self.game.prompt.question

    @property
    def options(self):
        return {option.id: option for option in self.question.options}

    @property
    def round(self):
        return self.question.fight().round

    @property
    def outcome(self):
        return self.game.state.world.last.get("outcome")
