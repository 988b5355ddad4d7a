"""Turns what a player types after a command into an instruction, adding the quotes that the format would need."""

import re

from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.rules.arguments import NONE_DECLARED
from solo.rules.game_master import quoted
from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import Vocabulary
from solo.story.elements import SHEET_CLAUSES, has_words
from solo.story.instructions import Instruction, InstructionReader
from solo.words import Words, catalog, joined

_ = catalog(__name__)

NAME_ALONE = ("scene", "thread", "table", "close", "reopen", "remove")
"""All that follows these is one name, commas and all."""
NAME_THEN_TEXT = ("npc", "place", "notes", "rename")
_MOST_CLAUSES = 20
_QUOTES = tuple('"“«„')
_SIZED = re.compile(r"(.*?)(?<![\s,])[\s,]++(\d{1,9})\s*(?:,\s*(.*))?", re.DOTALL)
_ALL_QUOTED = re.compile(r'(?:["“„](?:\\.|[^"“”\\])*["“”]|«[^»]*»)\s*(?:,.*)?', re.DOTALL)
_QUOTED_NAME = re.compile(r'\s*(["“„](?:\\.|[^"“”\\])*["“”]|«[^»]*»)\s*(?:,|$|(?=["“„«]))(.*)', re.DOTALL)


def instruction_for(game: Game, reader: InstructionReader, verb: str, rest: str) -> Instruction:
    """Raises `Refusal`, with the way to mend it."""
    rest = " ".join(rest.split())
    rest = _with_whole_name(game, rest) if verb == "npc" else rest
    try:
        return reader.instruction(
            f"{verb} {_with_quotes(verb, rest, game.table.system.person_traits)}".strip()
        )
    except Mistake as mistake:
        # An instruction that cannot do without a text takes it bare too.
        head, comma, clauses = rest.partition(",")
        retried = f"{verb} {quoted(head)}{comma}{clauses}"
        is_bare = rest and not rest.startswith(_QUOTES) and verb != "clock"
        if is_bare and not _reads(reader, verb) and _reads(reader, retried):
            return reader.instruction(retried)
        raise Refusal(_plainer(game, verb, rest, mistake) or str(mistake)) from None


def _with_whole_name(game: Game, rest: str) -> str:
    """A bare word stands for the one person who has it in their name. In quotes it is someone else."""
    head, comma, clauses = rest.partition(",")
    people = (held for held in game.state.world.story.elements.values() if held.kind == "person")
    named = [held.name for held in people if has_words(held.name, head)]
    is_short = len(named) == 1 and head.replace(" ", "").isalpha()
    return quoted(named[0]) + comma + clauses if is_short else rest


def _reads(reader: InstructionReader, source: str) -> bool:
    try:
        reader.instruction(source)
    except Mistake:
        return False
    return True


def _with_quotes(verb: str, rest: str, traits: Vocabulary) -> str:
    if not rest or (rest.startswith(_QUOTES) and verb not in NAME_THEN_TEXT):
        return rest
    if verb in NAME_ALONE:
        return quoted(rest)
    if verb == "clock":
        sized = _SIZED.fullmatch(rest)
        name, size, notes = (
            sized.groups("") if sized else (rest.partition(",")[0], "", rest.partition(",")[2])
        )
        return ", ".join([f"{quoted(name)} {size}", *_clauses(notes.strip(), Vocabulary({}))])
    if verb not in NAME_THEN_TEXT:
        return rest
    named = _QUOTED_NAME.fullmatch(rest)
    name, more = named.groups() if named else (quoted(rest.partition(",")[0]), rest.partition(",")[2])
    keywords = SHEET_CLAUSES | traits if verb == "npc" else Vocabulary({})
    return ", ".join([name, *_clauses(more.strip(), keywords)])


def _clauses(typed: str, keywords: Vocabulary, most: int = _MOST_CLAUSES) -> list[str]:
    """Clauses with a keyword stay clauses. From the first with none, all is the player's own words."""
    if not typed or _ALL_QUOTED.fullmatch(typed):
        return [typed] * bool(typed)
    if not most:
        raise Mistake("too-large", _("A command may have {most} clauses.", most=_MOST_CLAUSES))
    first, _comma, rest = typed.partition(",")
    words = first.split()
    for length in range(keywords.longest, 0, -1):
        keyword, text = keywords.find(" ".join(words[:length])), " ".join(words[length:])
        if keyword == "random" and text:
            break
        if keyword in SHEET_CLAUSES or (keyword and text.startswith(_QUOTES)):
            return (
                [typed] if text.startswith(_QUOTES) else [first, *_clauses(rest.strip(), keywords, most - 1)]
            )
        if keyword:
            return [f"{keyword} {quoted(text)}", *_clauses(rest.strip(), keywords, most - 1)]
    notes, _comma, last = typed.rpartition(",")
    if notes and keywords.find(last.strip()) == "random":
        return [quoted(notes), last]
    return [quoted(typed)]


def _plainer(game: Game, verb: str, rest: str, mistake: Mistake) -> Words | None:
    """A cause that the format's reader cannot know of."""
    if verb in ("notes", "rename") and "," not in rest:
        return _("Put a comma between the name and the rest.")
    if verb == "npc" and mistake.code == "unknown-name":
        return joined([str(mistake), _("If those words are only a note, put them in quotes.")], " ")
    if verb in (*NAME_ALONE, *NAME_THEN_TEXT) or mistake.code not in ("unknown-name", "bad-instruction"):
        return None
    world = game.state.world
    for key, element in world.story.elements.items():
        if not (has_words(rest, element.name) or has_words(element.name, rest)):
            continue
        if element.kind == "clock" and element.closed:
            return _("“{name}” is closed. “/reopen” brings it back.", name=element.name)
        if element.kind == "person" and key not in world.cast:
            ways = _(
                "Type “/npc {name}, random” for a new one, or “/npc {name}, as” and a stock foe.",
                name=element.name,
            )
            return joined([_("{name} has no sheet yet.", name=element.name), ways], " ")
    if mistake.hint is not NONE_DECLARED:
        return None
    if verb in ("learn", "trait", "use"):
        return joined(
            [mistake.message, _("“/learn” lists what there is, and says how to add your own.")], " "
        )
    return joined([mistake.message, _("There is none yet. “/clock Tide 6” makes a clock.")], " ")
