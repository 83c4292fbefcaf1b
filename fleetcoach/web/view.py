"""All that the browser is sent about a game. Nothing else decides what a person may see."""

from dataclasses import asdict

from fleetcoach.web.live_game import Match
from fleetgames.messages import Message, write_number


def view_of(match: Match, reasons: bool) -> Message:
    lineup, referee = match.lineup, match.referee
    sees_all = match.person is None or match.over
    view = {
        "title": lineup.title,
        "rules": lineup.rules.document(),
        "mode": lineup.mode,
        "players": lineup.names,
        "person": match.person,
        "turn": match.seat,
        "score_name": referee.score_name,
        "request": None if sees_all else referee.request(),
        "result": _result(match) if match.over else None,
        "events": match.events,
        "boards": match.scene.boards(match.layouts, match.events),
        "scores": [
            write_number(round(float(score), 6))
            for score in referee.state.result.scores[: len(lineup.names)]
        ],
        "insights": [],
    }
    if match.person is not None and not sees_all:
        view |= _as_seen_from(match.person, match, view)
    if reasons:
        view["insights"] = [
            _insight(match, seat) for seat in sorted(match.decisions) if _may_show(match, seat)
        ]
    return view


def _as_seen_from(person: int, match: Match, whole: Message) -> Message:
    owned = len(whole["boards"]) == 2  # a lone board is the one that everybody searches
    return {
        "events": [told for event in match.events if (told := match.as_told(event, person))],
        "boards": [
            board if owned and seat == person else None
            for seat, board in enumerate(whole["boards"])
        ],
        "scores": [
            score if seat == person or match.scene.scores_are_public else None
            for seat, score in enumerate(whole["scores"])
        ],
    }


def _may_show(match: Match, seat: int) -> bool:
    if seat == match.person:
        return not match.over  # advice, which is stale once there is no move to make
    return match.person is None or match.over or match.scene.is_public(match.decisions[seat].action)


def _insight(match: Match, seat: int) -> Message:
    decision, lineup, advice = match.decisions[seat], match.lineup, seat == match.person
    return {
        "seat": seat,
        "advice": advice,
        "name": lineup.adviser[0] if advice else lineup.names[seat],
        "secret": match.scene.secret if advice and lineup.mode == "duel" else "",
        "action": decision.action,
        # Not every baseline keeps a belief, so none of theirs is shown.
        "chances": decision.chances if decision.candidates else None,
        "candidates": [
            # As pairs, because JavaScript reorders keys that look like numbers.
            asdict(each) | {"features": list(each.features.items())}
            for each in decision.candidates
        ],
    }


def _result(match: Match) -> Message:
    log = match.referee.log([], match.layouts, match.events, match.referee.state.result)
    return {key: log.get(key) for key in ("winner", "unfinished", "forfeit")}
