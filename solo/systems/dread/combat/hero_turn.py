"""The hero's turn, as a menu of movement and actions."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from solo.rules.combat.fight import FLEE, SURRENDER
from solo.rules.combat.turns import Move, choose_move
from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, nothing
from solo.systems.dread.ability_choice import why_impossible
from solo.systems.dread.combat import actions, explain, movement, tactics
from solo.systems.dread.combat.arming import Change, best_change, weapon_changes
from solo.systems.dread.combat.attacks import (
    advised_way_out,
    attack_warning,
    chance_to_hurt,
    expected_defense,
    forecast_attack,
    prepare_attack,
)
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.damage import forecast
from solo.systems.dread.combat.orders import orders
from solo.systems.dread.combat.reactions import has_line_of_fire
from solo.systems.dread.combat.rolls import PLAIN, AttackMode
from solo.systems.dread.combat.targets import choose_target, usual_target
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_YOUR_WEAPON = _("your weapon")
RULE = "dread.turns"
_SHOOTING, _COVER, _READIED = "dread.shooting", "dread.cover", "dread.readied"

_STAY = Option("stay", _("Stay where you are"))
_STAY_WAITING = structs.replace(_STAY, detail=_("Moving would waste the attack you have waiting"))
_THEY_FOLLOW = _("They would close in again before you could use the distance")
_TAKE_COVER = Option(
    "take-cover", _("Take cover"), _("A move: safe from shots, but unable to attack"), rule=_COVER
)
_BACK_OFF = Option("back-off", _("Back away"), _("A move: out of arm's reach"), rule=movement.RULE)
_LEAVE_COVER = Option(
    "leave-cover", _("Break cover"), _("A move: out into the open"), minor=True, rule=_COVER
)
_AIM = Option(
    "aim", _("Aim"), _("Your next shot uses Focus, unless you move or defend first"), rule=_SHOOTING
)
_BREAKS_COVER = _("you break cover first")
_RELOAD = Option("reload", _("Reload"), _("It takes your action"), rule=_SHOOTING)
_HIDDEN = _("You cannot attack from cover, and have no move left to leave it.")
_READY_MOVE = Option(
    "ready-move",
    _("Ready an attack for whoever moves"),
    _("It comes just before the move"),
    minor=True,
    rule=_READIED,
)
_READY_ATTACK = Option(
    "ready-attack",
    _("Ready an attack for whoever attacks"),
    _("It comes just before theirs"),
    minor=True,
    rule=_READIED,
)
_PASS = Option("pass", _("Do nothing"), _("The turn goes to the other side"), minor=True)
_MOVE_LAST = Option(
    "move-last", _("Move after acting"), _("Asks for your move once you have acted"), minor=True
)
_PULLED, _THROWN = AttackMode(pulled=True), AttackMode(thrown=True)
_KNOCKOUT, _PULLED_KNOCKOUT = AttackMode(knockout=True), AttackMode(pulled=True, knockout=True)


class HeroTurn:
    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._fight = field.fight
        self._hero = field.hero
        self._stance = field.stance(field.hero)

    def play(self) -> Procedure[bool]:
        """Returns whether the action succeeded. Each option but `move-last` spends something."""
        succeeded = False
        while self._field.can_act(self._hero):
            menu = sorted(self._menu(), key=lambda move: move.option.minor)
            offered = {move.option.id for move in menu}
            if offered <= {_PASS.id, SURRENDER.id}:  # With no surrender, the turn passes unasked.
                yield Event("rule", _HIDDEN, "dread.cover")
            default = next(name for name in ("attack", "reload", "close-in", "pass") if name in offered)
            words = (
                _("Your turn: an action.") if self._stance.moved else _("Your turn: a move and an action.")
            )
            stakes = self._stakes if "attack" in offered else None
            advice = partial(self._advice, offered, default)
            succeeded = yield from choose_move(RULE, words, menu, default, stakes, advice)
        yield from self._move_after_acting()
        return succeeded

    def _menu(self) -> Iterator[Move[bool]]:
        field, hero = self._field, self._hero
        yield from self._attacks()
        yield from self._gun_actions()
        yield from map(_not_an_action, self._movement())
        yield from (_not_an_action(Move(c.option, partial(self._draw, c))) for c in self._weapon_changes())
        yield from orders(field)
        if field.can_be_in_open(hero):
            yield Move(self._in_the_open(_READY_MOVE), partial(actions.ready, field, hero, "move"))
            yield Move(self._in_the_open(_READY_ATTACK), partial(actions.ready, field, hero, "attack"))
        yield Move(_PASS, partial(actions.do_nothing, field, hero))
        for way in self._fight.ways_out():
            if way is not FLEE:
                yield _not_an_action(Move(structs.replace(way, rule="dread.leaving"), self._fight.surrender))
            elif field.can_move(hero):
                chase = _("Agility + Acrobatics, against the fastest at arm's reach")
                detail = chase if field.engaged_with(hero) else ""
                chance = partial(actions.chance_to_outrun, field)
                option = structs.replace(way, detail=detail, chance=chance, minor=False, rule="dread.leaving")
                option = option if self._stance.covered else self._moving(option)
                yield Move(option, partial(actions.flee, field, hero))
        if field.can_move(hero):
            option = structs.replace(_MOVE_LAST, selected=field.state.moves_last)
            yield Move(option, self._switch_move_last)

    def _weapon_changes(self) -> list[Change]:
        field, hero = self._field, self._hero
        if not (hero.items and field.can_move(hero)):
            return []
        changes = list(weapon_changes(self._fight.table, field.weapon(hero), self._stance.thrown))
        for change in changes:
            change.option.detail = _("A move: {weapon}", weapon=change.option.detail)
            change.option.minor = change.gain <= 0
        return changes

    def _draw(self, change: Change) -> Procedure[None]:
        self._stance.moved, self._stance.empty_handed = True, False
        self._stance.stop_waiting()
        return change.move.play()

    def _switch_move_last(self) -> Procedure[bool]:
        self._field.state.moves_last ^= True
        yield from nothing()
        return False

    def _attacks(self) -> Iterator[Move[bool]]:
        field, hero = self._field, self._hero
        targets, shoots = field.targets(hero), field.can_shoot(hero)
        yield from self._attack("attack", _("Shoot") if shoots else _("Attack"), targets, PLAIN)
        if field.has_surprise(hero):
            near = field.within_reach(hero)
            yield from self._attack("knockout", _("Knock out"), near, _KNOCKOUT)
            if not field.pulls_blows(hero):
                label = _("Knock out, pulling the blow")
                yield from self._attack("pulled-knockout", label, near, _PULLED_KNOCKOUT, minor=True)
        if not field.pulls_blows(hero):
            label = _("Pull the blow: one level lighter")
            yield from self._attack("pull", label, targets, _PULLED, minor=shoots)
        if not hero.wielded.shots and field.weapon(hero).id != "unarmed" and field.can_be_in_open(hero):
            far = [foe for foe in field.exposed_to(hero) if not field.adjacent(hero, foe)]
            label = _("Throw your weapon, and go without it")
            yield from self._attack("throw", label, far, _THROWN, minor=True)

    def _attack(
        self, name: str, label: Words, targets: list[Survivor], mode: AttackMode, minor: bool = False
    ) -> Iterator[Move[bool]]:
        """The option to attack in this way, unless there is no target or no die could hit."""
        if not targets:
            return
        field, hero = self._field, self._hero
        likely = usual_target(field, hero, targets)
        attack, offered = prepare_attack(field, hero, likely, mode)
        if why_impossible(self._fight.table, attack.pool):
            return
        notes = [explain.summary(attack)]
        if mode.knockout and self._fight.table.narrating:
            notes.append(explain.knockout_line(forecast_attack(field, hero, likely, mode)))
        if field.must_close_in(hero, likely, mode):
            notes += [_("you close in first"), *self._risks_of_moving()]
        elif self._stance.covered:
            notes += [_BREAKS_COVER, *self._risks_of_moving()]

        def play() -> Procedure[bool]:
            victim = yield from choose_target(field, hero, targets, mode)
            return (yield from actions.attack(field, hero, victim, mode))

        chance = partial(chance_to_hurt, field, hero, likely, mode)
        warning, spends = attack_warning(field, attack, offered), attack.fires or mode.thrown
        option = Option(name, label, joined(notes, "; "), chance, minor=minor, warning=warning, spends=spends)
        option.price = explain.AMMUNITION if attack.fires else _YOUR_WEAPON if mode.thrown else ""
        option.rule = explain.special_rule(attack)
        yield Move(option, play)

    def _in_the_open(self, option: Option) -> Option:
        """The option, with what it risks if the hero has to break cover for it."""
        return self._moving(option, _BREAKS_COVER) if self._stance.covered else option

    def _moving(self, option: Option, *notes: Words) -> Option:
        """The option, with the attacks that its move would draw."""
        told = [*notes, *self._risks_of_moving()]
        if not told:
            return option
        return structs.replace(option, detail=joined(filter(None, [option.detail, *told]), "; "))

    def _risks_of_moving(self) -> list[Words]:
        foes = self._fight.opponents(self._hero)
        if any(self._field.stance(foe).readied_for == "move" for foe in foes):
            return [_("someone is waiting for you to move")]
        if any(has_line_of_fire(self._field, foe, self._hero) for foe in foes):
            return [_("it crosses a line of fire")]
        return []

    def _gun_actions(self) -> Iterator[Move[bool]]:
        field, hero = self._field, self._hero
        if field.can_shoot(hero) and field.targets(hero):
            steadier = hero.attribute("focus") > hero.attribute("agility") - hero.penalty
            yield Move(self._in_the_open(structs.replace(_AIM, minor=not steadier)), self._aim)
        if field.can_reload(hero):
            yield Move(_RELOAD, partial(actions.reload, field, hero))
        if actions.can_lay_covering_fire(field, hero):
            bonus = hero.wielded.covering_bonus
            detail = _("Spends a shot; you may fire at whoever breaks cover, at {bonus:+d}", bonus=bonus)
            option = Option(
                "covering-fire",
                _("Lay down covering fire"),
                detail,
                spends=True,
                price=explain.AMMUNITION,
                rule=_COVER,
            )
            yield Move(self._in_the_open(option), partial(actions.lay_covering_fire, field, hero))

    def _aim(self) -> Procedure[bool]:
        victim = yield from choose_target(self._field, self._hero, self._field.targets(self._hero))
        return (yield from actions.aim(self._field, self._hero, victim))

    def _movement(self) -> Iterator[Move[object]]:
        field, hero = self._field, self._hero
        if not field.can_move(hero):
            return
        if field.can_take_cover(hero):
            yield Move(_TAKE_COVER, partial(movement.take_cover, field, hero))
        if far := [foe for foe in self._fight.opponents(hero) if not field.adjacent(hero, foe)]:
            detail = _("A move: to arm's reach, and round any cover")
            option = Option(
                "close-in", _("Close in"), detail, minor=bool(field.targets(hero)), rule=movement.RULE
            )
            yield Move(self._moving(option), partial(self._close_in, far))
        if field.engaged_with(hero):
            option = structs.replace(_BACK_OFF, minor=field.has_cover or not hero.wielded.shots)
            yield Move(self._moving(option), partial(movement.back_off, field, hero))
        if self._stance.covered:
            yield Move(self._moving(_LEAVE_COVER), partial(movement.leave_cover, field, hero))

    def _close_in(self, far: list[Survivor]) -> Procedure[None]:
        foe = yield from choose_target(self._field, self._hero, far)
        yield from movement.close_in(self._field, self._hero, foe)

    def _move_after_acting(self) -> Procedure[None]:
        """Offers an unspent move to a player who has asked for that, and to any with cover or a gun to use."""
        field, hero, stance = self._field, self._hero, self._stance
        if self._fight.verdict() or not field.can_move(hero):
            return
        waiting = stance.aiming_at or stance.readied_for
        tactical = field.can_take_cover(hero) or (hero.wielded.shots and field.engaged_with(hero))
        if not (field.state.moves_last or (tactical and not waiting)):
            return
        foes = self._fight.opponents(hero)
        loses = waiting or any(has_line_of_fire(field, hero, foe) for foe in foes)
        menu: list[Move[object]] = [Move(_STAY_WAITING if loses else _STAY, nothing)]
        for move in self._movement():
            futile = move.option.id == _BACK_OFF.id and tactics.will_all_follow(field)
            option = structs.replace(move.option, minor=False, moot=_THEY_FOLLOW if futile else "")
            menu.append(Move(option, move.play))
        hides = field.can_take_cover(hero) and not (waiting or stance.line_bonus)
        advice = _TAKE_COVER.id if hides and tactics.is_under_fire(field, hero) else _STAY.id
        yield from choose_move(movement.RULE, _("You still have your move."), menu, advice=lambda: advice)

    def _stakes(self) -> Stakes:
        field, hero = self._field, self._hero
        victim = usual_target(field, hero, field.targets(hero))
        attack, offered = prepare_attack(field, hero, victim, PLAIN)
        defense = expected_defense(field, offered)
        answer = explain.defense_label(defense)
        summary = _("Chances are to hurt {name}, whose answer is: {answer}", name=victim.name, answer=answer)
        risks = explain.risk_lines(forecast(attack.stats, defense.stats), attack, defense)
        return Stakes(summary, None, tuple(risks))

    def _advice(self, offered: set[str], default: str) -> str:
        field, hero = self._field, self._hero
        if way_out := advised_way_out(hero, offered):
            return way_out
        if _RELOAD.id in offered and not hero.ammo and not field.engaged_with(hero):
            return _RELOAD.id
        # Drawing takes the move, so it is advised only where the weapon can then be used.
        usable = [c for c in self._weapon_changes() if c.after.ammo or field.engaged_with(hero)]
        if not self._stance.covered and (better := best_change(usable)):
            return better
        if _BACK_OFF.id in offered and tactics.should_back_off(field, hero):
            return _BACK_OFF.id
        if "throw" in offered and tactics.should_throw(field, hero):
            return "throw"
        all_shoot = all(map(field.can_shoot, self._fight.opponents(hero)))
        return _AIM.id if _AIM.id in offered and all_shoot and tactics.should_aim(field, hero) else default


def _not_an_action(move: Move[object]) -> Move[bool]:
    """An option that never counts as a success: if it costs the hero the turn, the other side goes next."""

    def play() -> Procedure[bool]:
        yield from move.play()
        return False

    return Move(move.option, play)
