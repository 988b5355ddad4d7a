"""The exam: a burglary at the counting house, and a fight with its guard."""

from collections.abc import Sequence
from random import Random

from solo.rules.events import Event
from solo.rules.exams import ExamPaper, ratings, sheet_line
from solo.rules.learning import ExamQuestion, practice_table, run_scripted
from solo.rules.registry import get_system
from solo.rules.verbs import Attempt, Result
from solo.systems.blades import explain
from solo.systems.blades.consequence import HARM, Consequence
from solo.systems.blades.dice import OUTCOME_OF, VERDICTS, dice_words, score
from solo.systems.blades.downtime import indulge
from solo.systems.blades.facing import lessen
from solo.systems.blades.health import harm_words
from solo.systems.blades.learning.practice import LOWER_COUNTS, sample_faces
from solo.systems.blades.plan import ASSIST, FOR_EFFECT, PUSH_DIE, PUSH_EFFECT, Plan, initial_plan
from solo.systems.blades.resistance import explain_attribute
from solo.systems.blades.roll import roll
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import LESSER, Harm, Scoundrel
from solo.systems.blades.terms import (
    CONTROLLED,
    LIMITED,
    RISKY,
    STANDARD,
    TICKS,
    effect_label,
    position_label,
    trait_label,
)
from solo.systems.blades.threat import Threat, land
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_WHAT_POOL = _("How many dice does she roll?")
_WHAT_RESULT = _("What is the result?")
_WHAT_TICKS = _("How many ticks does she fill of his clock?")
_READING = _("On the die that counts, 1 to 3 is bad, 4 or 5 partial and 6 full. Two 6s are a critical.")


def write_exam(random: Random) -> Sequence[ExamQuestion]:
    scene = _Scene(random)
    scene.roof()
    scene.corridor()
    scene.first_blow()
    scene.second_blow()
    scene.aftermath()
    return scene.questions


def _describe(sheet: Scoundrel) -> Words:
    actions = ratings((trait_label(action), dots) for action, dots in sheet.actions.items())
    harms = [
        _("{harm} to {attribute}", harm=harm_words(harm.level, ""), attribute=trait_label(harm.attribute))
        for harm in sheet.harm
    ]
    return sheet_line(sheet.name, actions, _("{n} stress", n=sheet.stress), joined(harms) if harms else "")


def _throws(sheet: Scoundrel, faces: Sequence[int]) -> Words:
    return _("{name} throws {faces}.", name=sheet.name, faces=joined(faces))


def _changes(events: Sequence[Event]) -> list[Words]:
    return [event.words for event in events if event.type == "change"]


class _Scene(ExamPaper[Scoundrel]):
    def __init__(self, random: Random) -> None:
        super().__init__(random, _describe)
        dots = random.randint
        actions = {
            "tinker": 0,
            "finesse": dots(0, 1),
            "prowl": dots(1, 2),
            "skirmish": dots(2, 3),
            "wreck": dots(0, 1),
        }
        self.ada = Scoundrel(name="Ada", actions=actions, harm=[Harm(LESSER)] * random.choice((0, 0, 2)))
        self.bruno = Scoundrel(
            name="Bruno", actions={"study": 1, "prowl": dots(1, 2), "sway": 2}, stress=dots(1, 4)
        )
        self.table = practice_table(get_system("blades"), self.ada, self.bruno)
        self.table.world.party = [self.bruno.id]

    def roof(self) -> None:
        ada, push = self.ada, self.random.choice((PUSH_DIE, PUSH_EFFECT))
        plan = self._plan(RollSpec(("prowl",)), ASSIST, push)
        story = _("Ada crosses the roof of the counting house, with Prowl. Bruno assists.")
        pushing = _("She pushes for a die.") if push == PUSH_DIE else _("She pushes for effect.")
        self.ask("blades.action-roll", "count-the-pool", [ada], story, pushing, _WHAT_POOL)
        pool = plan.pool(ada)
        wrong = [(pool + (push == PUSH_EFFECT), _("A push buys a die or a level of effect, not both."))]
        self.number(pool, wrong, explain.explain_pool(plan, ada), dice_words)

        faces = sample_faces(self.random, pool)
        self.ask("blades.dice", "read-the-dice", [ada], _throws(ada, faces), _WHAT_RESULT)
        self._read(pool, faces, _READING)

        self.ask(
            "blades.push", "", [ada, self.bruno], story, pushing, _("How much stress has each of them now?")
        )
        before = self.bruno.stress
        events = self._roll(plan.spec, faces, ASSIST, push)[1]
        rule = _("A push costs 2 stress, and assisting costs the helper 1.")
        slips = [((hers, before + his), rule) for hers, his in ((3, 0), (1, 2), (1, 1))]
        names = ada.name, self.bruno.name
        self.answer(
            (ada.stress, self.bruno.stress),
            slips,
            [rule, *_changes(events)],
            lambda pair: ratings(zip(names, pair, strict=True)),
        )

    def corridor(self) -> None:
        ada, bruno, random = self.ada, self.bruno, self.random
        faces = random.sample([random.randint(1, 6), 6], 2)
        story = _("She works on the skylight's lock, with Tinker.")
        self.ask("blades.dice", "zero-dice", [ada], story, _throws(ada, faces), _WHAT_RESULT)
        self._read(self._plan(RollSpec(("tinker",))).pool(ada), faces, LOWER_COUNTS)

        hers, his = (sample_faces(random, sheet.rating("prowl")) for sheet in (ada, bruno))
        story = _("Inside, she leads a group action to creep down the corridor.")
        question = _("What is the result, and how much stress does it cost her?")
        self.ask(
            "blades.group",
            "group-action",
            [ada, bruno],
            story,
            _throws(ada, hers),
            _throws(bruno, his),
            question,
        )
        before = ada.stress
        result, events = self._roll(RollSpec(("prowl",), group=True), hers + his)
        cost, rule = (
            ada.stress - before,
            _("The leader takes 1 stress for each person who rolls 1 to 3, herself included."),
        )
        worse = OUTCOME_OF[min(score(len(faces), faces) for faces in (hers, his))]
        wrong = [((worse, cost), explain.BEST_COUNTS), *(((result.outcome, n), rule) for n in range(3))]
        solution = [*(event.words for event in events if event.type == "roll"), explain.BEST_COUNTS, rule]
        self.answer(
            (result.outcome, cost),
            wrong,
            solution,
            lambda pair: _("{verdict}, and {stress} stress", verdict=VERDICTS[pair[0]], stress=pair[1]),
        )

    def first_blow(self) -> None:
        ada, random = self.ada, self.random
        spec = RollSpec(
            ("skirmish",),
            position=random.choice((CONTROLLED, RISKY, RISKY)),
            effect=random.choice((LIMITED, STANDARD)),
        )
        plan = self._plan(spec, FOR_EFFECT)
        faces = random.sample(
            [random.randint(4, 5), *random.choices((1, 2, 3), k=plan.pool(ada) - 1)], plan.pool(ada)
        )
        stakes = _(
            "Her Skirmish is {position}, with {effect} effect before penalties, and she trades position for effect.",
            position=position_label(spec.position),
            effect=effect_label(spec.effect),
        )
        self._strike(plan, faces, [_("Krell, the guard, bars the way."), stakes], FOR_EFFECT)

        self.ask(
            "blades.blows",
            "",
            [],
            _("Her roll was a partial success, and Krell is still on his feet. What comes next?"),
        )
        rule = _("A foe takes no turn and never rolls: what he does is the consequence of her roll.")
        others = [
            _("Krell rolls to attack her"),
            _("Both roll for initiative"),
            _("Krell rolls to resist the ticks"),
        ]
        self.answer(
            _("Ada faces a consequence"),
            [(it, rule) for it in others],
            [rule],
            Capitalized,
        )

        question = _("Her roll was a partial success, and the consequence is harm. What level is it?")
        self.ask("blades.position", "severity", [ada], stakes, question)
        threat = Threat(self.table, Consequence(HARM, None), plan.position(), "prowess", ada)
        cause = _("Controlled is level 1, risky 2 and desperate 3, after any trade.")
        self._harm(threat.size, cause, [explain.explain_position(plan)])
        self._resist(threat)

    def second_blow(self) -> None:
        ada, random = self.ada, self.random
        plan = self._plan(RollSpec(("skirmish",)), PUSH_EFFECT)
        story = _(
            "She goes at Krell again with Skirmish, at standard effect before penalties, and pushes for effect."
        )
        self.ask("blades.harm", "count-the-pool", [ada], story, _WHAT_POOL)
        pool, rule = plan.pool(ada), _("Level 1 harm costs a level of effect, and level 2 harm costs a die.")
        self.number(
            pool, [(pool + 1, rule), (pool - 1, rule)], [rule, *explain.explain_pool(plan, ada)], dice_words
        )
        # A critical on top of great effect is extreme, for which the book gives no ticks.
        others = (2, 4, 6) if plan.effect() == STANDARD else (2, 4)
        faces = random.sample([6, *random.choices(others, k=pool - 1)], pool)
        self._strike(plan, faces, [story], PUSH_EFFECT)

    def aftermath(self) -> None:
        bruno, faces = self.bruno, [self.random.randint(1, 6)]
        story = _("Back home, Bruno indulges his vice.")
        self.ask("blades.downtime", "vice", [bruno], story, _throws(bruno, faces), _("How does he end up?"))
        before, table = bruno.stress, practice_table(get_system("blades"), bruno)
        events = run_scripted(indulge(table, None), faces)[1]
        too_much = bool(table.world.last["overindulged"])
        wrong = [
            (
                (bruno.stress, not too_much),
                _("You overindulge when the die is higher than your stress, and only then."),
            ),
            *(
                ((left, False), _("A vice clears as much stress as the die shows."))
                for left in (before - 1, before, 0)
            ),
        ]

        def worded(end: tuple[int, bool]) -> Words:
            if end[1]:
                return _("he has {stress} stress left, and overindulges", stress=end[0])
            return _("he has {stress} stress left", stress=end[0])

        self.answer((bruno.stress, too_much), wrong, [event.words for event in events], worded)

    def _resist(self, threat: Threat) -> None:
        ada, level = self.ada, threat.size
        story = _("Ada resists level {level} harm, with Prowess.", level=level)
        self.ask("blades.resistance", "attribute", [ada], story, _WHAT_POOL)
        pool = ada.rating("prowess")
        wrong = [(sum(ada.actions.values()), _("The dots are not added up: each action counts once."))]
        self.number(pool, wrong, [explain_attribute(ada, "prowess")], dice_words)

        # Cheap enough to leave room for her next push, short of a trauma.
        faces = self.random.sample(range(1, 7), pool)
        faces[0] = faces[0] if max(faces) > 3 else 4
        self.ask(
            "blades.resistance",
            "resistance",
            [ada],
            story,
            _throws(ada, faces),
            _("How much stress has she now?"),
        )
        before = ada.stress
        events = run_scripted(lessen(threat, []), faces, ["resist"])[1]
        wrong = [
            (before + 6 - min(faces), _("The highest die counts.")),
            (before + max(faces), _("The price is 6 minus the die, not the die itself.")),
        ]
        self.number(
            ada.stress, wrong, [*next(it for it in events if it.type == "roll").why[1:-1], *_changes(events)]
        )

        self.ask("blades.harm", "harm-row", [ada], story, _("What does she mark?"))
        events = run_scripted(land(threat))[1]
        rule = _("Resisting takes a level off. Harm whose row is full, with two boxes marked, moves up.")
        self._harm(ada.harm[-1].level, rule, [rule, *_changes(events)])

    def _plan(self, spec: RollSpec, *options: str) -> Plan:
        plan = initial_plan(spec, self.ada, [self.bruno])
        for option in options:
            plan.toggle(option)
        return plan

    def _roll(self, spec: RollSpec, faces: list[int], *options: str) -> tuple[Result, list[Event]]:
        return run_scripted(roll(self.table, spec, Attempt()), faces, options)

    def _read(self, pool: int, faces: list[int], cause: Words) -> None:
        wrong = [(outcome, cause) for outcome in VERDICTS]
        self.answer(
            OUTCOME_OF[score(pool, faces)],
            wrong,
            [explain.explain_reading(pool, faces), _READING],
            VERDICTS.__getitem__,
        )

    def _strike(self, plan: Plan, faces: list[int], story: list[Words], option: str) -> None:
        self.ask("blades.progress", "progress", [self.ada], *story, _throws(self.ada, faces), _WHAT_TICKS)
        effect = int(self._roll(plan.spec, faces, option)[0].notes["effect"])
        working = explain.explain_effect(plan, effect)
        wrong = [(ticks, explain.TICKS_BY_EFFECT) for ticks in TICKS[1:]]
        self.answer(
            plan.ticks(effect), wrong, [working, explain.TICKS_BY_EFFECT, explain.explain_ticks(effect)]
        )

    def _harm(self, level: int, cause: Words, solution: Sequence[Words]) -> None:
        wrong = [(other, cause) for other in range(4)]
        self.answer(level, wrong, solution, lambda n: harm_words(n, "") if n else _("no harm"))
