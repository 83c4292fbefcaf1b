// The state of the play page: which game is in view, and keeping it in step with the server.

import {
  button,
  byId,
  el,
  focusOnPlay,
  keepingPlace,
  notify,
  released,
  showDialog,
  speak,
} from "./dom.js";
import { get, inTurn, isBusy, post } from "./server.js";
import { drawSetup, firstChoice, showRules } from "./setup.js";
import { keep, recall } from "./store.js";
import { drawTable, headline, news, titleOf } from "./table.js";
import { PACES, watchControls } from "./watching.js";

const RETRY_MS = 2000;
const MOST_RECENT = 8;

const menu = await get("menu");
const games = {};
for (const { game } of menu.games) games[game] = await import(`./${game}.js`);
const choice = firstChoice(menu, recall("choice"));
const liking = recall("liking", { reasons: false, pace: "Brisk" });
const otherTabs = new BroadcastChannel("fleetcoach");
// `ui` is what has been chosen in this game and not yet played, such as a fleet being arranged.
const page = { view: null, ui: {}, shortcuts: [], earlier: [] };
let stepTimer, retryTimer;

const addressed = () => location.hash.match(/^#([0-9a-f]+)$/)?.[1];
const stageOf = (view) =>
  view.result ? "over" : view.request?.phase === "place" ? "placing" : "battle";
const recent = () => recall("recent", []);
const setRecent = (id, ...entry) =>
  keep("recent", [...entry, ...recent().filter((each) => each.id !== id)].slice(0, MOST_RECENT));

function start(lineup) {
  const { game } = menu.rules.find((each) => each.name === lineup.rules).rules;
  if (isBusy()) return;
  inTurn(async () => {
    try {
      const view = await post("games", { ...lineup, reasons: liking.reasons }, game);
      history.pushState(null, "", `#${view.id}`);
      await show(view);
    } catch (error) {
      notify(error.message);
    }
  });
}

/** A move made before the last is answered is dropped: it was meant for the old position. */
function change(command, body) {
  const { id, version } = page.view;
  if (!isBusy()) inTurn(() => exchange(id, command, { ...body, version }));
}

/** For a move that means the same in any position. Each one waits its turn, and none is dropped. */
function repeat(command, bodyFor = () => ({})) {
  const { id } = page.view;
  inTurn(() => {
    const body = page.view?.id === id && !page.view.result && bodyFor(page.view);
    if (body) return exchange(id, command, { ...body, version: page.view.version });
  });
}

function look() {
  const id = addressed();
  if (id) inTurn(() => exchange(id, "look"));
}

const ask = (id, command, body) =>
  post(`games/${id}/${command}`, { ...body, reasons: liking.reasons }, page.view?.rules.game);

async function exchange(id, command, body) {
  clearTimeout(retryTimer);
  try {
    const view = await ask(id, command, body);
    if (command !== "look") otherTabs.postMessage(id);
    if (addressed() === id) await show(view);
    if (command !== "look" || page.ui.lost) notify("");
    page.ui.lost = false;
  } catch (error) {
    page.ui.auto = false;
    page.ui.lost = error.status === 0;
    if (page.ui.lost) retryTimer = setTimeout(look, RETRY_MS);
    else if (command !== "look") await exchange(id, "look");
    else {
      if (error.status === 404) setRecent(id);
      history.replaceState(null, "", location.pathname);
      follow();
    }
    notify(error.message);
  }
}

async function show(view) {
  const from = page.view;
  const round = view.winners.length;
  const fresh = view.id !== from?.id || round !== from.winners.length;
  const ui = fresh
    ? recent().find((each) => each.id === view.id && each.round === round)?.ui
    : page.ui;
  const placing = stageOf(view) === "placing" && !ui?.fleet;
  const fleet = placing && (await ask(view.id, "shuffle")).fleet.ships;
  await released();
  Object.assign(page, { view, ui: ui ?? {} });
  if (fleet) page.ui.fleet = fleet;
  if (fresh) page.ui.auto = false;
  if (fresh && view.id === from?.id) page.ui.lastFleet = from.boards[view.person]?.ships;
  redraw();
  if (fresh) scrollTo(0, 0);
  if (fresh || stageOf(view) !== stageOf(from)) focusOnPlay();
  if (fresh || view.version !== from.version) {
    speak([...news(table(), fresh ? null : from), headline(table())].join(" "));
  }
}

function follow() {
  if (addressed()) return look();
  Object.assign(page, { view: null, ui: {} });
  redraw();
  scrollTo(0, 0);
  inTurn(async () => {
    page.earlier = await get("earlier").catch(() => []);
    await released();
    if (!page.view && page.earlier.length) redraw();
  });
}

function leave() {
  history.pushState(null, "", location.pathname);
  follow();
  focusOnPlay();
}

const table = () => ({
  view: page.view,
  ui: page.ui,
  game: games[page.view.rules.game],
  menu,
  liking,
  redraw,
  act: (action) => change("act", { action }),
  takeBack: (cell) => change("take_back", { cell }),
  step: () => repeat("step"),
  pass: () => repeat("act", () => ({ action: { do: "pass" } })),
  followAdvice: () =>
    repeat("act", ({ insights }) => {
      const advice = insights.find((each) => each.advice);
      return advice && { action: advice.action };
    }),
  shuffled: (use) =>
    inTurn(() =>
      ask(page.view.id, "shuffle").then(
        ({ fleet }) => use(fleet),
        (error) => notify(error.message),
      ),
    ),
});

function toggleReasons() {
  liking.reasons = !liking.reasons;
  look();
}

function controls() {
  const { view, game } = table();
  if (!view.result) return view.request ? game.controls(table()) : watchControls(table());
  const afresh = () => start({ rules: view.title, players: view.players, remember: true, expect: choice.expect });
  const label = view.person === null || view.mode === "solo" ? "Play again" : "Rematch";
  const buttons = [
    { label, primary: true, run: () => change("rematch") },
    view.remembers && { label: "Rematch, and make it forget me", run: afresh },
  ];
  return [{ buttons }];
}

function tools({ view, game }) {
  const warning = el("p", {}, "The game ends now, and the hidden ships are shown.");
  const choices = [
    { label: "Play on", primary: true },
    { label: "Yes, resign", run: () => change("resign") },
  ];
  return [
    { label: "Rules", run: () => showRules(game, titleOf(table()), view.rules, view.mode) },
    view.request && { label: "Resign", run: () => showDialog("Resign?", warning, choices) },
    { label: "Menu", run: leave },
  ];
}

function redraw() {
  const { view, ui } = page;
  const groups = view ? controls() : [];
  const reasons = { key: "b", run: toggleReasons };
  page.shortcuts = view ? [reasons, ...groups.flatMap((group) => group.buttons)] : [];
  keepingPlace(() => {
    byId("tools").replaceChildren(...(view ? tools(table()) : []).filter(Boolean).map(button));
    byId("main").replaceChildren(
      view
        ? drawTable(table(), groups, reasons)
        : drawSetup({ menu, games, choice, earlier: page.earlier, redraw, start }),
    );
  });
  keep("choice", choice);
  keep("liking", liking);
  if (view) setRecent(view.id, { id: view.id, round: view.winners.length, ui });
  scheduleStep();
}

function scheduleStep() {
  clearTimeout(stepTimer);
  if (!page.ui.auto || page.view.result) return;
  stepTimer = setTimeout(() => (isBusy() ? scheduleStep() : change("step")), PACES[liking.pace]);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("dialog").open) return;
  const control = page.shortcuts.find((each) => each?.key === event.key.toLowerCase());
  if (!control || control.disabled) return;
  event.preventDefault();
  control.run();
});
otherTabs.onmessage = ({ data }) => data === addressed() && look();
document.addEventListener("visibilitychange", () => document.hidden || look());
addEventListener("hashchange", follow);
document.body.ariaBusy = false;
follow();
