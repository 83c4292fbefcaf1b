// The advice page. The position lives in the browser, and the server answers for the whole of it.

import { drawRules, presetsOf } from "./advise_rules.js";
import { drawBoard, drawKey } from "./board.js";
import {
  button,
  buttonGroup,
  byId,
  el,
  fold,
  keepingPlace,
  notify,
  released,
  speak,
} from "./dom.js";
import { drawCandidates } from "./insight.js";
import { get, inTurn, post } from "./server.js";
import { keep, recall } from "./store.js";
import { capital, cellName, count, listed, percent, sameCell } from "./words.js";

const MOST_UNDONE = 100;
const RETRY_MS = 2000;
const MARKS = { miss: "miss", hit: "hit", sunk: "hit.wreck" };
const KEY = [
  ["miss", "miss"],
  ["hit", "hit"],
  ["hit.wreck", "sunk"],
  ["water", "certain water", "≈"],
  ["target", "the cell to answer for"],
  ["aim", "in this salvo"],
  ["cited", "named in the reason"],
  ["conflict", "in conflict"],
];

const presets = presetsOf(await get("menu"));
// An entry is {cell, result, ship?}. The `fleet` suggested stays for the game, and a `salvo` until
// all of its cells are answered.
const NEW_GAME = { entries: [], fleet: null, salvo: [] };
const blank = () => ({ position: { rules: presets[0].rules, ...NEW_GAME }, earlier: [] });
let kept = recall("advice", blank());
const ui = { cell: null, naming: null, open: {} };
let advice, trouble, retryTimer;

const lineOf = ({ cell, result, ship }) => `${cellName(cell)} ${result} ${ship ?? ""}`.trim();
const entryAt = (cell) => kept.position.entries.find((each) => sameCell(cell, each.cell));
const unanswered = () => (kept.position.salvo ?? []).filter((cell) => !entryAt(cell));
const midSalvo = () => unanswered().length < kept.position.salvo?.length;
const target = () => ui.cell ?? (advice?.best.length ? (unanswered()[0] ?? advice.best[0].action.cell) : null);

function goTo(changes) {
  kept.earlier = [...kept.earlier, kept.position].slice(-MOST_UNDONE);
  kept.position = { ...kept.position, ...changes };
  refresh();
}

function undo() {
  kept.position = kept.earlier.pop();
  refresh();
}

/** A cell that has an entry keeps its place in the order. */
function enter(cell, result, ship) {
  const { entries } = kept.position;
  const entry = { cell, result, ship };
  goTo({
    entries: entryAt(cell)
      ? entries.map((each) => (each === entryAt(cell) ? entry : each))
      : [...entries, entry],
  });
}

const remove = (entry) => goTo({ entries: kept.position.entries.filter((each) => each !== entry) });

/** Rules that the server refuses are never taken. The shots stay only if they still make sense. */
function setRules(rules) {
  inTurn(async () => {
    try {
      const answer = await post("advice", { rules, position: [] }, "advice");
      ui.draft = ui.refusal = null;
      const { entries, rules: old } = kept.position;
      const boardOf = ({ rows, columns, fleet, touching }) => `${[rows, columns, fleet, touching]}`;
      const stays =
        boardOf(old) === boardOf(answer.rules) &&
        (await post("advice", { rules, position: entries.map(lineOf) }, "advice").catch(() => null));
      if (!stays && entries.length) notify("These rules start a new game. Undo brings back the old one.");
      goTo({ rules: answer.rules, salvo: [], ...(stays ? {} : NEW_GAME) });
    } catch (error) {
      ui.refusal = capital(error.message);
      redraw();
    }
  });
}

function refresh() {
  const { position } = kept;
  clearTimeout(retryTimer);
  keep("advice", kept);
  [advice, trouble, ui.cell, ui.naming] = [null, null, null, null];
  inTurn(async () => {
    const body = { rules: position.rules, position: position.entries.map(lineOf), expect: kept.expect };
    const answer = await post("advice", body, "advice").catch((error) => error);
    await released();
    if (position !== kept.position) return;
    if (answer instanceof Error) trouble = answer;
    else advice = answer;
    if (trouble?.status === 0) retryTimer = setTimeout(refresh, RETRY_MS);
    position.fleet ??= advice?.fleet.ships;
    if (advice && !unanswered().length) position.salvo = advice.salvo;
    keep("advice", kept);
    redraw();
    speak(trouble ? complaint() : headline());
  });
}

function headline() {
  if (!advice)
    return trouble?.answer?.conflict ? "These entries cannot all be right." : "No advice yet.";
  const [best] = advice.best;
  if (!best) return "The whole fleet is sunk!";
  if (unanswered().length) {
    const cells = listed(unanswered().map(cellName));
    return midSalvo() ? `Still to answer: ${cells}.` : `Fire a salvo at ${cells}.`;
  }
  return `Shoot ${best.cell}: ${percent(best.chance)} to hit.`;
}

const inConflict = () =>
  (trouble?.answer?.conflict ?? []).map((line) => kept.position.entries[line - 1]);

function complaint() {
  const lines = inConflict().map(lineOf);
  return lines.length
    ? `No fleet fits ${listed(lines)}. Tap a marked cell to mend it.`
    : capital(trouble.message);
}

function set(changes) {
  Object.assign(ui, changes);
  redraw();
}

function answers(cell) {
  const { feedback, fleet } = kept.position.rules;
  const entry = entryAt(cell);
  if (ui.naming) {
    const ships =
      ui.naming === "hit"
        ? fleet.map(([name, length]) => `${name} (${length})`)
        : [...new Set(fleet.map(([, length]) => `${length}`))];
    const choice = (ship, label = ship) => ({ label, run: () => enter(cell, ui.naming, ship) });
    const title =
      ui.naming === "hit"
        ? `Which ship was hit at ${cellName(cell)}?`
        : `How long is the ship sunk at ${cellName(cell)}?`;
    const back = { label: "Back", run: () => set({ naming: null }) };
    return {
      title,
      buttons: [
        { ...choice(undefined, "Not told"), primary: true },
        ...ships.map((ship) => choice(ship)),
        back,
      ],
    };
  }
  const answer = (result, asks) => ({
    label: capital(result),
    primary: !entry,
    pressed: entry && entry.result === result,
    run: () => (asks && fleet.length > 1 ? set({ cell, naming: result }) : enter(cell, result)),
  });
  const buttons = [
    answer("miss"),
    answer("hit", feedback === "named"),
    feedback !== "silent" && answer("sunk", true),
    entry && { label: "Remove", run: () => remove(entry) },
    !entry && midSalvo() && { label: "Not fired", run: () => goTo({ salvo: [] }) },
  ];
  return { title: entry ? `Mend ${cellName(cell)}` : `What did ${cellName(cell)} do?`, buttons };
}

function board() {
  const { entries } = kept.position;
  const marks = [
    ...entries.map(({ cell, result }) => ({ cell, style: MARKS[result], label: result })),
    ...(advice?.water ?? []).map((cell) => ({
      cell,
      style: "water",
      label: "certain water",
      text: "≈",
    })),
    ...unanswered().map((cell) => ({ cell, style: "aim", label: "in this salvo" })),
    ...((!midSalvo() && advice?.cells) || []).map((cell) => ({ cell, style: "cited" })),
    ...inConflict().map(({ cell }) => ({ cell, style: "conflict", label: "in conflict" })),
    target() && { cell: target(), style: "target", label: "chosen" },
  ];
  return {
    id: "advice",
    title: "Chance of a ship, in percent. Tap any cell",
    ships: [],
    marks: marks.filter(Boolean),
    chances: advice?.chances,
    figures: true,
    ranked: advice?.best.slice(0, midSalvo() ? 0 : 1).map((each) => each.action.cell),
    pick: (cell) => set({ cell, naming: null }),
  };
}

function drawWhy() {
  const scored = advice.best.filter((each) => each.score !== null);
  const candidates = scored.map((each) => ({
    ...each,
    label: `${each.cell}, ${percent(each.chance)} to hit`,
  }));
  const method = advice.error
    ? `The chances come from a sample of the fleets that fit, and are within ${(200 * advice.error).toFixed(1)} of a percentage point.`
    : "The chances are exact: every fleet that fits was counted.";
  return el(
    "section.panel.insight",
    {},
    el("h2", {}, `Why, by ${advice.player}`),
    el("p.why", {}, advice.why),
    advice.salvo.length &&
      el("p", {}, "Take the salvo's cells in order, one for each of your ships afloat."),
    scored.length && drawCandidates(candidates, ui.open),
    el(
      "p.quiet",
      {},
      `${advice.assumption} ${method} The likeliest cell is not always the one that ends the game soonest.`,
    ),
    advice.caution && el("p.quiet.caution", {}, advice.caution),
  );
}

function drawEntries() {
  const { entries } = kept.position;
  const line = (entry, at) =>
    el(
      "li",
      {},
      button({
        id: `mend ${at}`,
        label: `${at + 1}. ${lineOf(entry)}`,
        run: () => {
          set({ cell: entry.cell, naming: null });
          document.querySelector(".answers button").focus();
        },
      }),
      button({
        id: `remove ${at}`,
        label: "Remove",
        name: `Remove ${lineOf(entry)}`,
        run: () => remove(entry),
      }),
    );
  return fold(
    "entries",
    ui.open,
    `${count(entries.length, "shot")} so far`,
    el("ol.entries", {}, entries.map(line)),
  );
}

function drawExpectation() {
  const option = ([label, expect]) => ({
    label,
    pressed: (kept.expect ?? "people") === expect,
    run: () => {
      kept.expect = expect;
      refresh();
    },
  });
  const options = [
    ["A person", "people"],
    ["Chance", "uniform"],
  ];
  return buttonGroup({ title: "The fleet was hidden by", buttons: options.map(option) });
}

function drawFleet() {
  const ships = kept.position.fleet.map((ship) => ({
    ...ship,
    name: `${ship.name} (${ship.cells.length})`,
    style: "ours",
  }));
  const another = () => {
    kept.position.fleet = null;
    refresh();
  };
  const picture = drawBoard(
    { id: "suggested", title: "Hide your own ships like this", ships, marks: [] },
    kept.position.rules,
    {},
  );
  return fold(
    "fleet",
    ui.open,
    "A fleet to place",
    picture,
    button({ label: "Suggest another", run: another }),
  );
}

function redraw() {
  const { rules, entries } = kept.position;
  const tools = [
    { label: "Undo", disabled: !kept.earlier.length, run: undo },
    { label: "New game", disabled: !entries.length, run: () => goTo(NEW_GAME) },
  ];
  const panels = [
    drawEntries(),
    drawExpectation(),
    kept.position.fleet && drawFleet(),
    drawRules(presets, rules, ui, setRules, redraw),
  ];
  keepingPlace(() => {
    byId("tools").replaceChildren(...tools.map(button));
    byId("main").replaceChildren(
      el(
        "div.table.advice",
        {},
        el(
          "div.stage.lone",
          {},
          el(
            `section.panel.status.${trouble ? "trouble" : ""}`,
            {},
            el("div.prompt", {}, el("small", {}, "Advice for a real game"), headline()),
          ),
          el("div.boards", {}, drawBoard(board(), rules, ui)),
          el(
            "div.desk",
            {},
            target() && el("div.answers", {}, buttonGroup(answers(target()))),
            trouble && el("p.refusal", {}, complaint()),
            advice && !midSalvo() && drawWhy(),
            drawKey(KEY),
          ),
        ),
        el(
          "aside",
          {},
          panels.map((each) => each && el("section.panel", {}, each)),
        ),
      ),
    );
  });
}

addEventListener("storage", ({ key }) => {
  const stored = recall("advice", blank());
  if (
    key !== "fleetcoach advice" ||
    JSON.stringify(stored.position) === JSON.stringify(kept.position)
  )
    return;
  kept = stored;
  refresh();
});
refresh();
