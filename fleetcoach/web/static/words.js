// Naming cells, seats and amounts.

export const letter = (column) =>
  (column >= 26 ? "A" : "") + String.fromCharCode(65 + (column % 26));
export const cellName = ([row, column]) => `${letter(column)}${row + 1}`;
export const sameCell = (a, b) => a?.[0] === b[0] && a?.[1] === b[1];
export const plain = (number) => `${Number(number.toFixed(3))}`.replace("-", "−");
export const signed = (number, digits) =>
  (number < 0 ? "−" : "+") + (digits ? Math.abs(number).toFixed(digits) : plain(Math.abs(number)));
export const percent = (share) => `${Math.round(100 * share)}%`;
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** The colour of a seat: the person's is always "ours". */
export const side = (view, seat) => (seat === (view.person ?? 0) ? "ours" : "theirs");

export function seatName(view, seat) {
  const name = view.players[seat];
  if (name === null) return "You";
  return view.players[1 - seat] === name ? `${name} ${seat + 1}` : name;
}

/** "your", or "hunter's". */
export const whose = (view, seat) => (seat === view.person ? "your" : `${seatName(view, seat)}'s`);

export const lastBy = (view, seat) => view.events.findLast((event) => event.seat === seat);

/** Events in runs by one seat. Alone, each is a run of its own. */
export function turnsOf(view, events) {
  const turns = [];
  for (const event of events) {
    if (view.mode === "duel" && turns.at(-1)?.[0].seat === event.seat) turns.at(-1).push(event);
    else turns.push([event]);
  }
  return turns;
}

export function boardAndFleet({ rows, columns, fleet }) {
  const lengths = listed(fleet.map(([, length]) => `${length}`));
  const ships = fleet.length > 1 ? `${fleet.length} ships, of lengths` : "one ship, of length";
  return `The sea has ${rows} rows and ${columns} columns. A fleet is ${ships} ${lengths}.`;
}
