"""What may come next in the line that a player is typing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct

from solo.play.campaign.commands import Command, split_command
from solo.play.campaign.session import CampaignSession
from solo.play.journal.oracle import CHANCE_OF_YES, LIKELIHOODS
from solo.rules.game_master import quoted
from solo.rules.vocabulary import loosely
from solo.story.common_verbs import verbs_of
from solo.story.completion import expected_after
from solo.story.elements import KINDS
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_SUGGESTIONS = 80
_LONGEST_LINE = 1_000
_LONGEST_PHRASE = 4
_NAMED = {
    "npc": ("person",),
    "sheet": ("person",),
    "place": ("place",),
    "scene": ("place",),
    "thread": ("thread",),
    **dict.fromkeys(("notes", "rename", "close", "reopen", "remove", "list"), tuple(KINDS)),
}
"""The kinds of element that each command's first words may name."""
_BARE = re.compile(r"[^\W\d]\w*(?: \w+)*")


class Suggestion(Struct, frozen=True):
    line: str
    """The whole line, once it is taken."""
    label: str
    help: Words = ""


class _Candidate(Struct, frozen=True):
    text: str
    help: Words = ""
    spellings: Sequence[str] = ()


def suggestions(session: CampaignSession, line: str, extra: Sequence[Command] = ()) -> list[Suggestion]:
    """`extra` are the face's own commands."""
    found: Iterable[Suggestion] = ()
    if len(line) > _LONGEST_LINE or "\n" in line or line.startswith(("//", "??")):
        return []
    if line.startswith("?"):
        found = _matching("? ", line[1:].lstrip(), _likelihoods(), " ")
    elif line.startswith("/"):
        found = _after_slash(session, line, [*session.commands(), *extra])
    return list(
        islice(
            {each.line: each for each in found if each.line.strip() != line.strip()}.values(),
            MOST_SUGGESTIONS,
        )
    )


def _likelihoods() -> Iterator[_Candidate]:
    for name, chance in CHANCE_OF_YES.items():
        spellings = (name, *LIKELIHOODS.spellings[name])
        yield _Candidate(str(LIKELIHOODS.label(name)), _("{chance}% for yes", chance=chance), spellings)


def _after_slash(session: CampaignSession, line: str, commands: list[Command]) -> Iterator[Suggestion]:
    named = (_Candidate(str(command.label), command.purpose, command.names) for command in commands)
    found = split_command(commands, line[1:])
    if found is None or not (found[1] or line.endswith(" ")):
        yield from _matching("/", line[1:], named, " ")
        return
    command, rest = found
    before = line.removesuffix(rest)
    if command.id == "help":
        yield from _matching(before, rest, named)
    elif command.id == "table":
        tables = session.adventure.tables().listed()
        yield from _matching(before, rest, (_Candidate(table.name, table.about) for table in tables))
    elif command.id in _NAMED and "," not in rest:
        yield from _matching(before, rest.lstrip('"“«'), _elements(session, command.id))
    elif command.kind == "instruction" and command.id in verbs_of(session.game.hero.system):
        yield from _arguments(session, command.id, before, rest)


def _elements(session: CampaignSession, verb: str) -> Iterator[_Candidate]:
    for element in reversed(session.game.state.world.story.elements.values()):
        if element.kind in _NAMED[verb] and (
            element.closed == (verb == "reopen") or verb in ("remove", "list")
        ):
            needs_quotes = "," in element.name and verb != "list"
            yield _Candidate(
                quoted(element.name) if needs_quotes else element.name, KINDS.label(element.kind)
            )


def _arguments(session: CampaignSession, verb: str, before: str, rest: str) -> Iterator[Suggestion]:
    """The words being typed may be the last one or the last few, so each place where they could start is tried."""
    clause_start = rest.rfind(",") + 1
    starts = [clause_start + word.start() for word in re.finditer(r"[^\s+]+", rest[clause_start:])]
    starts = starts[-_LONGEST_PHRASE:] + [len(rest)] * (not rest or rest[-1] in " ,+")
    for start in starts:
        opening = before + rest[:start] + " " * rest[:start].endswith((",", "+"))
        yield from _matching(opening, rest[start:], _expected(session, verb, rest[:start]))
    if rest.endswith(" ") and not rest.rstrip().endswith((",", "+")):
        for each in _matching(f"{before}{rest.rstrip()}, ", "", _expected(session, verb, f"{rest},")):
            yield Suggestion(each.line, f", {each.label}", each.help)


def _expected(session: CampaignSession, verb: str, text: str) -> Iterator[_Candidate]:
    game, declared = session.game, session.reader().declared
    if verb in _NAMED:
        text = '"…",' + text.partition(",")[2]
    expected = expected_after(verbs_of(game.hero.system)[verb], text, declared, game.hero.system)
    for vocabulary in expected.vocabularies:
        for word, others in vocabulary.spellings.items():
            yield _Candidate(str(vocabulary.label(word)), "", (word, *others))
    world = game.state.world
    if expected.character:
        people = [world.cast[key] for key in (*world.story.present, *world.party) if key in world.cast]
        rest = [sheet for sheet in reversed(world.cast.values()) if sheet.role != "hero"]
        for sheet in (*people, *rest, *declared.stock.values()):
            yield _Candidate(_as_typed(sheet.name), sheet.blurb, (sheet.name, sheet.id))
    for clock in world.clocks if expected.clock else ():
        name, size = game.table.clock_name(clock), game.table.clock_sizes[clock]
        yield _Candidate(
            _as_typed(name), _("{filled} of {size}", filled=world.clocks[clock], size=size), (name,)
        )


def _as_typed(name: str) -> str:
    return name if _BARE.fullmatch(name) else quoted(name)


def _matching(
    opening: str, typed: str, candidates: Iterable[_Candidate], ending: str = ""
) -> Iterator[Suggestion]:
    """Those that start with what is typed, and then those with a later word that does."""
    wanted, later = loosely(typed), []
    for candidate in candidates:
        spelt = [loosely(spelling) for spelling in (candidate.text, *candidate.spellings)] if wanted else [""]
        suggestion = Suggestion(opening + candidate.text + ending, candidate.text, candidate.help)
        if any(spelling.startswith(wanted) for spelling in spelt):
            yield suggestion
        elif f" {wanted}" in spelt[0]:
            later.append(suggestion)
    yield from later
