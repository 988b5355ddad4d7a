"""The exam: into a derelict mill, and a fight with the two men inside."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random

from solo.rules.arguments import DAY
from solo.rules.exams import ExamPaper, ratings, sheet_line
from solo.rules.learning import ExamQuestion, practice_table, run_scripted
from solo.rules.registry import get_system
from solo.systems.dread import healing
from solo.systems.dread.combat import explain
from solo.systems.dread.combat.damage import land
from solo.systems.dread.combat.exchange import apply_result
from solo.systems.dread.combat.fight import WHO_GOES_NEXT, side_to_act
from solo.systems.dread.combat.rolls import AttackMode, CombatRoll, attack_with, defenses
from solo.systems.dread.contest import CONTEST_RULE
from solo.systems.dread.dice import Thrown, Traits, assemble, count_hits
from solo.systems.dread.explain import GRADE_TABLE, hits_words, pool_lines, throw_lines
from solo.systems.dread.hazards import DAMAGE_PER_METRE
from solo.systems.dread.health import PENALTY_RULE, Wounds, limits_line, mark, wounds_for
from solo.systems.dread.learning.samples import sample_throw
from solo.systems.dread.odds import contest_winner
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import ATTRIBUTES, DIFFICULTIES, DIFFICULTY_NAMES, GRADES, LEVELS, VERDICTS
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_WHICH_FACE = _("What is the highest face that hits?")
_LIMITS = _("Damage up to Fortitude bruises, up to twice that injures, and any more maims.")
_ANY_WOUND = [(Wounds(level, 1), _LIMITS) for level in LEVELS]
_SECOND_CHANCES = _("Each point of a skill rerolls one miss, once.")
_WORDS = attrgetter("words")


def write_exam(random: Random) -> Sequence[ExamQuestion]:
    scene = _Scene(random)
    scene.climb()
    scene.fall()
    scene.first_round()
    scene.knife()
    scene.shot()
    scene.aftermath()
    return scene.questions


def _describe(sheet: Survivor) -> Words:
    traits = ratings((Capitalized(sheet.label(name)), sheet.attribute(name)) for name in ATTRIBUTES)
    weapon = joined([sheet.wielded.label, f"×{sheet.wielded.multiplier}"], " ")
    wounds = [Wounds(level, sheet.wounds(level)).words for level in LEVELS if sheet.wounds(level)]
    armor = _("armor {points}", points=sheet.armor) if sheet.armor else ""
    return sheet_line(sheet.name, traits, weapon, armor, *wounds)


def _throws(thrown: Thrown) -> Words:
    return _("{name} throws {faces}.", name=thrown.pool.sheet.name, faces=joined(thrown.first))


def _counted(*throws: Thrown) -> list[Words]:
    return [
        joined([each.pool.sheet.name, joined([each.pool, hits_words(each.hits)])], ": ") for each in throws
    ]


class _Scene(ExamPaper[Survivor]):
    def __init__(self, random: Random) -> None:
        super().__init__(random, _describe)
        self.ada, self.bruno, self.krell, self.voss = cast = [
            Survivor(
                name=name, attributes={trait: random.randint(5, 7) for trait in ATTRIBUTES}, weapon="baton"
            )
            for name in ("Ada", "Bruno", "Krell", "Voss")
        ]
        self.krell.attributes["senses"] = random.choice((3, 8))  # Never a dead heat with Ada.
        self.table = practice_table(get_system("dread"), *cast)

    def climb(self) -> None:
        ada, random = self.ada, self.random
        difficulty = random.choice(("very easy", "easy", "hard", "very hard"))
        change, label, points = (
            DIFFICULTIES[difficulty],
            DIFFICULTY_NAMES.label(difficulty),
            random.randint(2, 3),
        )
        pool = assemble(ada, Traits("agility", points), ((label, change),))
        story = _("Ada and Bruno break into the mill. She climbs the hoist: Agility, {label}.", label=label)
        self.ask("dread.difficulty", "target", [ada], story, _WHICH_FACE)
        wrong = [
            (pool.rating - change, _("Easy raises the number to roll under, and hard lowers it.")),
            (pool.rating, _("Difficulty changes the attribute, not the hits needed.")),
        ]
        # The skill is left out, since its line would answer the next question.
        unskilled = assemble(ada, Traits("agility"), ((label, change),))
        self.number(pool.target, wrong, pool_lines(unskilled))

        thrown = sample_throw(random, pool, random.randint(1, 4))
        told = [_("Her dice hit on {target} or less.", target=pool.target), _throws(thrown)]
        question = _("She has Acrobatics {points}. How many dice is it best to reroll?", points=points)
        self.ask("dread.skills", "rerolls", [ada], *told, question)
        wrong = [
            (points, _("Only misses are worth rerolling, and each only once.")),
            (len(thrown.first) - thrown.first_hits, _("Each point rerolls one die, and no more.")),
        ]
        self.number(len(thrown.again), wrong, [_SECOND_CHANCES])

        question = _("The rerolled misses show {faces}. What is the result?", faces=joined(thrown.again))
        self.ask("dread.roll", "grade", [ada], *told, question)
        wrong = [
            (thrown.first_hits, _("A rerolled die that hits counts like any other.")),
            (
                count_hits(thrown.first + thrown.again, pool.target - 1),
                _("A die equal to the attribute is a hit too."),
            ),
            *((hits, GRADE_TABLE) for hits in random.sample(range(len(GRADES)), 4)),
        ]
        self.answer(
            thrown.hits, wrong, [*throw_lines(thrown)[2:], GRADE_TABLE], lambda n: VERDICTS[GRADES[n]]
        )

    def fall(self) -> None:
        ada, metres = self.ada, self.random.randint(1, 3)
        damage, fortitude = DAMAGE_PER_METRE["solid"] * metres, ada.attribute("fortitude")
        question = _(
            "Inside, a board gives way, and Ada falls {n} m onto stone. What does it leave?", n=metres
        )
        self.ask("dread.wounds", "wound", [ada], question)
        wounds = wounds_for(damage, fortitude)
        wrong = [(Wounds("bruised", damage), _("Damage only picks the level; it is not a count of wounds."))]
        working = _("A fall onto hard ground is 3 damage a metre: {damage}.", damage=damage)
        self.answer(wounds, wrong + _ANY_WOUND, [working, limits_line(damage, fortitude)], _WORDS)
        mark(ada, wounds.level)

    def first_round(self) -> None:
        ada, krell, random = self.ada, self.krell, self.random
        hits = random.randint(1, 3)
        ours = sample_throw(random, assemble(ada, Traits("senses")), hits)
        theirs = sample_throw(random, assemble(krell, Traits("senses")), hits + random.choice((-1, 0, 0, 1)))
        story = _("The noise brings Krell and Voss. Ada and Krell lead their sides, and roll for initiative.")
        told = [story, _throws(ours), _throws(theirs), _("Who opens the round?")]
        self.ask("dread.initiative", "opposed", [ada, krell], *told)
        won = contest_winner(ours.hits, ours.pool.target, theirs.hits, theirs.pool.target)
        (first, mate), (second, other) = [(ada, self.bruno), (krell, self.voss)][:: 1 if won else -1]
        wrong: list[tuple[Words, Words]] = [
            (second.name, _("Hits come first; only a tie goes to the higher attribute.")),
            (_("They throw again"), _("That is only for equal hits with equal attributes.")),
        ]
        self.answer(first.name, wrong, [*_counted(ours, theirs), CONTEST_RULE], Capitalized)

        attack, defense = self._rolls(first, second, random.choice(("block", "dodge")))
        thrown, answer = (sample_throw(random, roll.pool, random.randint(1, 3)) for roll in (attack, defense))
        told = [*self._exchange(thrown, defense, answer), _("Who lands a blow?")]
        self.ask("dread.defense", "who-lands", [first, second], *told)
        by = run_scripted(apply_result(self.table, attack, thrown, defense, answer))[0].landing.by
        names: dict[str, Words] = {"attacker": first.name, "defender": second.name, "nobody": _("Nobody")}
        wrong = [
            (first.name, _("Raw hits decide who lands, before any multiplier, and a tie is nobody.")),
            (second.name, _("Only a block strikes back, and only with more hits than the attack.")),
            (names["nobody"], _("At arm's reach one more hit is enough, for an attack or for a block.")),
        ]
        solution = [*_counted(thrown, answer), explain.DEFENSE_RULES[defense.kind]]
        self.answer(names[by], wrong, solution, Capitalized)

        landed = by == "attacker"
        story = _(
            "Ada and Bruno face Krell and Voss. {first} opened the round by attacking {second}, who defended.",
            first=first.name,
            second=second.name,
        )
        result = _("The attack landed.") if landed else _("The attack did not land.")
        self.ask("dread.turns", "next-turn", [], story, result, _("Who acts next?"))
        wrong = [
            (second.name, _("Blocking or dodging spends the defender's turn.")),
            (first.name, _("Nobody acts twice in a round.")),
            *((sheet.name, WHO_GOES_NEXT[landed]) for sheet in (mate, other)),
        ]
        following = mate if side_to_act(bool(won), landed) == won else other
        self.answer(following.name, wrong, [WHO_GOES_NEXT[landed], wrong[0][1]], Capitalized)

    def knife(self) -> None:
        ada, krell, random = self.ada, self.krell, self.random
        krell.weapon = "knife"
        attack, defense = self._rolls(krell, ada, random.choice(("block", "dodge")))
        # Only hits that injure her, so that her next roll is a wounded one.
        injuring = [
            (hits, fewer)
            for hits in range(2, 5)
            for fewer in range(1, hits)
            if land(attack.stats, (hits, False), defense.stats, (fewer, False)).severity == "injured"
        ]
        hits, fewer = random.choice(injuring)
        thrown, answer = sample_throw(random, attack.pool, hits), sample_throw(random, defense.pool, fewer)
        told = [*self._exchange(thrown, defense, answer), _("How much damage?")]
        self.ask("dread.blows", "damage", [krell, ada], _("Next round, Krell has a knife out."), *told)
        done, events = run_scripted(apply_result(self.table, attack, thrown, defense, answer))
        times = attack.stats.multiplier
        wrong = [
            ((hits - fewer) * times, _("Each side multiplies first; only then do you subtract.")),
            (hits * times, _("A defense that loses still takes something off.")),
            (hits * times - fewer * ada.wielded.multiplier, _("A dodge is ×1, whatever the dodger holds.")),
        ]
        self.number(done.landing.damage, wrong, [*_counted(thrown, answer), *(each.words for each in events)])

    def shot(self) -> None:
        ada, voss, random = self.ada, self.voss, self.random
        ada.weapon, voss.full_armor, aimed = "revolver", random.choice((3, 5)), random.random() < 0.4
        attack = attack_with(self.table, ada, ada.wielded, AttackMode(aimed=aimed))
        pool = attack.pool
        story = _(
            "Ada gets away and finds a revolver. She shoots at Voss with {trait}.", trait=pool.attribute_label
        )
        self.ask("dread.wounds", "penalty", [ada], story, _WHICH_FACE)
        wrong = [(pool.rating, PENALTY_RULE), (pool.rating - ada.penalty, _("Wounds never lower Focus."))]
        self.number(pool.target, wrong, [*pool_lines(pool), PENALTY_RULE])

        thrown = sample_throw(random, pool, random.randint(2, 4))
        defense = defenses(self.table, voss, voss.wielded, attack, cover=False)["take"]
        question = _("Voss is at a distance, in armor, and cannot defend. What does the shot leave?")
        told = [_("Her dice hit on {target} or less.", target=pool.target), _throws(thrown), question]
        self.ask("dread.shooting", "", [ada, voss], *told)
        landing, fortitude = (
            land(attack.stats, thrown.score, defense.stats, (0, False)),
            voss.attribute("fortitude"),
        )
        solution = [*_counted(thrown), explain.reach_rule(attack)]
        if landing.damage:
            working = f"{thrown.hits} × {attack.stats.multiplier} − {voss.armor} = {landing.damage}"
            solution += [working, limits_line(landing.damage, fortitude)]
        slips = [(wounds_for(0, fortitude), explain.reach_rule(attack))]
        slips += [
            (wounds, explain.DAMAGE_RULE if landing.damage else slips[0][1]) for wounds, _why in _ANY_WOUND
        ]
        self.answer(landing.wounds, slips, solution, _WORDS)

    def aftermath(self) -> None:
        ada, treated, days = self.ada, self.random.random() < 0.6, self.random.randint(1, 2)
        care = _("Bruno treats her wounds.") if treated else _("Nobody treats her wounds.")
        question = _.plural(
            "How many injured wounds has she after {n} day of rest?",
            "How many injured wounds has she after {n} days of rest?",
            days,
        )
        self.ask("dread.healing", "", [ada], _("The two men run, and Ada limps home."), care, question)
        rule = _("An injured wound heals only once it is treated: one each day.")
        if treated:
            healing.treat(ada)
        run_scripted(healing.pass_time(self.table, ada, days * DAY, True))
        self.number(ada.injured, [(count, rule) for count in range(4)], [rule])

    def _rolls(self, attacker: Survivor, defender: Survivor, kind: str) -> tuple[CombatRoll, CombatRoll]:
        attack = attack_with(self.table, attacker, attacker.wielded, AttackMode())
        return attack, defenses(self.table, defender, defender.wielded, attack, cover=False)[kind]

    def _exchange(self, thrown: Thrown, defense: CombatRoll, answer: Thrown) -> list[Words]:
        strike = _("{name} strikes with {faces}.", name=thrown.pool.sheet.name, faces=joined(thrown.first))
        name, faces = defense.sheet.name, joined(answer.first)
        if defense.kind == "block":
            return [strike, _("{name} blocks with {faces}.", name=name, faces=faces)]
        return [strike, _("{name} dodges with {faces}.", name=name, faces=faces)]
