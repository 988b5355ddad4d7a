"""Facing a consequence: the player may lessen it or pass it to an ally, and what is left of it lands."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.odds import percent
from solo.rules.procedure import Option, Procedure, Question
from solo.systems.blades.boosts import may_have_boosts
from solo.systems.blades.consequence import HARM, TICK
from solo.systems.blades.defenses import Defense, defenses, shrug_off
from solo.systems.blades.resistance import LEAST_STRESS_AT_RISK, resist
from solo.systems.blades.sheet import FATAL, MODERATE, SEVERE, Scoundrel
from solo.systems.blades.stress import settle_stress
from solo.systems.blades.teamwork import volunteers
from solo.systems.blades.threat import RULE, Threat, land
from solo.words import Capitalized, Lazy, Words, catalog, joined

_ = catalog(__name__)

_ACCEPT = Option("accept", _("Accept it"))
_RESIST = Option("resist", _("Resist"), spends=True, price=_("stress"))
_ARMOR = Option("armor", _("Mark armor"), spends=True, price=_("a box of armor"))
_PROTECT = "protect"
_A_CONSEQUENCE = _("A consequence")
_THEY_TAKE_IT = _("They take it, and may resist")
_NO_DIFFERENCE = _("It would come to the same.")
_STEPPED_IN = _("They stepped in only to resist it.")
_BEARABLE_RISK = Fraction(1, 10)
"""The chance of a trauma that a careful player accepts, to resist something as bad as level 2 harm."""


def suffer(threat: Threat, allies: list[Scoundrel]) -> Procedure[None]:
    """Plays a threat from start to finish. The hero's trauma is left to the caller: an action may be open."""
    yield from lessen(threat, allies)
    yield from land(threat)
    if threat.bearer is not threat.table.hero:
        yield from settle_stress(threat.table, threat.bearer)


def lessen(threat: Threat, allies: list[Scoundrel]) -> Procedure[None]:
    """Lets the player resist the threat, meet it with armor or an ability, or have one of these allies take it."""
    table, full_size = threat.table, threat.size
    abilities: dict[str, Defense] = {}
    if may_have_boosts(threat.bearer):
        yield from shrug_off(threat)
        abilities = defenses(threat)
    if threat.size <= 0:
        table.world.last["resisted"] = full_size > 0
        return
    protectors = volunteers(_PROTECT, allies) if allies else {}
    taken: str = yield _question(threat, protectors, abilities)
    if taken in protectors:
        words = _("{ally} steps in for {name}.", ally=protectors[taken].name, name=threat.bearer.name)
        yield Event("rule", words, "blades.protect")
        threat.bearer, threat.size = protectors[taken], full_size
        yield from shrug_off(threat)
        taken = (yield _question(threat, {}, {}, stepped_in=True)) if threat.size > 0 else _ACCEPT.id
    table.world.last["resisted"] = taken != _ACCEPT.id or threat.size < full_size
    used = set()
    while taken != _ACCEPT.id:
        before, left = threat.size, threat.consequence.resisted(threat.size)
        if taken == _RESIST.id:
            yield from resist(table, threat.bearer, threat.attribute, threat.resistance().abilities)
        elif taken == _ARMOR.id:
            yield _mark_armor(threat.bearer)
        else:
            left = abilities[taken].left
            yield from abilities[taken].play()
        threat.size = left
        if table.narrating:
            yield _lessened_event(threat, before)
        if taken == _RESIST.id or threat.size <= 0 or (taken in abilities and abilities[taken].rolls):
            return
        used.add(taken)
        abilities = {
            key: each for key, each in defenses(threat).items() if not each.rolls and key not in used
        }
        if not (threat.armor_helps or abilities):
            return
        taken = yield _question(threat, {}, abilities, first=False)


def _question(
    threat: Threat,
    protectors: dict[str, Scoundrel],
    abilities: dict[str, Defense],
    first: bool = True,
    stepped_in: bool = False,
) -> Question:
    """After the `first` answer, only what needs no roll can help."""
    table, bearer, size = threat.table, threat.bearer, threat.size
    left = threat.consequence.resisted(size)
    warning = threat.warning(size, bearer)
    still = threat.warning(left, bearer) if warning else ""
    idle = threat.comes_to_the_same(left) and not (first and threat.is_noticed())
    options = [_marked(_ACCEPT, False, warning)]
    if first and (bearer is table.hero or not bearer.is_cohort):
        risk = threat.resistance().trauma_warning() if bearer.stress >= LEAST_STRESS_AT_RISK else ""
        options.append(_marked(_RESIST, idle, still or risk))
    if threat.armor_helps:
        options.append(_marked(_ARMOR, idle and not _boxes_would_tell(threat, bearer), still))
    for option, ally in protectors.items():
        label = _("{name} protects you", name=ally.name)
        offer = Option(
            option,
            label,
            _THEY_TAKE_IT,
            minor=option != _PROTECT,
            spends=True,
            price=_("{name} the consequence", name=ally.name),
        )
        if threat.consequence.is_personal:
            options.append(_marked(offer, False, threat.warning(size, ally)))
        else:
            useless = idle and not _boxes_would_tell(threat, ally)
            options.append(_marked(offer, useless, still or threat.resistance(ally).trauma_warning()))
    if stepped_in and not threat.consequence.is_personal and not idle and not threat.armor_helps:
        options[0] = replace(options[0], moot=_STEPPED_IN)
    words: Words = _A_CONSEQUENCE
    if table.narrating:
        words = _("Consequence for {name}: {what}.", name=bearer.name, what=threat.consequence.words(size))
        options = [_detailed(threat, option, protectors.get(option.id)) for option in options]
    for defense in abilities.values():
        same = threat.comes_to_the_same(defense.left) and not (first and threat.is_noticed())
        options.append(defense.option(_NO_DIFFERENCE if same else ""))
    stakes = threat.stakes if first else None
    advice = partial(_advice, threat, options, protectors, abilities)
    can_resist = any(option.id == _RESIST.id and not option.moot for option in options)
    outlook = partial(_resisting_outlook, threat) if can_resist else None

    def second_best() -> str:
        advised = advice()
        return _advice(threat, [option for option in options if option.id != advised], protectors, abilities)

    reason = Lazy(lambda: _reason(threat, advice(), protectors, can_resist))
    return Question(
        RULE,
        words,
        options,
        _ACCEPT.id,
        stakes,
        advice,
        outlook=outlook,
        second_best=second_best,
        reason=reason,
    )


def _reason(threat: Threat, advised: str, protectors: dict[str, Scoundrel], can_resist: bool) -> Words:
    if advised == _ARMOR.id:
        return _("it lessens this with no roll and no stress")
    if advised in protectors:
        return _("they can bear this better than you")
    if advised != _ACCEPT.id:
        return _("what it spares you is worth more than its price")
    gravity = threat.gravity(threat.size)
    if gravity < MODERATE:
        return _("this is too slight to spend anything on")
    if can_resist and threat.gravity(threat.consequence.resisted(threat.size)) < gravity:
        return _("resisting is too likely to bring a trauma")
    return _("nothing on offer would lessen it enough to be worth its price")


def _resisting_outlook(threat: Threat) -> Words:
    """What resisting costs, against what it spares."""
    roll, consequence = threat.resistance(), threat.consequence
    left = consequence.resisted(threat.size)
    price = _(
        "Resisting costs {price}, with a {chance} chance of a trauma.",
        price=roll.usual_price(),
        chance=percent(roll.trauma_chance()),
    )
    was = consequence.words(threat.size)
    if left <= 0:
        return joined([price, _("It avoids this: {was}.", was=was)], " ")
    return joined([price, _("It turns {was} into {now}.", was=was, now=consequence.words(left))], " ")


def _boxes_would_tell(threat: Threat, wearer: Scoundrel) -> bool:
    """Whether all of someone's armor would make a difference that a single step does not."""
    stops_it = threat.consequence.kind == HARM or threat.consequence.armored
    return (
        stops_it and wearer.armor_left > 1 and not threat.comes_to_the_same(threat.size - wearer.armor_left)
    )


def _marked(option: Option, moot: bool, warning: Words) -> Option:
    return (
        replace(option, moot=_NO_DIFFERENCE if moot else "", warning=warning) if moot or warning else option
    )


def _detailed(threat: Threat, option: Option, protector: Scoundrel | None) -> Option:
    """The option with what it would leave of the threat, and its price."""
    consequence, payer = threat.consequence, protector or threat.bearer
    if consequence.kind == HARM:
        consequence = replace(consequence, subject="")  # The question has named it.
    if option.id == _ACCEPT.id:
        return replace(option, detail=Capitalized(consequence.outlook(threat.size, payer)))
    if protector and consequence.is_personal:
        return option
    if option.id == _ARMOR.id:
        price: Words = _.plural("No roll; it is the last box", "No roll; one of {n} boxes", payer.armor_left)
    else:
        roll = threat.resistance(payer)
        price, risk = roll.usual_price(), roll.trauma_warning()
        # Where the warning is taken up by something worse, the chance of a trauma goes here.
        price = joined([price, risk]) if risk and risk != option.warning else price
    lessened = Capitalized(consequence.outlook(consequence.resisted(threat.size), payer))
    return replace(option, detail=_("{result}. {price}", result=lessened, price=price))


def _advice(
    threat: Threat, options: list[Option], protectors: dict[str, Scoundrel], abilities: dict[str, Defense]
) -> str:
    live = {option.id for option in options if not option.moot}
    for option in options if abilities else ():
        if (
            option.id in abilities
            and option.id in live
            and not option.warning
            and abilities[option.id].is_worth_it()
        ):
            return option.id
    consequence, bearer = threat.consequence, threat.bearer
    gravity, lessened = threat.gravity(threat.size), threat.gravity(consequence.resisted(threat.size))
    if _ARMOR.id in live and lessened < SEVERE and (gravity >= MODERATE or consequence.kind != HARM):
        return _ARMOR.id
    for offer, ally in protectors.items():
        if offer in live and _should_protect(threat, ally, gravity, lessened):
            return offer
    if _ARMOR.id in live and gravity >= MODERATE:
        return _ARMOR.id
    if _RESIST.id not in live:
        return _ACCEPT.id
    if bearer is not threat.table.hero and not consequence.is_personal:
        return _RESIST.id  # It is all that they stepped in for.
    if gravity < MODERATE or lessened == gravity:
        return _ACCEPT.id
    risk = threat.resistance().trauma_chance()
    worth_it = gravity == FATAL or risk <= _BEARABLE_RISK * (gravity - 1) ** 2
    return _RESIST.id if worth_it else _ACCEPT.id


def _should_protect(threat: Threat, ally: Scoundrel, gravity: int, lessened: int) -> bool:
    """An ally takes harm that they can better bear, and resists for the hero while they can afford to."""
    if threat.consequence.kind == HARM:
        row = threat.consequence.row(threat.size, ally)
        return row < FATAL if lessened >= SEVERE else gravity >= MODERATE >= row and not threat.sharers
    if threat.consequence.kind != TICK:
        return False
    risk, own = (threat.resistance(who).trauma_chance() for who in (ally, threat.bearer))
    return risk <= (own if gravity >= SEVERE > lessened else _BEARABLE_RISK)


def _mark_armor(bearer: Scoundrel) -> Event:
    bearer.armor_marked += 1
    words = _("{name} marks a box of armor ({left} left).", name=bearer.name, left=bearer.armor_left)
    why = [_("Armor does what resisting does, with no roll and no stress.")]
    facts = {"character": bearer.id, "armor": bearer.armor_left}
    return Event("change", words, "blades.armor", "mixed", why=why, facts=facts)


def _lessened_event(threat: Threat, before: int) -> Event:
    was, now = threat.consequence.words(before), threat.consequence.words(threat.size)
    words = (
        _("Reduced from {was} to {now}.", was=was, now=now) if threat.size else _("Avoided: {was}.", was=was)
    )
    rule = _("Resisting takes a level off harm or a tick off a clock, and cancels anything else.")
    if threat.consequence.avoidable:
        rule = _("This consequence is one that resisting cancels altogether.")
    return Event("rule", words, "blades.resistance", "good", why=[threat.why, rule] if threat.why else [rule])
