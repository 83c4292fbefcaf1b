// Sea Wars: both fleets on one sea, of which a player sees only what lies beside its ships.

import { notify } from "./dom.js";
import {
  boardAndFleet,
  capital,
  cellName,
  count,
  lastBy,
  sameCell,
  seatName,
  side,
  whose,
} from "./words.js";

const WAYS = [
  ["north", "↑", "w"],
  ["west", "←", "a"],
  ["south", "↓", "s"],
  ["east", "→", "d"],
];
const COMMANDS = {
  fire_likeliest: "Fire at the likeliest cell",
  fire_far: "Fire at random in the far half",
  fire_random: "Fire at random",
};
// A finger is less exact than a mouse, so there a shot is aimed first, and then confirmed.
const confirms = () => matchMedia("(pointer: coarse), (max-width: 40rem)").matches;
const aimOf = ({ view, ui }) => (ui.aim?.version === view.version ? ui.aim.cell : null);
const covers = (ship, cell) => ship.cells.some((own) => sameCell(own, cell));

export const KEY = [
  ["miss", "crater"],
  ["hit", "hit"],
  ["contact", "enemy in sight"],
  ["sight", "in our sight"],
  ["aim", "aimed at"],
  ["latest.ours", "one side's latest shot"],
  ["latest.theirs", "the other's"],
];

export function describe({ do: what, cell, ship, to }) {
  if (what === "shoot") return `Shoot ${cellName(cell)}`;
  if (what === "move") return `Move ${ship} ${to}`;
  return what === "rotate" ? `Turn ${ship}` : COMMANDS[what];
}

export const help = (rules) => [
  [
    "Aim",
    `Sink the enemy fleet. After ${rules.max_turns} turns each, the side with more cells unhit wins.`,
  ],
  ["The board", `${boardAndFleet(rules)} Both fleets share it, and start at opposite ends.`],
  [
    "A turn",
    "Do one thing: shoot any cell, move a ship one cell, or give it a quarter turn. Tap a ship of yours to steer it.",
  ],
  [
    "Sight",
    "You see only the cells next to your ships afloat. Of the enemy's turn, you learn only your own damage.",
  ],
  [
    "Damage",
    "A ship that has been hit can never move again. Every shot leaves a crater, which no ship can enter.",
  ],
  [
    "Blocked",
    "A move into a ship or a crater that you had not seen fails, and your turn is spent.",
  ],
];

export function story(view) {
  const blows = view.result ? [] : view.noticed.damage;
  const suffered = (events) =>
    blows
      .filter((blow) => blow.after === events)
      .map(({ cell, ship, result }) => ({
        seat: 1 - view.person,
        text: `Your ${ship} was ${result} at ${cellName(cell)}${result === "hit" ? ", and cannot move" : ""}.`,
      }));
  const told = (event, at) => [
    { seat: event.seat, text: `${seatName(view, event.seat)} ${deed(event)}.` },
    ...suffered(at + 1),
  ];
  return [...suffered(0), ...view.events.flatMap(told)];
}

function deed({ do: what, cell, ship, to, result }) {
  if (what === "shoot")
    return `fired at ${cellName(cell)}: ${result === "sunk" ? `sank the ${ship}` : result}`;
  const [tried, done] =
    what === "move"
      ? [`move the ${ship} ${to}`, `moved the ${ship} ${to}`]
      : [`turn the ${ship}`, `turned the ${ship}`];
  return result === "done" ? done : `tried to ${tried}, but an unseen ship or crater blocked it`;
}

export const score = (view, seat) => ({ figure: `${view.scores[seat]}`, unit: "cells unhit" });

export function ending(view) {
  if (!view.result.unfinished)
    return `${capital(whose(view, 1 - view.result.winner))} whole fleet is sunk.`;
  return `The limit on turns was reached, with ${Math.max(...view.scores)} cells unhit to ${Math.min(...view.scores)}.`;
}

export function account(view) {
  const tally = (test) => (seat) =>
    view.events.filter((each) => each.seat === seat && test(each)).length;
  return [
    ["Shots", tally((each) => each.do === "shoot")],
    ["Hits", tally((each) => ["hit", "sunk"].includes(each.result))],
    ["Moves and turns", tally((each) => each.do !== "shoot")],
    ["Own cells unhit", (seat) => view.scores[seat]],
  ];
}

/** The ship at the helm: the one picked if it can still move, else the first that can. */
function helm({ view, ui }) {
  const mobile = view.request?.view.ships.filter((ship) => !ship.hit.length) ?? [];
  return [mobile.find((ship) => ship.name === ui.ship) ?? mobile[0], mobile];
}

export function prompt(table) {
  const [ship] = helm(table);
  if (aimOf(table)) return `Tap ${cellName(aimOf(table))} again to fire.`;
  return ship
    ? `Shoot a cell, or steer your ${ship.name}.`
    : "Shoot a cell. Your ships are all hit, so none can move.";
}

export function note({ events, rules, turn }) {
  const taken = events.filter((each) => each.seat === turn).length;
  return `${count(rules.max_turns - taken, "turn")} left`;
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
    name: `Move ${to}`,
    key,
    run: () => act({ do: "move", ship: ship.name, to }),
  });
  const rotate = { label: "Turn", key: "r", run: () => act({ do: "rotate", ship: ship.name }) };
  return [
    { buttons: WAYS.map(move) },
    { buttons: [rotate, { label: "Next ship", key: "n", repeats: true, run: next }] },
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
  const craters = new Map(
    [...shots.map((shot) => shot.cell), ...view.noticed.craters].map((cell) => [`${cell}`, cell]),
  );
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
    ...[...craters.values()]
      .filter((cell) => !isHit(cell))
      .map((cell) => ({ cell, style: "miss", label: "crater" })),
    ...[aimOf(table)].filter(Boolean).map((cell) => ({ cell, style: "aim", label: "aimed at" })),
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
    const own = sight.ships.find((ship) => covers(ship, cell));
    if (!own && (!confirms() || sameCell(aimOf(table), cell))) return act({ do: "shoot", cell });
    if (own?.hit.length) return notify(`Your ${own.name} has been hit, so it can never move again.`);
    Object.assign(ui, own ? { ship: own.name, aim: null } : { aim: { cell, version: view.version } });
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
      fleetTitle: "Enemy ships",
      pick: sight && pick,
      repeats: confirms(),
    },
  ];
}
