"""`solo play --json`: prints a line, then reads a line."""

import sys
from pathlib import Path

from solo.cli.json_lines import line_of
from solo.cli.options import print_json
from solo.cli.output import silence
from solo.engine.faults import Refusal
from solo.play.launcher import GameLauncher
from solo.play.session import Entry, Session
from solo.play.transcript import entry_of
from solo.rules.events import Event
from solo.words import Words


def play(launcher: GameLauncher) -> None:
    session = launcher.open(for_a_program=True)
    try:
        _Player(session, launcher.saves, launcher.watch).run()
    except BrokenPipeError:
        silence(sys.stdout)
    finally:
        session.close()
        # Even a signal to stop must not hide play that was lost.
        if session.save_error:
            raise session.save_error


class _Player:
    def __init__(self, session: Session, saves: Path, watch: bool) -> None:
        self._session, self._saves = session, saves
        self._watch = None
        if watch:
            from solo.authoring.watch.files import AdventureWatch

            self._watch = AdventureWatch(session.adventure)

    def run(self) -> None:
        session = self._session
        opening = session.opening
        self._print(opening.entries, session.recap(opening.kept) if session.resumed else None)
        for line in sys.stdin or ():
            typed = line.strip("\ufeff \t\r\n")
            if typed == ":quit":
                break
            # The answer is to the prompt that was printed, so an edit is reloaded only after it.
            self._print(self._take(typed) + self._reload())

    def _take(self, typed: str) -> list[Entry]:
        session = self._session
        try:
            if typed in (":hint", ":review"):
                from solo.cli import json_coach

                return [
                    json_coach.hint(session) if typed == ":hint" else json_coach.review(session, self._saves)
                ]
            return (session.undo() if typed == ":undo" else session.answer(typed)).entries
        except Refusal as refusal:
            session.save()
            return [_error(refusal.message)]

    def _reload(self) -> list[Entry]:
        loaded = self._watch.poll() if self._watch else None
        if loaded is None:
            return []
        if loaded.adventure is None:
            return [_error(found.headline(), found.code) for found in loaded.diagnostics if found.is_error]
        try:
            return self._session.reload(loaded.adventure).entries
        except Refusal as refusal:
            return [_error(refusal.message)]

    def _print(self, entries: list[Entry], recap: list[Entry] | None = None) -> None:
        if error := self._session.save_error:
            entries = [*entries, _error(error.message, "not-saved")]
        print_json(line_of(self._session, entries, recap))


def _error(words: Words, code: str = "refused") -> Entry:
    return entry_of(Event("error", words, tone="bad", facts={"code": code}))
