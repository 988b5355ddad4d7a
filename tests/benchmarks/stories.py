"""One story in three languages: 60 words and three choices a scene, one of them a roll, 50 choices a run."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

CHOICES_A_RUN = 50
WORDS_A_SCENE = 60

_WORDS = (
    "ash bell brass candle cellar cold copper dark door dust ember fog gate glass harbour iron lamp ledger "
    "mirror night oil pier quiet rain river rope rust salt shadow smoke stair stone tide tower wall water"
)
_INK_DICE = "MAX(RANDOM(1, 6), RANDOM(1, 6))"
_WAYS_ON = 4
"""Two plain choices, and the roll's success and failure."""


class Scene(NamedTuple):
    name: str
    text: str
    ways: list[str]


class Rules(NamedTuple):
    system: str
    roll: str
    hero: str
    front: str = ""
    entries: tuple[str, ...] = ()


RULES = {
    # Stress is cleared after each roll, or a player who pushes at random would not last 50 choices.
    "blades": Rules(
        "blades",
        "prowl",
        "actions: {prowl: 2}",
        "clocks: {alarm: 8}\n",
        ("partial: `tick alarm` → [On](#{success})", "always: `stress -9`"),
    ),
    "chronicles": Rules(
        "chronicles", "dexterity + stealth", "attributes: {dexterity: 3}\nskills: {stealth: 2}"
    ),
    "dread": Rules("dread", "agility + stealth", "attributes: {agility: 5}\nskills: {stealth: 2}"),
    "hitos": Rules(
        "hitos", "reflexes + subterfuge", "characteristics: {reflexes: 4}\nskills: {subterfuge: 5}"
    ),
}


BARE = Rules("blades", "2, fortune", "actions: {}")
"""The better of two dice, and nothing else: no questions, stress or consequences."""


def layer_widths(scenes: int) -> list[int]:
    """One layer for each choice of a run, widening as fast as the choices allow, and then the ending."""
    widths, left = [1], scenes - 2
    for layers_left in range(CHOICES_A_RUN - 1, 0, -1):
        widths.append(min(widths[-1] * _WAYS_ON, left // layers_left))
        left -= widths[-1]
    return [*widths, 1]


def scenes_of(count: int) -> Iterator[Scene]:
    random, words, widths = Random(count), _WORDS.split(), layer_widths(count)
    for layer, (width, next_width) in enumerate(zip(widths, [*widths[1:], 0], strict=True)):
        for index in range(width):
            text = " ".join(random.choices(words, k=WORDS_A_SCENE)).capitalize() + "."
            ways = [
                f"s{layer + 1}n{(index * _WAYS_ON + way) % next_width}"
                for way in range(_WAYS_ON)
                if next_width
            ]
            yield Scene(f"s{layer}n{index}", text, ways)


def markdown(count: int, rules: Rules) -> Iterator[str]:
    yield f"---\ntitle: Benchmark\nsystem: {rules.system}\n{rules.front}---\n\n"
    yield f"```character\nname: Wren\nrole: hero\n{rules.hero}\n```\n\n"
    for name, text, ways in scenes_of(count):
        yield f"## {name}\n\n{text}\n\n"
        if not ways:
            yield "`end victory`\n"
            continue
        left, right, success, failure = ways
        yield f"- [Go left](#{left})\n- [Go right](#{right})\n- Slip past `roll {rules.roll}`\n"
        yield f"  - success: → [On](#{success})\n  - failure: → [On](#{failure})\n"
        yield from (f"  - {entry.format(success=success)}\n" for entry in rules.entries)
        yield "\n"


def ink(count: int, bare: bool = False) -> Iterator[str]:
    """All that the Blades story has written in it; or if `bare`, a roll that only branches."""
    yield "-> s0n0\n\n" if bare else "VAR alarm = 0\nVAR stress = 0\n-> s0n0\n\n"
    for name, text, ways in scenes_of(count):
        yield f"=== {name} ===\n{text}\n"
        if not ways:
            yield "-> END\n"
            continue
        left, right, success, failure = ways
        yield f"+ [Go left] -> {left}\n+ [Go right] -> {right}\n+ [Slip past]\n"
        if bare:
            yield f"  {{{_INK_DICE} >= 4: -> {success} | -> {failure}}}\n\n"
        else:
            yield f"  ~ temp die = {_INK_DICE}\n  ~ stress = 0\n  {{\n  - die == 6: -> {success}\n"
            yield f"  - die >= 4:\n    ~ alarm = MIN(8, alarm + 2)\n    -> {success}\n  - else: -> {failure}\n  }}\n\n"


def bard(count: int) -> Iterator[str]:
    """A Bardic choice has one target. Throwing first and offering one of two spares it a passage a roll."""
    yield "from random import randint\n\n@start s0n0\n\n"
    for name, text, ways in scenes_of(count):
        yield f":: {name}\n{text}\n\n"
        if ways:
            left, right, success, failure = ways
            yield "~ die = max(randint(1, 6), randint(1, 6))\n"
            yield f"+ [Go left] -> {left}\n+ [Go right] -> {right}\n"
            yield f"+ {{die >= 4}} [Slip past] -> {success}\n+ {{die < 4}} [Slip past] -> {failure}\n\n"
