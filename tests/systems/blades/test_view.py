import pytest

from solo.rules.view import Track
from solo.words import LANGUAGES, speaking
from tests.systems.blades.support import check

TROUBLES = """
    do `stress 9` with cold
    do `stress 7`
    do `harm 2 "Cut"` with armor
    do `possessed`
    do `wait 2 days`
    do `worse position`
"""
RESCUE = "\n## Rescue\n\n`when hero.down`\n\n`revive` `return`\n\n"


def rows_of(game):
    return [row for section in game.table.system.view(game.table, game.hero) for row in section.rows]


def test_the_sheet_shows_every_track_and_all_that_is_pending():
    rows = {str(row.label): row for row in rows_of(check(TROUBLES, RESCUE).game)}
    tracks = {label: (row.filled, row.size) for label, row in rows.items() if isinstance(row, Track)}
    assert tracks == {
        "Stress": (7, 9),
        "Trauma": (1, 4),
        "Armor": (0, 1),
        "Level 3": (0, 1),
        "Level 2": (0, 2),
        "Level 1": (1, 2),
        "Healing": (0, 4),
    }
    assert {"Cold", "Cut", "Worse position"} <= set(rows)
    assert str(rows["Possessed"].note) == "trauma in 5 days"
    assert rows["Tinker"].filled == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_row_fits_thirty_columns(language):
    game = check(TROUBLES, RESCUE).game
    with speaking(language):
        for row in rows_of(game):
            assert len(f"{row.label} {row.note}") + getattr(row, "size", 0) <= 30
