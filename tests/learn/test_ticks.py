"""Doing as a lesson says earns its tick whatever the dice do, and passing over one of its rules does not."""

from collections import Counter

import pytest

from solo.learn.attempts import unused_rules
from solo.learn.courses import comparisons, lessons_of
from solo.play.session import Session
from solo.rules.registry import all_systems

LESSONS = [*comparisons(), *(lesson for system in all_systems() for lesson in lessons_of(system))]

# What each lesson's text asks for, in order, by rule: options' ids, or story choices' first words.
# A lesson that is not here has no way round its rules. What stands under "" is only on the way to one.
ASKED = {
    "all/one-jump": {"resistance": "resist", "willpower": "willpower", "invoke": "invoke"},
    "blades/push-and-bargain": {"push": "push-die", "bargain": "bargain"},
    "blades/position-and-effect": {"": "press-on", "position": "trade-for-effect"},
    "blades/resistance": {"resistance": "resist", "armor": "armor"},
    "blades/harm-and-healing": {"harm": "accept"},
    "blades/teamwork": {"assist": "assist", "protect": "protect"},
    "blades/a-fight": {"fights": "skirmish"},
    "blades/the-score": {"load": "item-climbing-gear", "flashbacks": "flashback-1"},
    "blades/the-crew": {"special-armor": "nothing-to-hold-on-to", "upgrades": "vault"},
    "chronicles/willpower": {"willpower": "willpower"},
    "chronicles/conditions": {"conditions": "inspired", "beats": "Take"},
    "chronicles/a-fight": {"defense": "dodge", "fights": "attack"},
    "chronicles/the-blood": {"vampires": "Push"},
    "chronicles/guns": {"cover": "hide", "tilts": "attack-arm"},
    "chronicles/hands-on": {"grapples": "grapple"},
    "chronicles/slow-deaths": {"poison": "roll"},
    "dread/blows": {"": "block", "special-blows": "Swing,"},
    "dread/keeping-the-turn": {"turns": "attack"},
    "dread/three-shots": {"cover": "take-cover"},
    "dread/from-behind": {"carried": "wield-bat"},
    "dread/on-my-word": {
        "movement": "back-off",
        "": "pass",
        "leaving": "flee",
        "orders": "order-pau",
        "readied": "ready-move",
    },
    "hitos/invoking-aspects": {"invoke": "invoke invoke", "exhaustion": "invoke"},
    "hitos/trouble-pays": {"against": "accept", "story": "Remember"},
    "hitos/criticals-and-fumbles": {"temporary": "accept"},
    "hitos/rivals-helpers-and-time": {"together": "Heave"},
    "hitos/wounds-and-rest": {"shrug-off": "shrug-off"},
    "hitos/a-fight": {"": "invoke", "against": "invoke", "fight": "attack"},
    "hitos/stay-with-me": {"wield": "wield-pistol"},
}
# How to pass a rule over, where taking each default would use it all the same.
INSTEAD = {
    "blades/harm-and-healing/harm": "resist",
    "blades/a-fight/fights": "auto",
    "blades/the-crew/upgrades": "later",
    "chronicles/conditions/beats": "Put",
    "chronicles/a-fight/fights": "auto",
    "chronicles/the-blood/vampires": "Wind",
    "chronicles/slow-deaths/poison": "give-in",
    "dread/blows/special-blows": "hard",
    "dread/keeping-the-turn/turns": "auto",
    "dread/three-shots/cover": "flee",
    "dread/on-my-word/leaving": "attack attack attack",
    "hitos/invoking-aspects/invoke": "accept accept accept",
    "hitos/trouble-pays/against": "cancel",
    "hitos/trouble-pays/story": "Wake",
    "hitos/criticals-and-fumbles/temporary": "invoke reroll-all",
    "hitos/rivals-helpers-and-time/together": "alone",
    "hitos/a-fight/against": "accept",
    "hitos/a-fight/fight": "auto auto auto auto",
}


def key_of(lesson):
    return f"{lesson.course}/{lesson.name}"


def missed(lesson, steps, seed):
    """Takes each step when it is next offered. Otherwise it takes a rule's default, and story choices in turn."""
    session = Session.unsaved(lesson.adventure(), seed=seed, teaches=True)
    wanted, tried = " ".join(steps).split(), Counter()
    while prompt := session.prompt:
        offered = [each for each in prompt.options if each.enabled and not (each.option and each.option.moot)]
        names = {each.id: str(each.label).split() if each.choice else [each.id] for each in offered}
        if taken := next((option for option in names if wanted and wanted[0] in names[option]), None):
            wanted.pop(0)
        elif prompt.kind == "story":
            tried[session.game.scene] += 1
            taken = offered[(tried[session.game.scene] - 1) % len(offered)].id
        session.answer(taken or prompt.default)
    assert session.game.ending.kind != "defeat"
    rules = unused_rules(lesson, session.transcript, session.game.state.variables)
    return [rule.partition(".")[2] for rule in rules]


@pytest.mark.parametrize("lesson", LESSONS, ids=key_of)
def test_doing_as_a_lesson_says_earns_its_tick_and_each_rule_that_is_passed_over_is_missed(lesson):
    asked = ASKED.get(key_of(lesson), {})
    for seed in range(6):
        assert missed(lesson, asked.values(), seed) == [], seed
    for rule in filter(None, asked):
        assert rule in missed(
            lesson, (asked | {rule: INSTEAD.get(f"{key_of(lesson)}/{rule}", "")}).values(), 1
        )


def test_the_table_names_real_lessons():
    assert set(ASKED) <= set(map(key_of, LESSONS))
