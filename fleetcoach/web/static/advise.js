// The advice page. The position lives in the browser, and the server answers for the whole of it.

import { drawRules, presetsOf } from "./advise_rules.js";
import { drawBoard, drawKey } from "./board.js";
import { button, buttonGroup, byId, el, fold, keepingPlace, released, speak } from "./dom.js";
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
];

const presets = presetsOf(await get("menu"));
const blank = () => ({
  position: { rules: presets[0].rules, entries: [] },
  earlier: [],
  fleet: null,
});
// An entry is {cell, result, ship?}. `fleet` is the one suggested, which stays while it is copied.
let kept = recall("advice", blank());
const ui = { cell: null, naming: null, open: {} };
let advice, trouble, retryTimer;

const lineOf = ({ cell, result, ship }) => `${cellName(cell)} ${result} ${ship ?? ""}`.trim();
const entryAt = (cell) => kept.position.entries.find((each) => sameCell(cell, each.cell));
const target = () => ui.cell ?? advice?.best[0]?.action.cell;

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

/** Rules that the server refuses are never taken. */
function setRules(rules) {
  inTurn(async () => {
    try {
      const answer = await post("advice", { rules, position: [] }, "advice");
      ui.draft = ui.refusal = null;
      goTo({ rules: answer.rules });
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
    const body = { rules: position.rules, position: position.entries.map(lineOf) };
    const answer = await post("advice", body, "advice").catch((error) => error);
    await released();
    if (position !== kept.position) return;
    if (answer instanceof Error) trouble = answer;
    else advice = answer;
    if (trouble?.status === 0) retryTimer = setTimeout(refresh, RETRY_MS);
    const key = JSON.stringify(position.rules);
    if (advice && kept.fleet?.key !== key) kept.fleet = { key, ships: advice.fleet.ships };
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
    ranked: advice?.best.slice(0, 1).map((each) => each.action.cell),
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
    el("h2", {}, "Why"),
    el("p.why", {}, advice.why),
    advice.salvo.length &&
      el(
        "p",
        {},
        `For a salvo, take these in order, one for each of your ships afloat: ${advice.salvo.map(cellName).join(", ")}.`,
      ),
    scored.length && drawCandidates(candidates, ui.open),
    el(
      "p.quiet",
      {},
      `${method} The likeliest cell is not always the one that ends the game soonest.`,
    ),
    advice.caution && el("p.quiet.caution", {}, advice.caution),
    drawKey(KEY),
  );
}

function drawEntries() {
  const { entries } = kept.position;
  const line = (entry, at) =>
    el(
      "li",
      {},
      `${at + 1}. ${lineOf(entry)}`,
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

function drawFleet() {
  const ships = kept.fleet.ships.map((ship) => ({
    ...ship,
    name: `${ship.name} (${ship.cells.length})`,
    style: "ours",
  }));
  const another = () => {
    kept.fleet = null;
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
    { label: "New game", disabled: !entries.length, run: () => goTo({ entries: [] }) },
  ];
  const panels = [
    drawEntries(),
    kept.fleet && drawFleet(),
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
            advice && drawWhy(),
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
