"""`fleetcoach learn`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from fleetcoach.commands.options import AsJson, RulesName
from fleetcoach.commands.output import show, show_json
from fleetcore.errors import BadInputError


def learn_command(
    boards: Annotated[Path, Argument(help="A file of boards, or a log.")],
    out: Annotated[Path, Option(help="The new champion file.")],
    player: Annotated[str, Option(help="The champion that is to use the prior.")] = "champion",
    rules: RulesName = None,
    mode: Annotated[
        Literal["duel", "solo"] | None,
        Option(case_sensitive=False, help="Which `champion` is meant. Default: solo for classic."),
    ] = None,
    of: Annotated[str | None, Option(help="In a log of duels, only this player's fleets.")] = None,
    as_json: AsJson = False,
) -> None:
    """Learn where ships tend to be, and write a champion that knows it."""
    from evaluator.belief.learning.prior import fit_prior
    from evaluator.players.champion import Champion
    from evaluator.players.learner import able_to_learn, with_prior
    from evaluator.players.roster import (
        find_entrant,
        load_named_champion,
        rules_for,
        shipped_champion,
    )
    from evolver.analysis.studying import layouts_in, logged_rules
    from fleetcoach.commands.findings import findings, show_heat_map
    from fleetcore.files import claim_output
    from fleetgames.games import new_referee

    if out.exists():
        raise BadInputError(f"{out} exists already. Choose another name for --out.")
    entrant = find_entrant(player)
    chosen = rules_for([entrant], rules or logged_rules(boards))
    # Where duellists place their own fleets, dealt boards come from solo games.
    chosen_mode = chosen.checked_mode(
        mode or ("duel" if new_referee(chosen, "duel").fleets_dealt else "solo")
    )
    strategy = able_to_learn(entrant.under(chosen, chosen_mode), player)
    source = load_named_champion(player) if entrant.rules else shipped_champion(chosen, chosen_mode)
    prior = fit_prior(chosen, layouts_in(boards, chosen, of))
    # The source's measured strength was another player's, so it is not carried over.
    origin = {key: value for key, value in source.provenance.items() if key != "strength"}
    learned = Champion(
        chosen, source.mode, with_prior(strategy, prior), origin | {"boards_learned": prior.boards}
    )
    with claim_output(out, "", "a new file"):
        learned.save(out)
    found = findings(prior, chosen)
    if as_json:
        show_json({"out": str(out), "boards": prior.boards, "findings": found})
        return
    show(f"From {prior.boards:,} boards:")
    for line in found or [
        "No habit holds up on boards left out of the fit, so the prior is uniform."
    ]:
        show(f"  {line}")
    show_heat_map(prior, chosen)
    show(f"Wrote {out}")
