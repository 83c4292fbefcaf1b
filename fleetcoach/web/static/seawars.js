// Sea Wars: both fleets on one sea, of which a player sees only what lies beside its ships.

import { cellName, lastBy, sameCell, side } from "./dom.js";

const WAYS = [["north", "↑", "w"], ["west", "←", "a"], ["south", "↓", "s"], ["east", "→", "d"]];
const COMMANDS = {
  fire_likeliest: "Fire at the likeliest cell",
  fire_far: "Fire at random in the far half",
  fire_random: "Fire at random",
};
const covers = (ship, cell) => ship.cells.some((own) => sameCell(own, cell));

export const KEY = [
  ["miss", "crater"],
  ["hit", "hit"],
  ["contact", "enemy in sight"],
  ["latest.ours", "latest shot"],
];

export function describe({ do: what, cell, ship, to }) {
  if (what === "shoot") return `Shoot ${cellName(cell)}`;
  if (what === "move") return `Move ${ship} ${to}`;
  return what === "rotate" ? `Rotate ${ship}` : COMMANDS[what];
}

export function outcome({ result, ship }) {
  if (result === "sunk") return `sunk ${ship}`;
  return result === "done" ? "" : result;
}

/** The ship at the helm: the one picked if it can still move, else the first that can. */
function helm({ view, ui }) {
  const mobile = view.request?.view.ships.filter((ship) => !ship.hit.length) ?? [];
  return [mobile.find((ship) => ship.name === ui.ship) ?? mobile[0], mobile];
}

export function prompt(table) {
  const [ship] = helm(table);
  return ship ? `Shoot a cell, or steer your ${ship.name}.` : "Shoot a cell. No ship can move.";
}

export function controls(table) {
  const { ui, act, redraw } = table;
  const [ship, mobile] = helm(table);
  if (!ship) return [];
  const next = () => {
    ui.ship = mobile[(mobile.indexOf(ship) + 1) % mobile.length].name;
    redraw();
  };
  const move = ([to, arrow, key]) => ({
    label: arrow,
    key,
    run: () => act({ do: "move", ship: ship.name, to }),
  });
  const rotate = { label: "Rotate", key: "r", run: () => act({ do: "rotate", ship: ship.name }) };
  return [
    { title: "Move", buttons: WAYS.map(move) },
    { buttons: [rotate, { label: "Next ship", key: "n", run: next }] },
  ];
}

export function boards(table) {
  const { view, ui, act, redraw } = table;
  const sight = view.request?.view;
  const shots = view.events.filter((event) => event.do === "shoot");
  const hits = [
    ...shots.filter((shot) => shot.result !== "miss").map((shot) => shot.cell),
    ...(sight?.ships.flatMap((ship) => ship.hit) ?? []),
  ];
  const isHit = (cell) => hits.some((each) => sameCell(each, cell));
  // A crater stays one for good, so those seen earlier are remembered.
  ui.craters ??= new Map();
  for (const cell of [...shots.map((shot) => shot.cell), ...(sight?.craters ?? [])]) {
    ui.craters.set(`${cell}`, cell);
  }
  const [steered] = helm(table);
  const ships = view.boards.flatMap((board, seat) =>
    (board?.ships ?? []).map((ship) => {
      const chosen = ship.name === steered?.name ? "chosen" : "";
      const style = ship.cells.every(isHit) ? "sunk" : `${side(view, seat)}.${chosen}`;
      return { ...ship, style };
    }),
  );
  const marks = [
    ...(sight?.enemy ?? []).map((cell) => ({ cell, style: "contact", label: "enemy in sight" })),
    ...[...ui.craters.values()]
      .filter((cell) => !isHit(cell))
      .map((cell) => ({ cell, style: "miss", label: "crater" })),
    ...hits.map((cell) => ({ cell, style: "hit", label: "hit" })),
    ...[0, 1]
      .map((seat) => lastBy(view, seat))
      .filter((event) => event?.cell)
      .map(({ cell, seat }) => ({ cell, style: `latest.${side(view, seat)}` })),
  ];
  const lookouts = ships.filter((ship) => ship.style !== "sunk").flatMap((ship) => ship.cells);
  const inSight = ([row, column]) =>
    lookouts.some(([r, c]) => Math.abs(r - row) <= 1 && Math.abs(c - column) <= 1);
  const pick = (cell) => {
    const own = sight.ships.find((ship) => covers(ship, cell) && !ship.hit.length);
    if (!own) return act({ do: "shoot", cell });
    ui.ship = own.name;
    redraw();
  };
  const sunk = (name) => shots.some((shot) => shot.seat === view.person && shot.ship === name);
  const fleet = view.rules.fleet.map(([name, length]) => ({ name, length, sunk: sunk(name) }));
  return [
    {
      id: "sea",
      title: "The open sea",
      searchers: [0, 1],
      ships,
      marks,
      sight: inSight,
      fleet: view.person === null ? undefined : fleet,
      pick: sight && pick,
    },
  ];
}
