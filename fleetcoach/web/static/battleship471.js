// Battleship 471: one shared board, and a turn of peek, shoot and block.

import {
  boardAndFleet,
  cellName,
  count,
  lastBy,
  plain,
  seatName,
  side,
  signed,
  sum,
  turnsOf,
} from "./words.js";

const PRICES = [1, 2, 3, 4, 5];
const TENTHS = 10;
const paid = (ui) => ui.paid ?? PRICES.at(-1);
const doing = ({ view, ui }) =>
  view.request.phase === "any" ? (ui.tool ?? "peek") : view.request.phase;

export const KEY = [
  ["damage", "tenths destroyed", "7"],
  ["damage.whole", "all destroyed", "10"],
  ["miss", "shot hit nothing"],
  ["peek.found.ours", "peek saw a ship"],
  ["peek.ours", "peek saw none"],
  ["peek.untold.theirs", "opponent peeked"],
  ["peek.found.theirs", "its peek saw a ship"],
  ["peek.theirs", "its peek saw none"],
  ["fired.theirs", "opponent shot"],
  ["shield.ours", "blocked"],
  ["shield.theirs", "opponent blocked"],
  ["latest.ours", "latest peek or shot"],
  ["latest.theirs", "opponent's latest"],
];

export function describe({ do: what, cell, paid }) {
  if (what === "pass") return "Pass";
  if (what === "peek") return `Peek at ${cellName(cell)} for ${paid}`;
  if (what === "shoot") return `Shoot ${cellName(cell)}`;
  return cell ? `Block ${cellName(cell)}` : "Block somewhere";
}

export function help(rules, mode) {
  const duel = mode === "duel";
  const {
    reward,
    shot_cost: cost,
    block_cost: blockCost,
    idle_turns: idle,
    max_turns: turns,
  } = rules;
  return [
    [
      "Aim",
      duel
        ? "End with more points than your opponent, whose score you are not told."
        : "Destroy the whole fleet, and end with as many points as you can.",
    ],
    [
      "The board",
      `${boardAndFleet(rules)} There is one hidden fleet${duel ? ", and you both shoot at it" : ""}. Each cell of a ship is made of ten tenths.`,
    ],
    duel && ["A turn", "Peek, then shoot, then block. You may skip any of them."],
    [
      "Peek",
      "Pay 1 to 5 points to ask what is on a cell. The answer is true 60% of the time for 1, and always for 5.",
    ],
    [
      "Shoot",
      `It costs ${cost} points, and destroys 1 to 10 tenths by luck. Each tenth pays ${reward}. “Nothing” means water, or a cell already destroyed${duel ? " or blocked" : ""}.`,
    ],
    duel && [
      "Block",
      `Shield one cell from your opponent's next shot, ${blockCost ? `for ${blockCost} points` : "for free"}. You see where it peeks and shoots, but not what it finds or blocks.`,
    ],
    duel && [
      "The end",
      `When the last tenth is destroyed, after ${idle} turns in a row with no peek or shot, or after ${turns} turns each.`,
    ],
  ];
}

export function story(view) {
  const told = (turn) => {
    const { seat } = turn[0];
    const deeds = turn
      .filter((event) => event.do !== "pass")
      .map((event) => deed(event, view.rules));
    return { seat, text: `${seatName(view, seat)} ${deeds.join("; ") || "passed"}.` };
  };
  return turnsOf(view, view.events).map(told);
}

function deed({ do: what, cell, paid, ship, tenths }, rules) {
  if (what === "block") return `blocked ${cell ? cellName(cell) : "a cell"}`;
  const done =
    what === "peek" ? `peeked at ${cellName(cell)} for ${paid}` : `shot ${cellName(cell)}`;
  if (ship === undefined) return done;
  if (what === "peek") return `${done}: it says ${ship ?? "water"}`;
  const gain = signed(tenths * rules.reward - rules.shot_cost);
  return `${done}: ${tenths ? `${tenths}/${TENTHS} of the ${ship}` : "nothing"} (${gain})`;
}

export function score(view, seat) {
  const points = view.scores[seat];
  return points === null
    ? { figure: "?", unit: "not told" }
    : { figure: plain(points), unit: "points" };
}

export function ending(view) {
  const { rules, result, events, scores } = view;
  if (view.mode === "solo")
    return `${result.unfinished ? "The limit on moves was reached, at" : "The score is"} ${plain(scores[0])} points.`;
  const left =
    TENTHS * sum(rules.fleet.map(([, length]) => length)) -
    sum(events.map((each) => each.tenths ?? 0));
  const quiet = `Nobody peeked or shot for ${count(rules.idle_turns, "turn")}`;
  const why = !left
    ? "The last tenth was destroyed"
    : result.unfinished
      ? "The limit on turns was reached"
      : quiet;
  return `${why}, at ${plain(Math.max(...scores))} points to ${plain(Math.min(...scores))}.`;
}

export function account(view) {
  const { reward, shot_cost: cost, block_cost: blockCost } = view.rules;
  const own = (seat, what) => view.events.filter((each) => each.seat === seat && each.do === what);
  const line = (number, price) =>
    `${number} × ${plain(Math.abs(price))} = ${signed(number * price)}`;
  return [
    [
      "Tenths destroyed",
      (seat) => line(sum(own(seat, "shoot").map((each) => each.tenths)), reward),
    ],
    ["Shots", (seat) => line(own(seat, "shoot").length, -cost)],
    ["Peeks", (seat) => signed(-sum(own(seat, "peek").map((each) => each.paid)))],
    blockCost > 0 && ["Blocks", (seat) => line(own(seat, "block").length, -blockCost)],
    ["Points", (seat) => plain(view.scores[seat])],
  ];
}

export function prompt(table) {
  const { view, ui } = table;
  return {
    peek: `Peek at a cell: for ${paid(ui)}, it is ${50 + 10 * paid(ui)}% true.`,
    shoot: `Shoot a cell: it costs ${view.rules.shot_cost}, and pays ${view.rules.reward} a tenth.`,
    block: "Block a cell against the next shot.",
  }[doing(table)];
}

/** A duel's turn is three actions. */
export function note({ mode, events, rules }) {
  if (mode === "solo") return "";
  const finished = Math.floor(events.length / 3);
  const lastLoud = events.findLastIndex((each) => ["peek", "shoot"].includes(each.do));
  const quiet = Math.max(finished - 1 - Math.floor(lastLoud / 3), 0);
  const left = rules.max_turns - Math.floor(finished / 2);
  return `${count(left, "turn")} left · ${quiet} of ${rules.idle_turns} quiet`;
}

export function controls(table) {
  const { view, ui, redraw } = table;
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
  const pass = {
    label: `Skip the ${doing(table).replace("shoot", "shot")}`,
    key: "p",
    repeats: true,
    run: table.pass,
  };
  const solo = view.mode === "solo";
  return [
    { title: "Peek for", buttons: PRICES.map(price) },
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

/** For each cell: what the shots there add up to, and each seat's surest peek, the latest of equals. */
function findings(view) {
  const marks = new Map();
  for (const event of view.events) {
    const { cell, seat, ship, paid } = event;
    const colour = side(view, seat);
    if (event.do === "peek") {
      const told = ship === undefined ? "untold" : ship === null ? "" : "found";
      const label = ship === undefined ? "opponent peeked" : `peek for ${paid} saw ${ship ?? "water"}`;
      const key = `peek ${seat} ${cell}`;
      if (marks.get(key)?.paid > paid) continue;
      marks.set(key, { cell, paid, style: `peek.${told}.${colour}`, label });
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
