// Classic Battleship: a board for each fleet.

import { cellName, lastBy, sameCell, seatName, side } from "./dom.js";

export const KEY = [["miss", "miss"], ["hit", "hit"], ["latest.ours", "latest shot"]];

export function describe({ do: what, cell, ship, down }) {
  if (what === "shoot") return `Shoot ${cellName(cell)}`;
  return `Place ${ship} at ${cellName(cell)}, ${down ? "down" : "across"}`;
}

export const outcome = ({ result, ship }) => result && (ship ? `${result} ${ship}` : result);

export function prompt({ view }) {
  const { phase, ship } = view.request;
  return phase === "place" ? `Place your ${ship}.` : "Choose a cell to shoot.";
}

export function controls({ view, ui, act, redraw }) {
  if (view.request.phase !== "place") return [];
  const turn = () => {
    ui.down = !ui.down;
    redraw();
  };
  const buttons = [
    { label: ui.down ? "Lying down ↓" : "Lying across →", key: "r", run: turn },
    { label: "Place the rest at random", key: "x", run: () => act({ do: "scatter" }) },
  ];
  return [{ buttons }];
}

export function boards(table) {
  const { view } = table;
  if (view.mode === "solo") return [boardOf(table, 0, 0, "The hidden fleet")];
  const first = view.person ?? 0;
  const order = view.request?.phase === "place" ? [first] : [1 - first, first];
  return order.map((owner) => {
    const title = owner === view.person ? "Your fleet" : `Fleet of ${seatName(view, owner)}`;
    return boardOf(table, owner, 1 - owner, title);
  });
}

function boardOf(table, owner, shooter, title) {
  const { view, act } = table;
  const shots = view.events.filter((each) => each.do === "shoot" && each.seat === shooter);
  const sinkings = shots.filter((each) => each.result === "sunk");
  const known =
    view.boards[owner]?.ships ??
    sinkings.filter((each) => each.cells).map(({ ship, cells }) => ({ name: ship, cells }));
  const isShot = (cell) => shots.some((each) => sameCell(each.cell, cell));
  const isSunk = (name) =>
    sinkings.some((each) => each.ship === name) ||
    known.some((ship) => ship.name === name && ship.cells.every(isShot));
  const colour = view.mode === "solo" ? "theirs" : side(view, owner);
  const marks = shots.map((shot) => {
    // A hit on a ship that cannot be seen carries the start of its name, where that is told.
    const text = !view.boards[owner] && shot.ship && [...shot.ship].slice(0, 2).join("");
    const style = shot.result === "miss" ? "miss" : text ? "hit.named" : "hit";
    return { cell: shot.cell, style, text, label: outcome(shot) };
  });
  if (lastBy(view, shooter)?.do === "shoot") {
    marks.push({ cell: shots.at(-1).cell, style: `latest.${side(view, shooter)}` });
  }
  const board = {
    id: view.request?.phase === "place" ? "harbour" : `fleet${owner}`,
    title,
    marks,
    searchers: [shooter],
    ships: known.map((ship) => ({ ...ship, style: isSunk(ship.name) ? "sunk" : colour })),
    fleet: view.rules.fleet.map(([name, length]) => ({ name, length, sunk: isSunk(name) })),
  };
  if (view.request?.phase === "place") return { ...board, ...placing(table, known) };
  if (view.request && shooter === view.person) board.pick = (cell) => act({ do: "shoot", cell });
  return board;
}

function placing({ view, ui, act }, placed) {
  const { rows, columns, fleet, touching } = view.rules;
  const [ship, length] = fleet.find(([name]) => name === view.request.ship);
  const down = Boolean(ui.down);
  // Near an edge the ship slides back onto the board.
  function cellsFrom([row, column]) {
    const top = down ? Math.max(0, Math.min(row, rows - length)) : row;
    const left = down ? column : Math.max(0, Math.min(column, columns - length));
    return Array.from({ length }, (_, n) => (down ? [top + n, left] : [top, left + n]));
  }
  const distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  const taken = placed.flatMap((each) => each.cells);
  const clashes = (cell) => taken.some((other) => distance(cell, other) <= (touching ? 0 : 1));
  return {
    pick: (cell) => act({ do: "place", ship, cell: cellsFrom(cell)[0], down }),
    preview: (cell) => {
      const cells = cellsFrom(cell);
      return { cells, style: cells.some(clashes) ? "preview.theirs" : "preview.ours" };
    },
  };
}
