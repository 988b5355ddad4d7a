"""Measures the bundled adventures, and prints the table of docs/adventures.md: `python -m tools.adventures`."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from solo.rules.characters import stock_foes
from solo.rules.registry import get_system
from solo.story.adventure import Adventure
from solo.story.loader import load
from solo.story.ops import Roll, Say
from solo.story.prose import Run

FOLDER = Path(__file__).resolve().parent.parent / "adventures"
RUNS = 1_200
POLICIES = ("careful", "thrifty", "lavish", "random")


def bundled() -> list[Path]:
    mains = [*FOLDER.glob("*.md"), *FOLDER.glob("*/adventure*.md")]
    return sorted(path for path in mains if not path.name.endswith(".test.md"))


def words(adventure: Adventure) -> int:
    """Those of the story's text, without labels, headings or what expressions print."""
    said = (op for scene in adventure.scenes.values() for op in scene.ops if isinstance(op, Say))
    runs = (part.text for op in said for part in op.text if isinstance(part, Run))
    return sum(any(map(str.isalnum, word)) for text in runs for word in text.split())


def risky_choices(adventure: Adventure) -> int:
    return sum(bool(choice.roll) for scene in adventure.scenes.values() for choice in scene.choices())


def fights(adventure: Adventure) -> int:
    ops = (op for scene in adventure.scenes.values() for op in scene.ops)
    return sum(isinstance(op, Roll) and op.instruction.verb == "fight" for op in ops)


def stock_fights(folder: Path) -> Path:
    """The Timekeeper's heroes against any one of Core Dread's stock foes. That game has little to spend elsewhere."""
    story = (FOLDER / "the-timekeeper.md").read_text(encoding="utf-8")
    fights = "".join(
        f'- {foe.name} `fight {foe.id}`\n  - won: `end victory, "Won"`\n  - lost: `end defeat, "Lost"`\n'
        for foe in stock_foes(get_system("dread"), "en")
    )
    cast = story[story.index("```character") :]
    (folder / "fight.md").write_text(
        f"---\nsystem: dread\n---\n## Drift\n\n{fights}\n{cast}", encoding="utf-8"
    )
    return folder / "fight.md"


def solo(*arguments: object) -> Any:
    command = [sys.executable, "-m", "solo", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, cwd=FOLDER.parent, capture_output=True, check=False).stdout)


def simulated(path: Path, policy: str, runs: int = RUNS) -> Any:
    return solo("simulate", path, "--policy", policy, "--runs", runs, "--seed", 1)


def main() -> None:
    policies = " | ".join(f"`{policy}`" for policy in POLICIES)
    print(f"| adventure | scenes | words | risky choices | endings | median run | {policies} |")
    print("| --- |" + " --: |" * 9)
    originals = [(path, load(path).playable()) for path in bundled() if not path.name.endswith(".es.md")]
    for path, adventure in sorted(originals, key=lambda pair: -len(pair[1].scenes)):
        careful, *others = (simulated(path, policy) for policy in POLICIES)
        sizes = (
            len(adventure.scenes),
            f"{words(adventure):,}",
            risky_choices(adventure),
            len(adventure.endings),
        )
        wins = (f"{runs['victories']['share']:.0%}" for runs in (careful, *others))
        print("|", " | ".join(map(str, (adventure.title, *sizes, careful["length"]["median"], *wins))), "|")
    with tempfile.TemporaryDirectory() as folder:
        shares = (simulated(stock_fights(Path(folder)), policy)["victories"]["share"] for policy in POLICIES)
        print(
            "| One fight with a stock foe of Core Dread | | | | | |",
            " | ".join(f"{share:.0%}" for share in shares),
            "|",
        )


if __name__ == "__main__":
    main()
