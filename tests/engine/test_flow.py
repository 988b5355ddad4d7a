"""Menus, entries, calls and interrupts, as the format orders them."""

import pytest

from solo.engine.faults import Refusal
from solo.engine.game import Game
from tests.support import adventure, play

FRONT = "---\nsystem: blades\nvars: {n: 0, log: ''}\nclocks: {alarm: 4}\n---\n"
HERO = "\n\n```character\nname: Wren\nrole: hero\nactions: {prowl: 1}\n```\n"


def story(body):
    return FRONT + body + HERO


def menu(game):
    return [(str(option.label), option.enabled) for option in game.prompt.options]


def test_if_hides_needs_disables_and_else_waits_for_nothing_else():
    player = play(
        story(
            '## A\n\n- Hidden `if n` `end`\n- Locked `needs n, "No key"` `end`\n- Spend `once` `tick alarm`\n'
            "- Last `else` `end`"
        )
    )
    assert menu(player.game) == [("Locked", False), ("Spend", True)]
    assert player.game.prompt.options[0].reason == "No key"
    with pytest.raises(Refusal, match="No key"):
        player.game.answer("1")
    player.step('choose "Spend"')
    assert menu(player.game) == [("Locked", False), ("Last", True)]


def test_all_of_a_scenes_lists_make_one_menu_and_a_quotes_guard_is_reread():
    player = play(
        story(
            "## A\n\n- One `set n = 1`\n\nBetween.\n\n> `if n`\n>\n> - Two `end`\n\n> `else`\n>\n> - Three `end`"
        )
    )
    assert menu(player.game) == [("One", True), ("Three", True)]
    player.step('choose "One"')
    assert menu(player.game) == [("One", True), ("Two", True)]


def test_a_choice_runs_its_label_then_its_body_then_its_link():
    play(
        story(
            '## A\n\n- [Go](#b) `set log += "1"`\n\n  `set log += "2"`\n\n  - Inner `set log += "3"`\n\n## B\n\n`end`'
        ),
        'choose "Go"\nexpect at a\nchoose "Inner"\nexpect log == "123"\nexpect at b',
    )


def test_stay_repeats_a_nested_menu_until_it_is_empty():
    play(
        story("## A\n\n- Talk\n  - Ask one `once` `stay`\n  - Ask two `once`\n\n    `stay`\n- Stop `end`"),
        'choose "Talk"\nchoose "two"\nexpect no choice "Stop"\nchoose "one"\nexpect choice "Stop"\n'
        'choose "Talk"\nexpect choice "Stop"',
    )


ROLL = """## A

- [Try](#b) `roll prowl`
  - success: `set log += "s"`
  - partial: `tick alarm` → [C](#c)
  - failure: `tick alarm` `set log += "f"`
  - always: `set log += "a"`

## B

`end`

## C

`end`"""


@pytest.mark.parametrize(("face", "log", "scene"), [(6, "sa", "b"), (4, "a", "c"), (1, "fa", "a")])
def test_always_runs_before_an_entrys_jump_and_a_failure_skips_the_labels_link(face, log, scene):
    play(story(ROLL), f'dice {face}\nchoose "Try"\nexpect log == "{log}"\nexpect at {scene}')


def test_withdrawing_runs_only_always_and_skips_the_labels_link():
    body = ROLL.replace("roll prowl", "roll prowl, controlled")
    play(story(body), 'dice 4\nchoose "Try" with withdraw\nexpect log == "a" and alarm == 0\nexpect at a')


def test_a_failure_does_not_spoil_the_next_try():
    play(story(ROLL), 'dice 1 6\nchoose "Try"\nchoose "Try"\nexpect at b')


def test_a_forced_outcome_throws_no_dice_and_falls_back_along_its_line():
    play(story(ROLL), 'choose "Try" gets critical\nexpect log == "sa" and last.outcome == "critical"')


def test_an_entry_may_hold_a_menu_and_a_roll_of_its_own():
    body = """## A

- Try `roll prowl`
  - success: In.
    - Again `roll prowl`
      - success: → [B](#b)
      - failure: `tick alarm`
      - always: `set log += "inner "`
  - failure: `tick alarm`
  - always: `set log += "outer"`

## B

`end`"""
    play(
        story(body),
        'dice 6 6\nchoose "Try"\nexpect log == ""\nchoose "Again"\nexpect log == "inner outer"\nexpect at b',
    )


def test_a_paragraphs_entries_run_before_its_jump():
    body = '## A\n\n`roll prowl` → [B](#b)\n\n- success: `set log += "s"`\n- failure: No.\n\n## B\n\n{log}! `end`'
    play(story(body), 'dice 6\nexpect text "s!"')


def test_guarded_rolls_share_their_entries_and_may_both_be_skipped():
    body = (
        "## A\n\n- Go\n\n  `if n == 1` `roll 1` `elif n == 2` `roll 2`\n\n"
        '  - success: `set log += "s"`\n  - failure: No.\n\n  `set n += 1`\n- Stop `end`'
    )
    play(
        story(body), 'choose "Go"\ndice 6\nchoose "Go"\ndice 1 6\nchoose "Go"\nexpect log == "ss" and n == 3'
    )


def test_numbers_and_clauses_are_worked_out_in_play():
    body = "## A\n\n- Go `set n += 1` `roll (n), +2d if n > 1` `tick alarm (n) if n > 1`\n  - failure: No.\n- Stop `end`"
    play(story(body), 'dice 6\nchoose "Go"\nexpect alarm == 0\ndice 6 1 1 1\nchoose "Go"\nexpect alarm == 2')


def test_dice_in_an_instruction_are_the_games_own():
    play(
        story("## A\n\n- Stop `end`"),
        'dice 2 5 3\ndo `set n = dice("2d6+1") + pick(10, 20, 30)`\nexpect n == 38',
    )


def test_rewording_never_changes_a_roll():
    def thrown(text):
        game = Game.new(adventure(story(f'## A\n\n{text} `set n = dice("9d100")`\n\n- Stop `end`')), seed=4)
        return game.state.variables["n"]

    assert thrown("Plain.") == thrown('{pick("a", "b")} {dice("3d6")}')


def test_return_restores_last_and_is_no_new_visit():
    body = "## A\n\n- [Try](#b) `roll prowl` `call`\n  - failure: No.\n- Stop `end`\n\n## B\n\n`roll 1, fortune`\n\n[C](#c)\n\n## C\n\n`return`"
    play(story(body), 'dice 6 1\nchoose "Try"\nexpect at a\nexpect last.outcome == "success" and visits == 1')


def test_interrupts_that_rise_together_run_in_file_order_before_the_jump():
    body = """## A

- [Go](#b) `set n = 1`

## First

`when n == 1`

`set log += "1"` `set n = 0` `return`

## B

`set log += "b"` `end`

## Second

`when n > 0`

`set log += "2"` `return`"""
    play(story(body), 'choose "Go"\nexpect log == "12b"')


def test_end_beats_an_interrupt():
    body = "## A\n\n- Go `set n = 1` `end victory`\n\n## Late\n\n`when n`\n\n`end defeat`"
    play(story(body), 'choose "Go"\nexpect ended victory')


def test_a_jump_out_of_an_interrupt_forgets_every_return_point():
    body = "## A\n\n- [In](#b) `call`\n- Stop `end`\n\n## B\n\n- Trip `set n = 1`\n- Back `return`\n\n## W\n\n`when n`\n\n[B](#b)"
    player = play(story(body), 'choose "In"\nchoose "Trip"')
    player.game.answer("2")
    assert (player.game.fault.code, player.game.fault.place.line) == ("dead-end", 14)
    player.game.undo()
    assert menu(player.game) == [("Trip", True), ("Back", True)]


FALL = "## A\n\n- Fall `stress 9`\n- Try `roll prowl`\n  - failure: No.\n- Stop `end`\n\n## Fallen\n\n`when hero.down`\n\n"


def test_a_hero_who_is_down_is_defeated():
    game = play(story("## A\n\n- [Fall](#b) `stress 9`\n\n## B\n\n`end victory`"), 'choose "Fall"').game
    assert (game.ending.id, game.ending.kind, game.scene) == ("down", "defeat", "a")


def test_a_when_holds_off_defeat_only_until_its_return():
    play(story(FALL + "Dark. `return`"), 'choose "Fall"\nexpect text "Dark."\nexpect ended defeat')


def test_a_revived_hero_plays_on_and_can_fall_again():
    steps = 'choose "Fall"\nchoose "Fall"\nexpect visited("fallen") == 2 and not hero.down'
    play(story(FALL + "`revive` `return`"), steps)


def test_a_hero_who_is_down_cannot_roll():
    play(story(FALL + "[A](#a)"), 'choose "Fall"\nexpect choice "Stop"\nexpect no choice "Try"')


def test_play_as_changes_the_system_and_hides_what_it_cannot_resolve():
    body = (
        "## A\n\n- Sneak `roll prowl`\n  - failure: No.\n- Climb `roll agility`\n  - failure: No.\n"
        '- Swap `give "rope"` `play as ines`\n- Stop `end`\n\n```character\nname: Inés\nsystem: dread\n```'
    )
    steps = (
        'expect no choice "Climb"\nchoose "Swap"\nexpect no choice "Sneak"\ndice 1 1 1 9 9\nchoose "Climb"\n'
    )
    play(story(body), steps + 'expect last.hits == 3 and hero.name == "Inés" and not has("rope")')


def test_a_stuck_menu_is_a_fault_that_can_be_undone():
    game = Game.new(adventure(story("## A\n\n- [On](#b)\n\n## B\n\n- Out `needs n` `end`")))
    events = game.answer("1")
    assert (game.fault.code, game.fault.place.line, events[-1].type) == ("stuck", 10, "error")
    game.undo()
    assert (game.fault, game.scene) == (None, "a")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("`set n = 1 / n`\n\n`end`", "bad-expression"),
        ("`set n = n * n + 2`\n\n`if n` [A](#a) `else` `end`", "too-large"),
        ('`set log = log + log + "x"`\n\n`if not n` [A](#a) `else` `end`', "too-large"),
        ("`if not n` [A](#a) `else` `end`", "endless-loop"),
        ("`call` [A](#a)\n\n`end`", "too-large"),
    ],
)
def test_what_goes_wrong_in_play_is_a_located_fault(body, code):
    game = Game.new(adventure(story(f"## A\n\n{body}")))
    assert (game.fault.code, game.fault.place.line, game.prompt) == (code, 8, None)


def test_the_whole_format_has_spanish_spellings():
    markdown = """
    ---
    título: La llave
    sistema: blades
    variables: {monedas: 2}
    relojes: {alarma: 4}
    ---
    ## Sala

    `si monedas > 5` Rico. `o si no monedas` Pobre. `si no` Normal. `fin si` `dar "Llave", 2` `quitar "llave"`

    - Probar `tirar acechar, arriesgada` `una vez` `requiere tiene("llave"), "Sin llave"`
      - éxito: `fijar monedas += 1` `avanzar alarma 3` `retroceder alarma` `esperar 2 días` `llamar` [Altar](#altar)
      - fallo: No.
      - siempre: `fin victoria, "Bien"`

    ## Altar

    `sesión` `volver`

    ```personaje
    nombre: Íñigo
    rol: héroe
    acciones: {acechar: 1}
    ```
    """
    steps = 'expect text "Normal."\ndice 6\nchoose "Probar"\nexpect monedas == 3 y alarma == 2 y transcurrido == 2880'
    assert play(markdown, steps).game.ending.id == "bien"
