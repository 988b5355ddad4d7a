"""Whether the story still uses something of a roll, which decides whether an option is moot."""

import pytest

from solo.story.ops import Roll
from tests.support import adventure

READ = '`if last.effect == "great"` Well done.'
STORY = """\
---
system: blades
clocks: {{lock: 4}}
---
## First

- Try `roll prowl`
  - success: {entry}
  - failure: No.
{choice}
- Stop `end`

## Second

{second}

- Leave `end`

{more}
"""


def is_read(name="last.effect", entry="Yes. → [On](#second)", choice="", second="Here.", more=""):
    story = adventure(STORY.format(entry=entry, choice=choice, second=second, more=more))
    roll = next(op for op in story.scenes["first"].ops if type(op) is Roll)
    return story.later_reads.after(roll, (name,))


@pytest.mark.parametrize(
    "where",
    [
        {"entry": f"{READ} `endif` → [On](#second)"},
        {"entry": "It was {last.effect}. → [On](#second)"},
        {"second": READ},
        {"choice": '- Boast `if last.effect == "great"` `end`'},
        {"choice": '- Again `roll prowl, +1d if last.effect == "great"`\n  - failure: No.'},
        {"choice": "  - always: It was {last.effect}."},
        {"entry": "`call` [Aside](#aside)\n\n    → [On](#second)", "more": f"## Aside\n\n{READ}\n\n`return`"},
        {"more": '## Cheers\n\n`when last.effect == "great"`\n\n`return`'},
        {"more": f"## Open\n\n`when lock == 4`\n\n{READ}\n\n`return`"},
    ],
)
def test_a_read_is_found_wherever_play_can_come_to_it(where):
    assert is_read(**where)


@pytest.mark.parametrize(
    "where",
    [
        {},
        {"second": "It was {last.position}."},
        {"second": f"`roll prowl`\n\n- success: {READ}\n- failure: No.\n\nSo."},
        {"choice": f"- Other `roll sway`\n  - success: {READ}\n  - failure: No."},
    ],
)
def test_a_read_of_something_else_or_of_a_later_roll_does_not_count(where):
    assert not is_read(**where)


def test_a_verb_counts_as_a_read():
    assert is_read("progress", second="`progress lock`")
    assert not is_read("progress")
