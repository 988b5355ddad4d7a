"""A session as one line of `solo play --json`."""

from typing import Any, TypeAlias

import msgspec

from solo.engine.game import Game
from solo.engine.prompts import Prompt, PromptOption
from solo.play.session import Entry, Session
from solo.play.transcript import DELETED
from solo.rules.campaign import Campaign
from solo.rules.events import Die
from solo.rules.odds import Stakes, fraction_text
from solo.rules.view import FightView
from solo.words import Deferred

Json: TypeAlias = dict[str, Any]


def line_of(session: Session, entries: list[Entry], recap: list[Entry] | None = None) -> Json:
    game, ending = session.game, session.game.ending
    line = {
        "scene": game.scene,
        "events": list(map(_event, entries)),
        "prompt": _prompt(game.prompt) if game.prompt else None,
        "ending": {"id": ending.id, "kind": ending.kind, "name": ending.name} if ending else None,
        "state": _state(game),
        "slot": session.slot,
        "saved": session.save_error is None,
        "can_undo": session.can_undo,
    }
    if game.fault:
        line["fault"] = game.fault.as_json()
    return line if recap is None else line | {"recap": [_event(entry) for entry in recap if entry != DELETED]}


def _state(game: Game) -> Json:
    state, hero = game.state, game.hero
    cast = [sheet for sheet in state.world.cast.values() if sheet.system == hero.system]
    values = {
        gauge.names[0]: gauge.read(hero) for gauge in game.table.system.gauges(cast) if not gauge.is_wording
    }
    values = {key: trait.rating for key, trait in hero.own_traits.items()} | values
    return {
        "turn": state.turn,
        "vars": state.variables,
        "clocks": state.world.clocks,
        "items": {item.name: item.count for item in hero.items.values()},
        "hero": values | {"name": hero.name, "down": hero.down, "dead": hero.dead},
        "elapsed": state.world.elapsed,
        "last": state.world.last,
        **({"shown": dict(shown)} if (shown := game.table.shown_values()) else {}),
    } | ({"campaign": _campaign(state.world.campaign)} if state.world.campaign else {})


def _campaign(campaign: Campaign) -> Json:
    elements = [
        {"id": key, "kind": each.kind, "name": each.name, "notes": each.notes, "closed": each.closed}
        for key, each in campaign.elements.items()
    ]
    facts = {name: getattr(campaign, name) for name in ("scene", "present", "trouble", "sessions")}
    return facts | {"elements": elements}


def _event(entry: Entry) -> Json:
    extras = {
        "rule": entry.rule,
        "tone": entry.tone != "neutral" and entry.tone,
        "dice": list(map(_die, entry.dice)),
        "explanation": entry.why,
        "facts": entry.facts,
        "marker": entry.shape.marker,
    }
    brief = {} if entry.brief is None else {"brief": entry.brief}
    return {"type": entry.type, "text": entry.text} | _present(extras) | brief


def _prompt(prompt: Prompt) -> Json:
    described: Json = {
        "kind": prompt.kind,
        "options": list(map(_option, prompt.options)),
        "default": prompt.default,
    }
    if prompt.words:
        described["text"] = str(prompt.words)
    if prompt.throw:
        described |= {"count": prompt.throw.count, "sides": prompt.throw.sides}
    if question := prompt.question:
        extras = {
            "rule": question.rule,
            "stakes": question.stakes and _stakes(question.stakes()),
            "dice": list(map(_die, question.dice)),
            "fight": question.fight and _fight(question.fight()),
        }
        described |= _present(extras)
    return described


def _option(offered: PromptOption) -> Json:
    described: Json = {"id": offered.id, "label": str(offered.label), "enabled": offered.enabled}
    if not offered.enabled:
        described["reason"] = str(offered.reason)
    if offered.stakes and (stakes := offered.stakes()):
        described["stakes"] = _stakes(stakes)
    described |= _present({"warning": str(offered.warning)})
    if option := offered.option:
        described |= _present({"detail": str(option.detail), "moot": str(option.moot)})
        if option.takes_text:
            described["takes_text"] = True
        if option.chance:
            described["chance"] = float(option.chance())
        if option.selected is not None:
            described["selected"] = option.selected
    return described


def _stakes(stakes: Stakes) -> Json:
    warnings = list(map(str, stakes.warnings))
    described: Json = {"summary": str(stakes.summary), "details": [*warnings, *map(str, stakes.details)]}
    described |= _present({"warnings": warnings})
    if odds := stakes.odds:
        described["outcomes"] = {
            name: {"p": float(p), "exact": fraction_text(p)} for name, p in odds.possible()
        }
        described["chance"] = float(odds.success)
    return described


def _fight(fight: FightView) -> Json:
    fighters = [
        {
            "name": fighter.name,
            "friendly": fighter.friendly,
            "acting": fighter.acting,
            "out": fighter.out and str(fighter.out),
            "rows": list(map(_row, fighter.rows)),
        }
        for fighter in fight.fighters
    ]
    return {"round": fight.round, "fighters": fighters}


def _row(row: msgspec.Struct) -> Json:
    fields = msgspec.structs.asdict(row)
    return {name: str(value) if isinstance(value, Deferred) else value for name, value in fields.items()}


def _die(die: Die) -> Json:
    return msgspec.structs.asdict(die)


def _present(values: Json) -> Json:
    return {key: value for key, value in values.items() if value}
