"""What an adventure declares, and so what its instructions and expressions may name."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from functools import cached_property, partial
from typing import Any, Self, TypeVar

from solo.rules.characters import character_id, stock_foes
from solo.rules.homebrew.model import Homebrew
from solo.rules.homebrew.reading import shipped_abilities
from solo.rules.mistakes import Mistake
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet, Value
from solo.rules.system import System
from solo.rules.verbs import Risk
from solo.rules.vocabulary import MOST_GUESSES, Vocabulary, did_you_mean, fold, loosely, slug
from solo.story.tables.catalog import Tables, prompt_tables
from solo.words import Words, catalog

_ = catalog(__name__)

T = TypeVar("T")

_FEW_NAMES = 60
"""Among so few, a guess is not counted."""


def scene_key(text: str) -> str:
    """What a heading, its id and every way of linking to it have in common."""
    return fold(slug(text))


class Declarations:
    """The names that text may use. Reading text changes it, so a loaded adventure hands out only copies."""

    def __init__(
        self,
        variables: Mapping[str, Value],
        clocks: Mapping[str, int],
        cast: dict[str, Sheet],
        hero_systems: Iterable[str],
        optional_rules: frozenset[str],
        language: str,
    ) -> None:
        self.variables = variables
        self.clocks = clocks
        self.cast = cast
        """A stock foe joins it when it is first named."""
        self.systems: list[System[Any]] = [get_system(system_id) for system_id in dict.fromkeys(hero_systems)]
        """Those that a hero may have."""
        self.optional_rules = optional_rules
        self.language = language
        self.tables: Callable[[], Tables] = partial(prompt_tables, language)
        self.homebrew: Callable[[str], Homebrew] = lambda system_id: Homebrew()
        self.free_play = False
        """It is read as the kit of a campaign."""
        self.scenes: dict[str, str] = {}
        """Each scene's id, by its `scene_key`."""
        self.scene_called: Callable[[str], str | None] = lambda name: None
        """The id of the scene that has some other name."""
        self.used: set[str] = set()
        self.items_given = {key for sheet in cast.values() for key in sheet.items}
        self._variables = {fold(name): name for name in variables}
        self._clocks = {loosely(name): name for name in clocks}
        self._characters = _by_id_and_name(cast)
        self._guesses = 0

    def extended(
        self,
        cast: Mapping[str, Sheet],
        clocks: Mapping[str, int],
        clock_names: Mapping[str, str],
        people: Iterable[Sheet],
    ) -> Self:
        """A copy that also knows these characters and clocks.

        `clock_names` gives a clock's key by its name. Those, and `people`, also answer to one word of it.
        """
        other = copy(self)
        other.cast, other.clocks = {**self.cast, **cast}, {**self.clocks, **clocks}
        named = {character_id(sheet.name) or sheet.id: sheet for sheet in people}
        known = _by_id_and_name(other.cast) | self._characters | named
        short = _by_one_word(named)
        other._characters = {word: sheet for word, sheet in short.items() if word not in self.stock} | known
        made = {
            loosely(name): key for name, key in ({key: key for key in clocks} | dict(clock_names)).items()
        }
        other._clocks = (
            _by_one_word({character_id(n): key for n, key in clock_names.items()}) | made | self._clocks
        )
        other.used, other.items_given, other._guesses = set(), set(), 0
        vars(other).pop("own_traits", None)
        return other

    def find_variable(self, typed: str) -> str | None:
        return self._use(self._variables.get(fold(typed)))

    def find_clock(self, typed: str) -> str | None:
        return self._use(self._clocks.get(loosely(typed)))

    def clock_names(self) -> Iterable[str]:
        return self.clocks

    def find_character(self, typed: str) -> Sheet | None:
        wanted = character_id(typed)
        found = self._characters.get(wanted) or self.stock.get(wanted)
        return self.cast.setdefault(found.id, found) if found else None

    def character_names(self) -> Iterable[str]:
        foes = (foe.id if self.language == "en" else character_id(foe.name) for foe in self.stock.values())
        return dict.fromkeys([*self.cast, *foes])

    def need_scene(self, typed: str, code: str) -> str:
        found = self.scenes.get(typed) or self.scenes.get(scene_key(typed)) or self.scene_called(typed)
        if found is None:
            raise Mistake(code, _("There is no scene “{typed}”.", typed=typed), self._guess_scene(typed))
        return found

    def learnable(self, system_id: str) -> Homebrew:
        return shipped_abilities(get_system(system_id), self.language) | self.homebrew(system_id)

    @cached_property
    def own_traits(self) -> Vocabulary:
        held = [sheet.own_traits for sheet in self.cast.values()]
        defined = [self.homebrew(system.id).traits for system in self.systems]
        return Vocabulary({key: trait.name for traits in (*held, *defined) for key, trait in traits.items()})

    @cached_property
    def outcome_names(self) -> Vocabulary:
        names = Vocabulary({})
        for system in self.systems:
            for verb in system.verbs:
                if isinstance(verb, Risk):
                    names |= verb.outcomes.names
        return names

    @cached_property
    def stock(self) -> dict[str, Sheet]:
        """The systems' stock foes: by id, and by name in either language."""
        named: dict[str, Sheet] = {}
        for system in reversed(self.systems):
            foes = {foe.id: foe for foe in stock_foes(system, self.language)}
            named |= {character_id(foe.name): foes[foe.id] for foe in stock_foes(system, "es")} | foes
            named |= {character_id(foe.name): foe for foe in foes.values()}
        return named

    def guess(self, typed: str, *known: Collection[str]) -> Words | None:
        """As `did_you_mean`, for names of which an adventure may have any number."""
        if sum(map(len, known)) > _FEW_NAMES:
            self._guesses += 1
            if self._guesses > MOST_GUESSES:
                return None
        return did_you_mean(typed, (name for names in known for name in names))

    def _guess_scene(self, typed: str) -> Words:
        guess = self.guess(slug(typed), self.scenes.values())
        return guess or _("Only ## starts a scene: “## The cellar” is linked as #the-cellar.")

    def _use(self, name: str | None) -> str | None:
        if name:
            self.used.add(name)
        return name


def _by_id_and_name(cast: dict[str, Sheet]) -> dict[str, Sheet]:
    return {character_id(sheet.name): sheet for sheet in reversed(cast.values())} | cast


def _by_one_word(named: Mapping[str, T]) -> dict[str, T]:
    """Each, by the words of its id that no other has."""
    words = [(word, value) for name, value in named.items() for word in set(name.split("_"))]
    counts = Counter(word for word, _value in words)
    return {word: value for word, value in words if counts[word] == 1}
