// Choosing a game, its rules and its players, all from the server's lists.

import { button, el } from "./dom.js";

export function firstChoice({ first }) {
  const { rules, mode, player } = first;
  return { rules, mode, player, rival: "champion", watch: false, second: false };
}

export function drawSetup(menu, choice, redraw, start) {
  const entry = menu.rules.find((each) => each.name === choice.rules);
  const rulesOf = (game) => menu.rules.filter((each) => each.rules.game === game);
  if (!entry.players[choice.mode]) choice.mode = "duel";
  const players = entry.players[choice.mode];
  for (const key of ["player", "rival"]) {
    if (!players.includes(choice[key])) choice[key] = players[0];
  }
  const duel = choice.mode === "duel";
  const set = (key, value) => {
    choice[key] = value;
    redraw();
  };
  const list = (title, key, names) =>
    el(
      "label.field",
      {},
      el("span", {}, title),
      el(
        "select",
        { name: key, "data-focus": key, onchange: (event) => set(key, event.target.value) },
        names.map((name) =>
          el("option", { value: name, selected: name === choice[key] ? "" : null }, name),
        ),
      ),
    );
  const either = (title, key, options) =>
    el(
      "div.field",
      { role: "group", "aria-label": title },
      el("span", {}, title),
      el(
        "div.group",
        {},
        options.map(([label, value, disabled]) =>
          button({ label, disabled, pressed: choice[key] === value, run: () => set(key, value) }),
        ),
      ),
    );
  const card = ({ game, title, blurb }) => {
    const offered = rulesOf(game);
    const usual =
      offered.find((each) => each.name === menu.first.rules) ??
      offered.find((each) => each.name === game) ??
      offered[0];
    return el(
      "button.game",
      {
        "aria-pressed": game === entry.rules.game,
        "data-focus": game,
        onclick: () => set("rules", usual.name),
      },
      el("strong", {}, title),
      el("span", {}, blurb),
    );
  };
  const begin = () => start({ rules: choice.rules, players: seats(choice) });
  return el(
    "div.setup",
    {},
    el("h2", {}, "Take on an evolved admiral"),
    el("p.quiet", {}, "Play a champion or watch two, and see the reasons behind each move."),
    el("div.games", {}, menu.games.map(card)),
    el(
      "div.panel.fields",
      {},
      list("Rules", "rules", rulesOf(entry.rules.game).map((each) => each.name)),
      either("Mode", "mode", [["Duel", "duel"], ["Solo", "solo", !entry.players.solo]]),
      either("You", "watch", [["Play", false], ["Watch", true]]),
      (duel || choice.watch) && list(choice.watch ? "Player" : "Opponent", "player", players),
      duel && choice.watch && list("Against", "rival", players),
      duel && !choice.watch && either("You move", "second", [["First", false], ["Second", true]]),
      el("p.quiet.terms", {}, summary(entry.rules)),
    ),
    button({ label: "Start game", primary: true, run: begin }),
  );
}

function seats({ mode, watch, second, player, rival }) {
  if (mode === "solo") return [watch ? player : null];
  if (watch) return [player, rival];
  return second ? [player, null] : [null, player];
}

function summary({ game, rows, columns, fleet, ...rest }) {
  return [
    `${rows} × ${columns}`,
    `ships of ${fleet.map(([, length]) => length).join(", ")}`,
    ...Object.entries(rest).map(([key, value]) => `${key.replaceAll("_", " ")}: ${value}`),
  ].join(" · ");
}
