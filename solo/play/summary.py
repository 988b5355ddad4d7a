"""A run, summed up for its ending screen."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from solo.engine.game import Game
from solo.play.transcript import Transcript
from solo.saves.games import Playthrough
from solo.story.adventure import DOWN, Ending


class Summary(Struct, frozen=True):
    hero: str
    ending: Ending | None
    choices: int
    rolls: Mapping[str, int]
    """How many there were of each tone: `good`, `mixed`, `bad` and `neutral`."""
    dice: int
    scenes_seen: int
    scenes: int
    minutes: int
    """What the rules and the story's instructions timed, which leaves out any that it only tells of."""
    undos: int
    notes: int
    ironman: bool
    endings_found: list[Ending]
    """In any game of this adventure. The built-in defeat is not one of its endings."""
    endings: int
    sessions: int | None = None
    """None but in a campaign, whose `scenes` are the player's own, and which has no endings to find."""


def summarize(game: Game, transcript: Transcript, playthrough: Playthrough, found: set[str]) -> Summary:
    adventure, state = game.adventure, game.state
    seen = Counter((entry.type, entry.tone) for entry in transcript)
    endings = [ending for ending in adventure.endings.values() if ending.id != DOWN]
    return Summary(
        hero=game.hero.name,
        ending=game.ending,
        choices=state.choices,
        rolls={tone: seen["roll", tone] for tone in ("good", "mixed", "bad", "neutral")},
        dice=state.drawn,
        scenes_seen=len(state.visits.keys() & adventure.scenes.keys()),
        scenes=state.world.story.scenes if adventure.free_play else len(adventure.scenes),
        minutes=state.world.elapsed,
        undos=playthrough.undos,
        notes=seen["note", "neutral"],
        ironman=playthrough.ironman,
        endings_found=[ending for ending in endings if ending.id in found or ending == game.ending],
        endings=len(endings),
        sessions=state.world.story.sessions if adventure.free_play else None,
    )
