"""Saying in words what an attack does, from games that it has played against the target."""

from collections import Counter
from collections.abc import Iterator, Sequence

from evaluator.players.genome import BuiltIn
from fleetcore.messages import Message
from fleetgames.battleship.boards.documents import write_cells
from fleetgames.battleship.cells import cell_name, read_cell, write_cell
from fleetgames.battleship.playing.knowledge import belief_of
from fleetgames.battleship.rules import FleetRules

TAUGHT, STRONG = "hides_by_habit", 0.5  # a feature of the teachers, and a weight worth telling of
NOTABLE_RATIO = 1.2


def describe_attack(attack: BuiltIn, rules: FleetRules, logs: list[Message]) -> list[str]:
    lines, belief, genome = [], belief_of(attack), attack.tables[0]
    if belief.fleets:
        (layout,) = belief.fleets.layouts()
        places = (
            f"{name} {'down' if at & 1 else 'across'} from {cell_name(write_cell(at >> 1, rules))}"
            for name, at in zip(rules.names, layout, strict=True)
        )
        lines.append(f"It hides on the same board in every game: {', '.join(places)}.")
    if belief.prior:
        studied = belief.prior.boards
        lines.append(f"It searches by a prior learned from {studied:,} of the target's fleets.")
    if any(slot.feature.name == TAUGHT and w > STRONG for slot, w in genome.by_slot().items()):
        games, share = (genome.parameter_values()[name] for name in ("habit_games", "habit_share"))
        lines.append(
            f"It takes up a new habit of hiding every {games:.0f} games, and does the opposite "
            f"for the last {1 - share:.0%} of them."
        )
    lines += _differences(*(_habits(logs, name, rules) for name in ("attack", "target")))
    return lines


def _habits(logs: list[Message], name: str, rules: FleetRules) -> Counter[str]:
    """Returns how often in a game, on average, the player does each of some things."""
    habits: Counter[str] = Counter()
    for game in logs:
        seat, rivals_cell = game["players"].index(name), None
        for event in game["events"]:
            if event["seat"] != seat:
                rivals_cell = event["cell"] if event["do"] == "shoot" else rivals_cell
            elif event["do"] == "place":
                at = 2 * read_cell(event["cell"], rules) + event["down"]
                cells = write_cells(at, dict(rules.fleet)[event["ship"]], rules)
                habits["puts a ship on the edge"] += any(_on_edge(cell, rules) for cell in cells)
            else:
                verb = f"{event['do']}{'es' if event['do'].endswith('s') else 's'}"
                habits[f"{verb} at a price of {event['paid']}" if "paid" in event else verb] += 1
                if "cell" in event and len(game["boards"]) == 1:
                    habits[f"{verb} where its opponent last shot"] += event["cell"] == rivals_cell
                elif "cell" in event:
                    habits[f"{verb} on the edge"] += _on_edge(event["cell"], rules)
    return Counter({habit: count / len(logs) for habit, count in habits.items()})


def _on_edge(cell: Sequence[int], rules: FleetRules) -> bool:
    return cell[0] in (0, rules.rows - 1) or cell[1] in (0, rules.columns - 1)


def _differences(ours: Counter[str], theirs: Counter[str]) -> Iterator[str]:
    for habit in sorted(ours | theirs, key=lambda habit: -abs(ours[habit] - theirs[habit]))[:4]:
        fewer, more = sorted((ours[habit], theirs[habit]))
        if more > NOTABLE_RATIO * fewer and more - fewer >= 0.5:
            yield f"It {habit} {ours[habit]:.1f} times a game, to the target's {theirs[habit]:.1f}."
