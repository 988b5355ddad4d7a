"""A saved game replays its answers, so the rules may ask other things only under a new `RULES_REVISION`."""

import pytest

from solo.rules import verbs
from tests.systems.revisions import STORIES, asked_in, needs_a_new_revision, recorded


@pytest.mark.parametrize("story", STORIES)
def test_the_rules_ask_what_they_did_under_this_revision(story):
    before, now = recorded().get(story, {}), asked_in(story)
    assert not needs_a_new_revision(before, now), "The rules ask other things: raise RULES_REVISION."
    assert before == now, "The record is out of date: run python -m tests.systems.revisions."


def test_a_change_to_the_options_is_noticed(monkeypatch):
    monkeypatch.setattr(verbs, "BACK", verbs.ROLL)
    assert needs_a_new_revision(recorded()["blades/score"], asked_in("blades/score"))
