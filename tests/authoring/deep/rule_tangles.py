"""Small adventures with rules, made at random, and all of their states on the real engine."""

import json
from collections import defaultdict, deque
from itertools import combinations_with_replacement
from random import Random

from msgspec import to_builtins

from solo.engine.search import Answer, Offer, SearchGame, new_state
from solo.rules.procedure import Throw
from solo.story.graph import reachable

CONDITIONS = (
    "a",
    "not a",
    "n >= 2",
    "n < 2",
    "n % 3 == 1",
    "n % 2 == 0",
    "tide == 2",
    "tide < 2",
    'has("key")',
)
CONDITIONS += ("elapsed % 180 == 60", "elapsed >= 120", "not foe.down", "foe.down", "last.succeeded")
CHANGES = (
    "set a = true",
    "set a = not a",
    "set n += 1",
    "set n += 2",
    "tick tide",
    "untick tide",
    'take "key"',
)
CHANGES += ("wait 1 hour", 'give "key" if not has("key")')
SYSTEMS = {
    "chronicles": {
        "hero": "attributes: {resolve: 1, composure: 2, presence: 1}\nskills: {persuasion: 1}",
        "foe": "attributes: {resolve: 1, composure: 1}",
        "conditions": ("hero.willpower >= 2", "hero.willpower == 0", "foe.persuaded", "not foe.refused"),
        "changes": (
            *("willpower -1", "willpower -2", "willpower -2", "willpower +1", "damage 20 lethal, to foe"),
            *("impression foe -4", "impression foe +4", "refuse foe"),
        ),
        "rolls": ("roll 1", "roll presence + persuasion, door foe", "roll presence + persuasion, door foe"),
        "entries": ("dramatic",),
        "opening": "`persuade foe, impression perfect`",
    },
    "dread": {
        "hero": "attributes: {agility: 2, focus: 4}",
        "foe": "attributes: {fortitude: 2}",
        "conditions": (
            "hero.self_control >= 3",
            "hero.self_control < 2",
            "hero.penalty > 0",
            "hero.injured == 0",
        ),
        "changes": (
            "self_control -2",
            "self_control +1",
            "wound injured",
            "damage 90, on foe",
            "heal injured",
        ),
        "rolls": ("roll agility", "roll focus", "roll agility, hard"),
        "entries": ("marginal",),
    },
    "hitos": {
        "hero": "characteristics: {reflexes: 4}\nskills: {fitness: 4}\ndrama: 1",
        "foe": "characteristics: {strength: 2, will: 2}",
        "conditions": ("hero.drama > 0", "hero.drama == 0", "hero.damage > 0"),
        "changes": ("drama -1", "damage 99, foe", "damage 30"),
        "rolls": ("roll reflexes + fitness, 12", "roll reflexes + fitness, 25"),
        "entries": (),
    },
    "blades": {
        "hero": "actions: {prowl: 1}\nstress: 7\ntrauma: [cold, soft, haunted]",
        "foe": "quality: 1",
        "conditions": ("hero.stress < 8", "hero.stress >= 8"),
        "changes": ("stress 1", "lost opportunity", "progress tide", "harm 4, on foe"),
        "rolls": ("roll 1, fortune", "roll prowl", "roll prowl, controlled", "roll prowl, limited"),
        "entries": ("partial", "limited"),
    },
}


class RuleTangle:
    def __init__(self, seed):
        self.random = Random(seed)
        self.system = self.random.choice(["chronicles", "chronicles", "dread", "dread", "hitos", "blades"])
        self.rules = SYSTEMS[self.system]
        self.size, self.labels = self.random.randint(1, 3), 0
        self.conditions = self.random.sample(CONDITIONS, 2) + self.random.sample(self.rules["conditions"], 2)
        self.changes = self.random.sample(CHANGES, 2) + self.random.sample(self.rules["changes"], 2)

    def markdown(self):
        front = f"---\nsystem: {self.system}\nvars: {{a: false, n: 0}}\nclocks: {{tide: 2}}\n---\n"
        start = f"## start\n\n{self.rules.get('opening', '')} → [on](#s0)\n"
        scenes = [f"## s{number}\n\n{self.menu()}" for number in range(self.size)]
        cast = [f"name: Wren\nrole: hero\n{self.rules['hero']}", f"name: Foe\n{self.rules['foe']}"]
        blocks = [f"```character\n{sheet}\n```\n" for sheet in cast]
        return "\n".join([front, start, *scenes, self.when(), "## out\n\n`end`\n", *blocks])

    def maybe(self, share, text):
        return text if self.random.random() < share else ""

    def change(self):
        return f"`{self.random.choice(self.changes)}`"

    def way(self, out=0.4):
        target = "out" if self.random.random() < out else f"s{self.random.randrange(self.size)}"
        return f"→ [on](#{target})"

    def menu(self):
        choices = [self.choice(self.maybe(0.4, self.way())) for _choice in range(self.random.randint(1, 3))]
        return "".join([*choices, self.choice(self.way(0.8))])

    def choice(self, way):
        self.labels += 1
        condition = self.random.choice(self.conditions)
        mark = self.random.choice(
            ["", "", "", "`once`", "`once`", f"`if {condition}`", f"`needs {condition}`", "`else`"]
        )
        label = f"- Choice {self.labels}. {mark}"
        if self.random.random() < 0.7:
            return f"{label} {self.maybe(0.8 if way else 1, self.change())} {way}\n"
        names = ["failure", *(name for name in self.rules["entries"] if self.random.random() < 0.3)]
        entries = [
            f"  - {name}: So. {self.maybe(0.5, self.change())} {self.maybe(0.2, self.way())}\n"
            for name in names
        ]
        roll = self.random.choice(self.rules["rolls"])
        return (
            f"{label} `{roll}`\n  - success: So. {self.maybe(0.3, self.change())} {way}\n{''.join(entries)}"
        )

    def when(self):
        condition = self.random.choice([*self.conditions, "hero.down"])
        ending = self.random.choice(["`return`", "`return`", self.way()])
        return self.maybe(0.3, f"## alarm\n\n`when {condition}`\n\n{self.change()} {ending}\n")


class TooMany(Exception):
    pass


class Truth:
    """Plays every answer, and one fall of the dice for each result that the rulebook tells apart."""

    def __init__(self, adventure, answers=(), most=6_000):
        self.adventure, self.left = adventure, most
        self.onward, self.scenes, self.faults = defaultdict(set), {}, set()
        first = SearchGame(adventure, new_state(adventure, None, 0, None), answers)
        self.waiting = deque()
        self.follow("start", first, set())
        while self.waiting:
            key, game = self.waiting.popleft()
            for answer in game.options():
                self.follow(key, self.after(game, answer), set())

    def after(self, game, answer):
        self.left -= 1
        if self.left < 0:
            raise TooMany
        twin = game.clone()
        twin.step(answer)
        return twin

    def follow(self, source, game, asked, successes=0):
        waiting = game.waiting
        if game.fault or game.state.ending:
            self.onward[source].add("stop")
            self.faults.update([game.fault.code] if game.fault else [])
            if game.fault and game.fault.code == "endless-loop":
                self.left -= 1_000
        elif isinstance(waiting, Offer):
            self.onward[source].add(key := self.key(game.state))
            if key not in self.scenes:
                self.scenes[key] = game.state.frame.scene
                self.waiting.append((key, game))
        elif isinstance(waiting, Throw):
            for faces in self.falls(waiting, successes):
                self.follow(
                    source, self.after(game, Answer(faces=list(faces))), set(), successes + faces.count(10)
                )
        else:
            # An option that is put on and taken off again leads back to the same question.
            question = (
                str(waiting.words),
                *((each.id, each.selected) for each in waiting.options),
                self.key(game.state),
            )
            if question not in asked:
                asked.add(question)
                for answer in game.options():
                    self.follow(source, self.after(game, answer), asked, successes)

    def falls(self, throw, tens):
        count, system = throw.count, self.adventure.system.id
        if system == "blades":
            return list(combinations_with_replacement((1, 4, 5, 6), count))
        if system == "dread":
            return [(1,) * hits + (10,) * (count - hits) for hits in range(count + 1)]
        if system == "hitos":
            return [faces[:count] for faces in ((1, 1, 2), (2, 3, 4), (5, 6, 7), (8, 9, 10), (9, 10, 10))]
        # In the Storytelling System a 10 is thrown again, and five successes are as good as any more.
        return [(1,) * count, (5,) * count, (8,) + (5,) * (count - 1), *[(10,) * count] * (tens < 5)]

    def key(self, state):
        """Leaves out what no tangle reads and no rule goes by, and counts only as far as a tangle can tell."""
        data = to_builtins(state, order="sorted")
        for counter in ("turn", "choices", "drawn", "visits"):
            data.pop(counter, None)
        world, n, minutes = data["world"], state.variables["n"], state.world.elapsed
        data["variables"]["n"], world["elapsed"] = (min(n, 2), n % 6), (min(minutes, 120), minutes % 180)
        for sheet in world["cast"].values():
            for growth in ("beats", "experiences", "experience", "xp", "learned_from"):
                sheet.pop(growth, None)
            if maneuver := sheet.get("maneuver"):
                maneuver["failures"] = min(5, maneuver.get("failures", 0))
        for holder in (world, *data.get("stack", ())):
            last = holder.get("last", {})
            holder["last"] = last.get("succeeded"), last.get("effect"), bool(last.get("position"))
        return json.dumps(data, sort_keys=True)

    @property
    def can_stop(self):
        return any("stop" in targets for targets in self.onward.values())

    @property
    def is_sound(self):
        backward = defaultdict(set)
        for source, targets in self.onward.items():
            for target in targets:
                backward[target].add(source)
        return not self.faults and self.scenes.keys() <= reachable(backward, ["stop"])
