"""All that the browser is sent about a game. Nothing else decides what a person may see."""

from dataclasses import asdict

from fleetcoach.web.live_game import LiveGame
from fleetcoach.web.sitting import Sitting
from fleetcore.messages import Message, write_number


def view_of(sitting: Sitting, reasons: bool) -> Message:
    game = sitting.game
    lineup, referee = game.lineup, game.referee
    sees_all = game.person is None or game.over
    view = {
        "title": lineup.title,
        "rules": lineup.rules.document(),
        "mode": lineup.mode,
        "players": lineup.names,
        "person": game.person,
        "turn": game.seat,
        "score_name": referee.score_name,
        "request": None if sees_all else referee.request(),
        "result": _result(game) if game.over else None,
        "events": game.events,
        "boards": game.scene.boards(game.layouts, game.events),
        "scores": [
            write_number(round(float(score), 6))
            for score in referee.state.result.scores[: len(lineup.names)]
        ],
        "insights": [],
        "noticed": game.scene.noticed(),
        "version": sitting.version,
        "winners": [each.winner for each in sitting.earlier],
        "remembers": lineup.remembers,
        "habits": game.habits and asdict(game.habits),
        "cautions": lineup.cautions,
    }
    if game.person is not None and not sees_all:
        view |= _as_seen_from(game.person, game, view)
    if reasons:
        view["insights"] = [
            _insight(game, seat) for seat in sorted(game.decisions) if _may_show(game, seat)
        ]
    return view


def _as_seen_from(person: int, game: LiveGame, whole: Message) -> Message:
    as_told = game.referee.wire.as_told
    owned = len(whole["boards"]) == 2  # a lone board is the one that everybody searches
    return {
        "events": [told for event in game.events if (told := as_told(event, person))],
        "boards": [
            board if owned and seat == person else None
            for seat, board in enumerate(whole["boards"])
        ],
        "scores": [
            score if seat == person or game.scene.scores_are_public else None
            for seat, score in enumerate(whole["scores"])
        ],
    }


def _may_show(game: LiveGame, seat: int) -> bool:
    if seat == game.person:
        return not game.over  # advice, which is stale once there is no move to make
    return game.person is None or game.over or game.scene.is_public(game.decisions[seat].action)


def _insight(game: LiveGame, seat: int) -> Message:
    decision, lineup, advice = game.decisions[seat], game.lineup, seat == game.person
    return {
        "seat": seat,
        "advice": advice,
        "name": lineup.adviser[0] if advice else lineup.names[seat],
        "secret": game.scene.secret if advice and lineup.mode == "duel" else "",
        "table": decision.table,
        "action": decision.action,
        "why": decision.why,
        "cells": decision.cells,
        "against": decision.against,
        "earlier": [
            each.why
            for each in game.turns.get(seat, ())[:-1]
            if game.person is None or game.over or game.scene.is_public(each.action)
        ],
        # Not every baseline keeps a belief, so none of theirs is shown.
        "chances": decision.chances if decision.candidates else None,
        "candidates": [
            # As pairs, because JavaScript reorders keys that look like numbers.
            asdict(each) | {"features": list(each.features.items())}
            for each in decision.candidates
        ],
    }


def _result(game: LiveGame) -> Message:
    log = game.referee.log([], game.layouts, game.events, game.referee.state.result)
    return {key: log.get(key) for key in ("winner", "unfinished", "forfeit")}
