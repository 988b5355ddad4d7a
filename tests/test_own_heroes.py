"""The full adventures take a hero of one's own, and bring up something of theirs."""

import re
from functools import cache
from random import Random

import pytest

from solo.authoring.simulation.policies import RandomPolicy
from solo.authoring.walkthrough.matching import choices_holding
from solo.engine.commands import evaluate, jump, perform
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.play.characters.draft import Draft
from solo.rules.sheet import copy_sheet
from solo.saves.folder import saves_folder
from solo.saves.roster import Roster
from solo.story.loader import load
from solo.systems.blades.sheet import Harm
from solo.systems.blades.terms import TRAUMAS, VICES
from solo.systems.chronicles.sheet import Condition
from tests.dialogue import solo
from tools.adventures import FOLDER

TENANT, HEIST = "sitting-tenant", "the-rest-of-the-way-down"
MYSTERY, MINE = "one-more-than-we-buried.md", "the-timekeeper.md"
MYSTERY_ES, MINE_ES = "one-more-than-we-buried.es.md", "the-timekeeper.es.md"
TENANT_ES, HEIST_ES = f"{TENANT}/adventure.es.md", f"{HEIST}/adventure.es.md"
FILES = [TENANT, TENANT_ES, HEIST, HEIST_ES, MYSTERY, MYSTERY_ES, MINE, MINE_ES]
VETERANS = {
    "chronicles": {"conditions": [Condition("scarred", persistent=True)], "blood_potency": 3, "vitae": 12},
    "blades": {"traumas": ["cold", "soft"], "harm": [Harm(2, "Broken rib", "prowess")]},
    "hitos": {"damage": 3, "consolidated": 3},
    "dread": {"scars": 2},
}
BLANKS = {
    "chronicles": {"aspirations": [], "specialties": {}, "vitae": 0},
    "blades": {"vice": ""},
    "hitos": {"concept": "", "complication": "", "milestones": []},
    "dread": {"weapon": "unarmed", "skills": {}},
}
GAP = re.compile(r"^\s*$|^[,.:] |\w [,.:](\s|$)|  |[{}`*]")
"""What an empty value, or markup that was not read, leaves in a paragraph."""


@cache
def story(file):
    return load(FOLDER / file).playable()


def created(file, seed=0, kind="vampire", **changes):
    """A hero from the system's own creation, with some of the sheet's fields then changed."""
    system = story(file).system
    draft = Draft(system)
    draft.answer("Ash")
    if system.id == "chronicles":
        draft.answer(kind)
    hero = draft.finish_at_random(Random(seed))
    for name, value in changes.items():
        setattr(hero, name, value)
    return copy_sheet(hero)


class Visit:
    """A game played from its opening, which can skip to a scene. `text` is what the last step told."""

    def __init__(self, file, hero=None, **changes):
        self.game = Game.new(story(file), hero=hero or created(file, **changes), seed=1)
        self._follow(self.game.events)

    def _follow(self, events):
        events = list(events)
        while self.game.prompt and self.game.prompt.question:
            events += self.game.answer(self.game.prompt.default)
        self.text = "\n".join(str(event.words) for event in events)
        self.why = "\n".join(str(line) for event in events for line in event.why)
        return self

    def do(self, *instructions):
        for instruction in instructions:
            self._follow(perform(self.game, instruction))
        return self

    def at(self, scene, *instructions):
        return self._follow(jump(self.do(*instructions).game, scene))

    def offers(self, label):
        return choices_holding(label, [option for option in self.game.prompt.options if option.enabled])

    def choose(self, label, outcome=None):
        (choice,) = self.offers(label)
        self.game.force(outcome)
        return self._follow(self.game.answer(choice.id))

    def values(self, *expressions):
        return [evaluate(self.game, expression) for expression in expressions]


def played_at_random(file, hero, seed):
    """The finished game, and its paragraphs."""
    game, random = Game.new(story(file), hero=hero, seed=seed), Random(seed)
    policy, events = RandomPolicy(None, seed), list(game.events)
    for _answer in range(2_000):
        if game.ending or game.fault:
            break
        question, enabled = game.prompt.question, [o for o in game.prompt.options if o.enabled]
        events += game.answer(policy.answer(question) if question else random.choice(enabled).id)
    return game, [str(event.words) for event in events if event.type == "text"]


@pytest.mark.parametrize("sheets", [None, VETERANS, BLANKS], ids=["new", "veteran", "blank"])
@pytest.mark.parametrize("file", FILES)
def test_any_hero_plays_to_an_ending_with_no_gap_in_the_text(file, sheets):
    changes = sheets[story(file).system.id] if sheets else {}
    for seed in range(8):
        game, paragraphs = played_at_random(file, created(file, seed, **changes), seed)
        assert (game.fault, bool(game.ending), len(paragraphs) > 10) == (None, True, True), seed
        assert [text for text in paragraphs if GAP.search(text)] == []


def test_sitting_tenant_refuses_a_mortal_and_says_why():
    mortal = created(TENANT, kind="mortal")
    with pytest.raises(Refusal):
        Game.new(story(TENANT), hero=mortal)
    Roster(saves_folder()).add(mortal)
    result = solo("play", FOLDER / TENANT, "--hero", "Ash", "--plain")
    assert result.exit_code != 0
    assert "needs a hero who is: vampire" in result.output


def test_a_vampire_is_not_taken_for_a_written_hero():
    assert "stoker" in Visit(TENANT, "abel").text
    opening = Visit(TENANT).text
    assert "your own affair" in opening
    assert not any(trade in opening for trade in ("stoker", "clerk", "ballroom"))


@pytest.mark.parametrize(("brought", "left"), [(10, 5), (6, 5), (5, 5), (3, 3)])
def test_a_vampire_starts_no_better_fed_than_the_written_ones(brought, left):
    assert Visit(TENANT, vitae=brought).values("hero.vitae") == [left]


def test_mrs_orme_trades_a_lead_on_an_aspiration_for_shelley():
    assert "set your heart on" in Visit(TENANT).at("the-daimler").text
    sold = Visit(TENANT).at("a-card-on-the-mat", "set lodger = true").choose("Brush").choose("Tell him")
    assert sold.values("lodger", "hero.beats", 'condition("guilty")') == [False, 1, True]
    assert sold.game.scene == "rent-day"


def test_an_hour_on_an_aspiration_can_earn_a_beat():
    visit = Visit(TENANT).at("a-card-on-the-mat").choose("level").choose("Spend the hour", "success")
    assert visit.values("dawn", "hero.beats") == [1, 1]


@pytest.mark.parametrize("hero", ["connie", created(TENANT, aspirations=[])], ids=["written", "aimless"])
@pytest.mark.parametrize(("label", "scene"), [("Brush", "rent-day"), ("level", "tallow-street")])
def test_no_aspiration_of_ones_own_leaves_wednesday_as_it_was(hero, label, scene):
    assert Visit(TENANT, hero).at("a-card-on-the-mat", "set lodger = true").choose(label).game.scene == scene


def test_a_scar_spoils_the_hunt_and_softens_winnie():
    visit = Visit(TENANT, **VETERANS["chronicles"]).at("closing-time")
    assert "a scar like yours" in visit.text
    assert visit.values("hero.beats") == [1]
    (willpower,) = visit.at("the-care-plan").choose("Hang it").values("hero.willpower")
    assert visit.choose("look at the scar").values("winnie.impression", "hero.willpower") == [
        "good",
        willpower - 1,
    ]


@pytest.mark.parametrize(("potency", "gain"), [(1, 2), (2, 1)])
def test_potent_blood_gets_half_as_much_from_pigeons(potency, gain):
    visit = Visit(TENANT, blood_potency=potency, vitae=3).at("closing-time")
    assert visit.choose("pigeons").values("hero.vitae") == [3 + gain]


def test_potent_blood_gets_the_form_past_tench_and_the_roof_is_worth_a_beat():
    signed = [
        step for who in ("prosser", "basu", "winnie") for step in (f"persuade {who}", f"doors {who} -5")
    ]
    visit = Visit(TENANT, blood_potency=2).at("ten-to-four", *signed).choose("Take it across")
    assert visit.choose("feel it").values("hero.vitae", "hero.beats") == [2, 1]
    assert visit.game.scene == "the-foreman"


def test_a_vampires_specialty_and_equipment_count():
    hero = created(TENANT, specialties={"athletics": ["Escalar"]}, items={})
    hero.add_item("climbing gear", 1)
    why = Visit(TENANT, hero).at("evensong-homes").choose("drainpipe").why
    assert "Escalar" in why
    assert "no climbing gear" not in why
    assert "climbing gear" in why


def test_the_notice_does_not_go_home_with_a_vampire_who_stays_in_bed():
    visit = Visit(TENANT).at("the-ticket-office").at("nowhere-else-to-go")
    assert visit.values('condition("Under notice")') == [True]
    assert visit.choose("Go to bed").game.hero.conditions == []


@pytest.mark.parametrize("scene", ["lord-ambry", "your-vice"])
def test_each_vice_has_a_passage_of_its_own(scene):
    vices = [*VICES, "brass bands"]
    assert len({Visit(HEIST, vice=vice).at(scene).text for vice in vices}) == len(vices) == 8


def test_lovibond_lends_against_a_vice():
    visit = Visit(HEIST, vice="brass bands").choose("Climb in").choose("Take the job")
    assert "he has put brass bands," in visit.text
    assert visit.choose("on account").values('has("purse")', "owed", "hero.xp") == [True, 1, 1]


def test_a_vice_at_the_party_clears_stress_and_rouses_the_butler():
    visit = Visit(HEIST, stress=3).at("lord-ambry").choose("Give in")
    assert visit.values("hero.stress", "butler", "hero.xp") == [1, 2, 1]


@pytest.mark.parametrize("hero", ["linnet", created(HEIST, vice="")], ids=["written", "blameless"])
def test_the_heist_offers_nothing_for_what_a_hero_did_not_bring(hero):
    visit = Visit(HEIST, hero)
    assert not visit.at("mr-lovibonds-terms").choose("Take the job").offers("on account")
    assert not visit.at("lord-ambry").offers("Give in")
    assert not visit.at("mrs-tull", 'harm 1 "Scalded"').choose("slow one").offers("your last job")
    assert not visit.at("the-signature-desk").offers("trauma")


def test_each_trauma_has_its_own_way_past_the_registrar():
    told = set()
    for trauma in TRAUMAS:
        visit = Visit(HEIST, traumas=[trauma]).at("the-signature-desk", "join pask").choose("your trauma")
        assert (visit.game.scene, *visit.values("alarm", "hero.xp")) == ("the-door", 2, 1)
        told.add(visit.text)
    assert len(told) == 8


def test_old_harm_opens_the_yard():
    visit = Visit(HEIST, **VETERANS["blades"]).at("mrs-tull").choose("slow one").choose("your last job")
    assert visit.values("yard", "hero.stress", "hero.xp") == [True, 2, 1]


@pytest.mark.parametrize(
    ("file", "mayor", "dance", "grudge"),
    [
        (MYSTERY, "the-mayors-evening", "the-last-dance", "grudge"),
        (MYSTERY_ES, "la-noche-del-alcalde", "el-último-baile", "rencor"),
    ],
)
def test_the_mayor_puts_a_complication_about(file, mayor, dance, grudge):
    visit = Visit(file, concept="Lion tamer", complication="Bites", drama=2)
    assert "Lion tamer" in visit.text
    assert "Bites" in visit.at(mayor).text
    assert "Bites" in visit.at(dance).text
    assert visit.values(grudge, "hero.drama") == [1, 3]


@pytest.mark.parametrize(("outcome", "grudge"), [("success", 0), ("failure", 2)])
def test_owning_up_to_a_complication_leaves_the_mayor_nothing_to_tell(outcome, grudge):
    visit = Visit(MYSTERY, complication="Bites").at("the-mayors-evening").choose("the square", outcome)
    assert "Bites" not in visit.at("the-last-dance").text
    assert visit.values("grudge", 'aspect("One of ours")') == [grudge, outcome == "success"]


def test_a_milestone_and_a_point_of_drama_win_olivas_trust():
    visit = Visit(MYSTERY, drama=2).at("oliva").choose("that day")
    assert visit.values("hero.drama", 'aspect("Oliva\'s trust")') == [1, True]


@pytest.mark.parametrize("hero", ["adela", created(MYSTERY, **BLANKS["hitos"])], ids=["written", "blank"])
def test_the_mystery_offers_nothing_for_what_a_hero_did_not_bring(hero):
    visit = Visit(MYSTERY, hero)
    assert not visit.at("oliva").offers("that day")
    assert not visit.at("the-mayors-evening").offers("the square")
    assert visit.at("the-last-dance").values("grudge") == [0]


def test_a_scar_buys_the_timekeepers_name_and_a_way_out_of_the_pit():
    visit = Visit(MINE, scars=1).at("the-refuge").choose("the scar")
    assert visit.values("named", "hero.self_control") == [True, 4]
    assert "got the scar" in visit.at("the-telephone").text
    assert visit.at("the-pit").choose("old scar").values("hero.bruised", "hero.self_control") == [1, 3]


def test_a_scar_holds_off_the_word_once():
    visit = Visit(MINE, scars=1).do("self-control -5").choose("old scar")
    assert visit.values("hero.self_control") == [2]
    assert visit.do("self-control -2").game.scene == "the-word"
    assert not visit.offers("old scar")


def test_a_fraying_hero_can_give_up_their_weapon_for_self_control():
    visit = Visit(MINE, weapon="pistol").at("the-ore-pass", "self-control -2").at("a-polite-boy")
    assert visit.choose("Leave your weapon").values("hero.weapon", "hero.self_control") == ["unarmed", 4]


@pytest.mark.parametrize("hero", ["irene", created(MINE)], ids=["written", "unscarred"])
@pytest.mark.parametrize("scene", ["the-refuge", "the-pit", "the-word"])
def test_the_mine_speaks_of_no_scar_that_a_hero_lacks(hero, scene):
    visit = Visit(MINE, hero).at(scene)
    assert "scar" not in visit.text
    assert not visit.offers("scar")


@pytest.mark.parametrize(("weapon", "word"), [("bow", "bow"), ("crossbow", "bow"), ("pistol", "gun")])
def test_a_bow_is_not_called_a_gun(weapon, word):
    (choice,) = Visit(MINE, weapon=weapon).at("the-lamp-room").offers("Cover the hatch")
    assert f"your {word}" in str(choice.label)


@pytest.mark.parametrize("file", [MINE, MINE_ES])
def test_the_frailest_hero_has_a_choice_in_every_scene(file):
    frail = dict.fromkeys(("fortitude", "agility", "senses", "focus"), 1)
    hero = created(file, attributes=frail, weapon="unarmed", injured=3, self_control_lost=3)
    scenes = [scene.id for scene in story(file).scenes.values() if scene.when is None]
    assert [scene for scene in scenes if Game.new(story(file), hero=hero, start=scene).fault] == []
