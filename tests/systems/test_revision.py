"""A saved game replays its answers, so the rules may ask other things only under a new `RULES_REVISION`."""

import pytest

from solo.rules import verbs
from tests.systems.revisions import ADVICE, STORIES, asked_in, needs_a_new_revision, recorded


@pytest.mark.parametrize("story", STORIES)
def test_the_rules_ask_what_they_did_under_this_revision(story):
    before, now = recorded().get(story, {}), asked_in(story)
    assert not needs_a_new_revision(before, now), ADVICE
    assert before == now, "The record is out of date: run python -m tests.systems.revisions."


def test_a_change_to_the_options_is_noticed(monkeypatch):
    monkeypatch.setattr(verbs, "BACK", verbs.ROLL)
    assert needs_a_new_revision(recorded()["blades/score"], asked_in("blades/score"))


def test_editing_the_adventure_too_does_not_hide_a_change():
    before = {"revision": 1, "text": "old", "asked": "old"}
    edited = {"revision": 1, "text": "new", "asked": "new"}
    assert needs_a_new_revision(before, edited)
    assert not needs_a_new_revision(before, edited, no_rule_changed=True)
    assert needs_a_new_revision(before, edited | {"text": "old"}, no_rule_changed=True)
    assert not needs_a_new_revision(before, edited | {"revision": 2})
