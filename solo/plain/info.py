"""The commands that show something of the game, and change nothing."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solo.engine.faults import Refusal
from solo.plain.console import Item, choose, number_in, paragraph, say
from solo.plain.view import GameView
from solo.play.session import Entry
from solo.play.text.entries import entry_lines, explanation_lines
from solo.play.text.sheets import fight_lines, glance_line, sheet_lines
from solo.words import catalog

_ = catalog(__name__)

_MOST_FOUND = 10


def scene(view: GameView, _argument: str) -> None:
    view.tell(view.session.recap())
    view.print_prompt(in_full=True)


def more(view: GameView, _argument: str) -> None:
    options = view.options()
    say(*((options and options.minor_lines()) or [str(_("There are no more options here."))]))


def sheet(view: GameView, _argument: str) -> None:
    paragraph(*sheet_lines(view.session.game.table))


def status(view: GameView, _argument: str) -> None:
    options = view.options()
    fight = options.details.fight if options else None
    say(glance_line(view.session.game.table), *(fight_lines(fight) if fight else ()))


def odds(view: GameView, _argument: str) -> None:
    options = view.options()
    say(*((options and options.odds_lines()) or [str(_("Nothing here hangs on a roll."))]))


def why(view: GameView, argument: str) -> None:
    steps_back = number_in(argument) if argument else 1
    if not steps_back:
        raise Refusal(_("Write “why”, or “why 2” for the roll before the last."))
    entries = next(islice(_explained(view.session.transcript), steps_back - 1, None), None)
    if entries is None:
        raise Refusal(
            _("There is no such roll to explain.") if argument else _("Nothing has been rolled yet.")
        )
    for entry in entries:
        paragraph(*explanation_lines(entry))
    view.cited = entries[0].rule
    if view.cited:
        say(_("Type “rule” to read the rule."))


def rule(view: GameView, argument: str) -> None:
    """Looks a rule up. With no words: the one just explained, else the open question's, else the last roll's."""
    from solo.learn.text import rule_lines

    if argument:
        _look_up(view, argument)
        return
    prompt, latest = view.session.prompt, next(_explained(view.session.transcript), None)
    asked = prompt.question.rule if prompt and prompt.question else ""
    if not (cited := view.cited or asked or (latest[0].rule if latest else "")):
        raise Refusal(_("No rule has come up yet."))
    paragraph(*rule_lines(cited))


def _look_up(view: GameView, words: str) -> None:
    from solo.learn import search as reference
    from solo.learn.text import article_lines

    hits = reference.search(words, [view.session.game.table.system])[:_MOST_FOUND]
    if not hits:
        raise Refusal(_("The reference has nothing on “{words}”.", words=words))
    articles = {hit.article.id: hit.article for hit in hits}
    article = reference.best_match(hits) or articles.get(
        choose(_("Which rule?"), [Item(key, found.title) for key, found in articles.items()]) or ""
    )
    if article:
        paragraph(*article_lines(article))


def search(view: GameView, argument: str) -> None:
    if not argument:
        raise Refusal(_("Write the words to find, as in “search lantern”."))
    story = view.session.transcript
    found = list(story.search(argument, backwards=True))
    if not found:
        raise Refusal(_("Nothing in this game holds “{words}”.", words=argument))
    say(_.plural("{n} match:", "{n} matches, the latest first:", len(found)))
    for index in found[:_MOST_FOUND]:
        earlier = (story[before] for before in range(index, -1, -1))
        title = next((entry.text for entry in earlier if entry.type == "scene"), view.session.adventure.title)
        say(_("In {scene}: {text}", scene=title, text=" ".join(entry_lines(story[index])).strip()))
    if len(found) > _MOST_FOUND:
        say(_("Those are the latest {count}. More words will narrow them.", count=_MOST_FOUND))


def _explained(story: Sequence[Entry]) -> Iterator[list[Entry]]:
    """Each roll with what it led to, the latest first. What came with no roll stands on its own."""
    following: list[Entry] = []
    for index in range(len(story) - 1, -1, -1):
        entry = story[index]
        if not entry.own and (entry.why or entry.dice):
            following.insert(0, entry)
        if following and ((entry.dice and not entry.own) or entry.type == "choice" or index == 0):
            yield following
            following = []
