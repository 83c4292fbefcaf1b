// The panel that says what a champion believes, and why it chooses as it does.

import { button, el, seatName, signed } from "./dom.js";

/** The one the user picked, else an opponent's own reasons, else those of the latest mover. */
export function chooseInsight(view, ui) {
  const bySeat = (seat) => view.insights.find((each) => each.seat === seat);
  const natural = view.person === null ? view.events.at(-1)?.seat : 1 - view.person;
  return bySeat(ui.insightSeat) ?? bySeat(natural) ?? view.insights[0];
}

export function drawInsight(view, game, insight, ui, redraw) {
  if (!insight) {
    const why = view.result ? "No champion has a move to explain." : "Nothing to show yet.";
    return el("p.quiet", {}, why);
  }
  const tabs = view.insights.map((each) =>
    button({
      id: `insight ${each.seat}`,
      label: each.advice ? "In your seat" : seatName(view, each.seat),
      pressed: each === insight,
      run: () => {
        ui.insightSeat = ui.insightSeat === each.seat ? undefined : each.seat;
        redraw();
      },
    }),
  );
  const heading = insight.advice
    ? `What ${insight.name} would do in your seat`
    : `Why ${seatName(view, insight.seat)} chose its last move`;
  return el(
    "div.insight",
    {},
    tabs.length > 1 && el("div.group", {}, tabs),
    el("h3", {}, heading),
    insight.advice && el("p.quiet", {}, `It knows only what you know. ${insight.secret}`),
    insight.table &&
      el("p.quiet", {}, `It is a mixture, and drew table ${insight.table} for this game.`),
    insight.candidates.length
      ? drawCandidates(insight.candidates, game, ui)
      : el("p.quiet", {}, `${game.describe(insight.action)}: a baseline follows a fixed rule.`),
  );
}

function drawCandidates(candidates, game, ui) {
  const weights = candidates.flatMap((each) => each.features.map(([, w]) => Math.abs(w)));
  const heaviest = Math.max(...weights, 1e-9);
  const drawFeature = ([name, weight]) =>
    el(
      `li.${weight < 0 ? "against" : ""}`,
      {},
      el("span", {}, name),
      el("i", { "--share": Math.abs(weight) / heaviest }),
      el("span.number", {}, signed(weight)),
    );
  return candidates.map(({ action, score, features }, rank) =>
    el(
      "details.candidate",
      { name: "candidate", open: rank === (ui.openRank ?? 0) ? "" : null },
      el(
        "summary",
        { "data-focus": `candidate ${rank}`, onclick: () => (ui.openRank = rank) },
        el("b", {}, `${rank + 1}`),
        el("span", {}, game.describe(action)),
        el("span.number", {}, signed(score)),
      ),
      features.length
        ? el("ul.features", {}, [...features].sort((a, b) => b[1] - a[1]).map(drawFeature))
        : el("p.quiet", {}, "No weighted feature is true."),
    ),
  );
}
