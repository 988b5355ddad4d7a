"""Times a long campaign beside a new one, in a real pseudo-terminal: key to paint, and resuming."""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import median

from solo.play.campaign.opening import campaign_launcher
from solo.saves.settings import SettingsStore
from tests.benchmarks.screen import MOST_SLOWDOWN, PROSE, Terminal

ROUNDS = 30
"""How many of each key a figure is the median of."""
KEYS = {
    "letter": "a letter typed",
    "prose": "Enter on a paragraph",
    "oracle": "Enter on a question to the oracle",
    "command": "Enter on `/thread`",
    "completion": "a letter of a name, with its completions",
}


def write_campaign(saves: Path, name: str, entries: int, elements: int) -> None:
    """Half of the elements are people, each with a sheet. The entries are prose, rolls, scenes and the oracle."""
    with campaign_launcher(saves, name, "blades").open() as session:
        session.answer("/npc Marlin, as thug")
        for number in range(elements - 1):
            session.answer(
                f"/npc Person {number}, as thug, {PROSE[:80]}" if number % 2 else f"/thread Thread {number}"
            )
        while len(session.transcript) < entries:
            for line in ("/scene The road", PROSE, "? Is it far?", PROSE, "/roll 2, fortune", "roll", PROSE):
                session.answer(line)
        session.answer("the-last-line")


def time_keys(terminal: Terminal, number: int) -> dict[str, float]:
    def timed(typed: str, key: str, marker: str) -> float:
        terminal.press(typed)
        terminal.rest()
        terminal.press(key)
        seconds = terminal.seconds_until(marker)
        terminal.rest()
        return seconds

    seconds = {
        "letter": timed(f"word-{number}-", "z", f"word-{number}-z"),
        "prose": timed("", "\r", f"word-{number}-z"),
        "oracle": timed(f"? ask-{number}", "\r", f"“ask-{number}”"),
        "command": timed(f"/thread lead-{number}", "\r", f"Thread: lead-{number}"),
        "completion": timed("/fight Ma", "r", "Marlin"),
    }
    terminal.press("\x15")
    terminal.rest()
    return seconds


def measure(entries: int, elements: int, repeats: int) -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        saves = Path(folder)
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(saves / "bytecode"))
        SettingsStore(saves).update(animation=False)
        write_campaign(saves, "new", 0, 1)
        write_campaign(saves, "long", entries, elements)
        seconds: dict[str, dict[str, list[float]]] = {"new": {}, "long": {}}
        # In turns, so that a slow spell falls on both alike. The first round only warms the caches.
        for _round in range(repeats + 1):
            for name, samples in seconds.items():
                with Terminal(["-m", "solo", "campaign", name], saves) as terminal:
                    samples.setdefault("resume", []).append(terminal.seconds_until("the-last-line"))
                    terminal.quit()
        with (
            Terminal(["-m", "solo", "campaign", "new"], saves) as new,
            Terminal(["-m", "solo", "campaign", "long"], saves) as long,
        ):
            for terminal in (new, long):
                terminal.seconds_until("the-last-line")
            for number in range(ROUNDS + 1):
                for samples, terminal in zip(seconds.values(), (new, long), strict=True):
                    for key, taken in time_keys(terminal, number).items():
                        samples.setdefault(key, []).append(taken)
    return {
        name: {key: median(taken[1:]) for key, taken in samples.items()} for name, samples in seconds.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks.campaign", description=__doc__)
    parser.add_argument("--entries", type=int, default=20_000)
    parser.add_argument("--elements", type=int, default=500, help="people and threads")
    parser.add_argument("--repeats", type=int, default=9, help="starts of each")
    asked = parser.parse_args()
    figures = measure(asked.entries, asked.elements, asked.repeats)
    long = f"{asked.entries:,} entries, {asked.elements:,} people and threads"
    print(f"|  | new | {long} | ratio | target |  |\n| --- |{' --: |' * 5}")
    for key, label in ({"resume": "resuming, until the journal is painted"} | KEYS).items():
        new, late = (figures[name][key] * 1000 for name in ("new", "long"))
        verdict = "met" if late / new <= MOST_SLOWDOWN else "**missed**"
        print(
            f"| {label} | {new:.0f} ms | {late:.0f} ms | {late / new:.2f}× | ≤ {MOST_SLOWDOWN}× | {verdict} |"
        )


if __name__ == "__main__":
    main()
