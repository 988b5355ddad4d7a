"""Small adventures made at random from every construct that steers play."""

from random import Random

FRONT = """---
system: dread
vars: {a: false, b: false, coin: 1, mood: calm}
clocks: {tide: 3}
---
"""
CONDITIONS = (
    *("a", "not a", "b", "a and not b", "a or b", 'has("key")', 'not has("key")', 'count("key") >= 2'),
    *("coin >= 2", "coin == 0", "coin < 3", "coin + tide > 2", "tide == 3", "tide < 2", 'mood == "sour"'),
    *("elapsed >= 20", "elapsed / 10 < 3", "visits > 1", 'visited("s1") == 0', "last.succeeded"),
)
BOUNDED = (
    *("set a = true", "set a = not a", "set b = true", "set b = a", 'set mood = pick("calm", "sour")'),
    *(
        "set coin = min(coin + 1, 4)",
        "set coin = max(coin - 1, 0)",
        'set coin = dice("1d3")',
        "set coin = 4 / coin",
    ),
    *('give "key" if count("key") < 2', 'take "key"', "tick tide", "tick tide 2", "untick tide"),
    "wait 10 minutes if elapsed < 40",
)
UNBOUNDED = ("set coin += 1", "set coin -= 1", "set coin += 2", 'give "key"', "wait 10 minutes")


class Tangle:
    def __init__(self, seed, *, unbounded=False):
        self.random = Random(seed)
        self.changes = BOUNDED + UNBOUNDED * (2 * unbounded)
        self.size = self.random.randint(2, 4)
        self.labels = 0

    def markdown(self):
        scenes = [f"## s{number}\n\n{self.opening()}{self.menu('')}" for number in range(self.size)]
        errand = f"## errand\n\n{self.change()} `if {self.condition()}` {self.way()}\n\n`return`\n"
        whens = [self.when(number) for number in range(self.random.randrange(3))]
        return "\n".join([FRONT, *scenes, errand, *whens, "## out\n\n`end`\n"])

    def chance(self, share):
        return self.random.random() < share

    def condition(self):
        return self.random.choice(CONDITIONS)

    def change(self):
        return f"`{self.random.choice(self.changes)}`"

    def way(self):
        target = self.random.choice(["out", *(f"s{number}" for number in range(self.size))])
        return f"→ [on](#{target})" if self.chance(0.97) else "`return`"

    def opening(self):
        return self.random.choice(
            [
                *("", "Text.\n\n", f"{self.change()}\n\n", f"`once` {self.change()}\n\n"),
                f"`if {self.condition()}` One. `elif {self.condition()}` {self.change()} `else` Three.\n\n",
                f"`if {self.condition()}` {self.change()} {self.way()}\n\n",
                f"`if {self.condition()}` `call` → [errand](#errand)\n\n" if self.chance(0.3) else "",
            ]
        )

    def menu(self, indent):
        return "".join(self.choice(indent) for _choice in range(self.random.randint(1 + (not indent), 3)))

    def choice(self, indent):
        self.labels += 1
        marks = ["", "", "`once`", f"`if {self.condition()}`", f"`needs {self.condition()}`", "`else`"]
        label, inner = f"{indent}- Choice {self.labels}. {self.random.choice(marks)}", indent + "  "
        kind = self.random.randrange(7)
        if kind < 3:
            return f"{label} {self.change() if kind else ''} {self.way()}\n"
        if kind == 3:
            return f"{label} {self.change()} {'`stay`' if indent and self.chance(0.5) else ''}\n"
        if kind == 4 and not indent:
            return f"{label}\n\n{inner}Talk. {self.change()}\n\n{self.menu(inner)}"
        if kind == 5 and self.chance(0.3):
            return f"{label} `call` → [errand](#errand)\n"
        names = ["success", "failure", *(name for name in ("marginal", "always") if self.chance(0.3))]
        entries = "".join(
            f"{inner}- {name}: So. {self.change()} {self.way() if self.chance(0.3) else ''}\n"
            for name in names
        )
        return f"{label} `roll 6` {self.way() if self.chance(0.3) else ''}\n{entries}"

    def when(self, number):
        body = f"{self.change()} {'`return`' if self.chance(0.6) else self.way()}\n"
        if self.chance(0.3):
            body = f"- Back {number} `if {self.condition()}` `return`\n- Off {number} {self.way()}\n"
        return f"## when{number}\n\n`when {self.condition()}`\n\n{body}"
