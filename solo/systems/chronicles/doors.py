"""Social maneuvers: Doors, impressions, and forcing."""

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import DAY, HOUR, WEEK, Arguments, duration_words
from solo.rules.clauses import keywords
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.events import changed, remark
from solo.systems.chronicles.explain import sum_words
from solo.systems.chronicles.pools import Source
from solo.systems.chronicles.resources import gain_beat
from solo.systems.chronicles.roll_spec import RollSpec
from solo.systems.chronicles.sheet import Character, Maneuver
from solo.systems.chronicles.terms import IMPRESSIONS, SUCCESSES
from solo.words import Words, catalog

_ = catalog(__name__)

INTERVALS = {"perfect": 0, "excellent": HOUR, "good": DAY, "average": WEEK}
# An impression sets how often one may try, and not how long a try takes.
_NEXT_TRY: dict[int, Words] = {
    DAY: _("The next try must wait until the next day."),
    WEEK: _("The next try must wait until the next week."),
}
_MOVES_ON: dict[int, Words] = {
    DAY: _("Time moves on to the next day."),
    WEEK: _("Time moves on to the next week."),
}
OBSTACLES = {"breaking point": 2, "against aspiration": 1, "against virtue": 1}
MOST_DOORS = 20
_LEVELS = tuple(IMPRESSIONS)
_CLAUSES = Vocabulary(
    {
        "impression": "impresión",
        "breaking point": "punto de ruptura",
        "against aspiration": ("contra aspiración", "contra su aspiración", "contra una aspiración"),
        "against virtue": ("contra virtud", "contra su virtud", "contra la virtud"),
        "goal": "meta",
        "anew": "de nuevo",
    }
)
_CLOSED_DOORS, _FAILURES = _("closed Doors"), _("earlier failures")


class PersuadeSpec(Struct):
    target: str
    obstacles: tuple[str, ...] = ()
    impression: str = ""
    goal: str = ""
    anew: bool = False

    @property
    def terms(self) -> str:
        """A key that tells one `persuade` from another."""
        return "/".join((*sorted(self.obstacles), self.impression, self.goal))


def closed_doors(target: Character) -> int:
    return target.maneuver.closed if target.maneuver else target.base_doors


def is_persuaded(target: Character) -> bool:
    return target.maneuver is not None and target.maneuver.state == "persuaded"


def has_refused(target: Character) -> bool:
    return target.maneuver is not None and target.maneuver.state in ("refused", "burnt")


def doors_words(count: int) -> Words:
    return _.plural("{n} Door", "{n} Doors", count)


def persuade(table: Table[Character], spec: PersuadeSpec) -> Procedure[None]:
    """Starts a social maneuver, or counts the Doors of the open one again under new terms."""
    target = table.character(spec.target)
    before = target.maneuver
    if before and before.terms == spec.terms and not spec.anew:
        return
    if before and before.state == "burnt":
        yield remark(_("{name} will never be talked round again.", name=target.name), "forcing", "bad")
        return
    if before and before.state == "open" and not spec.anew:
        maneuver = before
    else:
        maneuver = Maneuver(0, history=_history(before), failures=before.failures if before else 0)
        if before:
            target.impression = "average"
    target.maneuver, target.impression = maneuver, spec.impression or target.impression
    sources: list[Source] = [(_("the lower of Resolve and Composure"), target.base_doors)]
    sources += [(_CLAUSES.label(obstacle), OBSTACLES[obstacle]) for obstacle in spec.obstacles]
    if maneuver.history:
        sources.append((_("the last maneuver"), maneuver.history))
    if maneuver.added:
        sources.append((_("closed along the way"), maneuver.added))
    maneuver.doors = max(1, min(MOST_DOORS, sum(doors for _label, doors in sources)))
    maneuver.terms, maneuver.goal = spec.terms, spec.goal
    words = _(
        "{name}: {doors} to open. The impression is {level}.",
        name=target.name,
        doors=doors_words(maneuver.closed),
        level=IMPRESSIONS.label(target.impression),
    )
    total = doors_words(maneuver.doors)
    why = _("{sum} = {doors}, and never fewer than one.", sum=sum_words(sources), doors=total)
    yield replace(changed(target, words, "doors", doors=maneuver.closed), why=[why])
    if not maneuver.closed:
        yield _conclude(target, maneuver, "persuaded")


def _history(before: Maneuver | None) -> int:
    """The Doors that the last maneuver adds to a new one with the same person."""
    if before is None:
        return 0
    if before.state == "open":
        return before.history
    return -1 if before.state == "persuaded" and not before.coerced else 2


def _current_maneuver(table: Table[Character], target: Character) -> Procedure[Maneuver | None]:
    """The maneuver under way, if it is still open. One starts by itself where no `persuade` has run."""
    if target.maneuver is None:
        yield from persuade(table, PersuadeSpec(target.id))
    return target.maneuver if target.maneuver and target.maneuver.state == "open" else None


def _conclude(target: Character, maneuver: Maneuver, state: str) -> Event:
    maneuver.state = state
    if state == "persuaded":
        return changed(target, _("{name} gives in.", name=target.name), "doors", "good", persuaded=True)
    if state == "burnt":
        words = _("{name} refuses, for good.", name=target.name)
        return changed(target, words, "forcing", "bad", refused=True)
    return changed(target, _("{name} refuses.", name=target.name), "doors", "bad", refused=True)


def _open(target: Character, maneuver: Maneuver, count: int) -> Procedure[None]:
    """Opens Doors. A negative count closes them, even more than were ever opened."""
    before = maneuver.closed
    maneuver.opened = min(maneuver.doors, maneuver.opened + count)
    if maneuver.opened < 0:
        more = min(MOST_DOORS - maneuver.doors, -maneuver.opened)
        maneuver.doors, maneuver.added, maneuver.opened = maneuver.doors + more, maneuver.added + more, 0
    left, name = maneuver.closed, target.name
    if left < before:
        words = _.plural(
            "{name}: {n} Door opens; {left} to go.",
            "{name}: {n} Doors open; {left} to go.",
            before - left,
            name=name,
            left=left,
        )
        yield changed(target, words, "doors", "good", doors=left)
    elif left > before:
        words = _.plural(
            "{name}: {n} Door closes; {left} to go.",
            "{name}: {n} Doors close; {left} to go.",
            left - before,
            name=name,
            left=left,
        )
        yield changed(target, words, "doors", "bad", doors=left)


def _open_and_conclude(target: Character, maneuver: Maneuver, count: int) -> Procedure[None]:
    yield from _open(target, maneuver, count)
    if not maneuver.closed:
        yield _conclude(target, maneuver, "persuaded")


def why_blocked(table: Table[Character], spec: RollSpec) -> Words | None:
    """Why a roll against someone's Doors cannot be tried, if it cannot."""
    if not spec.target:
        return None
    target = table.character(spec.target)
    if target.down:
        return _("{name} is in no state to listen", name=target.name)
    if has_refused(target):
        return _("{name} has refused", name=target.name)
    if target.impression == "hostile" and not spec.forcing:
        return _("{name} is hostile", name=target.name)
    return None


def door_sources(table: Table[Character], spec: RollSpec) -> list[Source]:
    target = table.character(spec.target)
    sources: list[Source] = []
    if target.maneuver and target.maneuver.failures:
        sources.append((_FAILURES, -target.maneuver.failures))
    if spec.forcing:
        sources.append((_CLOSED_DOORS, -max(0, closed_doors(target) - spec.leverage)))
    return sources


def door_stakes(table: Table[Character], spec: RollSpec) -> list[Words]:
    target = table.character(spec.target)
    left = doors_words(closed_doors(target))
    if spec.forcing:
        return [
            _("{name} has {doors} closed. Success opens all; failure is final.", name=target.name, doors=left)
        ]
    minutes = roll_minutes(table, spec)
    return [
        _(
            "{name} has {doors} closed. Success opens one, an exceptional success two; failure costs a die "
            "from now on.",
            name=target.name,
            doors=left,
        ),
        _NEXT_TRY.get(minutes) or _("It takes {time}.", time=duration_words(minutes)),
    ]


def roll_minutes(table: Table[Character], spec: RollSpec) -> int:
    """The time that a roll takes for being aimed at someone's Doors."""
    return (
        INTERVALS.get(table.character(spec.target).impression, 0) if spec.target and not spec.forcing else 0
    )


def dramatic_price(table: Table[Character], spec: RollSpec) -> Words:
    """What a dramatic failure does to a maneuver that a plain one does not."""
    if not spec.target or spec.forcing or is_persuaded(target := table.character(spec.target)):
        return ""
    return _("{name} refuses", name=target.name)


def apply_roll(table: Table[Character], spec: RollSpec, outcome: str) -> Procedure[None]:
    """What a roll does to the target's Doors."""
    target = table.character(spec.target)
    maneuver = yield from _current_maneuver(table, target)
    if maneuver is None:
        return
    if spec.forcing:
        maneuver.coerced = spec.leverage > 0
        yield from _open(target, maneuver, maneuver.closed if outcome in SUCCESSES else spec.leverage)
        yield _conclude(target, maneuver, "persuaded" if outcome in SUCCESSES else "burnt")
        return
    if outcome in SUCCESSES:
        yield from _open_and_conclude(target, maneuver, 2 if outcome == "exceptional" else 1)
    elif outcome == "dramatic":
        yield _conclude(target, maneuver, "refused")
    else:
        maneuver.failures += 1
        words = _("Rolls to sway {name} are now at −{dice}.", name=target.name, dice=maneuver.failures)
        yield changed(target, words, "doors", "bad", failures=maneuver.failures)
    minutes = INTERVALS[target.impression]
    yield from table.pass_time(minutes, told=_MOVES_ON.get(minutes, ""))


def count_hostility(target: Character, minutes: int) -> Procedure[None]:
    """Ends a maneuver once the impression has been hostile for a week."""
    maneuver = target.maneuver
    if maneuver and maneuver.state == "open":
        maneuver.hostile_minutes = maneuver.hostile_minutes + minutes if target.impression == "hostile" else 0
        if maneuver.hostile_minutes >= WEEK:
            maneuver.hostile_minutes = 0
            yield _conclude(target, maneuver, "refused")


def _read_persuade(arguments: Arguments) -> PersuadeSpec:
    spec = PersuadeSpec(arguments.head.need_character().id)
    for word, clause in keywords(arguments.clauses, _CLAUSES):
        if word == "impression":
            spec.impression = clause.need_word(IMPRESSIONS, _("an impression"))
        elif word == "goal":
            spec.goal = clause.need_text(_("a goal"))
        elif word == "anew":
            spec.anew = True
        elif word not in spec.obstacles:
            spec.obstacles += (word,)
    return spec


def _read_shift(arguments: Arguments) -> tuple[str, int]:
    return arguments.head.need_character().id, arguments.head.need_number(-MOST_DOORS, MOST_DOORS)


def _shift_impression(table: Table[Character], spec: tuple[str, int]) -> Procedure[None]:
    target, steps = table.character(spec[0]), spec[1]
    level = _LEVELS[max(0, min(len(_LEVELS) - 1, _LEVELS.index(target.impression) + steps))]
    if level == target.impression:
        return
    target.impression = level
    if target.maneuver:
        target.maneuver.hostile_minutes = 0
    words = _("{name}: the impression is now {level}.", name=target.name, level=IMPRESSIONS.label(level))
    yield changed(target, words, "impressions", "good" if steps > 0 else "bad", impression=level)
    if steps < 0 and table.roll and not table.roll.succeeded and not table.roll.notes.get("soured"):
        table.roll.notes["soured"] = True
        yield from gain_beat(table.hero)


def _shift_doors(table: Table[Character], spec: tuple[str, int]) -> Procedure[None]:
    target = table.character(spec[0])
    if maneuver := (yield from _current_maneuver(table, target)):
        yield from _open_and_conclude(target, maneuver, -spec[1])


def _give_up(table: Table[Character], target_id: str) -> Procedure[None]:
    target = table.character(target_id)
    if maneuver := (yield from _current_maneuver(table, target)):
        yield _conclude(target, maneuver, "refused")


VERBS = (
    Verb(("persuade", "persuadir"), _read_persuade, persuade),
    Verb(("impression", "impresión"), _read_shift, _shift_impression),
    Verb(("doors", "puertas"), _read_shift, _shift_doors),
    Verb(("refuse", "negarse"), lambda arguments: arguments.head.need_character().id, _give_up),
)
