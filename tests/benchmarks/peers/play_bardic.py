"""Plays a compiled Bardic story at random, in Bardic's own environment: play_bardic.py STORY.json RUNS"""

import json
import random
import sys
import time
from pathlib import Path

from bardic.runtime.engine import BardEngine


class WithoutUndo(BardEngine):
    """A simulation never goes back, and `solo simulate` keeps no past either."""

    def snapshot(self) -> None:
        return


def main(file: str, runs: int) -> None:
    story = json.loads(Path(file).read_text(encoding="utf-8"))
    started, choices = time.perf_counter(), 0
    for _run in range(runs):
        engine = WithoutUndo(story)
        shown = engine.current()
        while shown.choices:
            shown = engine.choose(int(random.random() * len(shown.choices)))
            choices += 1
    print(json.dumps({"runs": runs, "choices": choices, "seconds": time.perf_counter() - started}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
