"""Guided creation, a line at a time."""

import re
from random import Random
from typing import Any

from solo.engine.faults import Refusal
from solo.plain.console import (
    Item,
    choose,
    confirm,
    find_item,
    menu_lines,
    not_an_option,
    number_in,
    paragraph,
    read,
    say,
)
from solo.play.characters.draft import (
    DISCARD,
    REVIEW,
    Answer,
    Draft,
    answer_words,
    budget_words,
    system_question,
)
from solo.play.characters.progression import added_words
from solo.play.characters.transfer import as_yaml
from solo.play.text.sheets import character_lines
from solo.rules.creation import Allot, CreationStep, Pick, Write
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.vocabulary import Vocabulary, loosely
from solo.saves.errors import SaveError
from solo.saves.roster import Roster
from solo.words import catalog, joined

_ = catalog(__name__)

_COMMANDS = Vocabulary(
    {"back": ("atrás", "volver"), "random": "azar", "rest": "resto", "quit": "salir", "help": ("ayuda", "?")}
)
_HOW = _(
    "At any step, type “back” for the step before, “random” to leave this one to chance, "
    "“rest” to leave all the rest to chance, or “quit”."
)
_NAMED_VALUE = re.compile(r"([^\d,;=:]+)[=:\s]*([0-9]{1,4})[,;\s]*")


def create_hero(
    roster: Roster, system: System[Any] | None = None, name: str | None = None, random: Random | None = None
) -> None:
    if system is None:
        question = system_question()
        if (chosen := choose(question.title, _items(question))) is None:
            return
        system = get_system(chosen)
    draft = Draft(system)
    if name is not None:
        draft.answer(name)
    paragraph(_HOW)
    if _Questionnaire(draft, random or Random()).run() and draft.sheet:
        _keep(roster, draft.sheet)
    else:
        say(_("No hero was made."))


def _keep(roster: Roster, hero: Sheet) -> None:
    try:
        say(added_words(roster.add(hero)))
    except SaveError:
        paragraph(_("The roster cannot be saved. Copy this to a file, and import it later:"), "")
        # Not by `say`, whose wrapping would break the YAML.
        print(as_yaml(hero))
        raise


class _Questionnaire:
    """Puts a draft's steps to the player, and reads their answers."""

    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft, self._random = draft, random
        self._values: dict[str, int] = {}

    def run(self) -> bool:
        """Asks every step, and returns whether the player keeps the hero."""
        draft = self._draft
        while True:
            if draft.step and not self._ask(draft.step):
                return False
            if draft.sheet:
                paragraph(*character_lines(draft.sheet))
                items = [
                    Item(c.id, c.label, other_names=_COMMANDS.spellings.get(c.id, ())) for c in REVIEW.choices
                ]
                chosen = choose(REVIEW.title, items, "keep", DISCARD)
                if chosen == "back":
                    draft.back()
                elif chosen or confirm(_("Discard this hero?")):
                    return chosen is not None

    def _ask(self, step: CreationStep) -> bool:
        """Asks one step, until the draft has moved on or back. Returns False if the player quits."""
        earlier = self._draft.earlier_answer
        if isinstance(step, Allot):
            self._values = (
                dict(earlier) if isinstance(earlier, dict) else {t.id: step.low for t in step.traits}
            )
        self._describe(step)
        while self._draft.step is step:
            typed = read()
            command = _COMMANDS.find(typed.removeprefix(":"))
            if command == "quit" and (not self._draft.answered or confirm(_("Discard this hero?"))):
                return False
            try:
                if command:
                    self._run_command(command, step)
                elif (answer := self._parse(step, typed)) is not None:
                    self._draft.answer(answer)
            except Refusal as refusal:
                say(refusal)
        return True

    def _run_command(self, command: str, step: CreationStep) -> None:
        draft = self._draft
        if command == "back" and not draft.back():
            say(_("This is the first step."))
        elif command in ("random", "rest"):
            draft.answer_at_random(self._random, self._values)
            say(f"{step.title}: {answer_words(*draft.answered[-1])}")
            if command == "rest":
                draft.finish_at_random(self._random)
        elif command in ("help", "quit"):
            say(_HOW)
            self._describe(step)

    def _describe(self, step: CreationStep) -> None:
        paragraph(_("Step {number}: {title}", number=len(self._draft.answered) + 1, title=step.title))
        say(*filter(None, [step.help]))
        if isinstance(step, Allot):
            say(budget_words(step))
            say(*(f"  {t.label}" + (f" ({t.detail})" if t.detail else "") for t in step.traits))
            how = _(
                "Type a name and its score, as in “{example}”, or all {count} scores in order.",
                example=_example(step),
                count=len(step.traits),
            )
            say(how)
        elif isinstance(step, Write):
            say(_("Write your own, or type the number of one of these:"), *menu_lines(_items(step)))
        else:
            say(*menu_lines(_items(step)))
        if earlier := self._draft.earlier_answer:
            say(_("Enter keeps what you had: {answer}", answer=answer_words(step, earlier)))

    def _parse(self, step: CreationStep, typed: str) -> Answer | None:
        if isinstance(step, Allot):
            return self._allot(step, typed)
        if not typed and (earlier := self._draft.earlier_answer):
            return earlier
        items = _items(step)
        item = find_item(items, typed)
        if isinstance(step, Write) and number_in(typed) is None:
            return typed
        if item is None:
            raise Refusal(not_an_option(typed, 1, len(items)))
        return item.id

    def _allot(self, step: Allot, typed: str) -> Answer | None:
        """Takes a line of scores, unless it breaks the budget. Returns them all once every point is spent."""
        values = self._values | _read_scores(step, typed)
        in_range = all(step.low <= value <= step.high for value in values.values())
        if not in_range or step.left(values) < 0:
            raise Refusal(step.objection(values) or "")
        self._values = values
        say(joined(filter(str, [answer_words(step, values), step.objection(values) or ""]), ". "))
        return None if step.left(values) else values


def _items(step: Pick | Write) -> list[Item]:
    if isinstance(step, Pick):
        return [Item(choice.id, choice.label, choice.detail) for choice in step.choices]
    return [Item(str(suggestion), suggestion) for suggestion in step.suggestions]


def _example(step: Allot) -> str:
    return f"{step.traits[0].label} {step.low + 1}"


def _read_scores(step: Allot, typed: str) -> dict[str, int]:
    """Reads scores from `2 0 1`, or from `prowl 2, sway 1`. The start of a name will do."""
    if re.fullmatch(r"(?:[0-9]{1,4}(?:[\s,;]+|$))+", typed):
        scores = list(map(int, re.findall(r"[0-9]+", typed)))
        if len(scores) != len(step.traits):
            raise Refusal(
                _("Scores needed: {wanted}; typed: {count}.", wanted=len(step.traits), count=len(scores))
            )
        return dict(zip((trait.id for trait in step.traits), scores, strict=True))
    if _NAMED_VALUE.sub("", typed).strip():
        raise Refusal(_("Put a score after each name, as in “{example}”.", example=_example(step)))
    return {_trait_called(step, name): int(score) for name, score in _NAMED_VALUE.findall(typed)}


def _trait_called(step: Allot, typed: str) -> str:
    wanted = loosely(typed)
    names = {trait.id: (loosely(str(trait.label)), loosely(trait.id)) for trait in step.traits}
    found = [key for key, spellings in names.items() if wanted in spellings] or [
        key for key, (label, _id) in names.items() if label.startswith(wanted)
    ]
    if len(found) != 1:
        labels = joined(trait.label for trait in step.traits)
        raise Refusal(_("“{typed}” does not name one of: {traits}.", typed=typed.strip()[:40], traits=labels))
    return found[0]
