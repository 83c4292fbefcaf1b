// Lays out a game in play. All that is particular to one game comes from the module of its name:
//   boards(table), controls(table), prompt(table), describe(action), story(view),
//   score(view, seat), ending(view), account(view), help(rules, mode), note(view), KEY

import { drawBoard, drawKey } from "./board.js";
import { button, buttonGroup, el } from "./dom.js";
import { drawAccount, drawHabits, tally, verdict } from "./ending.js";
import { chooseInsight, drawInsight } from "./insight.js";
import { seatName, side } from "./words.js";

const MOST_LOGGED = 300;
const TALL = 14; // with more rows than this, a board scrolls on a phone rather than shrink
const MIND_KEY = [
  ["cited", "named in the reason"],
  ["compared", "the move compared with"],
  ["ranked", "the champion's order of choice", "1"],
];

export function drawTable(table, controls, reasons) {
  const { view, game, ui } = table;
  const insight = chooseInsight(view, ui);
  const story = game.story(view);
  const boards = game
    .boards(table)
    .map((board) => ({ ...withInsight(board, insight), keepsScale: table.liking.reasons }))
    .map((board) => drawBoard(board, view.rules, ui));
  const buttons = el("div.controls", {}, controls.map(buttonGroup));
  const line = ({ seat, text }) => el(`li.${side(view, seat)}`, {}, text);
  return el(
    "div.table",
    {},
    el(
      `div.stage.${boards.length > 1 ? "pair" : "lone"}.${view.rules.rows > TALL ? "tall" : ""}`,
      {},
      el(
        `section.panel.status.${view.result ? "over" : ""}`,
        { tabindex: view.result ? -1 : null, "data-focus": "status" },
        el(
          "div.prompt",
          {},
          el("small", {}, titleOf(table), tally(view)),
          el("span", {}, headline(table)),
          !view.result && el("em", {}, game.note(view)),
        ),
        el(
          "div.scores",
          {},
          view.players.map((_, seat) => drawScore(table, seat)),
        ),
      ),
      el("div.boards", {}, boards),
      el(
        "div.desk",
        {},
        // Nothing above the controls changes its height, so they stay under the pointer.
        !view.result && buttons,
        el(
          "ol.story.latest",
          { "aria-label": "The latest moves" },
          story.slice(-view.players.length).map(line),
        ),
        insight && el("p.nearby", { "aria-hidden": true }, insight.why),
        view.result && [drawAccount(table), buttons],
      ),
      view.habits && drawHabits(view),
    ),
    el(
      "aside",
      {},
      drawMind(table, insight, reasons),
      el(
        "section.panel",
        {},
        el("h2", {}, "Log"),
        story.length
          ? el(
              "ol.story.log",
              { tabindex: 0, "aria-label": "Every move, the latest first", "data-focus": "log" },
              story.slice(-MOST_LOGGED).reverse().map(line),
            )
          : el("p.quiet", {}, "No moves yet."),
        drawKey([...game.KEY, ...(insight ? MIND_KEY : [])]),
      ),
      view.cautions.map((text) => el("p.panel.quiet.caution", {}, text)),
    ),
  );
}

export function titleOf({ view, menu }) {
  const game = menu.games.find((each) => each.game === view.rules.game);
  return `${game.title} · ${menu.rules.find((each) => each.name === view.title)?.title ?? view.title}`;
}

export function headline(table) {
  const { view, game } = table;
  if (view.result) return verdict(table);
  return view.request ? game.prompt(table) : `${seatName(view, view.turn)} is to move.`;
}

/** The sentences that an earlier view did not have. */
export function news({ view, game }, before) {
  const story = game.story(view);
  const known = before ? game.story(before) : story.slice(0, -view.players.length);
  return story.filter((line, at) => line.text !== known[at]?.text).map((line) => line.text);
}

/** A placing concerns the player's own board, and any other move the one that it searches. */
function withInsight(board, insight) {
  const placing = insight?.action.do === "place";
  if (
    !insight ||
    !(placing ? board.owner === insight.seat : board.searchers.includes(insight.seat))
  )
    return board;
  const ranked = insight.candidates.map((each) => each.action.cell);
  const marks = [
    ...board.marks,
    ...insight.cells.map((cell) => ({ cell, style: "cited", label: "named in the reason" })),
    insight.against?.cell && { cell: insight.against.cell, style: "compared", label: "compared with" },
  ].filter(Boolean);
  return { ...board, ranked, marks, chances: placing ? null : insight.chances };
}

function drawMind(table, insight, reasons) {
  const on = table.liking.reasons;
  const advice = table.view.insights.find((each) => each.advice);
  const follow = advice && {
    id: "follow",
    label: `Do it: ${table.game.describe(advice.action)}`,
    repeats: true,
    run: table.followAdvice,
  };
  return el(
    "section.panel",
    {},
    el(
      "button.switch",
      { role: "switch", "aria-checked": on, "data-focus": "why", onclick: reasons.run },
      el("i"),
      "Show the champion's mind",
      el("kbd", { "aria-hidden": true }, "B"),
    ),
    follow && button(follow),
    on
      ? drawInsight(table, insight)
      : el("p.quiet", {}, "See why it moves as it does, and what it would do in your seat."),
  );
}

function drawScore({ view, game }, seat) {
  const { figure, unit, more } = game.score(view, seat);
  return el(
    `div.score.${side(view, seat)}`,
    {},
    el("span", {}, seatName(view, seat)),
    el("b", {}, figure),
    el("small", {}, unit, more && el("i", {}, more)),
  );
}
