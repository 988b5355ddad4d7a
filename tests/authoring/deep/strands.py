"""Plants ten strands in the full bundled adventures, one at a time, and says what the deep check makes of each.

Run it as `python -m tests.authoring.deep.strands`.
"""

import shutil
import tempfile
from pathlib import Path

from solo.authoring.deep.check import deep_check
from solo.story.loader import load
from tests.support import ROOT

ON = "`return`"
PACE = "- Pace\n\n  Four steps.\n"
TENANT, HEIST = "sitting-tenant", "the-rest-of-the-way-down"
MINE, MYSTERY = "the-timekeeper.md", "one-more-than-we-buried.md"
STRANDS = [
    ("a price in Vitae", TENANT, "Ten to four", f"- Leap `vitae -3` {ON}\n{PACE}"),
    (
        "three flags together",
        TENANT,
        "The last evening",
        f"- Go `if not (killed and burnt and lodger)` {ON}\n",
    ),
    (
        "Doors that were refused",
        TENANT,
        "The last evening",
        f"- Ask `roll 3, door basu` {ON}\n  - failure: {ON}\n",
    ),
    ("an item that can be missed", HEIST, "The lift", f'- Unlock `needs has("half a key")` {ON}\n'),
    ("a debt and a clock", HEIST, "The lift", f"- Slip by `if owed < 3 or alarm > 0` {ON}\n{PACE}"),
    (
        "a roll to withdraw from",
        HEIST,
        "The door",
        f"- Try `once` `roll 2, controlled` {ON}\n  - failure: {ON}\n",
    ),
    (
        "a roll that wounds disable",
        MINE,
        "The lamp room",
        f"- Climb `roll agility, hard` {ON}\n  - failure: {ON}\n",
    ),
    (
        "self-control that is spent",
        MINE,
        "The substation",
        f"- Dare `needs hero.self_control > 0` {ON}\n{PACE}",
    ),
    ("a remainder", MYSTERY, "Saturday", f"- Ring twice `set calls += 2`\n- Go `if calls % 2 == 0` {ON}\n"),
    (
        "a circle with a roll in it",
        MYSTERY,
        "The judge considers",
        f"- Plead `roll will + interaction`\n  - failure: No.\n- Go `if proofs > 0` {ON}\n",
    ),
]


def planted(name, heading, choices, folder):
    """The adventure, with a call from the top of a scene to a new one that has these choices."""
    copy, original = folder / name, ROOT / "adventures" / name
    (shutil.copytree if original.is_dir() else shutil.copy)(original, copy)
    (path,) = [
        p
        for p in (copy.glob("*.md") if copy.is_dir() else [copy])
        if f"\n## {heading}\n" in p.read_text(encoding="utf-8")
    ]
    before, _heading, after = path.read_text(encoding="utf-8").partition(f"\n## {heading}\n")
    path.write_text(
        f"{before}\n## Gate\n\n{choices}\n## {heading}\n\n`call` → [Gate](#gate)\n{after}", encoding="utf-8"
    )
    return load(copy).playable()


if __name__ == "__main__":
    for kind, *place in STRANDS:
        with tempfile.TemporaryDirectory() as folder:
            findings = deep_check(planted(*place, Path(folder)))
        told = {"found": findings.diagnostics, "left open": findings.unproven, "assumed": findings.assumed}
        at_gate = [
            name for name, each in told.items() if any(one.place.source_line == "## Gate" for one in each)
        ]
        print(f"{kind}: {at_gate[0] if at_gate else 'proved' if findings.proved else 'missed'}", flush=True)
