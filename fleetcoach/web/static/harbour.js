// Arranging a fleet before a classic battle. The server hears nothing until it is confirmed.
// `ui.fleet` lists the ships on the board, `ui.chosen` names the one that the buttons act on, and
// `ui.grip` is the segment by which it is carried, or null once it has been put down.

import { clamp } from "./board.js";
import { el, notify, speak } from "./dom.js";
import { cellName, sameCell } from "./words.js";

const distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
const liesDown = (cells) => cells[0][0] !== cells.at(-1)[0];

export class Harbour {
  constructor(table) {
    Object.assign(this, { table, ui: table.ui, rules: table.view.rules });
    this.lengths = new Map(this.rules.fleet);
    this.ui.chosen ??= this.rules.fleet[0][0];
  }

  cellsOf = (name) => this.ui.fleet.find((ship) => ship.name === name)?.cells;
  shipOn = (cell) => this.ui.fleet.find((ship) => ship.cells.some((own) => sameCell(own, cell)));
  ashore = () => [...this.lengths.keys()].filter((name) => !this.cellsOf(name));
  carrying = () => Number.isInteger(this.ui.grip);
  isDown = (name) => (this.cellsOf(name) ? liesDown(this.cellsOf(name)) : Boolean(this.ui.down));

  prompt() {
    const { chosen } = this.ui;
    if (this.carrying())
      return `Choose a cell for your ${chosen}${this.cellsOf(chosen) ? ", or tap again to turn it" : ""}.`;
    return this.ashore().length
      ? "Choose a ship to place."
      : "Drag your ships, or tap one. Then start the battle.";
  }

  controls() {
    const { chosen, fleet, lastFleet } = this.ui;
    const shuffle = ({ ships }) =>
      this.update({ fleet: ships, grip: null }, "The fleet is shuffled.");
    const start = () => this.table.act({ do: "fleet", ships: fleet });
    const tools = [
      { label: "Turn", key: "r", repeats: true, run: () => this.turn() },
      {
        label: "Take back",
        key: "t",
        disabled: !this.cellsOf(chosen),
        run: () => this.takeBack(chosen),
      },
      { label: "Shuffle", key: "x", repeats: true, run: () => this.table.shuffled(shuffle) },
      lastFleet && {
        label: "Same fleet",
        run: () => this.update({ fleet: lastFleet, grip: null }, "The fleet lies as it did last time."),
      },
    ];
    const ready = {
      label: "Start the battle",
      key: "s",
      primary: true,
      disabled: this.ashore().length > 0,
      run: start,
    };
    return [{ buttons: tools }, { buttons: [ready] }];
  }

  board() {
    const { chosen, fleet, grip } = this.ui;
    const berth = ([name, length]) =>
      el(
        `button.${this.cellsOf(name) ? "" : "ashore"}`,
        {
          "aria-pressed": name === chosen,
          "data-focus": `berth ${name}`,
          onclick: () => this.pickUp(name, 0),
        },
        el("i.pips", { "--length": length }),
        name,
        !this.cellsOf(name) && el("span.unseen", {}, " (not placed)"),
      );
    return {
      id: "harbour",
      title: "Your fleet",
      searchers: [],
      marks: [],
      ships: fleet.map((ship) => ({
        ...ship,
        style: ship.name === chosen ? "ours.chosen" : "ours",
      })),
      under: el(
        "div.dock",
        { role: "group", "aria-label": "Your ships" },
        this.rules.fleet.map(berth),
      ),
      pick: (cell) => this.pick(cell),
      preview: (cell) => this.carrying() && this.ghost(chosen, grip, cell),
      grab: (cell) => this.grab(cell),
    };
  }

  pick(cell) {
    const { chosen, grip } = this.ui;
    const ship = this.shipOn(cell);
    const segment = ship?.cells.findIndex((own) => sameCell(own, cell));
    if (ship && !(this.carrying() && ship.name === chosen)) this.pickUp(ship.name, segment);
    else if (ship && segment === grip) this.turn();
    else if (this.carrying())
      this.putDown(chosen, this.laid(chosen, grip, cell, this.isDown(chosen)));
  }

  grab(from) {
    const ship = this.shipOn(from);
    if (!ship) return null;
    const { name, cells } = ship;
    const grip = cells.findIndex((own) => sameCell(own, from));
    return {
      preview: (cell) => this.ghost(name, grip, cell),
      drop: (cell) =>
        cell
          ? this.putDown(name, this.laid(name, grip, cell, liesDown(cells)))
          : this.takeBack(name),
    };
  }

  pickUp(name, grip) {
    this.update({ chosen: name, grip }, `Carrying the ${name}.`);
  }

  putDown(name, cells) {
    if (!this.fits(name, cells)) {
      return notify(
        this.rules.touching
          ? "There is no room for it there."
          : "Ships may not touch, even at a corner.",
      );
    }
    this.lay(name, cells);
    const [next] = this.ashore();
    this.update({ chosen: next ?? name, grip: next ? 0 : null }, this.whereIs(name));
  }

  takeBack(name) {
    const fleet = this.ui.fleet.filter((ship) => ship.name !== name);
    this.update(
      { down: this.isDown(name), fleet, chosen: name, grip: 0 },
      `The ${name} is off the board.`,
    );
  }

  /** About the segment held, or failing that, into the nearest gap. */
  turn() {
    const { chosen, grip } = this.ui;
    const [cells, down] = [this.cellsOf(chosen), !this.isDown(chosen)];
    if (!cells) return this.update({ down }, `The ${chosen} will lie ${down ? "down" : "across"}.`);
    const pivot = grip ?? (cells.length - 1) >> 1;
    const everywhere = [...Array(this.rules.rows * this.rules.columns).keys()]
      .map((at) => [Math.floor(at / this.rules.columns), at % this.rules.columns])
      .sort((a, b) => distance(a, cells[pivot]) - distance(b, cells[pivot]));
    const turned = everywhere
      .map((cell) => this.laid(chosen, pivot, cell, down))
      .find((each) => this.fits(chosen, each));
    if (!turned) return notify("There is no room to turn it.");
    this.lay(chosen, turned);
    this.update({}, this.whereIs(chosen));
  }

  /** With segment `grip` on `cell`. Near an edge it slides back onto the board. */
  laid(name, grip, [row, column], down) {
    const length = this.lengths.get(name);
    const top = down ? clamp(row - grip, this.rules.rows - length + 1) : row;
    const left = down ? column : clamp(column - grip, this.rules.columns - length + 1);
    return Array.from({ length }, (_, n) => (down ? [top + n, left] : [top, left + n]));
  }

  fits(name, cells) {
    const { rows, columns, touching } = this.rules;
    const taken = this.ui.fleet.filter((ship) => ship.name !== name).flatMap((ship) => ship.cells);
    const isClear = (cell) => taken.every((other) => distance(cell, other) > (touching ? 0 : 1));
    return cells.every((cell) => cell[0] < rows && cell[1] < columns && isClear(cell));
  }

  ghost(name, grip, cell) {
    const cells = this.laid(name, grip, cell, this.isDown(name));
    return { cells, style: this.fits(name, cells) ? "preview.ours" : "preview.theirs" };
  }

  lay(name, cells) {
    this.ui.fleet = [...this.ui.fleet.filter((ship) => ship.name !== name), { name, cells }];
  }

  whereIs(name) {
    const cells = this.cellsOf(name);
    return `The ${name} lies from ${cellName(cells[0])} to ${cellName(cells.at(-1))}.`;
  }

  update(changes, said) {
    Object.assign(this.ui, changes);
    this.table.redraw();
    speak(`${said} ${this.prompt()}`);
  }
}
