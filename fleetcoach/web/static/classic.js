// Classic Battleship: a board for each fleet.

import { Harbour } from "./harbour.js";
import {
  boardAndFleet,
  capital,
  cellName,
  count,
  percent,
  sameCell,
  seatName,
  side,
  sum,
  turnsOf,
  whose,
} from "./words.js";

export const KEY = [
  ["miss", "miss"],
  ["hit", "hit"],
  ["hit.named", "hit, with the ship's initials", "ca"],
  ["hit.named.wreck", "hit on a ship that has sunk", "ca"],
  ["water", "certain water", "≈"],
  ["latest.ours", "one side's latest shot"],
  ["latest.theirs", "the other's"],
  ["aim", "aimed at, in a salvo"],
];
export const FEEDBACK = {
  named: "A hit tells which ship it struck, and whether it sank.",
  sunk: "A hit tells only that it hit, until the ship sinks and is named.",
  revealed: "A hit tells only that it hit. A ship that sinks is named, and its place is shown.",
  silent: "A shot tells only hit or miss. Nobody says when a ship sinks.",
};
export const TURNS = {
  single: "One shot each, in turn.",
  streak: "Shoot until you miss.",
  salvo: "One shot for each of your own ships afloat. Aim them all, and then hear what they did.",
};

const isPlacing = (view) => view.request?.phase === "place";
const shotsBy = (view, seat) =>
  view.events.filter((each) => each.do === "shoot" && each.seat === seat);
const hitsBy = (view, seat) => shotsBy(view, seat).filter((each) => each.result !== "miss");
const fleetCells = ({ rules }) => sum(rules.fleet.map(([, length]) => length));

export const help = (rules, mode) => [
  [
    "Aim",
    mode === "duel"
      ? "Hit every cell of your opponent's ships before it hits all of yours."
      : "Hit every cell of the hidden ships in as few shots as you can.",
  ],
  [
    "The board",
    `${boardAndFleet(rules)} Ships lie across or down, and ${rules.touching ? "may touch" : "may not touch, even at a corner"}.`,
  ],
  mode === "duel" && [
    "Placing",
    "Drag a ship, or tap it and then a cell. Tap it twice to turn it. Nothing counts until you start the battle.",
  ],
  mode === "duel" && ["A turn", TURNS[rules.turn ?? "single"]],
  ["What you are told", FEEDBACK[rules.feedback]],
  ["Keys", "The arrows move over the board, and Enter chooses a cell. A button shows its own key."],
];

export function describe({ do: what, cell, ship, down }) {
  return what === "shoot"
    ? `Shoot ${cellName(cell)}`
    : `Place ${ship} at ${cellName(cell)}, ${down ? "down" : "across"}`;
}

export function story(view) {
  const placings = view.person === null ? view.events.filter((each) => each.do === "place") : [];
  const placed = ({ seat, ship, cell, down }) => ({
    seat,
    text: `${seatName(view, seat)} placed its ${ship} ${down ? "down" : "across"} from ${cellName(cell)}.`,
  });
  const fired = (turn) => {
    const { seat } = turn[0];
    const told = turn.map(
      (shot) =>
        `${cellName(shot.cell)}: ${outcome(shot, 1 - seat === view.person ? "your" : "the")}`,
    );
    return { seat, text: `${seatName(view, seat)} fired at ${told.join("; ")}.` };
  };
  return [
    ...placings.map(placed),
    ...turnsOf(
      view,
      view.events.filter((each) => each.do === "shoot"),
    ).map(fired),
  ];
}

const outcome = ({ result, ship }, owner) =>
  ship ? `${result === "sunk" ? "sank" : "hit"} ${owner} ${ship}` : result;

export function score(view, seat) {
  const figure = `${hitsBy(view, seat).length}/${fleetCells(view)}`;
  return { figure, unit: "hit", more: ` in ${count(shotsBy(view, seat).length, "shot")}` };
}

export function ending(view) {
  const { winner } = view.result;
  const shots = count(shotsBy(view, winner ?? 0).length, "shot");
  return view.mode === "solo"
    ? `It took ${shots}.`
    : `${capital(whose(view, 1 - winner))} fleet went down in ${shots}.`;
}

export const account = (view) => [
  ["Shots", (seat) => shotsBy(view, seat).length],
  [
    "Shots that hit",
    (seat) => percent(hitsBy(view, seat).length / (shotsBy(view, seat).length || 1)),
  ],
  ["Ship cells hit", (seat) => `${hitsBy(view, seat).length} of ${fleetCells(view)}`],
];

export function prompt(table) {
  const { view } = table;
  if (isPlacing(view)) return new Harbour(table).prompt();
  const { shots, named } = view.request;
  if (shots > 1) return `Your salvo: aim shot ${named.length + 1} of ${shots}.`;
  const again =
    view.rules.turn === "streak" &&
    view.events.at(-1)?.do === "shoot" &&
    view.events.at(-1).seat === view.person;
  return again ? "A hit earns another shot." : "Choose a cell to shoot.";
}

export const note = ({ request }) => request?.shots > 1 && "Tap an aim to take it back.";

export const controls = (table) => (isPlacing(table.view) ? new Harbour(table).controls() : []);

export function boards(table) {
  const { view } = table;
  if (isPlacing(view)) return [new Harbour(table).board()];
  if (view.mode === "solo") return [boardOf(table, 0, 0, "The hidden fleet")];
  const first = view.person ?? 0;
  return [1 - first, first].map((owner) =>
    boardOf(table, owner, 1 - owner, `${whose(view, owner)} fleet`),
  );
}

/** The sunk ships whose places are known: because they were shown, or every hit was named. */
function wrecks({ feedback }, shots) {
  const hitsOn = (name) =>
    shots
      .filter((each) => each.ship === name)
      .map((each) => each.cell)
      .sort((a, b) => sum(a) - sum(b));
  return shots
    .filter((each) => each.result === "sunk" && (each.cells || feedback === "named"))
    .map(({ ship, cells }) => ({ name: ship, cells: cells ?? hitsOn(ship) }));
}

/** Where ships may not touch: the cells diagonal to a hit, and all those round a wreck. */
function certainWater({ rows, columns, touching }, shots) {
  if (touching) return [];
  const hits = shots.filter((each) => each.result !== "miss").map((each) => each.cell);
  const gaps = (a, b) => [0, 1].map((axis) => Math.abs(a[axis] - b[axis]));
  const wrecked = shots.filter((each) => each.result === "sunk").map((each) => each.cell);
  for (const cell of wrecked) {
    wrecked.push(...hits.filter((hit) => sum(gaps(hit, cell)) === 1 && !wrecked.includes(hit)));
  }
  return Array.from({ length: rows * columns }, (_, at) => [Math.floor(at / columns), at % columns])
    .filter((cell) => !shots.some((shot) => sameCell(shot.cell, cell)))
    .filter(
      (cell) =>
        hits.some((hit) => gaps(hit, cell).every((gap) => gap === 1)) ||
        wrecked.some((wreck) => Math.max(...gaps(wreck, cell)) === 1),
    );
}

function boardOf({ view, act, takeBack }, owner, shooter, title) {
  const shots = shotsBy(view, shooter);
  const sinkings = shots.filter((each) => each.result === "sunk");
  const known = view.boards[owner]?.ships ?? wrecks(view.rules, shots);
  const isShot = (cell) => shots.some((each) => sameCell(each.cell, cell));
  const isSunk = (name) =>
    sinkings.some((each) => each.ship === name) ||
    known.some((ship) => ship.name === name && ship.cells.every(isShot));
  const colour = view.mode === "solo" ? "theirs" : side(view, owner);
  const aiming = view.request && shooter === view.person;
  const aims = (aiming && view.request.named) || [];
  const pick = (cell) =>
    aims.some((each) => sameCell(each, cell)) ? takeBack(cell) : act({ do: "shoot", cell });
  const lastTurn = turnsOf(view, view.events).findLast((turn) => turn[0].seat === shooter) ?? [];
  const marks = [
    ...shots.map((shot) => {
      // A hit on a ship that cannot be seen carries the start of its name, where that is told.
      const text =
        !known.some((ship) => ship.name === shot.ship) &&
        shot.ship &&
        [...shot.ship].slice(0, 2).join("");
      const style =
        shot.result === "miss"
          ? "miss"
          : !text
            ? "hit"
            : isSunk(shot.ship)
              ? "hit.named.wreck"
              : "hit.named";
      return { cell: shot.cell, style, text, label: outcome(shot, "the") };
    }),
    ...certainWater(view.rules, shots).map((cell) => ({
      cell,
      style: "water",
      label: "certain water",
      text: "≈",
    })),
    ...lastTurn
      .filter((each) => each.do === "shoot")
      .map(({ cell }) => ({ cell, style: `latest.${side(view, shooter)}` })),
    ...aims.map((cell) => ({ cell, style: "aim", label: "aimed at" })),
  ];
  return {
    id: `fleet${owner}`,
    title,
    marks,
    owner,
    searchers: [shooter],
    ships: known.map((ship) => ({ ...ship, style: isSunk(ship.name) ? "sunk" : colour })),
    fleet: view.rules.fleet.map(([name, length]) => ({ name, length, sunk: isSunk(name) })),
    pick: aiming ? pick : undefined,
  };
}
