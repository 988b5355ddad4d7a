"""Runs an adventure's walkthroughs and its deep check in a child process, which can be killed at any moment."""

import asyncio
import json
import os
import sys
import threading
from collections.abc import AsyncGenerator, Iterator, Mapping
from pathlib import Path
from typing import Any

from solo.authoring.walkthrough import read_walkthroughs, run_walkthrough
from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic
from solo.story.disk import Disk
from solo.story.loader import load_draft
from solo.story.source import Place
from solo.words import catalog, language, set_language

_ = catalog(__name__)

_LONGEST_REPORT = 2**30
_LINE_END = sys.maxsize
_SECONDS_BETWEEN_BEATS = 0.25
_sending = threading.Lock()


async def search(main: Path, texts: Mapping[Path, str]) -> AsyncGenerator[list[dict[str, Any]], None]:
    """Yields the faults of each stage, as JSON. Raises `ChildProcessError` if the child fails."""
    # With -P, no module in the author's folder is imported in place of one of ours.
    command = (sys.executable, "-P", "-c", f"from {__name__} import main; main()")
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=_LONGEST_REPORT)
    assert child.stdin and child.stdout  # noqa: PT018
    try:
        child.stdin.write(json.dumps([language(), str(main), {str(p): t for p, t in texts.items()}]).encode())
        child.stdin.close()
        async for line in child.stdout:
            if line.strip():
                yield json.loads(line)
        if await child.wait():
            raise ChildProcessError
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()


def main() -> None:
    code, path, texts = json.load(sys.stdin)
    set_language(code)
    done = threading.Event()
    threading.Thread(target=_beat, args=(done,)).start()
    try:
        _check(path, texts)
    finally:
        done.set()


def _beat(done: threading.Event) -> None:
    """Sends empty lines, so as to find out if the server has died without ending this process."""
    while not done.wait(_SECONDS_BETWEEN_BEATS):
        _send("")


def _send(line: str) -> None:
    try:
        with _sending:
            print(line, flush=True)
    except OSError:
        os._exit(1)


def _check(path: str, texts: dict[str, str]) -> None:
    disk = Disk({Path(name): text for name, text in texts.items()})
    if adventure := load_draft(Path(path), disk)[0].adventure:
        _send(json.dumps([fault.as_json() for fault in _failures(adventure, disk)]))
        _send(json.dumps(list(_deep_faults(adventure))))


def _failures(adventure: Adventure, disk: Disk) -> Iterator[Diagnostic]:
    walkthroughs, faults = read_walkthroughs(adventure, disk)
    yield from faults
    for walkthrough in walkthroughs:
        if (verdict := run_walkthrough(adventure, walkthrough)).message:
            place = Place(walkthrough.place.file, verdict.line, 1, end_column=_LINE_END)
            yield Diagnostic("error", "failed-walkthrough", place, verdict.message)


def _deep_faults(adventure: Adventure) -> Iterator[dict[str, object]]:
    from solo.authoring.deep.budget import DEFAULT_STEPS  # Only the child pays for these.
    from solo.authoring.deep.check import deep_check

    findings = deep_check(adventure, DEFAULT_STEPS)
    yield from (fault.as_json() for fault in findings.diagnostics)
    for doubt in findings.unproven:
        message = _("Not proved: {message}", message=doubt.message)
        note = Diagnostic("warning", "not-proved", doubt.place, message)
        yield note.as_json() | {"severity": "note"}
