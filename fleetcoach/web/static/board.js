// Draws one board from a description of it:
//   {id, title, ships, marks, fleet?, sight?, chances?, scale?, figures?, ranked?,
//    keepsScale?, pick?, repeats?, preview?, grab?, under?}
// A ship is {name, cells, style}, a mark {cell, style, label, text?}. `ranked` lists the best cells.
// A board with `pick` takes clicks and keys. `grab(cell)` gives {preview, drop} for what can be dragged.

import { el } from "./dom.js";
import { cellName, letter, percent, sameCell } from "./words.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const range = (count) => [...Array(count).keys()];
export const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));

export function drawBoard(board, { rows, columns }, ui) {
  const { chances } = board;
  const hottest = chances ? Math.max(...chances.flat(), 1e-9) : 0;
  const marks = Map.groupBy(board.marks, (mark) => `${mark.cell}`);
  const preview = el("div.layer", { "aria-hidden": true });
  const cursor = [clamp(ui.cursor?.[0] ?? 0, rows), clamp(ui.cursor?.[1] ?? 0, columns)];
  let dragging = false;

  const showShip = (ship) => preview.replaceChildren(...(ship ? [drawShip(ship)] : []));
  const showPreview = (cell) => dragging || showShip(cell && board.preview?.(cell));

  function drawCell(cell) {
    const here = marks.get(`${cell}`) ?? [];
    const chance = chances?.[cell[0]][cell[1]];
    const ship = board.ships.find((each) => each.cells.some((own) => sameCell(own, cell)));
    const rank = board.ranked?.findIndex((each) => sameCell(each, cell)) ?? -1;
    const label = [
      cellName(cell),
      ship?.name,
      ...new Set(here.map((mark) => mark.label)),
      chance && percent(chance),
    ]
      .filter(Boolean)
      .join(", ");
    return el(
      `div.cell.${board.sight?.(cell) ? "in-sight" : ""}.${board.grab && ship ? "grip" : ""}`,
      {
        role: "gridcell",
        title: label,
        "aria-label": label,
        "data-cell": `${cell}`,
        "data-focus": `${board.id} ${cell}`,
        tabindex: sameCell(cursor, cell) ? 0 : -1,
        "--heat": chance === undefined ? null : ((chance / hottest) ** 1.3).toFixed(3),
        onclick: () => board.pick?.(cell),
        onpointerdown: (event) => event.button === 0 && drag(cell),
        onpointerenter: (event) => event.pointerType === "mouse" && showPreview(cell),
        onfocus: (event) => {
          if (board.pick) ui.cursor = cell;
          if (event.target.matches(":focus-visible")) showPreview(cell);
        },
        onkeydown: (event) => press(event, cell),
      },
      board.figures && chance > 0 && el("span.figure", {}, `${Math.round(100 * chance)}`),
      here.map((mark) => el(`span.mark.${mark.style}`, {}, mark.text)),
      rank >= 0 &&
        el(`span.rank.${rank ? "" : "best"}`, {}, !board.figures && el("b", {}, `${rank + 1}`)),
    );
  }

  function drag(from) {
    const held = board.grab?.(from);
    if (!held) return;
    const over = new AbortController();
    const on = (name, listener) => addEventListener(name, listener, { signal: over.signal });
    function cellAt({ clientX, clientY }) {
      const { top, left, width } = sea.getBoundingClientRect();
      const [row, column] = [clientY - top, clientX - left].map((offset) =>
        Math.floor((offset * columns) / width),
      );
      const near = row >= -1 && row <= rows && column >= -1 && column <= columns;
      return near ? [clamp(row, rows), clamp(column, columns)] : null;
    }
    function finish() {
      over.abort();
      dragging = false;
      showShip(null);
    }
    on("pointermove", (event) => {
      const cell = cellAt(event);
      dragging ||= !sameCell(cell, from);
      if (dragging) showShip(cell && held.preview(cell));
    });
    on("pointerup", (event) => {
      const dropped = dragging;
      finish();
      if (dropped) held.drop(cellAt(event));
    });
    on("pointercancel", finish);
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
    {
      role: "grid",
      "aria-label": board.title,
      "data-repeats": board.grab || board.repeats ? "" : null,
      onmouseleave: () => showPreview(null),
    },
    range(rows).map((row) =>
      el(
        "div.row",
        { role: "row" },
        range(columns).map((column) => drawCell([row, column])),
      ),
    ),
    el("div.layer", { "aria-hidden": true }, board.ships.map(drawShip)),
    preview,
  );
  const axis = (name, labels) =>
    el(
      `div.${name}`,
      { "aria-hidden": true },
      labels.map((text) => el("span", {}, text)),
    );
  const [low, high] = board.scale ?? ["Chance of a ship: 0", percent(hottest)];
  return el(
    `section.board.${board.pick ? "active" : ""}`,
    { "--rows": rows, "--columns": columns, "data-board": board.id },
    el("h2", {}, board.title),
    el(
      "div.chart",
      {},
      axis("letters", range(columns).map(letter)),
      axis(
        "numbers",
        range(rows).map((row) => `${row + 1}`),
      ),
      sea,
    ),
    (chances ? !board.figures : board.keepsScale) &&
      el(`p.scale.${chances ? "" : "idle"}`, {}, low, el("i"), high),
    board.fleet &&
      el(
        "ul.fleet",
        { "aria-label": board.fleetTitle ?? "Ships" },
        board.fleetTitle && el("li", {}, `${board.fleetTitle}:`),
        board.fleet.map(drawFleetEntry),
      ),
    board.under,
  );
}

export function drawKey(entries) {
  const entry = ([style, meaning, text]) =>
    el("li", {}, el("span.sample", {}, el(`span.mark.${style}`, {}, text)), meaning);
  return el("ul.key", { "aria-label": "Key" }, entries.map(entry));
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
    el("i.pips", { "--length": length }),
    name,
    sunk && el("span.unseen", {}, " (sunk)"),
  );
}
