// After a game: who won and why, how the score came about, and what the champion has learned.

import { drawBoard } from "./board.js";
import { el } from "./dom.js";
import { count, percent, seatName, sum } from "./words.js";

const CLEAR_LEAN = 0.15; // from an even chance
const CLEAR_ODDS = 1.3;
const CLEAR_RATIO = 1.15; // for a whole region of the board

export function verdict({ view, game }) {
  const { winner, unfinished, forfeit } = view.result;
  const loser = forfeit && seatName(view, forfeit.seat);
  const gaveUp =
    forfeit?.reason === "resigned."
      ? `${loser} resigned.`
      : `${loser} could not go on: ${forfeit?.reason}`;
  const why = forfeit ? gaveUp : game.ending(view);
  if (view.mode === "solo") return `${unfinished ? "Unfinished." : "The fleet is sunk!"} ${why}`;
  if (winner === null) return `A draw. ${why}`;
  return `${winner === view.person ? "You win!" : `${seatName(view, winner)} wins.`} ${why}`;
}

/** The standing over a run of rematches. */
export function tally(view) {
  if (!view.winners.length || view.mode === "solo") return "";
  const winners = [...view.winners, view.result?.winner];
  const first = view.person ?? 0;
  const wins = [first, 1 - first].map((seat) => winners.filter((each) => each === seat).length);
  return ` · game ${winners.length} · ${wins.join("–")}`;
}

export function drawAccount({ view, game }) {
  const seats = [...view.players.keys()];
  const row = ([title, figure]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, title),
      seats.map((seat) => el("td", {}, `${figure(seat)}`)),
    );
  return el(
    "table.account",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("th", {}, "The account"),
        seats.map((seat) => el("th", {}, seatName(view, seat))),
      ),
    ),
    el("tbody", {}, game.account(view).filter(Boolean).map(row)),
  );
}

/** The regions of the board in which a map has clearly more than the usual one. */
function favoured({ rows, columns }, map, usual) {
  const onEdge = (r, c) => Math.min(r, c, rows - 1 - r, columns - 1 - c) === 0;
  const regions = {
    "on the edge": onEdge,
    "away from the edge": (r, c) => !onEdge(r, c),
    "in the top half": (r) => 2 * r + 1 < rows,
    "in the bottom half": (r) => 2 * r + 1 > rows,
    "on the left": (r, c) => 2 * c + 1 < columns,
    "on the right": (r, c) => 2 * c + 1 > columns,
  };
  const share = (board, inside) =>
    sum(board.flatMap((row, r) => row.filter((_, c) => inside(r, c)))) / sum(board.flat());
  return Object.keys(regions).filter(
    (name) => share(map, regions[name]) > CLEAR_RATIO * share(usual, regions[name]),
  );
}

export function drawHabits(view) {
  const {
    games,
    hides,
    usual,
    shoots,
    down,
    touch_odds: touching,
    same_fleet_rate: repeats,
  } = view.habits;
  const map = (id, title, chances, scale) =>
    drawBoard({ id, title, chances, scale, ships: [], marks: [] }, view.rules, {});
  const leanings = Object.entries(down)
    .filter(
      ([ship, share]) =>
        Math.abs(share - 0.5) > CLEAR_LEAN && new Map(view.rules.fleet).get(ship) > 1,
    )
    .map(
      ([ship, share]) =>
        `It expects your ${ship} to lie ${share > 0.5 ? "down" : "across"} (${percent(Math.max(share, 1 - share))}).`,
    );
  const remarks = [
    ...favoured(view.rules, hides, usual).map((where) => `It expects more of your ships ${where}.`),
    ...(shoots ? favoured(view.rules, shoots, shoots.map((row) => row.map(() => 1))) : []).map(
      (where) => `It expects you to shoot early ${where}.`,
    ),
    ...leanings,
    view.rules.touching &&
      touching > CLEAR_ODDS &&
      "It expects your ships to touch more than chance would have it.",
    view.rules.touching && touching < 1 / CLEAR_ODDS && "It expects you to keep your ships apart.",
    repeats > CLEAR_LEAN && `It gives ${percent(repeats)} to your using an earlier fleet again.`,
  ].filter(Boolean);
  const earliest = shoots && Math.max(...shoots.flat());
  return el(
    "section.panel.habits",
    {},
    el("h2", {}, `What it has learned of you in ${count(games, "game")}`),
    el(
      "p",
      {},
      remarks.join(" ") ||
        "No side of the board stands out yet. The maps show any single cells that do.",
    ),
    el(
      "div.boards",
      {},
      map("hides", "Where it expects your ships", hides),
      shoots &&
        map(
          "shoots",
          "Where it expects you to shoot",
          shoots.map((row) => row.map((each) => each / earliest)),
          ["Late", "early"],
        ),
    ),
  );
}
