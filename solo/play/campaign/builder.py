"""Builds a roll from the hero's sheet, one control at a time."""

from solo.engine.faults import Refusal
from solo.play.campaign.session import CampaignSession
from solo.rules.learning import Knob
from solo.rules.odds import Stakes
from solo.words import Words, catalog

_ = catalog(__name__)

BUILD_A_ROLL = _("Build a roll")


class RollBuilder:
    def __init__(self, session: CampaignSession) -> None:
        """Raises `Refusal` if the system has no controls for it."""
        controls = session.game.table.system.roll_builder(session.game.table)
        if controls is None:
            raise Refusal(_("Say what to roll, after “/roll”."))
        self._session, self._spec = session, controls.spec
        self.knobs = {knob.id: knob for knob in controls.knobs}
        self.positions = {knob.id: knob.start for knob in controls.knobs}

    def setting(self, knob: Knob) -> Words:
        return knob.settings[self.positions[knob.id]][1]

    def turn(self, knob: Knob, steps: int) -> None:
        self.positions[knob.id] = (self.positions[knob.id] + steps) % len(knob.settings)

    def line(self) -> str:
        """What the player could have typed instead."""
        verb = next(command.label for command in self._session.commands() if command.id == "roll")
        settings = {key: knob.settings[self.positions[key]][0] for key, knob in self.knobs.items()}
        return f"/{verb} {self._spec(settings)}".strip()

    def stakes(self) -> Stakes | None:
        return self._session.stakes_of(self.line())
