"""How well each rule is known, and which to drill."""

from typing import Any

from solo.learn.drills import ALL_RULES, ALL_RULES_LABEL, Practice
from solo.learn.labels import DRILLS
from solo.learn.mastery import MASTERED, LearnerProgress, Mastery
from solo.learn.reference import article_for
from solo.learn.report import rules_mastered, score
from solo.rules.system import System
from solo.tui.actions import CLOSE
from solo.tui.drawing.text import MUTED, Lines, spaced, text, wrap
from solo.tui.learn.actions import FIND_RULE, READ_RULE
from solo.tui.learn.base import LearnScreen, draw_card, draw_standing, pips
from solo.tui.learn.drill import DrillScreen
from solo.tui.learn.reference import show_rule
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)

_HOW = _(
    "A rule is mastered once you answer each of its drills right {n} times running. "
    "One that you miss is marked ! and comes back soon; ↻ marks one that is due for review.",
    n=MASTERED,
)


class MasteryScreen(LearnScreen):
    ACTIONS = (READ_RULE, FIND_RULE, CLOSE)
    ABOUT = (_HOW,)

    def __init__(self, record: LearnerProgress, system: System[Any], seed: int | None) -> None:
        super().__init__(record, [system], seed, _("{system}: drills", system=system.title))
        self._system = system

    def allows(self, action_id: str) -> bool:
        return action_id != READ_RULE.id or self.menu.current_id not in ("", ALL_RULES)

    def items(self) -> list[Item]:
        rules = [Item(rule.rule, rule.title, trailing=pips(rule)) for rule in self._rules().values()]
        rules[0].group = _("One rule")
        return [Item(ALL_RULES, ALL_RULES_LABEL, key=" "), *rules]

    def chosen(self, item_id: str) -> None:
        self.app.push_screen(DrillScreen(Practice(self._system, item_id, self.record, self.seed)))

    def draw_details(self, item_id: str, width: int) -> Lines:
        rules = self._rules()
        if item_id == ALL_RULES:
            about = _(
                "Questions on every rule, for as long as you like. Those that you know least come up most."
            )
            return draw_card(DRILLS, [about, _HOW, text(rules_mastered([*rules.values()]), MUTED)], width)
        rule, article, drills = rules[item_id], article_for(item_id), []
        for drill in rule.drills:
            topic = self.record.topic(self._system, drill)
            tally = f"  {score(topic.right, topic.right + topic.wrong)}" * bool(topic.right + topic.wrong)
            drills += wrap(text(drill.title) + text(tally, MUTED), width, text("· ", MUTED))
        return spaced(
            [draw_card(rule.title, [draw_standing(rule), article.summary if article else ""], width), drills]
        )

    def action_rule(self) -> None:
        show_rule(self, self.menu.current_id)

    def _rules(self) -> dict[str, Mastery]:
        return {rule.rule: rule for rule in self.record.rules(self._system)}
