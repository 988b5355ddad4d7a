"""Starts a game in a slot, or resumes the one that is there."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec import structs

from solo.engine.checkpoints import Checkpoint
from solo.engine.dice import Dice
from solo.play.autosave import Autosaver
from solo.play.bookmarks import with_bookmark
from solo.play.heroes import chosen_hero
from solo.play.homecoming import infer_whereabouts
from solo.play.timeline import Timeline
from solo.play.transcript import notice
from solo.rules.sheet import Sheet
from solo.saves.errors import Damaged, SaveError
from solo.saves.games import MOMENTS_A_PAGE, Moment, Playthrough, Position, SavedGame
from solo.saves.pages import PagedList, Pages
from solo.story.adventure import Adventure
from solo.words import catalog

_ = catalog(__name__)

_MOST_STEPS_BACK = 20


def new_playthrough(ironman: bool) -> Playthrough:
    return Playthrough(secrets.token_hex(8), ironman, time.time(), consulted=0, whereabouts="away")


def begin(
    adventure: Adventure,
    autosaver: Autosaver,
    hero: str | Sheet | None,
    seed: int | None,
    dice: Dice | None,
    ironman: bool,
) -> tuple[Timeline, Playthrough]:
    autosaver.slot.check_replaceable()
    autosaver.slot.check_path_length()
    hero = chosen_hero(adventure, autosaver.roster, hero)
    timeline = Timeline.begin(adventure, autosaver.slot.pages, hero, seed, dice)
    playthrough = new_playthrough(ironman)
    try:
        autosaver.roster.check_readable()
    except SaveError as error:  # It is why the player's own heroes were not offered.
        timeline.opening.transient.append(notice(error.message))
    if isinstance(hero, Sheet):
        cast_id = next(key for key in timeline.game.state.world.cast if key not in adventure.cast)
        playthrough.brought = autosaver.roster.link_to(hero, cast_id)
    return timeline, playthrough


def resume(
    adventure: Adventure, autosaver: Autosaver, dice: Dice | None
) -> tuple[Timeline, Playthrough] | None:
    """Resumes the slot's game, if it has one. One damaged past repair is set aside, with a `SaveError`."""
    slot = autosaver.slot

    def as_saved(saved: SavedGame) -> tuple[Timeline, Playthrough]:
        timeline = Timeline.resume(adventure, slot.pages, saved.position, dice)
        infer_whereabouts(saved, autosaver.roster)
        header, hero = saved.header, timeline.game.hero
        if hero.system not in {sheet.system for sheet in adventure.cast.values()}:
            told = _(
                "The adventure has changed its system since this game began, so its rolls are not offered. "
                "“--new” starts a game under its present rules."
            )
            timeline.opening.transient.append(notice(told))
        return timeline, bookmark_lost_position(
            timeline, saved.playthrough, header.scene, header.choices, saved.position
        )

    def salvaged(saved: SavedGame) -> tuple[Timeline, Playthrough]:
        infer_whereabouts(saved, autosaver.roster)
        for position in islice(_earlier_positions(saved.position, slot.pages), _MOST_STEPS_BACK):
            with suppress(ValueError):
                timeline = Timeline.resume(adventure, slot.pages, position, dice, went_back=True)
                told = _("Play goes back to the last choice that could be read.")
                timeline.opening.transient.append(notice(told))
                return timeline, saved.playthrough
        raise ValueError("no checkpoint can be resumed")

    try:
        return slot.read(as_saved, salvaged)
    except Damaged as damage:
        told = _("{damage} It has no good copy. Play again to start afresh.", damage=slot.set_aside(damage))
        raise SaveError(told) from damage


def bookmark_lost_position(
    timeline: Timeline, playthrough: Playthrough, scene: str, choices: int, before: Position
) -> Playthrough:
    """Bookmarks a position that an edit made unreachable, since its scene may have been deleted by mistake."""
    if not timeline.rewound_by_edit or playthrough.ironman:
        return playthrough
    name = str(_("Before the edit ({choices})", choices=choices))
    timeline.opening.transient.append(notice(_("The bookmark “{name}” keeps the game as it was.", name=name)))
    return with_bookmark(playthrough, timeline.pages, name, scene, choices, before)


def _earlier_positions(position: Position, pages: Pages) -> Iterator[Position]:
    """The game's position at each of its story prompts, the latest first."""
    past, moment = PagedList(pages, Moment, MOMENTS_A_PAGE, position.past_pages, position.past), position.now
    while True:
        now = Moment(Checkpoint(moment.checkpoint.snapshot, moment.checkpoint.edition), moment.shown)
        yield structs.replace(position, now=now, past_pages=list(past.page_names), past=list(past.tail))
        if not past:
            return
        moment = past[len(past) - 1]
        past.cut(len(past) - 1)
