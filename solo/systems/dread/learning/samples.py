"""Made-up characters and throws for drills to ask about."""

from random import Random

from solo.rules.learning import run_scripted
from solo.systems.dread.dice import Pool, Thrown, throw_pool
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import DICE, SIDES

NAMES = ("Ada", "Bruno", "Cleo", "Darío", "Edda", "Félix")


def sample_character(random: Random, **attributes: int) -> Survivor:
    return Survivor(name=random.choice(NAMES), attributes=attributes)


def two_characters(random: Random) -> tuple[Survivor, Survivor]:
    first, second = random.sample(NAMES, 2)
    return Survivor(name=first), Survivor(name=second)


def faces_with(random: Random, target: int, hits: int) -> list[int]:
    """Five faces with so many hits. One hit equals the target, since that is the die that people misread."""
    faces = [target if die == 0 else random.randint(1, target) for die in range(hits)]
    faces += [random.randint(target + 1, SIDES) for _miss in range(DICE - hits)]
    random.shuffle(faces)
    return faces


def sample_throw(random: Random, pool: Pool, hits: int) -> Thrown:
    """A throw of the pool whose first five dice hold so many hits."""
    rerolls = [random.randint(1, SIDES) for _die in range(DICE)]
    return run_scripted(throw_pool(pool), [*faces_with(random, pool.target, hits), *rerolls])[0]
