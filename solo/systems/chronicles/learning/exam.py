"""The exam: a break-in at a pawnshop, and a fight with its owner."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random

from solo.rules.exams import ExamPaper, ratings, sheet_line
from solo.rules.learning import ExamQuestion, practice_table, run_scripted
from solo.rules.registry import get_system
from solo.systems.chronicles import doors, explain
from solo.systems.chronicles.action import Action
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.hits import damage_to, hit_of
from solo.systems.chronicles.combat.strike import PLAIN, attack_action
from solo.systems.chronicles.dice import SIDES, TARGET, Pool, RolledPool, grade, throw_pool
from solo.systems.chronicles.explain import OUTCOME_WORDS, dice_words, successes_words
from solo.systems.chronicles.health import Damage, mark, track_words, wounds_of
from solo.systems.chronicles.roll import assemble
from solo.systems.chronicles.roll_spec import PoolSpec, RollSpec
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import TRAIT_NAMES
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_WHAT_POOL = _("How many dice are rolled?")
_WHAT_OUTCOME = _("What is the outcome for Ada?")
_WEAPON_ADDS = _("A weapon's damage is added to the successes, not to the pool.")
_WORDS = attrgetter("words")


def write_exam(random: Random) -> Sequence[ExamQuestion]:
    scene = _Scene(random)
    scene.persuade()
    scene.break_in()
    scene.safe()
    scene.initiative()
    scene.his_blow()
    scene.her_blow()
    scene.shot()
    return scene.questions


def _throws(sheet: Character, rolled: RolledPool) -> Words:
    name, faces = sheet.name, joined(rolled.first)
    if rolled.added:
        return _(
            "{name} throws {faces}, and the 10 adds {added}.",
            name=name,
            faces=faces,
            added=joined(rolled.added),
        )
    return _("{name} throws {faces}.", name=name, faces=faces)


class _Scene(ExamPaper[Character]):
    def __init__(self, random: Random) -> None:
        super().__init__(random, self._describe)
        dots, (wits, dexterity) = random.randint, random.sample((2, 3, 4), 2)
        self.ada = Character(
            name="Ada",
            attributes={"intelligence": 2, "wits": wits, "strength": dots(3, 4), "dexterity": dexterity},
            skills={"athletics": 1, "larceny": dots(2, 4), "stealth": dots(2, 3), "weaponry": dots(3, 4)},
            weapon=random.choice(("baton", "crowbar")),
            armor="kevlar vest",
        )
        self.ada.attributes |= {"stamina": dots(2, 3), "composure": dots(2, 4)}
        resolve, composure = random.sample((2, 3, 4), 2)
        self.krell = Character(
            name="Krell",
            attributes={"wits": 2, "resolve": resolve, "strength": 3, "dexterity": 3, "composure": composure},
            skills={"athletics": dots(0, 1), "firearms": dots(2, 3), "weaponry": 4},
            weapon=random.choice(("baton", "machete")),
        )
        self.table = practice_table(get_system("chronicles"), self.ada, self.krell)
        self.shown: dict[str, str] = {}
        """The traits to list for each character: a whole sheet would not fit on the screen."""

    def persuade(self) -> None:
        krell, breaks = self.krell, self.random.random() < 0.5
        story = _("Ada wants Krell, the pawnbroker, to hand over a ledger.")
        cost = _("It would be a breaking point for him.") if breaks else _("It goes against his Virtue.")
        about = self._about(krell="resolve composure")
        self.ask("chronicles.doors", "doors", about, story, cost, _("How many Doors are there?"))
        spec = doors.PersuadeSpec(krell.id, ("breaking point" if breaks else "against virtue",))
        events = run_scripted(doors.persuade(self.table, spec))[1]
        closed, gap = doors.closed_doors(krell), abs(krell.dots("resolve") - krell.dots("composure"))
        wrong = [
            (closed + gap, _("Doors start at the lower of Resolve and Composure.")),
            (krell.base_doors, _("A breaking point, an Aspiration and a Virtue each add Doors.")),
        ]
        self.number(closed, wrong, events[0].why, doors.doors_words)

    def break_in(self) -> None:
        ada, random, modifier = self.ada, self.random, self.random.choice((-1, 1, 2))
        side = self._action("dexterity", "larceny", modifier).side
        story = _("That would take weeks, so she picks his lock. Circumstances give {n:+d}.", n=modifier)
        self.ask("chronicles.roll", "pool", self._about(ada="dexterity larceny"), story, _WHAT_POOL)
        wrong = [(side.dice - modifier, _("Circumstances change the number of dice."))]
        self.number(side.dice, wrong, [explain.sum_line(side)], dice_words)

        rolled = self._throw(side.pool(), random.randint(1, 2), tens=1)
        self.ask("chronicles.roll", "successes", [], _throws(ada, rolled), _("How many successes is that?"))
        wrong = [
            (rolled.successes + rolled.first.count(7), _("A 7 is not a success: they start at 8.")),
            (sum(face >= TARGET for face in rolled.first), _("Added dice count like any others.")),
            (rolled.successes + 1, _("A 10 is one success and another die, not two successes.")),
        ]
        self.number(rolled.successes, wrong, explain.dice_lines(rolled), successes_words)

        pool = self._action("dexterity", "stealth").side.pool()
        ours = self._throw(pool, random.randint(1, min(5, pool.size)))
        rival = Fighter(self.krell, False).side("wits", "composure").pool()
        theirs = self._throw(rival, random.choice([n for n in range(4) if n != ours.successes]))
        story = _("She creeps past his door: a contested roll.")
        self.ask(
            "chronicles.contested",
            "contest",
            [],
            story,
            _throws(ada, ours),
            _throws(self.krell, theirs),
            _WHAT_OUTCOME,
        )
        outcome = grade(ours.successes, theirs.successes, frozenset())[0]
        verdict = explain.verdict_line(outcome, ours.successes, theirs.successes, frozenset())
        self._outcome(
            outcome, _("More successes wins, and five of your own make a win exceptional."), [verdict]
        )

    def safe(self) -> None:
        modifier = self.random.randint(0, 1)
        action = self._action("intelligence", "computer", modifier)
        side = action.boosted(frozenset({"willpower"}))
        told = [_("The safe's keypad takes Computer, a Mental Skill. She spends Willpower.")]
        told += [_("Circumstances give {n:+d}.", n=modifier)] if modifier else []
        self.ask("chronicles.willpower", "pool", self._about(ada="intelligence computer"), *told, _WHAT_POOL)
        untrained = _("No dots cost 3 dice in a Mental Skill, and 1 in any other.")
        wrong = [
            (side.dice + 3, untrained),
            (side.dice + 2, untrained),
            (side.dice - 1, _("Willpower adds three dice.")),
        ]
        self.number(side.dice, wrong, [explain.sum_line(side)], dice_words)

        rolled = run_scripted(throw_pool(action.side.pool(), ""), [self.random.choice((1, 8, 9, 10))])[0]
        story = _("She fails, and tries again without Willpower, which leaves her pool below 1.")
        self.ask("chronicles.outcomes", "chance-die", [], story, _throws(self.ada, rolled), _WHAT_OUTCOME)
        outcome = "dramatic" if rolled.botched else grade(rolled.successes, 0, frozenset())[0]
        self._outcome(
            outcome,
            _("On a chance die, only a 10 succeeds, and a 1 is dramatic."),
            explain.dice_lines(rolled),
        )

    def initiative(self) -> None:
        self.ada.bashing = self.ada.health - 4  # The next wound reaches the last three boxes.
        ada, krell = fighters = Fighter(self.ada, True), Fighter(self.krell, False)
        while not ada.state.initiative_die or ada.initiative == krell.initiative:
            ada.state.initiative_die, krell.state.initiative_die = self.random.sample(range(3, 8), 2)
        told = [
            _(
                "{name} throws {die}, and has a weapon with Initiative {n:+d}.",
                name=each.name,
                die=each.state.initiative_die,
                n=each.weapon_initiative,
            )
            for each in fighters
        ]
        story = _("An alarm rings, Ada tumbles down the stairs, and there is Krell.")
        about = self._about(ada="wits dexterity composure", krell="wits dexterity composure")
        self.ask("chronicles.initiative", "", about, story, *told, _("Who acts first?"))
        rule = _(
            "Initiative is the die, Dexterity, Composure and the weapon's modifier. The highest acts first."
        )
        names: list[Words] = [ada.name, krell.name, _("It is a tie")]
        solution = [rule, ratings((each.name, each.initiative) for each in fighters)]
        self.answer(
            names[krell.initiative > ada.initiative], [(it, rule) for it in names], solution, Capitalized
        )

    def his_blow(self) -> None:
        about = self._about(ada="wits dexterity athletics", krell="strength weaponry")
        pool = self._attack("defense", self.krell, self.ada, about, _("On his turn, Krell strikes at her."))
        # It leaves one or two of her boxes empty.
        leaves = {n: self._damage(self.krell, self.ada, n)[0].total for n in range(1, pool.size + 1)}
        successes = self.random.choice([n for n, points in leaves.items() if points in (2, 3)])
        vest = _("It is a hand weapon, and her vest has armor 1/3.")
        mark(
            self.ada, self._blow("chronicles.armor", self.krell, self.ada, self._throw(pool, successes), vest)
        )

    def her_blow(self) -> None:
        about = self._about(ada="strength weaponry", krell="wits dexterity athletics")
        pool = self._attack("health", self.ada, self.krell, about, _("Ada hits back."))
        is_vampire = self.random.random() < 0.5
        self.krell.kind = "vampire" if is_vampire else "mortal"
        kind = (
            _("Krell is a vampire, with no armor.") if is_vampire else _("Krell is a mortal, with no armor.")
        )
        rolled = self._throw(pool, self.random.randint(1, min(2, pool.size)))
        mark(self.krell, self._blow("chronicles.attacks", self.ada, self.krell, rolled, kind))

    def shot(self) -> None:
        ada, krell = self.ada, self.krell
        krell.weapon = self.random.choice(("light pistol", "heavy pistol"))
        about = self._about(ada="wits dexterity athletics", krell="dexterity firearms")
        self._attack("attacks", krell, ada, about, _("Krell backs off, draws a pistol and fires."))
        # All bashing: with two kinds at once, the track would depend on which is marked first.
        damage = next(it for n in (3, 2) if not (it := self._damage(krell, ada, n)[0]).lethal)
        question = _(
            "Through her vest, the shot does {damage}. What is on her track now?", damage=damage.words
        )
        self.ask("chronicles.health", "overflow", self._about(ada=""), question)
        before, free = wounds_of(ada), ada.health - ada.wounds
        mark(ada, damage)
        extra = damage.total - free
        wrong = [
            (Damage(before.bashing + free, before.lethal), _("Damage does not stop at the last box.")),
            (
                Damage(before.bashing + damage.bashing, before.lethal + damage.lethal),
                _("The track never grows: old wounds get worse."),
            ),
            (
                Damage(before.bashing + free - extra, before.lethal, extra),
                _("Nothing turns aggravated while any bashing is left."),
            ),
        ]
        solution = [
            _("Points that find an empty box: {free}. Points left over: {extra}.", free=free, extra=extra),
            _("On a full track, each further bashing or lethal point turns one bashing into lethal."),
        ]
        self.answer(wounds_of(ada), wrong, solution, _WORDS)

    def _about(self, **traits: str) -> list[Character]:
        self.shown = traits
        return [getattr(self, name) for name in traits]

    def _describe(self, sheet: Character) -> Words:
        traits = self.shown[sheet.name.lower()].split()
        listed = ratings((TRAIT_NAMES[trait], sheet.dots(trait)) for trait in traits) if traits else ""
        return sheet_line(sheet.name, listed, track_words(sheet) if sheet.wounds else "")

    def _action(self, attribute: str, skill: str, modifier: int = 0) -> Action:
        return assemble(self.table, RollSpec(PoolSpec((attribute, skill)), modifier))

    def _throw(self, pool: Pool, successes: int, tens: int = 0) -> RolledPool:
        """A throw whose first dice hold so many successes. One miss is a 7, the face that people misread."""
        faces = [
            *[SIDES] * tens,
            *(self.random.randint(TARGET, SIDES - 1) for _die in range(successes - tens)),
            7,
        ]
        faces = [*faces, *(self.random.randint(1, 7) for _die in range(pool.size))][: pool.size]
        added = self.random.randint(6, 9)
        return run_scripted(throw_pool(pool, ""), [*self.random.sample(faces, pool.size), added])[0]

    def _outcome(self, outcome: str, rule: Words, solution: Sequence[Words]) -> None:
        wrong = [(other, rule) for other in ("exceptional", "success", "failure", "dramatic")]
        self.answer(outcome, wrong, solution, OUTCOME_WORDS.__getitem__)

    def _attack(
        self, topic: str, attacker: Character, target: Character, about: list[Character], story: Words
    ) -> Pool:
        fighter = Fighter(attacker, attacker is self.ada)
        side = attack_action(fighter, Fighter(target, target is self.ada), PLAIN).side
        drill = {"defense": "defense", "health": "penalty", "attacks": "attack"}[topic]
        self.ask(f"chronicles.{topic}", drill, about, story, _WHAT_POOL)
        rule = _("Defense is the lower of Wits and Dexterity, plus Athletics.")
        wrong = [
            (side.dice - target.defense, _("Defense does nothing against firearms."))
            if fighter.gun
            else (side.dice + target.defense, _("Defense comes off every attack but a shot.")),
            (side.dice + attacker.penalty, _("The last three boxes cost 1, 2 and 3 dice.")),
        ]
        self.number(
            side.dice, wrong, [wrong[0][1] if fighter.gun else rule, explain.sum_line(side)], dice_words
        )
        return side.pool()

    def _damage(self, attacker: Character, target: Character, successes: int) -> tuple[Damage, list[Words]]:
        hit = hit_of(Fighter(attacker, True), PLAIN, successes)
        damage, why = damage_to(target, hit, hit.points)
        return damage, [hit.words, *why]

    def _blow(
        self, rule: str, attacker: Character, target: Character, rolled: RolledPool, story: Words
    ) -> Damage:
        adds = attacker.weapons[attacker.weapon].damage
        question = _("The weapon has damage +{n}. What does {name} take?", n=adds, name=target.name)
        self.ask(rule, "armor", [], _throws(attacker, rolled), story, question)
        damage, why = self._damage(attacker, target, rolled.successes)
        kinds = _("A weapon does lethal damage to a mortal, and bashing to a vampire.")
        wrong = [
            (Damage(damage.lethal, damage.bashing), kinds),
            (self._damage(attacker, target, rolled.successes + 1)[0], why[-1]),
            (Damage(0, rolled.successes), _WEAPON_ADDS),
            (Damage(rolled.successes), _WEAPON_ADDS),
        ]
        self.answer(damage, wrong, why, _WORDS)
        return damage
