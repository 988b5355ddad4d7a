"""Draws the pictures in docs/images from the bundled adventures: `python -m tools.screenshots`.

Each is of the first seeded game that comes to what it should show, so an edited adventure needs no new script.
"""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from solo.play.campaign.opening import campaign_launcher
from solo.play.library import Library
from solo.play.session import Session
from solo.story.adventure import Adventure
from solo.story.loader import load
from solo.tui.app import SoloApp
from solo.tui.campaign.screen import CampaignScreen
from solo.tui.screens.play import PlayScreen

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
FONTS = '"DejaVu Sans Mono", Menlo, Consolas, monospace'
SEEDS, MOST_ANSWERS = 12, 150
CAMPAIGN = (
    *("/start", "2", "2", "1"),
    "I let her read it a third time. Behind me, the line has gone very quiet.",
    "? unlikely Does she know my face?",
)


def at_a_roll_after_another(session: Session) -> bool:
    question = session.prompt.question if session.prompt else None
    if not (question and question.stakes and not question.fight and question.stakes().odds):
        return False
    can_spend = any(option.selected is not None for option in question.options)
    recent = session.transcript[-7:]
    return (
        can_spend
        and any(entry.dice and entry.tone in ("good", "mixed") for entry in recent)
        and sum(len(entry.text) for entry in recent) < 480
    )


def after_a_reroll(session: Session) -> bool:
    for entry in reversed(session.transcript[-8:]):
        if entry.type in ("choice", "answer") or entry.dice:
            return any(die.mark == "replaced" for die in entry.dice)
    return False


def in_a_fight(session: Session) -> bool:
    question = session.prompt.question if session.prompt else None
    if not (question and question.fight and not question.dice and any(o.chance for o in question.options)):
        return False
    fight = question.fight()
    is_our_turn = any(fighter.acting and fighter.friendly for fighter in fight.fighters)
    just_struck = any(entry.dice and entry.tone != "neutral" for entry in session.transcript[-3:])
    return is_our_turn and just_struck and len(fight.fighters) > 2


def at_a_victory(session: Session) -> bool:
    return session.game.ending is not None and session.game.ending.kind == "victory"


class Picture(NamedTuple):
    name: str
    size: tuple[int, int]
    wanted: Callable[[Session], bool]
    keys: Sequence[str] = ()
    in_play: bool = True


PICTURES = (
    Picture("play", (120, 40), at_a_roll_after_another),
    Picture("why", (100, 30), after_a_reroll, ["w"]),
    Picture("fight", (80, 24), in_a_fight),
    Picture("ending", (100, 30), at_a_victory, ["enter"]),
    Picture("library", (100, 32), at_a_roll_after_another, ["down"], in_play=False),
)


def find_game(adventures: Sequence[Adventure], picture: Picture) -> tuple[Adventure, int, list[str]]:
    """An adventure, a seed, and the answers that lead to the picture."""
    for adventure in adventures:
        for seed in range(SEEDS):
            session, random, answers = Session.unsaved(adventure, seed=seed), Random(seed), list[str]()
            while (prompt := session.prompt) and len(answers) < MOST_ANSWERS and not session.game.fault:
                ids = [option.id for option in prompt.options if option.enabled]
                answers.append(prompt.question.advised() if prompt.question else random.choice(ids))
                session.answer(answers[-1])
                if picture.wanted(session):
                    return adventure, seed, answers
    sys.exit(f"No bundled adventure comes to what {picture.name}.svg should show.")


async def draw(picture: Picture, adventures: Sequence[Adventure], saves: Path) -> str:
    adventure, seed, answers = find_game(adventures, picture)
    with Session.open(adventure, saves, seed=seed) as session:
        for answer in answers:
            session.answer(answer)
        app = SoloApp(saves, (lambda app: app.push_screen(PlayScreen(session))) if picture.in_play else None)
        async with app.run_test(size=picture.size) as pilot:
            await pilot.pause(0.5)
            await pilot.press(*picture.keys)
            await pilot.pause(0.2)
            return self_contained(app.export_screenshot(simplify=True))


async def draw_campaign(saves: Path) -> str:
    launcher = campaign_launcher(saves, "Harbour", "blades")
    launcher.seed = 3
    with launcher.open() as session:
        for line in CAMPAIGN:
            session.answer(line)
        app = SoloApp(saves, lambda app: app.push_screen(CampaignScreen(session)))
        async with app.run_test(size=(120, 34)) as pilot:
            await pilot.pause(0.5)
            await pilot.press(*"/roll sway, desperate")
            await pilot.pause(0.2)
            return self_contained(app.export_screenshot(simplify=True))


def self_contained(svg: str) -> str:
    """Rich's pictures fetch their font from the web, and some viewers drop the spaces that start their runs."""
    svg = re.sub(r"\s*(@font-face \{.*?\}|<!--.*?-->)", "", svg, flags=re.DOTALL)
    return svg.replace("Fira Code, monospace", FONTS).replace("<svg ", '<svg xml:space="preserve" ', 1)


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        # The short ones first, since they have the least to give away.
        cards = sorted(Library(Path(folder)).cards(), key=lambda card: card.scenes)
        adventures = [load(card.path).playable() for card in cards]
        for picture in PICTURES:
            svg = asyncio.run(draw(picture, adventures, Path(folder, picture.name)))
            (IMAGES / f"{picture.name}.svg").write_text(svg, encoding="utf-8")
            print(f"docs/images/{picture.name}.svg")
        (IMAGES / "campaign.svg").write_text(
            asyncio.run(draw_campaign(Path(folder, "campaign"))), encoding="utf-8"
        )


if __name__ == "__main__":
    main()
