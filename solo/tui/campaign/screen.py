"""A campaign on screen: a game like any other, whose story prompt is a line to type in."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from solo.engine.faults import Refusal
from solo.engine.prompts import Prompt
from solo.play.campaign.commands import Command, split_command
from solo.play.campaign.completion import Suggestion, suggestions
from solo.play.campaign.session import WELCOME, CampaignSession, help_line
from solo.play.session import Session
from solo.rules.verbs import BACK
from solo.tui.actions import CAMPAIGN, EVERYWHERE, PLAY, Action
from solo.tui.campaign.line import CommandPanel
from solo.tui.drawing.odds import odds_figures
from solo.tui.drawing.text import MUTED, STRONG, Lines, fit, flow, spaced, text, wrap, wrap_each
from solo.tui.screens.play import PlayScreen
from solo.words import catalog

_ = catalog(__name__)

_TYPED_ACTIONS = {
    "why": ("why", "porqué"),
    "review": ("review", "repaso"),
    "journal": ("journal", "diario"),
    "search": ("search", "buscar"),
    "rewind": ("rewind", "rebobinar"),
    "bookmark": ("bookmark", "marcar"),
    "export": ("export", "exportar"),
    "fold": ("fold", "plegar"),
    "settings": ("settings", "ajustes"),
    "leave": ("quit", "salir"),
}
"""The screen's actions that can be typed, since their keys only write while the line is open."""
_BARE_ACTIONS = {
    "roll": "build_roll",
    "list": "board",
    "sheet": "sheet",
    "help": "commands",
    "edit": "rewrite",
    "table": "tables",
}
"""What opens in place of a command that is typed with nothing after it."""
_HISTORY = 16


class CampaignScreen(PlayScreen):
    ACTIONS = (*CAMPAIGN, *PLAY)
    ABOUT = (
        WELCOME,
        _(
            "Tab takes a completion, ↑ and ↓ go through them or through earlier commands, and Ctrl+J starts a new line."
        ),
        *PlayScreen.ABOUT,
    )

    def __init__(self, session: Session) -> None:
        assert isinstance(session, CampaignSession)
        super().__init__(session)
        self.campaign = session
        self.line = CommandPanel(self.take_line, self._suggest, self._describe)
        actions = {action.id: action for action in (*PLAY, *EVERYWHERE)}
        self._typed = {
            key: Command("face", names, "", actions[key].detail) for key, names in _TYPED_ACTIONS.items()
        }

    def prompts(self) -> ComposeResult:
        yield self.panel
        yield self.line

    def on_mount(self) -> None:
        self.line.history = self.campaign.typed_before(_HISTORY)
        if not len(self.session.transcript):
            self.line.propose(f"/{self._command('start').label}")

    def show_prompt(self, prompt: Prompt | None) -> None:
        self.panel.display = not self.campaign.is_free
        if self.campaign.is_free:
            self.panel.clear()
            self.line.open()
        else:
            self.line.display = False
            super().show_prompt(prompt)

    def answer(self, typed: str, *, opens_options: bool = False) -> None:
        super().answer(typed, opens_options=opens_options)
        if typed == BACK.id and self.campaign.is_free and self.line.history and not self.line.input.text:
            self.line.propose(self.line.history[-1])

    def take_line(self, line: str) -> bool:
        """Carries a line out. Returns False if some of it is left, or it has a mistake, which is told."""
        self._skip_animation()
        found = split_command(self._commands(), line[1:]) if line.startswith("/") else None
        first, _gap, rest = line.partition("\n\n")
        is_question = line.startswith("?") and not line.startswith("??")
        if rest and (is_question or (found and found[0].id != "edit")):
            # The paragraphs pasted under it are prose, which stays for the next Enter.
            if self.take_line(first):
                self.line.set_line(rest.strip(), listing=False)
            return False
        if found and (action := self._action_for(*found)):
            if action == "search":
                from solo.tui.screens.history import search

                search(self, found[1])
            elif self.allows(action):
                self.perform(action)
            return True
        try:
            self.show(self.campaign.answer(line))
        except Refusal as refusal:
            self.say(refusal, error=True)
            return False
        return True

    def allows(self, action_id: str) -> bool:
        is_free = self.campaign.is_free
        if action_id in ("note", "oracle", "read_on") and is_free:
            return False
        return is_free if action_id == "build_roll" else super().allows(action_id)

    def key_for(self, action: Action) -> str:
        key = super().key_for(action)
        if not self.campaign.is_free or (len(key) != 1 and action.id != "read_on"):
            return key
        if action.id == "read_on":
            return self.host.keys.label(next(other for other in PLAY if other.id == "page_down"))
        command = self._command(action.id) if action.id in ("undo", "sheet") else self._typed.get(action.id)
        return f"/{command.label}" if command else ""

    def action_build_roll(self) -> None:
        from solo.tui.campaign.builder import open_builder

        open_builder(self, self.campaign, self.take_line)

    def action_board(self) -> None:
        from solo.tui.campaign.board import open_board

        open_board(self, self.campaign, self.take_line)

    def action_tables(self) -> None:
        from solo.tui.journal.oracle import choose_table

        choose_table(self, lambda name: self.take_line(f"/{self._command('table').label} {name}"))

    def action_rewrite(self) -> None:
        from solo.tui.journal.notes import choose_to_rewrite

        choose_to_rewrite(self)

    def action_commands(self) -> None:
        from solo.tui.screens.dialogs import Reader

        self.app.push_screen(Reader(_("Commands"), partial(_draw_commands, self._commands()), wide=True))

    def _commands(self) -> list[Command]:
        return [*self.campaign.commands(), *self._typed.values()]

    def _command(self, command_id: str) -> Command:
        return next(command for command in self.campaign.commands() if command.id == command_id)

    def _action_for(self, command: Command, rest: str) -> str:
        if command.kind == "face":
            return next(key for key, typed in self._typed.items() if typed is command)
        return "" if rest or command.kind == "kit" else _BARE_ACTIONS.get(command.id, "")

    def _suggest(self, line: str) -> list[Suggestion]:
        return suggestions(self.campaign, line, list(self._typed.values())) if self.campaign.is_free else []

    def _describe(self, line: str, width: int) -> Lines:
        """A roll's odds once it can be read; until then, an example of the command."""
        found = (
            split_command(self._commands(), line[1:])
            if line.startswith("/") and self.campaign.is_free
            else None
        )
        if found is None:
            return []
        if stakes := self.campaign.stakes_of(line):
            odds = odds_figures(stakes.odds) if stakes.odds and self.host.settings.show_odds else []
            return flow([text(stakes.summary, "bold"), *odds], width)
        return [fit(text(help_line(found[0]), MUTED), width)]


def _draw_commands(commands: Sequence[Command], width: int) -> Lines:
    rows = (
        Content.assemble(
            text(f"/{c.label}", STRONG), text(f" {c.usage}".rstrip()), text(f"  {c.purpose}", MUTED)
        )
        for c in commands
    )
    return spaced([wrap(text(WELCOME), width), wrap_each(rows, width)])
