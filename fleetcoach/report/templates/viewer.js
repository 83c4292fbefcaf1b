// Steps through the games that walkthrough.py wrote. Users' names go in as text, never as markup.
"use strict";
const byId = (id) => document.getElementById(id);
const reel = JSON.parse(byId("reel").textContent);
const board = byId("board"), slider = byId("slider");
const PALE = [239, 244, 248], DEEP = [42, 125, 179];
const WAYS = {north: [-1, 0], south: [1, 0], west: [0, -1], east: [0, 1]};
const DULL = ["pass", "block"];
const letter = (column) => (column >= 26 ? "A" : "") + String.fromCharCode(65 + (column % 26));
const signed = (number) => (number < 0 ? "" : "+") + number.toFixed(3);
// The game in view: its seat's steps are the numbers of its events, and then the end.
let game;

// A `ship` is the one that acts, unless it is what a shot or a peek found.
const namesOwnShip = (event) => "ship" in event && !["shoot", "peek"].includes(event.do);
const isFolded = (event) => byId("fold").checked && DULL.includes(event.do);
const found = (event) => (event.ship != null && !namesOwnShip(event)) || ["hit", "sunk"].includes(event.result);

function says(action) {
  const words = [action.do.replace("_", " ")];
  if (namesOwnShip(action)) words.push(action.ship);
  if (action.cell) words.push(`at ${letter(action.cell[1])}${action.cell[0] + 1}`);
  if ("down" in action) words.push(action.down ? "down" : "across");
  if (action.to) words.push(action.to);
  if (action.paid) words.push(`for ${action.paid}`);
  return words.join(" ");
}

function outcome(event) {
  const words = event.result ? [event.result] : [];
  // A peek may be wrong.
  if ("ship" in event && !namesOwnShip(event)) words.push((event.do === "peek" ? "it says " : "") + (event.ship || "no ship"));
  if (event.tenths) words.push(`${event.tenths}/10 destroyed`);
  return words.join(", ");
}

function fleetsAt(step) {
  const fleets = game.fleets.map((fleet) => [...fleet]);
  for (const event of game.events.slice(0, step).filter((each) => each.result === "done")) {
    const fleet = fleets[event.seat], ship = reel.ships.indexOf(event.ship), cells = fleet[ship];
    const [row, column] = cells[(cells.length - 1) >> 1], way = WAYS[event.to];
    fleet[ship] = cells.map(([r, c]) => way ? [r + way[0], c + way[1]] : [row + c - column, column + r - row]);
  }
  return fleets;
}

function draw(tag, attributes, text = "", parent = board) {
  const shape = document.createElementNS(board.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className}));
}

function drawPattern(rows) {
  const grid = Object.assign(document.createElement("span"), {className: "pattern", ariaHidden: true});
  grid.style.setProperty("--columns", rows[0].length);
  for (const symbol of rows.flat()) add(grid, "span", symbol).dataset.cell = symbol;
  return grid;
}

function outline(cells, inset, attributes) {
  const rows = cells.map((cell) => cell[0]), columns = cells.map((cell) => cell[1]);
  const top = Math.min(...rows), left = Math.min(...columns);
  const width = Math.max(...columns) - left + 1 - 2 * inset, height = Math.max(...rows) - top + 1 - 2 * inset;
  return draw("rect", {x: left + inset, y: top + inset, width, height, rx: 0.1, ...attributes});
}

function drawBelief(chances) {
  // Early chances are all low, so the deepest colour follows the likeliest cell.
  const deepest = Math.max(20, ...chances);
  for (let index = 0; index < reel.rows * reel.columns; index++) {
    const row = Math.floor(index / reel.columns), column = index % reel.columns;
    const depth = (chances[index] || 0) / deepest;
    const colour = PALE.map((pale, part) => Math.round(pale + depth * (DEEP[part] - pale)));
    outline([[row, column]], 0.025, {fill: `rgb(${colour})`, class: "cell"});
    if (depth) draw("text", {x: column + 0.5, y: row + 0.5, fill: depth > 0.7 ? "#fff" : "#33495e"}, chances[index]);
  }
  for (let row = 0; row < reel.rows; row++) draw("text", {x: -0.3, y: row + 0.5, class: "axis"}, row + 1);
  for (let column = 0; column < reel.columns; column++) draw("text", {x: column + 0.5, y: -0.25, class: "axis"}, letter(column));
}

function drawShips(ships, kind) {
  ships.forEach((cells, ship) => draw("title", {}, reel.ships[ship], outline(cells, 0.12, {rx: 0.36, class: kind})));
}

function drawMarks(step, chances) {
  for (const event of game.events.slice(0, step)) {
    if (!event.cell) continue;
    const [row, column] = event.cell, own = event.seat === game.seat;
    if (event.do === "shoot" && own) {
      // A cell that still shows a chance keeps its middle free for the figure.
      const aside = chances[row * reel.columns + column] > 0;
      const place = aside ? {cx: column + 0.77, cy: row + 0.23, r: 0.14} : {cx: column + 0.5, cy: row + 0.5, r: found(event) ? 0.21 : 0.13};
      draw("circle", {...place, class: found(event) ? "hit" : "miss"});
    } else if (event.do === "peek" && own) {
      draw("circle", {cx: column + 0.22, cy: row + 0.22, r: 0.1, class: found(event) ? "peek found" : "peek"});
    } else if (event.do === "shoot" && reel.one_sea) {
      draw("rect", {x: column + 0.7, y: row + 0.7, width: 0.18, height: 0.18, class: "theirs"});
    }
  }
}

function drawBoard(step, thought) {
  const event = game.events[step], placing = event?.do === "place", fleets = fleetsAt(step);
  const chances = thought && !placing ? thought.chances : [];
  board.replaceChildren();
  drawBelief(chances);
  if (placing) drawShips(fleets[game.seat].slice(0, reel.ships.indexOf(event.ship) + 1), "own");
  else if (byId("reveal").checked) drawShips(fleets[1 - game.seat] || fleets[0], "target");
  if (reel.one_sea && fleets.length > 1) drawShips(fleets[game.seat], "own");
  drawMarks(step, chances);
  for (const {action} of thought?.candidates || []) if (action.cell) outline([action.cell], 0.04, {class: "other"});
  for (const cell of thought?.cells || []) outline([cell], 0.06, {class: "named"});
  if (thought?.against) outline([thought.against], 0.06, {class: "against"});
  if (event?.cell) outline([event.cell], 0.03, {class: "chosen"});
}

function listCandidates(thought) {
  const {phrases, pictures} = game.thoughts[game.seat];
  const reasonsOf = (candidate) => new Map(candidate.reasons?.map(([phrase, weight]) => [phrases[phrase], weight]));
  const list = byId("candidates"), chosen = reasonsOf(thought.candidates[0]);
  const opening = thought.same ? `${game.judge}'s choice: ` : `${game.judge} would: `;
  const shown = thought.played ? [thought.candidates[0], thought.played] : thought.candidates;
  shown.forEach((candidate, rank) => {
    const item = add(list, "li"), line = add(item, "div"), own = reasonsOf(candidate);
    const odds = candidate.odds == null ? "" : ` · drawn ${(100 * candidate.odds).toFixed(1)}% of the time`;
    add(line, rank ? "span" : "b", (rank ? (thought.played ? "played: " : "or ") : opening) + says(candidate.action) + (candidate.command ? ` (${candidate.command})` : ""));
    if (!candidate.reasons) return;  // a baseline has no reasons to give
    add(line, rank ? "span" : "b", signed(candidate.score) + odds);
    // A near relative of the chosen move shows only how it differs.
    const shared = rank ? [...own].filter(([name, weight]) => chosen.get(name) === weight) : [];
    const same = new Map(shared.length * 2 >= chosen.size ? shared : []);
    const reason = (words, weight, style) => {
      const row = add(item, "div", "", `reason ${style}`);
      add(row, "span", words).prepend(...(pictures[words] ?? []).map(drawPattern));
      add(row, "span", signed(weight));
    };
    if (same.size) reason(`${same.size} of the reasons above`, [...same.values()].reduce((a, b) => a + b), "plain");
    for (const [words, weight] of own) if (!same.has(words)) reason(words, weight, weight < 0 ? "minus" : "plus");
    if (!own.size) reason("nothing counts for it or against it", 0, "plain");
  });
}

function show(wanted) {
  const moves = game.steps.length - 1, index = Math.max(0, Math.min(moves, wanted));
  const step = game.steps[index], event = game.events[step], thought = game.thoughts?.[game.seat]?.steps[step];
  const before = game.events.slice(index ? game.steps[index - 1] + 1 : 0, step);
  const theirs = before.filter((each) => each.seat !== game.seat && !isFolded(each));
  const told = theirs.map((each) => says(each) + (outcome(each) ? ` (${outcome(each)})` : ""));
  const skipped = before.filter(isFolded).length;
  slider.value = index;
  byId("counter").textContent = event ? `move ${index + 1} of ${moves}` : "the end";
  byId("move").textContent = event ? says(event) : "the end";
  byId("outcome").textContent = event ? outcome(event) : "";
  byId("outcome").className = event && found(event) ? "found" : "";
  byId("why").textContent = !thought ? "" : (thought.same ? "" : `${game.judge} would differ. `) + thought.why;
  byId("sums").hidden = !thought;
  byId("meanwhile").textContent =
    (told.length ? `Just before, ${game.players[1 - game.seat]}: ${told.join("; ")}. ` : "") + (skipped ? `Passes and blocks skipped: ${skipped}.` : "");
  byId("ending").textContent = event ? "" : game.ending;
  byId("first").disabled = byId("back").disabled = index === 0;
  byId("last").disabled = byId("next").disabled = index === moves;
  for (const mark of byId("marks").children) mark.ariaPressed = Number(mark.value) === index;
  drawBoard(step, thought);
  byId("candidates").replaceChildren();
  if (thought) listCandidates(thought);
}

function view(stored, seat) {
  const events = stored.events.map((number) => reel.events[number]);
  const marks = stored.thoughts?.[seat]?.marks || [];
  const steps = [...events.keys()].filter((step) => events[step].seat === seat && (!isFolded(events[step]) || marks.includes(step)));
  game = {...stored, seat, events, steps: [...steps, events.length]};
  byId("folding").hidden = !events.some((each) => DULL.includes(each.do));
  byId("fold").onchange = () => {
    const step = game.steps[slider.value];
    view(stored, seat);
    show(game.steps.findIndex((each) => each >= step));
  };
  slider.max = steps.length;
  const seats = "seat" in stored || stored.players.length < 2 ? [] : stored.players;
  byId("seats").textContent = seats.length ? "The moves of" : "";
  seats.forEach((name, each) => Object.assign(add(byId("seats"), "button", name), {ariaPressed: each === seat, onclick: () => view(stored, each)}));
  byId("marks").textContent = marks.length ? `Where ${stored.judge} differs most:` : "";
  for (const index of marks.map((step) => steps.indexOf(step))) {
    Object.assign(add(byId("marks"), "button", `move ${index + 1}`), {value: index, onclick: () => show(index)});
  }
  show(0);
}

const stepBy = (moves) => show(Number(slider.value) + moves);
byId("first").onclick = () => show(0);
byId("back").onclick = () => stepBy(-1);
byId("next").onclick = () => stepBy(1);
byId("last").onclick = () => show(Infinity);
slider.oninput = byId("reveal").onchange = () => stepBy(0);
document.addEventListener("keydown", (press) => {
  const moves = {ArrowLeft: -1, ArrowRight: 1}[press.key];
  if (!moves || press.altKey || press.ctrlKey || press.metaKey || press.target.matches("select, .scrolls")) return;
  press.preventDefault();  // or a focused slider would step as well
  stepBy(moves);
});
board.setAttribute("viewBox", `-0.6 -0.55 ${reel.columns + 0.7} ${reel.rows + 0.65}`);
view(reel.games[0], reel.games[0].seat ?? 0);
