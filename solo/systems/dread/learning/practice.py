"""Made-up characters and throws for drills to ask about."""

from random import Random

from solo.rules.learning import run_scripted
from solo.systems.dread.outcomes import DICE, SIDES
from solo.systems.dread.pool import Pool, Thrown, throw_pool
from solo.systems.dread.sheet import Survivor

NAMES = ("Ada", "Bruno", "Cleo", "Darío", "Edda", "Félix")


def someone(random: Random, **attributes: int) -> Survivor:
    return Survivor(name=random.choice(NAMES), attributes=attributes)


def two_people(random: Random) -> tuple[Survivor, Survivor]:
    first, second = random.sample(NAMES, 2)
    return Survivor(name=first), Survivor(name=second)


def faces_with(random: Random, target: int, hits: int) -> list[int]:
    """One of any hits is the target itself, which is the die that people misread."""
    faces = [target if die == 0 else random.randint(1, target) for die in range(hits)]
    faces += [random.randint(target + 1, SIDES) for _miss in range(DICE - hits)]
    random.shuffle(faces)
    return faces


def throw_of(random: Random, pool: Pool, hits: int) -> Thrown:
    """The real throw, on a first five that hold so many hits."""
    rerolls = [random.randint(1, SIDES) for _die in range(DICE)]
    return run_scripted(throw_pool(pool), [*faces_with(random, pool.target, hits), *rerolls])[0]
