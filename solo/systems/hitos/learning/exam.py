"""The exam: over a warehouse wall, and a fight with the watchman."""

from collections.abc import Callable, Sequence
from itertools import permutations
from random import Random

from solo.rules.exams import ExamPaper, ratings, sheet_line
from solo.rules.learning import ExamQuestion, practice_table, run_scripted
from solo.rules.registry import get_system
from solo.systems.hitos.check import parts_of, sum_of
from solo.systems.hitos.combat import initiative
from solo.systems.hitos.dice import SIDES, Dice, Mode
from solo.systems.hitos.explain import dice_steps, parts_words, sum_words
from solo.systems.hitos.health import MASSIVE_TEST, wound
from solo.systems.hitos.odds import opposed_outcome
from solo.systems.hitos.resistance import consolidate, mark, shock_words, thresholds_words
from solo.systems.hitos.sheet import PENALTIES, Character, Trait
from solo.systems.hitos.terms import OUTCOME_TITLES, STATES
from solo.systems.hitos.weapons import work_out_damage
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_CLIMB, _ATTACK = ("reflexes", "fitness"), ("reflexes", "combat")
_WHAT_TOTAL = _("What is her total?")
_BY_ASPECT = _(
    "The middle die counts; with an aspect in your favour the high one, and against you the low one."
)


def write_exam(random: Random) -> Sequence[ExamQuestion]:
    scene = _Scene(random)
    scene.wall()
    scene.chase()
    scene.his_blow()
    scene.her_blow()
    scene.aftermath()
    return scene.questions


def _describe(sheet: Character) -> Words:
    traits = ratings((sheet.label(name), trait.score) for name, trait in sheet.traits.items())
    return sheet_line(sheet.name, traits, _("{n} damage", n=sheet.damage) if sheet.damage else "")


def _character(name: str, **scores: int) -> Character:
    return Character(name=name, traits={trait: Trait(score) for trait, score in scores.items()})


def _dice(faces: Sequence[int], mode: Mode = "plain") -> Dice:
    dice = Dice(faces)
    dice.apply_aspect(mode, (), ())
    return dice


def _throws(sheet: Character, dice: Dice) -> Words:
    return _("{name} throws {faces}.", name=sheet.name, faces=joined(dice.first))


def _adding(sheet: Character, traits: Sequence[str], dice: Dice) -> Words:
    parts = parts_of(sheet, traits)
    return joined([sheet.name, parts_words(parts), sum_words(dice.reading.die, sum_of(parts))], ": ")


def _stamina(sheet: Character) -> Words:
    return _("Stamina is Strength plus half of Will: {stamina}.", stamina=sheet.stamina)


class _Scene(ExamPaper[Character]):
    def __init__(self, random: Random) -> None:
        super().__init__(random, _describe)
        score, (fitness, combat) = random.randint, random.sample(range(4, 7), 2)
        hers, his = random.choices((4, 6), k=2)  # The book does not say how half of an odd Will rounds.
        self.ada = _character(
            "Ada",
            strength=score(6, 7),
            reflexes=score(4, 5),
            will=hers,
            fitness=fitness,
            combat=combat,
        )
        self.krell = _character("Krell", strength=5, reflexes=4, will=his, fitness=score(3, 5), combat=6)
        self.ada.weapon, self.krell.weapon = "melee", random.choice(("unarmed", "light"))
        self.table = practice_table(get_system("hitos"), self.ada, self.krell)

    def wall(self) -> None:
        ada, random = self.ada, self.random
        dice, story = self._throw(), _("Ada climbs the warehouse wall, with Reflexes + Fitness.")
        self.ask("hitos.roll", "total", [ada], story, _throws(ada, dice), _WHAT_TOTAL)
        self._total(_CLIMB, dice)

        face, other = random.sample(range(3, 9), 2)
        dice = _dice(random.sample([face, face, other], 3), "for")
        story = _(
            "At the wire on top, she rolls the same traits and invokes an aspect. Her dice end up as {faces}.",
            faces=joined(dice.first),
        )
        self.ask("hitos.invoke", "aspect-for", [ada], story, _WHAT_TOTAL)
        self._total(_CLIMB, dice, _("Matching dice add up, and their sum counts if it beats the high die."))

        face, other = random.sample(range(2, 6), 2)
        dice = _dice(random.sample([face, random.choice((face, face + 4)), other], 3), "against")
        story = _(
            "On the way down, the aspect “Driving rain” goes against the same roll. Her dice end up as {faces}.",
            faces=joined(dice.first),
        )
        self.ask("hitos.against", "aspect-against", [ada], story, _WHAT_TOTAL)
        self._total(_CLIMB, dice, _("With an aspect against you, matching dice count as a negative number."))

        cut, fall = 4, ada.stamina - 4 + random.randint(-1, 2)
        question = _(
            "She takes {cut} damage from the wire, and then {fall} as she lands. What is her state?",
            cut=cut,
            fall=fall,
        )
        self.ask("hitos.health", "state", [ada], question)
        mark(ada, cut + fall)
        self._state(ada, [_stamina(ada), thresholds_words(ada)])

    def chase(self) -> None:
        ada, krell = self.ada, self.krell
        lead = sum_of(parts_of(ada, _CLIMB)) - sum_of(parts_of(krell, _CLIMB))
        ours = self._throw()
        theirs = self._throw(lambda dice: opposed_outcome(ours.reading, dice.reading, lead) is not None)
        story = _("Krell, the watchman, races her to the office: Reflexes + Fitness, opposed.")
        self.ask(
            "hitos.opposed",
            "opposed",
            [ada, krell],
            story,
            _throws(ada, ours),
            _throws(krell, theirs),
            _("Who wins?"),
        )
        rule = _("Each side adds its middle die to its traits, less wounds, and the higher total wins.")
        won = opposed_outcome(ours.reading, theirs.reading, lead) == "success"
        self._either(won, rule, [_adding(ada, _CLIMB, ours), _adding(krell, _CLIMB, theirs)])

        def rolled(sheet: Character, dice: Dice) -> int:
            return run_scripted(initiative.roll(self.table, sheet), dice.first)[0]

        ours = self._throw()
        theirs = self._throw(lambda dice: rolled(krell, dice) != rolled(ada, ours))
        story = _(
            "It comes to blows. Her Initiative score is {hers}, and his {his}.",
            hers=ada.initiative,
            his=krell.initiative,
        )
        told = [story, _throws(ada, ours), _throws(krell, theirs), _("Who acts first?")]
        self.ask("hitos.initiative", "", [ada, krell], *told)
        rule = _("Each adds the middle die to their Initiative, less wounds, and the highest acts first.")
        totals = ratings([(ada.name, rolled(ada, ours)), (krell.name, rolled(krell, theirs))])
        self._either(rolled(ada, ours) > rolled(krell, theirs), rule, [totals])

    def his_blow(self) -> None:
        ada, krell = self.ada, self.krell
        self.ask(
            "hitos.attack",
            "defense",
            [ada],
            _("On his turn, Krell attacks. What total does he need to hit Ada?"),
        )
        rule = _("An attack must reach Defense: Reflexes, the higher of Fitness and Combat, and 5.")
        skills = ada.score("fitness"), ada.score("combat")
        wrong = [
            (ada.defense - 5, _("Defense has a flat 5 on top of the traits.")),
            (ada.defense - max(skills) + min(skills), _("The higher of the two skills counts.")),
        ]
        self.number(
            ada.defense, wrong, [rule, f"{ada.score('reflexes')} + {max(skills)} + 5 = {ada.defense}"]
        )

        # It leaves her wounded, and is not massive. The book gives no state for exactly twice Stamina.
        least, most = ada.stamina + 1 - ada.damage, min(ada.stamina, 2 * ada.stamina - ada.damage) - 1
        if self._damage(krell, Dice([ada.defense - sum_of(parts_of(krell, _ATTACK))] * 3))[0] > most:
            krell.weapon = "unarmed"
        dice = self._throw(
            lambda it: self._hits(krell, ada, it) and least <= self._damage(krell, it)[0] <= most
        )
        weapon = _("He has a knife.") if krell.weapon == "light" else _("He has only his fists.")
        mark(ada, self._ask_damage(krell, dice, weapon, _throws(krell, dice)))

    def her_blow(self) -> None:
        ada, krell = self.ada, self.krell
        dice = self._throw(lambda it: not self._hits(ada, krell, it))
        self.ask(
            "hitos.health", "total", [ada], _("Ada swings a shovel at him."), _throws(ada, dice), _WHAT_TOTAL
        )
        self._total(_ATTACK, dice)

        dice = self._throw(
            lambda it: self._hits(ada, krell, it) and self._damage(ada, it)[0] != 2 * krell.stamina, "for"
        )
        story = _(
            "Her shovel, a melee weapon, would miss, so she invokes an aspect. Her dice end up as {faces}.",
            faces=joined(dice.first),
        )
        damage = self._ask_damage(ada, dice, story)

        dice = self._throw()
        question = _(
            "Krell takes {damage} damage in one blow. If that calls for a test, he throws {faces}. What is his state?",
            damage=damage,
            faces=joined(dice.first),
        )
        self.ask("hitos.massive", "", [krell], question)
        events = run_scripted(wound(self.table, krell, damage), dice.first)[1]
        self._state(krell, [_stamina(krell), MASSIVE_TEST.why, *(event.words for event in events)])

    def aftermath(self) -> None:
        ada, random = self.ada, self.random
        faces = [*random.choice(((10, 10), (1, 1), (10, 1), (10, 1))), random.randint(3, 8)]
        dice, bonus = Dice(random.sample(faces, 3)), sum_of(parts_of(ada, _CLIMB))
        difficulty = dice.reading.die + bonus + random.randint(0, 1)
        story = _("She goes back over the wall: Reflexes + Fitness, at difficulty {n}.", n=difficulty)
        self.ask("hitos.roll", "outcome", [ada], story, _throws(ada, dice), _("What is the result?"))
        rule = _(
            "Two 10s are a critical, and two 1s a fumble. Otherwise the total must reach the difficulty."
        )
        wrong = [(outcome, rule) for outcome in ("critical", "success", "failure", "fumble")]
        solution = [*dice_steps(dice), _adding(ada, _CLIMB, dice)]
        self.answer(dice.reading.outcome(difficulty - bonus), wrong, solution, OUTCOME_TITLES.__getitem__)

        fresh = ada.fresh
        self.ask(
            "hitos.recovery", "rest", [ada], _("At home she rests for four hours. How much damage is left?")
        )
        consolidate(ada)
        slips = [
            ((fresh + 1) // 2, _("By our ruling, the half that is erased rounds up.")),
            (0, _("Only half of the fresh damage is erased: the rest consolidates.")),
        ]
        self.number(ada.damage, slips, [shock_words(fresh)])

    def _throw(self, suits: Callable[[Dice], bool] = lambda _dice: True, mode: Mode = "plain") -> Dice:
        """Three different faces, of those that suit the story."""
        throws = list(permutations(range(1, SIDES + 1), 3))
        self.random.shuffle(throws)
        return next(filter(suits, (_dice(faces, mode) for faces in throws)))

    def _hits(self, attacker: Character, target: Character, dice: Dice) -> bool:
        return dice.reading.outcome(target.defense - sum_of(parts_of(attacker, _ATTACK))) == "success"

    def _damage(self, attacker: Character, dice: Dice) -> tuple[int, list[Words]]:
        return work_out_damage(attacker.in_hand, dice, attacker.melee_bonus, 0)

    def _ask_damage(self, attacker: Character, dice: Dice, *story: Words) -> int:
        bonus = attacker.melee_bonus
        question = _("It is a hit, with a damage bonus of {bonus}. How much damage?", bonus=bonus)
        self.ask("hitos.weapons", "damage", [attacker], *story, question)
        damage, why = self._damage(attacker, dice)
        wrong = [
            (
                self._damage(attacker, Dice(dice.first))[0],
                _("An aspect in your favour also moves the damage one column up."),
            ),
            (damage - bonus, _("The damage bonus is added to the dice.")),
            (dice.faces[1] + bonus, _("The weapon says which dice deal damage, whichever one made the hit.")),
        ]
        self.number(damage, wrong, why)
        return damage

    def _total(self, traits: Sequence[str], dice: Dice, cause: Words = _BY_ASPECT) -> None:
        bonus = sum_of(parts_of(self.ada, traits))
        total = dice.reading.die + bonus
        wrong: list[tuple[int, Words]] = [
            (total + self.ada.penalty, _("Wounds take 2 from every roll, or 5 once you are incapacitated."))
        ]
        wrong += [(face + bonus, cause) for face in dice.faces]
        self.number(total, wrong, [dice_steps(dice)[-1], _adding(self.ada, traits, dice)])

    def _state(self, sheet: Character, solution: Sequence[Words]) -> None:
        wrong = [(state, thresholds_words(sheet)) for state in PENALTIES]
        self.answer(sheet.state, wrong, solution, lambda state: Capitalized(STATES.label(state)))

    def _either(self, is_ada: bool, rule: Words, working: Sequence[Words]) -> None:
        names: list[Words] = [self.ada.name, self.krell.name, _("It is a tie")]
        self.answer(names[not is_ada], [(name, rule) for name in names], [rule, *working], Capitalized)
