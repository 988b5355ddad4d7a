"""Full-length adventures made at random: acts of hubs, with all that makes a search large. Each is sound."""

from random import Random

ROLLS = {
    "blades": [
        "prowl",
        "tinker, desperate",
        "sway or command",
        "study, controlled",
        'wreck, +1d if has("item1")',
    ],
    "chronicles": [
        "wits + composure",
        "dexterity + stealth",
        "strength + athletics, -1",
        "presence + occult",
    ],
    "dread": ["agility + acrobatics", "senses", "focus, hard", "fortitude + brawl"],
    "hitos": ["reflexes + fitness", "intellect + culture, hard", 'will + interaction, against "Rain"'],
}
HURTS = {
    "blades": ['harm "Cut"', "tick alarm", "stress 1", "lost opportunity", "worse position", "tick hunt 2"],
    "chronicles": ["damage 1 lethal", "vitae -1", "tick alarm", "willpower -1", 'condition "Shaken"'],
    "dread": ["damage 3", "wound bruised", "tick alarm", "fall 2", "tick hunt"],
    "hitos": ["damage 2", 'aspect "Soaked"', "tick alarm", "drama -1", "tick hunt"],
}
SHEET_GUARDS = {
    "blades": ["hero.stress >= 6", "hero.harm2 > 0", "hero.trauma == 0"],
    "chronicles": ["hero.vitae >= 2", "hero.willpower > 0", 'condition("shaken")'],
    "dread": ["hero.injured > 0", "hero.bruised < 2", "hero.penalty == 0"],
    "hitos": ["hero.drama > 1", 'aspect("Soaked")', 'hero.state == "healthy"'],
}
SHEETS = {
    "blades": "actions: {{prowl: {n}, tinker: 1, sway: 2}}\narmor: 1",
    "chronicles": "kind: vampire\nblood_potency: 1\nvitae: 6\nattributes: {{wits: {n}, presence: 3, stamina: 2}}",
    "dread": "attributes: {{agility: {n}, focus: 6}}\nskills: {{brawl: 1}}",
    "hitos": "characteristics: {{reflexes: {n}, will: 5}}",
}
FLAGS, ITEMS, ACTS, ROOMS = 24, 8, 4, 7


class Epic:
    def __init__(self, system, seed=0):
        self.system = system
        self.random = Random(seed)
        self.flags = 0

    def markdown(self):
        flags = ", ".join(f"flag{number}: false" for number in range(FLAGS))
        front = (
            f"---\nsystem: {self.system}\nvars: {{{flags}, coin: 2, trust: 0}}\n"
            "clocks: {alarm: 8, hunt: 6, work: 6}\n---\n"
        )
        cast = [f"name: Hero {n}\nrole: hero\n{SHEETS[self.system].format(n=n)}" for n in (2, 3, 4)]
        person = "attributes: {resolve: 3, composure: 3}" if self.system == "chronicles" else ""
        cast += [f"name: Person{act}\n{person}" for act in range(ACTS)]
        blocks = [f"```character\n{character}\n```\n" for character in cast]
        return "\n".join([front, *map(self.act, range(ACTS)), self.finale(), self.interrupts(), *blocks])

    def guard(self):
        pick = self.random.choice
        flag = f"flag{self.random.randrange(max(1, min(FLAGS, self.flags)))}"
        plain = [
            flag,
            flag,
            f"not {flag}",
            'has("item0")',
            "coin >= 2",
            "trust > 1",
            "alarm < 4",
            "elapsed < 600",
        ]
        return pick(plain + SHEET_GUARDS[self.system])

    def gain(self):
        self.flags += 1
        item = f'give "item{self.flags % ITEMS}"'
        extra = self.random.choice(["set coin += 1", "set trust += 1", item, "tick work", "untick alarm"])
        return f"`set flag{(self.flags - 1) % FLAGS} = true` `{extra}`"

    def risk(self, label, won, lost, clause=""):
        hurt = self.random.choice(HURTS[self.system])
        text = f"- {label} `roll {self.random.choice(ROLLS[self.system])}{clause}`\n  - success: Yes. {won}\n"
        if self.system == "blades":
            text += f"  - partial: Yes, but. `tick alarm` `progress work` {won}\n"
        return text + f"  - failure: No. `{hurt}` {lost}\n"

    def act(self, act):
        hub = f"→ [back](#hub-{act})"
        doors = f"`persuade person{act}, impression excellent`\n\n" if self.system == "chronicles" else ""
        choices, rooms = [], []
        for room in (f"{act}-{number}" for number in range(ROOMS)):
            minutes = self.random.choice((10, 20, 30, 60))
            choices.append(f"- [Visit {room}](#room-{room}) `once` `wait {minutes} minutes`\n")
            rooms.append(
                f"## Room {room}\n\n`if {self.guard()}` Words. `else` Others. `tick hunt`\n\n"
                + self.risk("Dare `once`", f"{self.gain()} → [in](#inside-{room})", "")
                + f"- Bargain `needs {self.guard()}` `set coin -= 1` → [in](#inside-{room})\n- Leave {hub}\n\n"
                + f"## Inside {room}\n\n- Look `once` {self.gain()}\n- Leave {hub}\n"
            )
        if doors:
            choices.append(self.risk("Talk", "", "", f", door person{act}"))
            choices.append(self.risk("Force", "", "", f", force person{act}"))
            choices.append(f"- Ask `once` `if person{act}.persuaded` `set trust += 1`\n")
        choices += ["- Wait `wait 30 minutes`\n", f"- [Go on](#gate-{act})\n"]
        onward = f"→ [on](#hub-{act + 1})"
        fight = (
            f"- Fight `fight person{act}`\n  - won: {onward}\n  - lost: `tick alarm 2` {onward}\n"
            if self.system == "blades" or act == 1
            else ""
        )
        gate = (
            f"## Gate {act}\n\n{fight}{self.risk('Sneak', onward, onward)}"
            f"- Pass `needs {self.guard()}` {onward}\n- Run `tick hunt` {onward}\n"
        )
        return "\n".join([f"## Hub {act}\n\n{doors}{''.join(choices)}", *rooms, gate])

    def finale(self):
        conditions = [f"flag{n} and flag{n + 8} and not flag{n + 16}" for n in range(8)]
        conditions += [f'has("item{n}") and work >= 3' for n in range(1, ITEMS, 3)]
        conditions += ["person0.persuaded and person2.persuaded"] if self.system == "chronicles" else []
        choices = (
            f'- Way {n} `if {condition}` `end victory, "Way {n}"`\n' for n, condition in enumerate(conditions)
        )
        return f'## Hub {ACTS}\n\n{"".join(choices)}- Give up `end defeat, "Given up"`\n'

    def interrupts(self):
        return (
            "## Bells\n\n`when alarm == 8`\n\n- Hide `untick alarm 4` `return`\n- Yield `end defeat`\n\n"
            "## Hunted\n\n`when hunt == 6`\n\n`set trust -= 1` `return`\n\n"
            "## Dusk\n\n`when elapsed >= 720`\n\nIt grows dark. `return`\n\n"
            "## Dawn\n\n`when elapsed >= 1440`\n\n`end defeat`\n\n"
            f"## Strain\n\n`when {SHEET_GUARDS[self.system][0]}`\n\nYou feel it. `return`\n\n"
            "## Fallen\n\n`when hero.down`\n\n`if hero.dead` `end defeat` `else` `revive` `tick hunt` `return`\n"
        )
