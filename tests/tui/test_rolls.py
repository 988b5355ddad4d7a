"""A roll's question on a small screen: the room that it leaves, its numbers, and quick rolls."""

import pytest

from tests.tui.pilots import WIDE, in_library, playing

PRICE = "The porter will remember your face, and tell the steward, who will tell everybody else by morning."
LOCK = f"""
---
system: blades
clocks: {{alarm: 8, lock: 6}}
---
## The hall

`join moth` `join bee` `join tam` `tick alarm FILLED`

- Work the lock `roll tinker or finesse or wreck`
  - bargain: {PRICE} `tick alarm`
  - success: It gives. `progress lock`
  - failure: It squeals. `tick alarm`
- Tell a lie `roll sway`
  - success: He believes it.
  - failure: He frowns. `harm "Slapped"`
- Leave `end neutral, "Gone"`

## Caught

`when alarm == 8`

`end defeat`

```character
name: Wren
role: hero
actions: {{tinker: 2, sway: 1}}
```
""" + "".join(f"\n```character\nname: {name}\nrole: ally\n```\n" for name in ("Moth", "Bee", "Tam"))


def lock(filled=0):
    return in_library(LOCK.replace("FILLED", str(filled)))


def numbers(ui):
    return {item.id: item.number for item in ui.app.screen.panel.menu.items if not item.key}


def panel_text(ui):
    return " ".join(" ".join(line.strip("│") for line in ui.lines if line.startswith("│")).split())


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("filled", [0, 7])
async def test_every_page_of_a_crowded_roll_leaves_ten_rows_and_shows_its_options_whole(language, filled):
    async with playing(lock(filled), language=language) as ui:
        await ui.press("1")
        seen, read = set(), ""
        for _page in range(8):
            assert ui.app.screen.story.size.height >= 10, ui.text
            assert numbers(ui)["roll"] == 1
            assert max(numbers(ui).values()) <= 9
            seen |= set(numbers(ui))
            read += panel_text(ui)
            await ui.press("m")
        offered = {o.id for o in ui.session.prompt.question.options if not o.moot}
        assert len(offered) > 10
        assert seen | {"back"} == offered
        assert PRICE in read.replace("88% ", "")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("filled", [0, 7])
async def test_a_bargain_of_four_lines_is_whole_and_leaves_ten_rows_whether_taken_or_not(language, filled):
    price = f"{PRICE} {PRICE} By noon it will be in the papers, with a likeness."
    story = in_library(LOCK.replace("FILLED", str(filled)).replace(PRICE, price))
    async with playing(story, language=language) as ui:
        await ui.press("1", "m")
        for _toggle in range(2):
            assert price in panel_text(ui)
            assert ui.app.screen.story.size.height >= 10, ui.text
            await ui.press(str(numbers(ui)["bargain"]))


@pytest.mark.parametrize("keys", [["1"], ["enter"], ["m", "1"], ["2", "enter"], ["m", "2", "enter"]])
@pytest.mark.parametrize("size", [(80, 24), WIDE])
async def test_one_and_enter_always_roll(keys, size):
    async with playing(lock(), size) as ui:
        await ui.press("1", *keys)
        assert any(entry.dice for entry in ui.session.transcript)


async def test_options_keep_their_numbers_as_others_are_toggled():
    async with playing(lock(), WIDE) as ui:
        await ui.press("1")
        before = numbers(ui)
        await ui.press(str(before["push-die"]))
        assert "push-effect" not in numbers(ui)
        assert numbers(ui).items() <= before.items()
        await ui.press(str(before["push-effect"]), str(before["push-die"]))
        assert numbers(ui) == before


async def test_a_moot_option_is_left_out_and_why_says_so():
    async with playing(lock(), WIDE) as ui:
        await ui.press("2")
        assert "Push for a die" in ui.text
        assert "Push for effect" not in ui.text
        await ui.press("w")
        assert "Left out: Push for effect." in ui.text


async def test_with_quick_rolls_one_key_throws():
    async with playing(lock(), dice=[6], quick_rolls=True) as ui:
        await ui.press("2")
        assert "He believes it." in ui.text


async def test_with_quick_rolls_another_key_opens_the_options():
    async with playing(lock(), dice=[1, 6], quick_rolls=True) as ui:
        await ui.press("down", "right")
        await ui.take("push-die")
        await ui.press("enter")
        assert "He believes it." in ui.text
        assert ui.session.game.hero.stress == 2


async def test_a_quick_roll_stops_at_a_warning():
    async with playing(lock(filled=7), quick_rolls=True) as ui:
        await ui.press("1")
        assert "Alarm reaches 8 of 8, which ends the story" in panel_text(ui)
        assert not any(entry.dice for entry in ui.session.transcript)
        assert list(numbers(ui)) == ["roll"]


LEDGE = """
---
system: dread
---
## Ledge

- Jump `roll agility`
  - success: You land.
  - failure: You land badly.
- Leave `end`

```character
name: Ada
role: hero
attributes: {fortitude: 5, agility: 5, senses: 5, focus: 5}
```
"""


@pytest.mark.parametrize(("key", "thrown"), [("1", True), ("right", False)])
async def test_a_roll_with_nothing_to_decide_is_thrown_at_once_unless_its_stakes_are_asked_for(key, thrown):
    async with playing(in_library(LEDGE)) as ui:
        assert "Agility 5" in ui.text
        assert "50%" in ui.text
        await ui.press(key)
        assert ("You land" in ui.text) == thrown
        assert ("It takes 3 hits" in ui.text) != thrown
