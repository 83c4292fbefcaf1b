// Draws one board from a game's description of it:
//   {id, title, ships, marks, searchers, fleet?, sight?, pick?, preview?}
// A ship is {name, cells, style}, a mark {cell, style, label, text?}. `searchers` are the seats
// whose belief is about this board. A board with `pick` takes clicks and keys.

import { cellName, el, letter, sameCell } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const range = (count) => [...Array(count).keys()];
const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));

export function drawBoard(board, { rows, columns }, insight, ui) {
  const shown = insight && board.searchers.includes(insight.seat) ? insight : null;
  const chances = shown?.chances;
  const hottest = chances ? Math.max(...chances.flat(), 1e-9) : 0;
  const marks = new Map();
  for (const mark of board.marks) {
    marks.set(`${mark.cell}`, [...(marks.get(`${mark.cell}`) ?? []), mark]);
  }
  const preview = el("div.layer");
  const cursor = ui.cursor ?? [0, 0];

  function showPreview(cell) {
    const ship = cell && board.preview?.(cell);
    preview.replaceChildren(...(ship ? [drawShip(ship)] : []));
  }

  function drawCell(cell) {
    const here = marks.get(`${cell}`) ?? [];
    const chance = chances?.[cell[0]][cell[1]];
    const ship = board.ships.find((each) => each.cells.some((own) => sameCell(own, cell)));
    const rank = shown?.candidates.findIndex((each) => sameCell(each.action.cell, cell)) ?? -1;
    const label = [
      cellName(cell),
      ship?.name,
      ...new Set(here.map((mark) => mark.label)),
      chance !== undefined && `${Math.round(100 * chance)}% likely`,
    ].filter(Boolean).join(", ");
    return el(
      `div.cell.${board.sight?.(cell) ? "in-sight" : ""}`,
      {
        role: "gridcell",
        title: label,
        "aria-label": label,
        "data-cell": `${cell}`,
        "data-focus": `${board.id} ${cell}`,
        tabindex: sameCell(cursor, cell) ? 0 : -1,
        "--heat": chance === undefined ? null : ((chance / hottest) ** 1.3).toFixed(3),
        onclick: () => board.pick?.(cell),
        onmouseenter: () => showPreview(cell),
        onfocus: () => {
          ui.cursor = cell;
          showPreview(cell);
        },
        onkeydown: (event) => press(event, cell),
      },
      here.map((mark) => el(`span.mark.${mark.style}`, {}, mark.text)),
      rank >= 0 && el(`span.rank.${rank ? "" : "best"}`, {}, el("b", {}, `${rank + 1}`)),
    );
  }

  function press(event, [row, column]) {
    if (event.key in ARROWS) {
      const [down, right] = ARROWS[event.key];
      const next = [clamp(row + down, rows), clamp(column + right, columns)];
      const target = sea.querySelector(`[data-cell="${next}"]`);
      event.currentTarget.tabIndex = -1;
      target.tabIndex = 0;
      target.focus();
    } else if (event.key === "Enter" || event.key === " ") board.pick?.([row, column]);
    else return;
    event.preventDefault();
  }

  const sea = el(
    "div.sea",
    { role: "grid", "aria-label": board.title, onmouseleave: () => showPreview(null) },
    range(rows).map((row) =>
      el("div.row", { role: "row" }, range(columns).map((column) => drawCell([row, column]))),
    ),
    el("div.layer", { "aria-hidden": true }, board.ships.map(drawShip)),
    preview,
  );
  const axis = (name, labels) =>
    el(`div.${name}`, { "aria-hidden": true }, labels.map((text) => el("span", {}, text)));
  return el(
    `section.board.${board.pick ? "active" : ""}`,
    { "--rows": rows, "--columns": columns, "data-board": board.id },
    el("h2", {}, board.title),
    el(
      "div.chart",
      {},
      axis("letters", range(columns).map(letter)),
      axis("numbers", range(rows).map((row) => `${row + 1}`)),
      sea,
    ),
    chances && el("p.scale", {}, "Chance of a ship: 0", el("i"), `${Math.round(100 * hottest)}%`),
    board.fleet && el("ul.fleet", {}, board.fleet.map(drawFleetEntry)),
  );
}

function drawShip({ cells, style }) {
  const [[top, left], [bottom, right]] = [cells[0], cells.at(-1)];
  const lie = bottom > top ? "down" : right > left ? "across" : "single";
  return el(
    `div.ship.${style}.${lie}`,
    { "--top": top, "--left": left, "--high": bottom - top + 1, "--wide": right - left + 1 },
    cells.map(() => el("i")),
  );
}

function drawFleetEntry({ name, length, sunk }) {
  return el(
    `li.${sunk ? "sunk" : ""}`,
    {},
    el("i", { "--length": length }),
    name,
    sunk && el("span.unseen", {}, " (sunk)"),
  );
}
