"""A roll built with knobs or typed, and a hero to try it on, hurt, heal and spar with."""

import re
import secrets
from collections.abc import Sequence
from typing import Any

from solo.authoring.standalone import StandaloneRoll, lone_adventure
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.learn.rolls import PoolOdds, knob_spec, odds_table, pools_by_knob, pools_like, stand_in
from solo.play.session import Entry, Session
from solo.play.transcript import entry_of
from solo.rules.characters import ready_made_heroes, stock_foes
from solo.rules.events import Event
from solo.rules.learning import Knob, Sandbox, practice_table
from solo.rules.odds import Stakes
from solo.rules.sheet import Sheet, copy_sheet
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.vocabulary import fold
from solo.words import Words, catalog, language

_ = catalog(__name__)

TITLE = _("Sandbox")
_PUNCTUATION = re.compile(r"[^\w\s]")
_FIGHT_ENDS = {
    "won": _("You have won."),
    "lost": _("You have lost."),
    "fled": _("You get away."),
    "surrendered": _("You give in."),
}


def find_setting(knob: Knob, typed: str) -> int | None:
    """By its label, else by the label's opening words, else by its closing ones."""
    wanted, labels = _label_words(typed), [_label_words(label) for _text, label in knob.settings]
    for part in (slice(None), slice(len(wanted)), slice(-len(wanted), None)):
        if found := [position for position, label in enumerate(labels) if wanted and label[part] == wanted]:
            return found[0]
    return None


def _label_words(label: Words) -> list[str]:
    return fold(str(label)).replace("−", "-").replace("+", "").replace(",", " ").split()


class Bench:
    """Whatever changes the hero is a short `Session`: play it, then hand it to `take_back`."""

    def __init__(self, system: System[Any], sandbox: Sandbox, seed: int | None = None) -> None:
        self.system, self.sandbox = system, sandbox
        self.positions = {knob.id: knob.start for knob in sandbox.knobs}
        self.typed = ""
        """A spec that stands in for the knobs, until one is turned."""
        self.hero: Sheet
        self._seed = secrets.randbits(48) if seed is None else seed
        self.bring(next(iter(ready_made_heroes(system, language())), None) or stand_in(system))

    @property
    def spec(self) -> str:
        return self.typed or knob_spec(self.sandbox, self.positions)

    def setting(self, knob: Knob) -> Words:
        return knob.settings[self.positions[knob.id]][1]

    def turn(self, knob: Knob, position: int) -> None:
        """It stops at either end."""
        self.positions[knob.id], self.typed = max(0, min(len(knob.settings) - 1, position)), ""

    def type(self, spec: str) -> None:
        """Raises `Refusal`, and keeps the roll as it was, if the spec is faulty."""
        trial = StandaloneRoll(self.fresh, spec)
        trial.stakes()
        self.typed = trial.spec

    def stakes(self) -> Stakes:
        """Raises `Refusal` for a hero who is down, or knobs that do not go together."""
        return StandaloneRoll(self.hero, self.spec).stakes()

    def table_of_odds(self) -> list[PoolOdds]:
        self.stakes()
        specs = (
            pools_like(self.sandbox, self.typed)
            if self.typed
            else pools_by_knob(self.sandbox, self.positions)
        )
        return odds_table(self.hero, specs)

    def throw(self) -> list[Entry]:
        """With each default taken, and no mark left on the hero."""
        events = StandaloneRoll(self.hero, self.spec).throw(self._next_seed()).events
        return [entry_of(event) for event in events if event.type != "change"]

    def bring(self, hero: Sheet) -> None:
        self.fresh, self.hero = copy_sheet(hero), copy_sheet(hero)

    def table(self) -> Table[Any]:
        """From which to show the hero's sheet."""
        table = practice_table(self.system, copy_sheet(self.hero))
        self.system.prepare(table, table.hero)
        return table

    def foes(self) -> Sequence[Sheet]:
        can_fight = any(verb.names[0] == "fight" for verb in self.system.verbs)
        return stock_foes(self.system, language()) if can_fight else ()

    def play_roll(self, dice: Dice | None = None) -> Session:
        """With all its decisions and consequences."""
        trial = StandaloneRoll(self.hero, self.spec)
        trial.stakes()
        return self._table(_("The roll"), f"`{trial.instruction}`", dice)

    def exercise(self, label: Words, instruction: str, dice: Dice | None = None) -> Session:
        if self.hero.dead:
            raise Refusal(_("{name} is dead. Start the hero afresh.", name=self.hero.name))
        return self._table(label, f"`{instruction}`", dice)

    def spar(self, foe: Sheet, dice: Dice | None = None) -> Session:
        if self.hero.down:
            raise Refusal(_("{name} is down, and cannot fight.", name=self.hero.name))
        entries = "".join(f"\n- {outcome}: {words}" for outcome, words in _FIGHT_ENDS.items())
        return self._table(_("Sparring: {foe}", foe=foe.name), f"`fight {foe.id}`\n{entries}", dice)

    def take_back(self, session: Session) -> list[Entry]:
        """Returns what the rules told. A session that was left half way changes nothing."""
        if session.game.ending is None:
            return []
        self.hero = copy_sheet(session.game.hero)
        told = [entry for entry in session.transcript if entry.type not in ("scene", "ending", "answer")]
        return told or [entry_of(Event("rule", _("Just now, that changes nothing.")))]

    def _table(self, title: Words, scene: str, dice: Dice | None) -> Session:
        heading, back = _PUNCTUATION.sub(r"\\\g<0>", str(title)), _("Back to the sandbox")
        adventure = lone_adventure(self.hero, TITLE, heading, f'{scene}\n\n`end, "{back}"`')
        return Session.unsaved(adventure, seed=self._next_seed(), dice=dice)

    def _next_seed(self) -> int:
        self._seed += 1
        return self._seed
