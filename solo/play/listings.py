"""The library's adventures and saved games, as every face describes and deletes them."""

from collections.abc import Mapping

from solo.play.library import Card, ListedGame
from solo.rules.sheet import is_named
from solo.saves.listing import AdventureSaves
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def length_words(card: Card) -> Words:
    return _("about {minutes} minutes", minutes=card.minutes)


def game_words(game: ListedGame, endings: Mapping[str, Words], when: Words, separator: str) -> Words:
    """A saved game in a line: its hero, its scene or kind of ending, and `when` it was saved."""
    if (header := game.header) is None:
        return game.problem or ""
    place = endings.get(header.ending, header.scene)
    return joined(
        filter(None, [hero_words(header.hero), place, *[_("ironman")] * header.ironman, when]), separator
    )


def hero_words(name: str, ironman: bool = False) -> Words:
    """Who a game is played as, and how. It is empty for an ordinary game whose hero has no name."""
    if ironman:
        return joined([name, _("ironman")])
    return name if is_named(name) else ""


def delete_game(game: ListedGame) -> None:
    """Raises `SaveError` if the game is in play, or cannot be removed."""
    from solo.saves.slot import Slot  # The library's first frame does without it.

    with Slot(AdventureSaves(game.folder.parent), game.slot) as slot:
        slot.delete()
