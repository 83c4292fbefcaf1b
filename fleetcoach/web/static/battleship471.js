// Battleship 471: one shared board, and a turn of peek, shoot and block.

import { cellName, lastBy, side } from "./dom.js";

const PRICES = [1, 2, 3, 4, 5];
const TENTHS = 10;
const paid = (ui) => ui.paid ?? PRICES.at(-1);
const doing = ({ view, ui }) =>
  view.request.phase === "any" ? (ui.tool ?? "peek") : view.request.phase;

export const KEY = [
  ["damage", "tenths destroyed", "7"],
  ["miss", "shot hit nothing"],
  ["peek.found.ours", "peek saw a ship"],
  ["peek.ours", "peek saw none"],
  ["peek.untold.theirs", "opponent peeked"],
  ["fired.theirs", "opponent shot"],
  ["shield.ours", "blocked"],
];

export function describe({ do: what, cell, paid }) {
  if (what === "pass") return "Pass";
  if (what === "peek") return `Peek at ${cellName(cell)} for ${paid}`;
  if (what === "shoot") return `Shoot ${cellName(cell)}`;
  return cell ? `Block ${cellName(cell)}` : "Block somewhere";
}

export function outcome({ do: what, ship, tenths }) {
  if (ship === undefined) return "";
  if (what === "peek") return ship ?? "no ship";
  return tenths ? `${tenths}/${TENTHS} of ${ship}` : "nothing";
}

export function prompt(table) {
  const { view, ui } = table;
  return {
    peek: `Peek at a cell. It costs ${paid(ui)}, and is right ${50 + 10 * paid(ui)}% of the time.`,
    shoot: `Shoot a cell. It costs ${view.rules.shot_cost}, and pays ${view.rules.reward} a tenth.`,
    block: "Block a cell against your opponent's next shot.",
  }[doing(table)];
}

export function controls(table) {
  const { view, ui, act, redraw } = table;
  const set = (changes) => () => {
    Object.assign(ui, changes);
    redraw();
  };
  const tool = (label, key, name) => ({
    label,
    key,
    pressed: doing(table) === name,
    run: set({ tool: name }),
  });
  const price = (n) => ({
    label: `${n}`,
    key: `${n}`,
    pressed: paid(ui) === n,
    disabled: doing(table) !== "peek",
    run: set({ paid: n }),
  });
  const pass = { label: `Skip the ${doing(table)}`, key: "p", run: () => act({ do: "pass" }) };
  const solo = view.mode === "solo";
  return [
    { title: "Pay", buttons: PRICES.map(price) },
    { buttons: solo ? [tool("Peek", "p", "peek"), tool("Shoot", "s", "shoot")] : [pass] },
  ];
}

export function boards(table) {
  const { view, ui, act } = table;
  const pick = (cell) => {
    const what = doing(table);
    act(what === "peek" ? { do: what, cell, paid: paid(ui) } : { do: what, cell });
  };
  return [
    {
      id: "sea",
      title: "The hidden fleet",
      searchers: [0, 1],
      ships: (view.boards[0]?.ships ?? []).map((ship) => ({ ...ship, style: "neutral" })),
      marks: [...findings(view), ...recentMarks(view)],
      fleet: view.rules.fleet.map(([name, length]) => ({ name, length })),
      pick: view.request ? pick : undefined,
    },
  ];
}

/** For each cell: what the shots there add up to, and each seat's latest peek. */
function findings(view) {
  const marks = new Map();
  for (const event of view.events) {
    const { cell, seat, ship } = event;
    const colour = side(view, seat);
    if (event.do === "peek") {
      const told = ship === undefined ? "untold" : ship === null ? "" : "found";
      const label = ship === undefined ? "opponent peeked" : `peek saw ${outcome(event)}`;
      marks.set(`peek ${seat} ${cell}`, { cell, style: `peek.${told}.${colour}`, label });
    } else if (event.do === "shoot") {
      if (colour === "theirs") {
        marks.set(`fired ${cell}`, { cell, style: "fired.theirs", label: "opponent shot" });
      }
      if (ship !== undefined) marks.set(`${cell}`, shotMark(event, marks.get(`${cell}`)));
    }
  }
  return marks.values();
}

function shotMark({ cell, ship, tenths }, before) {
  if (!tenths) return before ?? { cell, style: "miss", label: "shot hit nothing", total: 0 };
  const total = tenths + (before?.total ?? 0);
  const style = total === TENTHS ? "damage.whole" : "damage";
  return { cell, total, style, text: `${total}`, label: `${total}/${TENTHS} of ${ship}` };
}

function recentMarks(view) {
  return view.players.flatMap((_, seat) => {
    const colour = side(view, seat);
    const last = lastBy(view, seat);
    const aimed = view.events.findLast((e) => e.seat === seat && e.cell && e.do !== "block");
    const shields = last?.do === "block" && last.cell;
    return [
      aimed && { cell: aimed.cell, style: `latest.${colour}` },
      shields && { cell: last.cell, style: `shield.${colour}`, label: "blocked" },
    ].filter(Boolean);
  });
}
