// The page's state, and its talk with the server.

import { button, focusOnPlay, keepingFocus } from "./dom.js";
import { drawSetup, firstChoice } from "./setup.js";
import { drawTable, eventText, headline } from "./table.js";

const PACES = { Slow: 1200, Brisk: 350, Fast: 0 };
const PATIENCE_MS = 900;
const NOTICE_MS = 5000;
const COMPILING = "Compiling this game. The first time takes about half a minute…";

const byId = (id) => document.getElementById(id);
const page = { view: null, game: null, ui: {}, reasons: false, pace: "Brisk", shortcuts: [] };
const menu = await (await fetch("/api/menu")).json();
const choice = firstChoice(menu);
let queue = Promise.resolve();
let pending = 0;
let noticeTimer, stepTimer;

function notify(text) {
  byId("notice").textContent = text.charAt(0).toUpperCase() + text.slice(1);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}

/** Requests go one at a time, so that answers cannot overtake each other. */
function send(path, body = {}) {
  document.body.ariaBusy = ++pending > 0;
  queue = queue.then(async () => {
    const slow = setTimeout(() => (byId("waiting").textContent = COMPILING), PATIENCE_MS);
    try {
      await exchange(path, body);
    } catch (error) {
      page.ui.auto = false;
      notify(error.message);
      if (!page.view) leave();
    } finally {
      clearTimeout(slow);
      byId("waiting").replaceChildren();
      document.body.ariaBusy = --pending > 0;
    }
  });
  return queue;
}

/** A redraw between a press and its release would swallow the click. */
async function released() {
  while (document.querySelector("button:active, summary:active")) {
    await new Promise(requestAnimationFrame);
  }
}

async function exchange(path, body) {
  const from = page.view;
  const response = await fetch(`/api/games${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...body, reasons: page.reasons }),
  }).catch(() => {
    throw new Error("The server does not answer. Is `fleetcoach play` still running?");
  });
  const view = await response.json().catch(() => ({ error: "The server failed. See its output." }));
  if (!response.ok) throw new Error(view.error);
  await released();
  if (from && !page.view) return; // the user has left this game meanwhile
  const fresh = view.id !== from?.id;
  if (fresh) [page.game, page.ui] = [await import(`./${view.rules.game}.js`), {}];
  page.view = view;
  history.replaceState(null, "", `#${view.id}`);
  notify("");
  redraw();
  if (fresh) focusOnPlay();
  const news = view.events.slice(fresh ? 0 : from.events.length).slice(-4);
  const spoken = [...news.map((event) => eventText(page.game, event)), headline(table())];
  byId("spoken").textContent = spoken.join(". ");
}

// A second click, made before the first is answered, is dropped: it was meant for the old position.
const start = (lineup) => pending || send("", lineup);
const command = (name, body) => pending || send(`/${page.view.id}/${name}`, body);
const table = () => ({ ...page, redraw, act: (action) => command("act", { action }) });

function leave() {
  [page.view, page.ui] = [null, {}];
  history.replaceState(null, "", location.pathname);
  redraw();
}

function toggleReasons() {
  page.reasons = !page.reasons;
  send(`/${page.view.id}/look`);
}

function watchControls() {
  const change = (target, key, value) => () => {
    target[key] = value;
    redraw();
  };
  const auto = Boolean(page.ui.auto);
  return [
    {
      buttons: [
        { label: "Step", key: "n", primary: true, run: () => command("step") },
        { label: "Auto-play", key: "a", pressed: auto, run: change(page.ui, "auto", !auto) },
      ],
    },
    {
      title: "Pace",
      buttons: Object.keys(PACES).map((label) => ({
        label,
        pressed: page.pace === label,
        run: change(page, "pace", label),
      })),
    },
  ];
}

function controls() {
  const { view, game } = page;
  if (!view.result) return view.request ? game.controls(table()) : watchControls();
  const again = () => start({ rules: view.title, players: view.players });
  return [{ buttons: [{ label: "Play again", primary: true, run: again }] }];
}

function redraw() {
  const { view } = page;
  const groups = view ? controls() : [];
  const reasons = { key: "b", on: page.reasons, run: toggleReasons };
  const tools = [
    view?.request && { label: "Resign", run: () => confirm("Resign?") && command("resign") },
    view && { label: "New game", run: leave },
  ];
  page.shortcuts = view ? [reasons, ...groups.flatMap((group) => group.buttons)] : [];
  keepingFocus(() => {
    byId("tools").replaceChildren(...tools.filter(Boolean).map(button));
    byId("main").replaceChildren(
      view ? drawTable(table(), groups, reasons) : drawSetup(menu, choice, redraw, start),
    );
  });
  scheduleStep();
}

function scheduleStep() {
  clearTimeout(stepTimer);
  if (!page.ui.auto || page.view.result) return;
  stepTimer = setTimeout(() => (pending ? scheduleStep() : command("step")), PACES[page.pace]);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const control = page.shortcuts.find((each) => each.key === event.key.toLowerCase());
  if (!control || control.disabled) return;
  event.preventDefault();
  control.run();
});

if (/^#[0-9a-f]+$/.test(location.hash)) send(`/${location.hash.slice(1)}/look`);
else redraw();
