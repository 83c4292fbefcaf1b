// Steps through the game that walkthrough.py wrote. Users' names go in as text, never as markup.
"use strict";
const byId = (id) => document.getElementById(id);
const game = JSON.parse(byId("game-data").textContent);
const board = byId("board"), slider = byId("slider");
const lastStep = game.steps.length - 1;
const PALE = [239, 244, 248], DEEP = [42, 125, 179];
const signed = (number) => (number < 0 ? "" : "+") + number.toFixed(3);

function draw(tag, attributes, text = "", parent = board) {
  const shape = document.createElementNS(board.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className}));
}

function outline(cells, inset, attributes) {
  const rows = cells.map((cell) => cell[0]), columns = cells.map((cell) => cell[1]);
  const top = Math.min(...rows), left = Math.min(...columns);
  const width = Math.max(...columns) - left + 1 - 2 * inset, height = Math.max(...rows) - top + 1 - 2 * inset;
  return draw("rect", {x: left + inset, y: top + inset, width, height, rx: 0.1, ...attributes});
}

function drawBelief(step) {
  // Early chances are all low, so the deepest colour follows the likeliest cell.
  const deepest = Math.max(20, ...step.chances);
  step.chances.forEach((chance, index) => {
    const row = Math.floor(index / game.columns), column = index % game.columns;
    const depth = step.placing ? 0 : chance / deepest;
    const colour = PALE.map((pale, part) => Math.round(pale + depth * (DEEP[part] - pale)));
    outline([[row, column]], 0.025, {fill: `rgb(${colour})`, class: "cell"});
    if (depth) draw("text", {x: column + 0.5, y: row + 0.5, fill: depth > 0.7 ? "#fff" : "#33495e"}, chance);
  });
  for (let row = 0; row < game.rows; row++) draw("text", {x: -0.3, y: row + 0.5, class: "axis"}, row);
  for (let column = 0; column < game.columns; column++) draw("text", {x: column + 0.5, y: -0.25, class: "axis"}, column);
}

function drawShips(ships, kind) {
  for (const [name, cells] of ships) draw("title", {}, name, outline(cells, 0.12, {rx: 0.36, class: kind}));
}

function drawMarks(step) {
  for (const event of game.events.slice(0, step.event)) {
    if (!event.cell) continue;
    const [row, column] = event.cell;
    if (event.do === "shoot" && event.own) {
      // A cell that still shows a chance keeps its middle free for the figure.
      const aside = step.chances[row * game.columns + column] > 0;
      const place = aside ? {cx: column + 0.77, cy: row + 0.23, r: 0.14} : {cx: column + 0.5, cy: row + 0.5, r: event.found ? 0.21 : 0.13};
      draw("circle", {...place, class: event.found ? "hit" : "miss"});
    } else if (event.do === "peek" && event.own) {
      draw("circle", {cx: column + 0.22, cy: row + 0.22, r: 0.1, class: event.found ? "peek found" : "peek"});
    } else if (event.do === "shoot" && game.one_sea) {
      draw("rect", {x: column + 0.7, y: row + 0.7, width: 0.18, height: 0.18, class: "theirs"});
    }
  }
}

function drawBoard(step) {
  board.replaceChildren();
  drawBelief(step);
  if (byId("reveal").checked) drawShips(step.targets, "target");
  drawShips(step.own, "own");
  drawMarks(step);
  for (const other of step.candidates.slice(1)) if (other.cell) outline([other.cell], 0.04, {class: "other"});
  const cell = game.events[step.event].cell;
  if (cell) outline([cell], 0.03, {class: "chosen"});
}

function listCandidates(step) {
  const list = byId("candidates"), chosen = new Map(step.candidates[0].features);
  list.replaceChildren();
  step.candidates.forEach((candidate, rank) => {
    const item = add(list, "li"), line = add(item, "div"), own = new Map(candidate.features);
    const odds = candidate.odds === null ? "" : ` · drawn ${(100 * candidate.odds).toFixed(1)}% of the time`;
    add(line, rank ? "span" : "b", (rank ? "or " : "chosen: ") + candidate.says + (candidate.command ? ` (${candidate.command})` : ""));
    add(line, rank ? "span" : "b", signed(candidate.score) + odds);
    // A near relative of the chosen move shows only how it differs.
    const shared = rank ? [...own].filter(([name, weight]) => chosen.get(name) === weight) : [];
    const same = new Map(shared.length * 2 >= chosen.size ? shared : []);
    const lacking = same.size ? [...chosen].filter(([name]) => !same.has(name)) : [];
    if (same.size) add(item, "span", same.size === own.size && !lacking.length ? "the same features: a tie" : `${same.size} the same`, "chip plain");
    for (const [name, weight] of own) {
      if (!same.has(name)) add(item, "span", `${name} ${signed(weight)}`, weight < 0 ? "chip minus" : "chip");
    }
    for (const [name, weight] of lacking) add(item, "span", `without ${name} ${signed(weight)}`, "chip lacking");
    if (!own.size) add(item, "span", "no feature is true", "chip plain");
  });
}

function show(wanted) {
  const index = Math.max(0, Math.min(lastStep, wanted));
  const step = game.steps[index], event = game.events[step.event];
  const before = game.events.slice(index ? game.steps[index - 1].event + 1 : 0, step.event);
  const told = before.map((each) => each.says + (each.outcome ? ` (${each.outcome})` : ""));
  slider.value = index;
  byId("counter").textContent = `move ${index + 1} of ${lastStep + 1}`;
  byId("move").textContent = event.says;
  byId("outcome").textContent = event.outcome;
  byId("outcome").className = event.found ? "found" : "";
  byId("meanwhile").textContent = told.length ? `Just before, ${byId("meanwhile").dataset.rival}: ${told.join("; ")}.` : "";
  byId("first").disabled = byId("back").disabled = index === 0;
  byId("last").disabled = byId("next").disabled = index === lastStep;
  drawBoard(step);
  listCandidates(step);
}

const stepBy = (moves) => show(Number(slider.value) + moves);
byId("first").onclick = () => show(0);
byId("back").onclick = () => stepBy(-1);
byId("next").onclick = () => stepBy(1);
byId("last").onclick = () => show(lastStep);
slider.oninput = byId("reveal").onchange = () => stepBy(0);
document.addEventListener("keydown", (press) => {
  const moves = {ArrowLeft: -1, ArrowRight: 1}[press.key];
  if (!moves || press.altKey || press.ctrlKey || press.metaKey) return;
  press.preventDefault();  // or a focused slider would step as well
  stepBy(moves);
});
board.setAttribute("viewBox", `-0.6 -0.55 ${game.columns + 0.7} ${game.rows + 0.65}`);
show(0);
