"""Free play in plain mode: the line that does everything."""

from collections.abc import Sequence
from pathlib import Path

from solo.engine.faults import Refusal
from solo.plain import commands
from solo.plain.commands import Command
from solo.plain.console import Item, choose, paragraph, read_editable, rest_of_paste, say
from solo.plain.player import SavedPlayer
from solo.play.campaign.builder import BUILD_A_ROLL, RollBuilder
from solo.play.campaign.commands import LONGEST_COMMAND, split_command
from solo.play.campaign.completion import suggestions
from solo.play.campaign.session import CampaignSession
from solo.play.session import Session
from solo.play.text.odds import stakes_lines
from solo.rules.procedure import AUTO_ID
from solo.rules.verbs import ROLL
from solo.words import catalog, joined

_ = catalog(__name__)

_LONGEST_ANSWER = 2
"""So short a number was meant for a question that has already closed."""


class CampaignPlayer(SavedPlayer):
    """At the free prompt a bare word is prose, so plain mode's own commands take a slash there."""

    def __init__(self, session: Session, saves: Path, extra_commands: Sequence[Command] = ()) -> None:
        assert isinstance(session, CampaignSession)
        super().__init__(session, saves, extra_commands)
        self._campaign = session

    def print_opening(self) -> None:
        session, hero = self._campaign, self._campaign.game.hero
        system = session.game.table.system.title
        paragraph(joined([session.adventure.title, system, hero.name]), _("“/help” lists the commands."))
        if session.resumed:
            self.view.tell(session.recap(session.opening.kept))
        self.view.show(session.opening)

    def read_line(self) -> str:
        return read_editable()

    def take(self, typed: str) -> None:
        if not self._campaign.is_free:
            try:
                self._take_at_a_question(typed)
            except Refusal:
                # Its blank lines would take the default, and so throw the dice.
                if rest_of_paste():
                    raise Refusal(
                        _("Answer this question first. Nothing that you pasted was taken.")
                    ) from None
                raise
        elif typed.startswith(("/", ":")) and not typed.startswith("//") and len(typed) <= LONGEST_COMMAND:
            self._take_command(typed)
        elif typed.startswith("?") and not typed.startswith("??"):
            self.view.show(self._campaign.answer(" ".join([typed, *rest_of_paste()])))
        elif (typed.isdecimal() and len(typed) <= _LONGEST_ANSWER) or typed == AUTO_ID:
            raise Refusal(_("No question is open. Write what happens, or type “/help”."))
        elif typed:
            self._campaign.answer("\n".join([typed, *rest_of_paste()]))
            self.view.warn_if_unsaved()
            if " " not in typed and commands.find(self._commands, typed) and len(typed) > 1:
                say(
                    _(
                        "That went into the journal. The command is “/{word}”, and “/delete” takes it out.",
                        word=typed,
                    )
                )

    def _take_at_a_question(self, typed: str) -> None:
        if not typed.startswith("/"):
            super().take(typed)
        elif found := self._campaign.look_up(typed):
            self.view.tell(found.entries)
        elif commands.find(self._commands, typed[1:]):
            super().take(f":{typed[1:]}")
        else:
            raise Refusal(_("Answer this question first, or type “undo”."))

    def _take_command(self, typed: str) -> None:
        session, line = self._campaign, typed[1:].strip()
        own, plain = split_command(session.commands(), line or "help"), commands.find(self._commands, line)
        # Alone, these two are plain mode's: one asks for the new words, and the other reads the scene again.
        is_plain = (
            own is None
            or typed.startswith(":")
            or (own[0].id in ("edit", "undo") and not own[1].strip("0123456789"))
        )
        if plain and is_plain:
            plain[0].run(self.view, plain[1])
        elif typed.startswith(":"):
            self.view.show(session.answer(typed) if " " in typed else session.answer(f"/{line}"))
        elif own and own[0].id == "roll" and not own[1]:
            self._build_roll()
        elif own and line.endswith(" ?"):
            self._list_what_follows(f"/{line[:-1]}")
        else:
            self.view.show(session.answer(typed))
            if own and own[0].id == "help" and not own[1]:
                self._list_other_commands()

    def _list_other_commands(self) -> None:
        free = [c for c in self._commands if not split_command(self._campaign.commands(), c.names[0])]
        say(*(f"/{command.usage}: {command.purpose}" for command in free))
        paragraph(
            _("End a command with a space and ? to hear what may come next. “/roll” alone builds a roll.")
        )

    def _list_what_follows(self, line: str) -> None:
        found = suggestions(self._campaign, line)
        say(
            joined(each.label.removeprefix(", ") for each in found)
            if found
            else _("Nothing more, or your own words.")
        )

    def _build_roll(self) -> None:
        builder = RollBuilder(self._campaign)
        while True:
            stakes = builder.stakes()
            paragraph(
                builder.line(), *(stakes_lines(stakes)[: 1 + self.view.settings.show_odds] if stakes else ())
            )
            controls = [Item(key, knob.label, builder.setting(knob)) for key, knob in builder.knobs.items()]
            chosen = choose(BUILD_A_ROLL, [Item(ROLL.id, ROLL.label), *controls], ROLL.id)
            if chosen not in builder.knobs:
                break
            knob = builder.knobs[chosen]
            settings = [
                Item(f"#{n}", label, other_names=(spec,)) for n, (spec, label) in enumerate(knob.settings)
            ]
            if setting := choose(knob.label, settings):
                builder.positions[knob.id] = int(setting[1:])
        if chosen:
            self.view.show(self._campaign.answer(builder.line()))
