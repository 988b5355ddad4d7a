"""The hero's turn, as a menu of moves and actions."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs

from solo.rules.fight import FLEE
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.dread.blows import narration
from solo.systems.dread.blows.arithmetic import forecast
from solo.systems.dread.fight import actions, moves, tactics
from solo.systems.dread.fight.clash import (
    PLAIN,
    Intent,
    advised_way_out,
    chance_to_land,
    expected_defense,
    plan,
)
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.fight.orders import orders
from solo.systems.dread.fight.plays import Play, choose_target
from solo.systems.dread.fight.reactions import watches
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "dread.turns"

_STAY = Option("stay", _("Stay where you are"))
_TAKE_COVER = Option("take-cover", _("Take cover"), _("A move: safe from shots, but unable to attack"))
_BACK_OFF = Option("back-off", _("Back away"), _("A move: out of arm's reach"))
_LEAVE_COVER = Option("leave-cover", _("Break cover"), _("A move: out into the open"), minor=True)
_AIM = Option("aim", _("Aim"), _("Your next shot uses Focus, unless you move or defend first"))
_RELOAD = Option("reload", _("Reload"), _("It takes your action"))
_READY_MOVE = Option(
    "ready-move", _("Ready an attack for whoever moves"), _("It comes just before the move"), minor=True
)
_READY_ATTACK = Option(
    "ready-attack", _("Ready an attack for whoever attacks"), _("It comes just before theirs"), minor=True
)
_PASS = Option("pass", _("Do nothing"), _("The turn goes to the other side"), minor=True)
_PULLED, _THROWN = Intent(pulled=True), Intent(thrown=True)
_KNOCKOUT, _PULLED_KNOCKOUT = Intent(knockout=True), Intent(pulled=True, knockout=True)


class HeroTurn:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._hero = ground.hero
        self._stance = ground.stance(ground.hero)

    def play(self) -> Procedure[bool]:
        """Each play spends the move, the action or an ally's turn, so the menu runs out."""
        ground, succeeded = self._ground, False
        while ground.can_act(self._hero):
            plays = {play.option.id: play for play in self._plays()}
            options = sorted((play.option for play in plays.values()), key=lambda option: option.minor)
            default = next(name for name in ("attack", "reload", "close-in", "pass") if name in plays)
            words = (
                _("Your turn: an action.") if self._stance.moved else _("Your turn: a move and an action.")
            )
            stakes = self._stakes if "attack" in plays else None
            question = Question(
                RULE, words, options, default, stakes, partial(self._advice, options, default)
            )
            answer = yield from ask(question)
            succeeded = yield from plays[answer].run()
        yield from self._move_after_acting()
        return succeeded

    def _plays(self) -> Iterator[Play]:
        ground, hero = self._ground, self._hero
        yield from self._attacks()
        yield from self._gunplay()
        yield from self._moves()
        yield from orders(ground)
        if ground.can_show(hero):
            yield Play(_READY_MOVE, partial(actions.ready, ground, hero, "move"))
            yield Play(_READY_ATTACK, partial(actions.ready, ground, hero, "attack"))
        yield Play(_PASS, partial(actions.hold_back, ground, hero))
        for way in ground.ways_out():
            if way is not FLEE:
                yield Play(way, self._surrender)
            elif ground.can_move(hero):
                detail = (
                    _("Agility + Acrobatics, against the fastest at arm's reach")
                    if ground.engaged_with(hero)
                    else ""
                )
                option = structs.replace(way, detail=detail, chance=partial(actions.chance_to_outrun, ground))
                yield Play(option, partial(actions.flee, ground, hero))

    def _attacks(self) -> Iterator[Play]:
        ground, hero = self._ground, self._hero
        targets = ground.targets(hero)
        yield from self._attack(
            "attack", _("Shoot") if ground.can_shoot(hero) else _("Attack"), targets, PLAIN
        )
        if ground.has_surprise(hero):
            near = ground.within_reach(hero)
            yield from self._attack("knockout", _("Knock out"), near, _KNOCKOUT)
            if not ground.pulls(hero):
                yield from self._attack(
                    "pulled-knockout", _("Knock out, pulling the blow"), near, _PULLED_KNOCKOUT, True
                )
        if not ground.pulls(hero):
            yield from self._attack(
                "pull", _("Pull the blow: one level lighter"), targets, _PULLED, ground.can_shoot(hero)
            )
        if not hero.arms.shots and ground.weapon(hero).id != "unarmed" and ground.can_show(hero):
            far = [foe for foe in ground.exposed_to(hero) if not ground.adjacent(hero, foe)]
            yield from self._attack("throw", _("Throw your weapon, and go without it"), far, _THROWN, True)

    def _attack(
        self, name: str, label: Words, targets: list[Survivor], intent: Intent, minor: bool = False
    ) -> Iterator[Play]:
        if not targets:
            return
        ground, hero = self._ground, self._hero
        likely = tactics.pick_target(ground, hero, targets)
        stroke, _offered = plan(ground, hero, likely, intent)
        if not stroke.pool.target:
            return
        notes = [narration.summary(stroke)]
        if intent.needs_reach(ground, hero) and not ground.adjacent(hero, likely):
            notes += [_("you close in first"), *self._line_warning()]
        elif self._stance.covered:
            notes += [_("you break cover first"), *self._line_warning()]

        def run() -> Procedure[bool]:
            victim = yield from choose_target(
                self._ground, hero, targets, partial(chance_to_land, ground, hero, intent=intent)
            )
            return (yield from actions.attack(ground, hero, victim, intent))

        chance = partial(chance_to_land, ground, hero, likely, intent)
        yield Play(Option(name, label, joined(notes, "; "), chance, minor=minor), run)

    def _line_warning(self) -> list[Words]:
        ground = self._ground
        foes = ground.opponents(self._hero)
        if any(ground.stance(foe).readied_for == "move" for foe in foes):
            return [_("someone is waiting for you to move")]
        return (
            [_("it crosses a line of fire")] if any(watches(ground, foe, self._hero) for foe in foes) else []
        )

    def _gunplay(self) -> Iterator[Play]:
        ground, hero = self._ground, self._hero
        if ground.can_shoot(hero) and ground.targets(hero):
            yield Play(_AIM, self._aim)
        if ground.can_reload(hero):
            yield Play(_RELOAD, partial(actions.reload, ground, hero))
        if actions.can_lay_covering_fire(ground, hero):
            detail = _(
                "Spends a shot; you may fire at whoever breaks cover, at {bonus:+d}",
                bonus=hero.arms.covering_bonus,
            )
            option = Option("covering-fire", _("Lay down covering fire"), detail)
            yield Play(option, partial(actions.lay_covering_fire, ground, hero))

    def _aim(self) -> Procedure[bool]:
        victim = yield from choose_target(self._ground, self._hero, self._ground.targets(self._hero))
        return (yield from actions.aim(self._ground, self._hero, victim))

    def _moves(self) -> Iterator[Play]:
        ground, hero = self._ground, self._hero
        if not ground.can_move(hero):
            return
        far = [foe for foe in ground.opponents(hero) if not ground.adjacent(hero, foe)]
        if ground.can_take_cover(hero):
            yield Play(_TAKE_COVER, partial(_no_action, moves.take_cover, ground))
        if far:
            detail = joined([_("A move: to arm's reach, and round any cover"), *self._line_warning()], "; ")
            option = Option("close-in", _("Close in"), detail, minor=bool(ground.targets(hero)))
            yield Play(option, partial(self._close_in, far))
        if ground.engaged_with(hero):
            option = structs.replace(_BACK_OFF, minor=ground.has_cover or not hero.arms.shots)
            yield Play(option, partial(_no_action, moves.back_off, ground))
        if self._stance.covered:
            yield Play(_LEAVE_COVER, partial(_no_action, moves.leave_cover, ground))

    def _close_in(self, far: list[Survivor]) -> Procedure[bool]:
        yield from moves.close_in(
            self._ground, self._hero, (yield from choose_target(self._ground, self._hero, far))
        )
        return False

    def _move_after_acting(self) -> Procedure[None]:
        """Offered only where it could matter: with cover about, or with a gun at arm's reach."""
        ground, hero = self._ground, self._hero
        if (
            ground.verdict()
            or not ground.can_move(hero)
            or self._stance.aiming_at
            or self._stance.readied_for
        ):
            return
        options = [_STAY, *[_TAKE_COVER] * ground.can_take_cover(hero)]
        options += [_BACK_OFF] if hero.arms.shots and ground.engaged_with(hero) else []
        hide = (
            _TAKE_COVER in options
            and not self._stance.line_bonus
            and any(map(ground.can_shoot, ground.opponents(hero)))
        )
        advice = _TAKE_COVER.id if hide else _STAY.id
        answer = yield from ask(
            Question(moves.RULE, _("You still have your move."), options, _STAY.id, advice=lambda: advice)
        )
        if answer != _STAY.id:
            yield from (moves.take_cover if answer == _TAKE_COVER.id else moves.back_off)(ground, hero)

    def _surrender(self) -> Procedure[bool]:
        self._ground.conceded = "surrendered"
        yield from ()
        return False

    def _stakes(self) -> Stakes:
        ground, hero = self._ground, self._hero
        victim = tactics.pick_target(ground, hero, ground.targets(hero))
        attack, offered = plan(ground, hero, victim, PLAIN)
        defense = expected_defense(ground, offered)
        summary = _(
            "An attack on {name} meets: {answer}", name=victim.name, answer=narration.defense_label(defense)
        )
        return Stakes(
            summary, None, tuple(narration.risk_lines(forecast(attack.force, defense.force), attack, defense))
        )

    def _advice(self, options: list[Option], default: str) -> str:
        ground, hero = self._ground, self._hero
        if way_out := advised_way_out(ground, options):
            return way_out
        if _RELOAD in options and not hero.ammo and not ground.engaged_with(hero):
            return _RELOAD.id
        all_shoot = all(map(ground.can_shoot, ground.opponents(hero)))
        return _AIM.id if _AIM in options and all_shoot and tactics.should_aim(ground, hero) else default


def _no_action(move: Callable[[Ground, Survivor], Procedure[bool]], ground: Ground) -> Procedure[bool]:
    """A move is no success: if it costs the hero the turn, the other side goes next."""
    yield from move(ground, ground.hero)
    return False
