// Lays out a game in play. All that is particular to one game comes from the module of its name:
//   boards(table), controls(table), prompt(table), describe(action), outcome(event), KEY

import { drawBoard } from "./board.js";
import { button, el, seatName, side } from "./dom.js";
import { chooseInsight, drawInsight } from "./insight.js";

const MOST_LOGGED = 300;

export function drawTable(table, controls, reasons) {
  const { view, game, ui, redraw } = table;
  const insight = chooseInsight(view, ui);
  const boards = game.boards(table).map((board) => drawBoard(board, view.rules, insight, ui));
  return el(
    "div.table",
    {},
    el(
      `section.panel.status.${view.result ? "over" : ""}`,
      {},
      el("div.prompt", {}, el("small", {}, `${view.title} · ${view.mode}`), headline(table)),
      el("div.scores", {}, view.players.map((_, seat) => drawScore(view, seat))),
      el("div.controls", {}, controls.map(drawGroup)),
    ),
    el("div.boards", {}, boards),
    el(
      "aside",
      {},
      el(
        "section.panel",
        {},
        el(
          "button.switch",
          { role: "switch", "aria-checked": reasons.on, "data-focus": "why", onclick: reasons.run },
          el("i"),
          "Show the champion's mind",
          el("kbd", { "aria-hidden": true }, "B"),
        ),
        reasons.on && drawInsight(view, game, insight, ui, redraw),
      ),
      el("section.panel", {}, el("h2", {}, "Log"), drawLog(view, game), drawKey(game)),
    ),
  );
}

export function headline(table) {
  const { view, game } = table;
  if (view.result) return verdict(view);
  return view.request ? game.prompt(table) : `${seatName(view, view.turn)} is to move.`;
}

export const eventText = (game, event) =>
  [game.describe(event), game.outcome(event)].filter(Boolean).join(": ");

function verdict(view) {
  const { winner, unfinished, forfeit } = view.result;
  const limit = unfinished ? "The limit on moves is reached." : "";
  const why = forfeit ? `Forfeit by ${seatName(view, forfeit.seat)}: ${forfeit.reason}` : limit;
  if (view.mode === "solo") return unfinished ? `Unfinished. ${why}` : "The fleet is sunk!";
  if (winner === null) return `A draw. ${why}`;
  return `${winner === view.person ? "You win!" : `${seatName(view, winner)} wins.`} ${why}`;
}

function drawGroup({ title, buttons }) {
  return el(
    "div.group",
    { role: "group", "aria-label": title },
    title && el("span", {}, title),
    buttons.map(button),
  );
}

function drawScore(view, seat) {
  return el(
    `div.score.${side(view, seat)}`,
    {},
    el("span", {}, seatName(view, seat)),
    el("b", {}, `${view.scores[seat] ?? "?"}`.replace("-", "−")),
    el("small", {}, view.score_name),
  );
}

function drawLog(view, game) {
  if (!view.events.length) return el("p.quiet", {}, "No moves yet.");
  const line = (event) =>
    el(
      `li.${side(view, event.seat)}`,
      {},
      el("b", {}, seatName(view, event.seat)),
      el("span", {}, eventText(game, event)),
    );
  return el("ol.log", { tabindex: 0 }, view.events.slice(-MOST_LOGGED).reverse().map(line));
}

function drawKey(game) {
  const entry = ([style, meaning, text]) =>
    el("li", {}, el("span.sample", {}, el(`span.mark.${style}`, {}, text)), meaning);
  return el("ul.key", { "aria-label": "Key" }, game.KEY.map(entry));
}
