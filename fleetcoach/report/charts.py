"""The report's charts. Each returns an image's address, and is called under `styled()`."""

from collections.abc import Mapping, Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.ticker import MaxNLocator, PercentFormatter

from evaluator.players.members import Member
from evolver.coach.storage.history import HistoryRow
from fleetcoach.report import drawing
from fleetcoach.report.drawing import BLUE, DEPTH, GREY, INK, MUTED, ORANGE, SIGNED
from fleetcoach.report.trials import CrossTable, FleetMap, Showing
from fleetcore.compiler.records import Doubles
from fleetcore.plots import COLOURS
from fleetgames.battleship.cells import column_name

FEW_GENERATIONS = 25
MOST_BINS = 48
# A baseline may be so bad that showing all of it would squeeze the champion into a line.
MOST_SPREADS_AWAY = 4
WIDEST_LABELLED_BOARD = 12


def fitness_chart(history: list[HistoryRow], members: Mapping[int, list[Member]]) -> str:
    """A campaign that kept no population has no worst fitness."""
    axes = _by_generation(history, [row.mean_fitness for row in history], "mean")
    generations, best = [row.generation for row in history], [row.best_fitness for row in history]
    worst = [min((m.fitness for m in members.get(at, ())), default=np.nan) for at in generations]
    marker = "." if len(history) <= FEW_GENERATIONS else ""
    axes.plot(generations, best, color=COLOURS[2], lw=1, marker=marker, label="best")
    if members:
        axes.plot(generations, worst, color=ORANGE, lw=1, marker=marker, label="worst")
        axes.fill_between(generations, worst, best, color=BLUE, alpha=0.08, lw=0)
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=3, borderaxespad=0)
    axes.set_ylabel("fitness")
    return drawing.picture(axes)


def ancestry_chart(members: list[Member], ancestors: dict[int, Member]) -> str | None:
    """The first ancestor is the player whose ancestry this is."""
    if len({member.generation for member in members}) < 2 or not ancestors:
        return None
    axes, by_id = drawing.new_axes(), {member.id: member for member in members}
    breeders = {
        at
        for m in members
        for at in m.parents
        if at in by_id and by_id[at].generation == m.generation
    }

    def place(member: Member) -> tuple[float, float]:
        """A parent whose children are in its own generation stands to their left."""
        return member.generation - 0.4 * (member.id in breeders), member.fitness

    shown = [member for member in members if member.id in ancestors]
    links = [(place(by_id[at]), place(m)) for m in shown for at in m.parents if at in by_id]
    alpha = min(0.6, 10 / np.sqrt(len(links) * 4 + 1))
    axes.add_collection(LineCollection(links, colors=GREY, linewidths=0.5, alpha=alpha))
    others = np.reshape([place(m) for m in members if m.id not in ancestors], (-1, 2))
    axes.plot(*others.T, ".", color=GREY, markersize=2.5)
    for name, colour in zip(sorted({m.made_by for m in shown}), cycle(COLOURS)):
        made = np.transpose([place(member) for member in shown if member.made_by == name])
        axes.plot(*made, ".", color=colour, markersize=5, label=name)
    axes.plot(*place(next(iter(ancestors.values()))), "*", color=INK, markersize=12)
    axes.legend(
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=3,
        borderaxespad=0,
        handletextpad=0,
        columnspacing=0.6,
    )
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(xlabel="generation", ylabel="fitness")
    return drawing.picture(axes)


def rating_chart(history: list[HistoryRow], crowned: int, unit: str) -> str | None:
    """A history of format 1 has no ratings."""
    rated = [row for row in history if row.rating is not None]
    if not rated:
        return None
    ratings, lows, highs = np.array(
        [(r.rating, r.rating_low, r.rating_high) for r in rated], float
    ).T
    axes = _by_generation(rated, ratings.tolist(), "best of its generation")
    axes.fill_between([row.generation for row in rated], lows, highs, color=BLUE, alpha=0.16, lw=0)
    axes.axvline(crowned, color=ORANGE, lw=1.2, label=f"the champion, generation {crowned}")
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, borderaxespad=0)
    axes.set_ylabel(unit)
    return drawing.picture(axes)


def strength_chart(history: list[HistoryRow], duel: bool, score_name: str) -> str:
    axes = _by_generation(history, [row.strength for row in history], "best of its generation")
    generations = [row.generation for row in history]
    lows, highs = [row.strength_low for row in history], [row.strength_high for row in history]
    if len(history) > 1:
        axes.fill_between(generations, lows, highs, color=BLUE, alpha=0.16, linewidth=0)
        reigning = [row.champion_strength for row in history]
        axes.step(generations, reigning, where="post", color=ORANGE, lw=1.2, label="champion")
    else:
        axes.vlines(generations, lows, highs, color=BLUE, alpha=0.3, linewidth=6)
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, borderaxespad=0)
    axes.set_ylabel("score" if duel else f"mean {score_name}")
    if duel:
        axes.axhline(0.5, color=GREY, linewidth=1, linestyle=(0, (4, 3)))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return drawing.picture(axes)


def diversity_chart(history: list[HistoryRow]) -> str:
    values = [row.diversity for row in history]
    axes = _by_generation(history, values, "diversity")
    axes.fill_between([row.generation for row in history], values, color=BLUE, alpha=0.08, lw=0)
    axes.set(ylim=(0, 1.05 * max(1, *values)), ylabel="spread of a weight")
    return drawing.picture(axes)


def cross_chart(table: CrossTable, duel: bool, low_is_good: bool) -> str:
    axes = drawing.new_axes(4.1)
    leads = table.values - 0.5 if duel else table.values * (-1 if low_is_good else 1)
    reach = 0.5 if duel else float(np.nanmax(np.abs(leads))) or 1.0
    _tiles(axes, SIGNED((leads / reach + 1) / 2), table.generations, table.generations)
    for row, column in np.argwhere(~np.isnan(leads)):
        value, clear = table.values[row, column], table.clear[row, column]
        text = f"{value:.0%}" if duel else f"{value:+.{0 if reach >= 100 else 1}f}"
        colour = "white" if abs(leads[row, column]) > 0.7 * reach else INK if clear else MUTED
        weight = "bold" if clear else "normal"
        axes.text(column, row, text, ha="center", va="center", color=colour, size=8, weight=weight)
    axes.set(ylabel="this generation", xlabel="against this one" if duel else "less this one")
    return drawing.picture(axes)


def spread_chart(showings: list[Showing], score_name: str) -> str:
    axes, edges = drawing.new_axes(4.1), _bin_edges(showings)
    for row, showing in enumerate(showings):
        counts, mean = np.histogram(showing.scores, edges)[0], float(showing.scores.mean())
        colour = (ORANGE, BLUE, GREY)[min(row, 2)]
        # Scaled by its tallest bar even if that is off the chart, so that a tail looks like one.
        steps = np.floor((showing.scores - edges[0]) / (edges[1] - edges[0]))
        tallest = np.unique(steps, return_counts=True)[1].max()
        axes.stairs(0.78 * counts / tallest - row, edges, baseline=-row, fill=True, color=colour)
        axes.axhline(-row, color=GREY, linewidth=0.6)
        if edges[0] <= mean <= edges[-1]:
            axes.plot([mean], [-row - 0.07], "^", color=INK, markersize=5)
        else:
            left = mean < edges[0]
            text = f"← mean {mean:,.0f}" if left else f"mean {mean:,.0f} →"
            side, edge = ("left", edges[0]) if left else ("right", edges[-1])
            axes.text(edge, 0.35 - row, text, ha=side, color=MUTED, size=8.5)
    axes.set_yticks(0.25 - np.arange(len(showings)), [each.name for each in showings], color=INK)
    axes.set(xlabel=score_name, xlim=(edges[0], edges[-1]), ylim=(0.75 - len(showings), 0.9))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.spines["bottom"].set_visible(False)
    axes.grid(axis="x")
    return drawing.picture(axes)


def fleet_chart(fleet_map: FleetMap) -> str:
    axes, shares = drawing.new_axes(4.1), fleet_map.shares
    depths = shares / (shares.max() or 1)
    rows, columns = shares.shape
    _tiles(axes, DEPTH(depths), range(1, rows + 1), list(map(column_name, range(columns))))
    axes.xaxis.tick_top()
    axes.tick_params(length=0)
    axes.set_aspect("equal")
    if max(shares.shape) > WIDEST_LABELLED_BOARD:
        axes.tick_params(labelsize=6)
        return drawing.picture(axes)
    for (row, column), share in np.ndenumerate(shares):
        colour = "white" if depths[row, column] > 0.65 else INK
        axes.text(column, row, f"{100 * share:.0f}", ha="center", va="center", color=colour, size=8)
    return drawing.picture(axes)


def _by_generation(history: list[HistoryRow], values: list[float], label: str) -> Axes:
    axes, marker = drawing.new_axes(), "o" if len(history) <= FEW_GENERATIONS else ""
    generations = [row.generation for row in history]
    axes.plot(generations, values, color=BLUE, lw=1.8, marker=marker, markersize=4, label=label)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5], integer=True, min_n_ticks=1))
    axes.set_xlabel("generation")
    axes.grid(axis="y")
    return axes


def _tiles(axes: Axes, colours: Doubles, rows: Sequence[int], columns: Sequence[int | str]) -> None:
    across, down = np.arange(len(columns)), np.arange(len(rows))
    axes.pcolormesh(across, down, colours, shading="nearest", edgecolors="white", linewidth=1.5)
    axes.set_xticks(across, map(str, columns))
    axes.set_yticks(down, map(str, rows))
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)


def _bin_edges(showings: list[Showing]) -> Doubles:
    """The widths are whole, because bins that split scores unevenly show false spikes."""
    everyone = np.concatenate([each.scores for each in showings])
    low, high = np.percentile(everyone, [0.2, 99.8])
    own_low, own_high = np.percentile(showings[0].scores, [1, 99])
    if reach := MOST_SPREADS_AWAY * (own_high - own_low):
        low, high = max(low, own_low - reach), min(high, own_high + reach)
    low, high = np.floor(low), np.ceil(high)
    width = np.ceil((high - low + 1) / MOST_BINS)
    return low - 0.5 + width * np.arange((high - low) // width + 2)
