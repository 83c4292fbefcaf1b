// The panel that says why a champion chooses as it does: a sentence, and then the sums.

import { button, el, fold } from "./dom.js";
import { capital, seatName, signed } from "./words.js";

const DIGITS = 3; // weights are whole thousandths, so the lines add up to the score

/** The one the user picked, else an opponent's own reasons, else those of the latest mover. */
export function chooseInsight(view, ui) {
  const bySeat = (seat) => view.insights.find((each) => each.seat === seat);
  const natural = view.person === null ? view.events.at(-1)?.seat : 1 - view.person;
  return bySeat(ui.insightSeat) ?? bySeat(natural) ?? view.insights[0];
}

export function drawInsight({ view, game, ui, redraw }, insight) {
  if (!insight)
    return el(
      "p.quiet",
      {},
      view.result ? "No champion has a move to explain." : "Nothing to show yet.",
    );
  const tabs = view.insights.map((each) =>
    button({
      id: `insight ${each.seat}`,
      label: each.advice ? "In your seat" : seatName(view, each.seat),
      pressed: each === insight,
      run: () => {
        ui.insightSeat = each.seat;
        redraw();
      },
    }),
  );
  const heading = insight.advice
    ? `What ${insight.name} would do in your seat`
    : `Why ${seatName(view, insight.seat)} chose its last ${insight.earlier.length ? "moves" : "move"}`;
  const candidates = insight.candidates.map((each) => ({
    ...each,
    label: game.describe(each.action),
  }));
  return el(
    "div.insight",
    {},
    tabs.length > 1 && el("div.group", {}, tabs),
    el("h3", {}, heading),
    [...insight.earlier, insight.why].map((why) => el("p.why", {}, why)),
    candidates.length &&
      fold(
        "sums",
        (ui.open ??= {}),
        "How the best moves are scored",
        drawCandidates(candidates, ui.open),
      ),
    insight.advice && el("p.quiet", {}, `It knows only what you know. ${insight.secret}`),
    insight.table &&
      el(
        "p.quiet",
        {},
        `It has several ways of playing, and drew number ${insight.table} for this game.`,
      ),
  );
}

const drawPattern = (rows) =>
  el(
    "span.pattern",
    { "--columns": rows[0].length, "aria-hidden": true },
    rows.flat().map((symbol) => el("span", { "data-cell": symbol }, symbol)),
  );

/** Each has a `label`, a `score` and its `reasons`. */
export function drawCandidates(candidates, open) {
  const heaviest = Math.max(
    ...candidates.flatMap((each) => each.reasons.map(({ weight }) => Math.abs(weight))),
    1e-9,
  );
  const drawReason = ({ words, weight, features, pictures = [] }) =>
    el(
      `li.${weight < 0 ? "against" : ""}`,
      { title: features.join(", ") },
      el("span", {}, pictures.map(drawPattern), capital(words)),
      el("i", { "--share": Math.abs(weight) / heaviest }),
      el("span.number", {}, signed(weight, DIGITS)),
    );
  open["candidate 0"] ??= true;
  return candidates.map(({ label, score, reasons }, rank) => {
    const title = [
      el("b", {}, `${rank + 1}`),
      el("span", {}, label),
      el("span.number", {}, signed(score, DIGITS)),
    ];
    const lines = reasons.length
      ? el("ul.features", {}, reasons.map(drawReason))
      : el("p.quiet", {}, "Nothing counts for it or against it.");
    return el("div.candidate", {}, fold(`candidate ${rank}`, open, title, lines));
  });
}
