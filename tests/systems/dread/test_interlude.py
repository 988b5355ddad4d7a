"""The step between sessions. The rates are those of rulebook lines 120 to 124."""

import pytest

from solo.engine.dice import Dice
from solo.engine.game import Game
from solo.rules.arguments import DAY, HOUR, WEEK
from solo.words import speaking
from tests.campaigns import campaign, say, settle
from tests.support import adventure
from tests.systems.dread.support import faces, hero, sheet, wounds

LABELS = {
    "doctor": ("doctor", "médico"),
    "first aid": ("yourself", "hemorragia"),
    "dress": ("dress", "vendar"),
    "surgery": ("surgery", "Operarte"),
    "hours": ("4 hours", "4 horas"),
    "day": ("a day", "un día"),
    "days": ("three days", "tres días"),
    "week": ("for a week", "Descansar una semana"),
    "go on": ("Go on", "Seguir"),
}


class Interlude:
    """An adventure's link to it, once taken. `before` is a paragraph that runs first."""

    def __init__(self, language, *characters, before=""):
        blocks = "".join(f"\n```character\n{each}\n```\n" for each in characters)
        home = f"## Home\n\nQuiet. {before}\n\n- [Lie low](kit:interlude)\n- Stop `end`\n"
        self._language, self._dice = language, Dice(strict=True)
        markdown = f"---\nsystem: dread\nlanguage: {language}\n---\n{home}{blocks}"
        self.game = Game.new(adventure(markdown), dice=self._dice)
        self.game.answer("1")

    def option(self, name):
        words = LABELS[name][self._language == "es"]
        return next((option for option in self.game.prompt.options if words in str(option.label)), None)

    def take(self, name, *throws):
        self._dice.script += faces(*throws)
        self.game.answer(self.option(name).id)
        if self.game.prompt and self.game.prompt.question:
            self.game.answer("roll")
        assert not self.game.fault
        assert not self._dice.script
        return self

    @property
    def wounds(self):
        return wounds(self.game.hero)

    @property
    def elapsed(self):
        return self.game.state.world.elapsed


@pytest.fixture(params=["en", "es"])
def interlude(request):
    return lambda *characters, **options: Interlude(request.param, *characters, **options)


def test_a_bruise_heals_with_each_four_hours_of_rest(interlude):
    step = interlude(hero("wounds: {bruised: 3}")).take("hours")
    assert (step.wounds, step.elapsed) == ((2, 0, 0), 4 * HOUR)


def test_injuries_heal_one_a_day_but_only_once_dressed(interlude):
    step = interlude(hero("wounds: {injured: 3}"))
    assert step.take("week").wounds == (0, 3, 0)
    assert step.take("dress").take("day").wounds == (0, 2, 0)
    assert step.elapsed == WEEK + DAY


def test_the_way_to_a_doctor_is_three_rolls_and_each_failure_maims_again(interlude):
    step = interlude(hero("wounds: {maimed: 1}", fortitude=8)).take("doctor", 3, 2, 3)
    assert (step.wounds, step.game.hero.bleeding, step.elapsed) == ((0, 0, 2), False, 30)


def test_first_aid_takes_a_roll_and_ten_minutes_a_try(interlude):
    step = interlude(hero("wounds: {maimed: 1}"))
    assert step.take("first aid", 2, 3).game.hero.bleeding
    assert not step.take("first aid", 3, 3).game.hero.bleeding
    assert (step.wounds, step.elapsed) == ((0, 0, 1), 20)


def test_under_care_a_daily_fortitude_roll_turns_a_maimed_wound_into_an_injury(interlude):
    step = interlude(hero("wounds: {maimed: 1}"), before="`treat`")
    assert step.take("day", 2).wounds == (0, 0, 1)
    assert step.take("day", 3).wounds == (0, 1, 0)
    assert (step.take("day").wounds, step.game.scene) == ((0, 0, 0), "home")


def test_what_may_kill_says_so_and_a_fourth_maimed_wound_does(interlude):
    step = interlude(hero("wounds: {maimed: 1, bruised: 1}", fortitude=9))
    warned = {name for name in LABELS if (option := step.option(name)) and option.warning}
    assert warned == {"doctor", "hours", "day", "days", "week"}
    assert step.take("day", 2, 2, 2).game.hero.dead
    assert step.game.ending.kind == "defeat"


def test_first_aid_warns_when_one_more_wound_would_kill(interlude):
    assert interlude(hero("wounds: {maimed: 3}", fortitude=9)).option("first aid").stakes().warnings


def test_surgery_is_only_for_someone_with_no_fortitude_left_to_roll(interlude):
    assert not interlude(hero("wounds: {maimed: 2}", fortitude=5), before="`treat`").option("surgery")
    step = interlude(hero("wounds: {maimed: 2}", fortitude=4), before="`treat`").take("surgery", *[0] * 7)
    assert (step.wounds, step.elapsed) == ((0, 0, 1), WEEK)


def test_each_day_of_rest_gives_back_one_self_control(interlude):
    step = interlude(hero(), before="`self-control -5`")
    assert (step.take("day").game.hero.self_control, step.take("days").game.hero.self_control) == (1, 4)


def test_companions_are_treated_and_others_are_not(interlude):
    others = sheet("Pau", "wounds: {maimed: 1}"), sheet("Brute", "wounds: {maimed: 1}")
    table = interlude(hero(), *others, before="`join pau`").game.table
    assert (table.character("pau").bleeding, table.character("brute").bleeding) == (False, True)


def test_going_on_takes_no_time_and_it_can_be_had_again(interlude):
    step = interlude(hero()).take("go on")
    assert (step.game.scene, step.elapsed) == ("home", 0)
    step.game.answer("1")
    assert step.option("week")


@pytest.mark.parametrize(("language", "command"), [("en", "/interlude"), ("es", "/interludio")])
def test_in_free_play_it_ends_the_session_and_offers_what_experience_buys(language, command):
    with speaking(language), campaign("dread") as session:
        say(session, "/xp 8", command, "4", "attribute:agility")
        assert session.is_free
        assert (session.game.hero.attribute("agility"), session.game.state.world.story.sessions) == (6, 1)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("harm", ["/wound injured 2", "/wound maimed 4"])
def test_the_kits_session_leads_into_it_and_counts_once(language, harm):
    with speaking(language), campaign("dread") as session:
        say(session, harm, "/session")
        settle(session)
        assert (session.game.hero.injured, session.game.state.world.story.sessions) == (0, 1)
