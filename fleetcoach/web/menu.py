"""The start screen's choices, each with what it is."""

from evaluator.interface.contestant import Entrant
from evaluator.interface.registry import engine_type
from evaluator.players.kinds.simple import SIMPLE
from evaluator.players.roster import DEEP, RAIDER, SHIPPED
from evaluator.players.suiting import family_of
from fleetcoach.web.catalog import Catalog
from fleetcoach.web.scenes import SCENES
from fleetcore.messages import Message
from fleetgames.battleship.rules import FleetRules


def menu_of(catalog: Catalog) -> Message:
    games = {rules.game: rules for rules in catalog.rules.values()}
    known = [name for game in games for name in SCENES[game].presets]
    names = dict.fromkeys([*(name for name in catalog.rules if name not in known), *known])
    return {
        "games": [_game(catalog, rules) for rules in games.values()],
        "rules": [_rules(catalog, name) for name in names],
        "first": {
            "rules": catalog.first_rules,
            "player": catalog.given[0],
            "rival": [*catalog.given, SHIPPED][1],
            "watch": len(catalog.given) > 1,
            "mode": catalog.first_mode,
        },
    }


def _game(catalog: Catalog, rules: FleetRules) -> Message:
    scene = SCENES[rules.game]
    players = {n: each for mode in rules.modes for n, each in catalog.players(rules, mode).items()}
    return {
        "game": rules.game,
        "title": scene.title,
        "blurb": scene.blurb,
        "has_habits": scene.has_habits,
        "players": {name: _player(catalog, name, each, rules) for name, each in players.items()},
    }


def _rules(catalog: Catalog, name: str) -> Message:
    rules = catalog.rules[name]
    title, blurb = SCENES[rules.game].presets.get(name, (name, "The rules that you gave."))
    return {
        "name": name,
        "title": title,
        "blurb": blurb,
        "rules": rules.document(),
        "players": {mode: list(catalog.players(rules, mode)) for mode in rules.modes},
    }


def _player(catalog: Catalog, name: str, entrant: Entrant, rules: FleetRules) -> Message:
    if name == SHIPPED:
        return {"kind": "champion", "about": "The evolved player that suits these rules best."}
    if name == SIMPLE:
        return {"kind": "simple", "about": "A few weights that a person set by hand."}
    if entrant.rules is None:
        return {"kind": "baseline", "about": engine_type(rules.game).baselines[name]}
    if name in catalog.given:
        return {"kind": "champion", "about": "A player that you gave on the command line."}
    if name not in catalog.champions:
        about = f"The best player of generation {name.rpartition('@')[2]} of your campaign."
        return {"kind": "generation", "about": about}
    own = next((n for n, each in catalog.rules.items() if each == entrant.rules), "")
    title = SCENES[rules.game].presets.get(own, ("other",))[0]
    where = (
        "many boards and fleets"
        if family_of(entrant.rules, entrant.provenance or {})
        else f"{title} rules"
    )
    aim = "beat the baselines" if name.endswith(RAIDER) else f"play {entrant.mode} games"
    depth = " It looks further ahead." if name.endswith(DEEP) else ""
    return {"kind": "other", "about": f"Evolved to {aim}, for {where}.{depth}"}
