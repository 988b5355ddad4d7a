"""Plays saved games from start to end: asks who the hero is, opens the slot, and starts again if asked."""

from solo.plain.console import Item, choose, paragraph, say
from solo.plain.player import SavedPlayer
from solo.play import labels
from solo.play.launcher import HERO_QUESTION, GameLauncher
from solo.play.text.sheets import character_lines
from solo.words import catalog, joined

_ = catalog(__name__)


def play(launcher: GameLauncher, *, warn: bool = True) -> None:
    """Plays until the player leaves. If `warn`, a first game opens with the content warnings.

    Raises `SaveError` if the game cannot be opened or its last answers saved, and `Refusal` over the hero.
    """
    while True:
        if launcher.starts_new_game():
            if warn and (warnings := launcher.adventure.warnings):
                paragraph(_("Content warnings: {warnings}.", warnings=joined(warnings)))
            if not (launcher.hero or launcher.adventure.free_play or choose_hero(launcher)):
                return
        if not _play_once(launcher):
            return
        warn = False


def _play_once(launcher: GameLauncher) -> bool:
    """Plays one game, and returns whether the player wants another."""
    player_class: type[SavedPlayer] = SavedPlayer
    if launcher.watch:
        from solo.plain.watch import WatchingPlayer

        player_class = WatchingPlayer
    elif launcher.adventure.free_play:
        from solo.plain.campaign import CampaignPlayer

        player_class = CampaignPlayer
    session = launcher.open()
    try:
        player = player_class(session, launcher.saves)
        player.print_opening()
        player.play()
    finally:
        session.close()
        # Even the end of input must not hide play that was lost.
        if session.save_error:
            raise session.save_error
    saved = _("The game is saved in the slot “{slot}”.", slot=session.slot)
    say(_("The campaign “{name}” is saved.", name=session.slot) if session.adventure.free_play else saved)
    launcher.play_again(session)
    return player.wants_another_game


def choose_hero(launcher: GameLauncher) -> bool:
    """Asks who the hero is, if there is a choice. Returns False if the player leaves instead."""
    options = {"own:" * each.from_roster + each.sheet.id: each for each in launcher.hero_options()}
    items = [
        Item(key, each.sheet.name, _("from your roster") if each.from_roster else each.sheet.blurb)
        for key, each in options.items()
    ]
    sheets = Item(":sheets", _("Read their sheets"))
    chosen: str | None = items[0].id
    if len(items) > 1:
        while (chosen := choose(HERO_QUESTION, [*items, sheets], items[0].id, labels.LEAVE)) == sheets.id:
            for each in options.values():
                paragraph(*character_lines(each.sheet))
    if chosen:
        launcher.choose_hero(options[chosen])
    return chosen is not None
