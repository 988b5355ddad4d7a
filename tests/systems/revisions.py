"""Records what the rules ask, so that a change to it cannot go unnoticed: `python -m tests.systems.revisions`.

Run it after raising `RULES_REVISION`. After editing a contract adventure, and before changing any rule, run it
with `--no-rule-changed`: it cannot itself tell which of the two made a game ask other things.
"""

import hashlib
import json
import sys
from random import Random

from solo.engine.checkpoints import RULES_REVISION
from solo.engine.dice import Dice
from solo.engine.game import Game
from tests.systems.playing import HERE, adventures_of, random_answers

RECORD = HERE / "revisions.json"
ADVICE = (
    "The rules ask other things: raise RULES_REVISION, and run python -m tests.systems.revisions. "
    "If only the adventure was edited, run that with --no-rule-changed instead."
)
STORIES = sorted(f"{path.parent.parent.name}/{path.stem}" for path in HERE.glob("*/contract/*.md"))


def asked_in(story):
    """The edition of a contract adventure, and a digest of every question and throw in some seeded games of it."""
    system_id, name = story.split("/")
    adventure, digest = adventures_of(system_id)[name], hashlib.sha256()
    for seed in range(6):
        hero = adventure.heroes[seed % len(adventure.heroes)].id
        game = Game.new(adventure, hero=hero, seed=seed, dice=Dice(ask=True))
        for answer in random_answers(game, Random(seed), 400):
            throw = game.prompt.throw
            asked = [throw.count, throw.sides] if throw else [option.id for option in game.prompt.options]
            digest.update(json.dumps(asked).encode())
            game.answer(answer)
    return {"revision": RULES_REVISION, "text": adventure.fingerprint, "asked": digest.hexdigest()[:16]}


def recorded():
    return json.loads(RECORD.read_text(encoding="utf-8"))


def needs_a_new_revision(before, now, no_rule_changed=False):
    if before.get("revision") != now["revision"] or before["asked"] == now["asked"]:
        return False
    return before["text"] == now["text"] or not no_rule_changed


if __name__ == "__main__":
    old, new = recorded(), {story: asked_in(story) for story in STORIES}
    vouched = "--no-rule-changed" in sys.argv
    if changed := [
        story for story in STORIES if needs_a_new_revision(old.get(story, {}), new[story], vouched)
    ]:
        sys.exit(f"{', '.join(changed)}: {ADVICE}")
    RECORD.write_text(json.dumps(new, indent=2) + "\n", encoding="utf-8")
