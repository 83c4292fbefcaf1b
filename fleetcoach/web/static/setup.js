// The start screen: a game, its rules and its players, all from the server's lists.

import { button, el, fold, showDialog } from "./dom.js";
import { count } from "./words.js";

const MOST_RESUMABLE = 3;
const open = {};
const KINDS = {
  champion: "Evolved",
  generation: "Generations of your campaign",
  simple: "Written by hand",
  baseline: "Fixed rules, the weakest first",
  other: "Evolved for particular rules",
};

/** The last choice made, unless the server has since been started for something else. */
export function firstChoice(menu, kept) {
  const first = JSON.stringify(menu.first);
  if (kept?.first === first && menu.rules.some((each) => each.name === kept.rules)) return kept;
  return { ...menu.first, first, second: false, remember: true, expect: "people" };
}

export function showRules(game, title, rules, mode) {
  const terms = game.help(rules, mode).filter(Boolean);
  const list = el(
    "dl.help",
    {},
    terms.map(([term, text]) => [el("dt", {}, term), el("dd", {}, text)]),
  );
  showDialog(title, list, [{ label: "Close", primary: true }]);
}

export function drawSetup({ menu, games, choice, earlier, redraw, start }) {
  const entry = menu.rules.find((each) => each.name === choice.rules);
  const game = menu.games.find((each) => each.game === entry.rules.game);
  const rulesOf = (name) => menu.rules.filter((each) => each.rules.game === name);
  if (!entry.players[choice.mode]) choice.mode = "duel";
  for (const key of ["player", "rival"]) {
    if (!entry.players[choice.mode].includes(choice[key]))
      choice[key] = entry.players[choice.mode][0];
  }
  const set = (changes) => {
    Object.assign(choice, changes);
    redraw();
  };
  const begin = () =>
    start({ rules: choice.rules, players: seats(choice), remember: choice.remember, expect: choice.expect });
  const help = () =>
    showRules(games[game.game], `${game.title} · ${entry.title}`, entry.rules, choice.mode);
  return el(
    "div.setup",
    {},
    el("h2", {}, "Take on an evolved admiral"),
    el(
      "p.lede",
      {},
      "Its tactics were bred over millions of games, and it can give the reason for every move.",
    ),
    cards(
      "Game",
      "games",
      menu.games,
      (each) => each === game,
      (each) => set({ rules: rulesOf(each.game)[0].name }),
    ),
    cards(
      "Rules",
      "presets",
      rulesOf(game.game),
      (each) => each === entry,
      (each) => set({ rules: each.name }),
    ),
    el("div.panel.fields", {}, playerFields(entry, game, choice, set)),
    el(
      "div.group.begin",
      {},
      button({ label: "Start game", primary: true, run: begin }),
      button({ label: "How to play", run: help }),
    ),
    drawEarlier(menu, earlier),
    el(
      "a.banner",
      { href: "/advise" },
      el("b", {}, "Playing on a real board?"),
      "Enter your shots, and be told where to shoot next.",
    ),
  );
}

/** The games that the server has kept. The latest unfinished ones come first, and the rest fold away. */
function drawEarlier(menu, earlier) {
  const link = ({ id, rules, players, games, moves, over, time }) => {
    const entry = menu.rules.find((each) => each.name === rules);
    const game = menu.games.find((each) => each.game === entry?.rules.game);
    const title = entry ? `${game.title} · ${entry.title}` : rules;
    const names = players.map((name) => name ?? "you").join(" against ");
    const when = new Date(1000 * time).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
    return el(
      "a.banner",
      { href: `#${id}` },
      el("b", {}, over ? "Finished" : "Resume"),
      `${title}, ${names}`,
      el("small", {}, `game ${games}, ${count(moves, "move")}, ${when}`),
    );
  };
  const first = earlier.filter((each) => !each.over).slice(0, MOST_RESUMABLE);
  const rest = earlier.filter((each) => !first.includes(each));
  return [
    first.map(link),
    rest.length && fold("earlier", open, count(rest.length, "earlier game"), rest.map(link)),
  ];
}

function cards(title, style, options, isChosen, choose) {
  const card = (option) =>
    el(
      "button.card",
      {
        "aria-pressed": isChosen(option),
        "data-focus": `${title} ${option.title}`,
        onclick: () => choose(option),
      },
      el("strong", {}, option.title),
      el("span", {}, option.blurb),
    );
  return el(
    "div.field",
    { role: "group", "aria-label": title },
    el("span", {}, title),
    el(`div.${style}`, {}, options.map(card)),
  );
}

function playerFields(entry, game, choice, set) {
  const duel = choice.mode === "duel";
  const either = (title, key, ...options) =>
    el(
      "div.field",
      { role: "group", "aria-label": title },
      el("span", {}, title),
      el(
        "div.group",
        {},
        options.map(([label, value]) =>
          button({ label, pressed: choice[key] === value, run: () => set({ [key]: value }) }),
        ),
      ),
      el("small", {}, options.find(([, value]) => value === choice[key])[2]),
    );
  const list = (title, key) => {
    const option = (name) => el("option", { value: name, selected: name === choice[key] }, name);
    const groups = Object.entries(KINDS).map(([kind, label]) => {
      const names = entry.players[choice.mode].filter((name) => game.players[name].kind === kind);
      return names.length && el("optgroup", { label }, names.map(option));
    });
    const onchange = (event) => set({ [key]: event.target.value });
    const select = el("select", { name: key, "data-focus": key, onchange }, groups);
    return el(
      "label.field",
      {},
      el("span", {}, title),
      select,
      el("small", {}, game.players[choice[key]].about),
    );
  };
  const learns = game.has_habits && game.players[choice.player].kind !== "baseline";
  return [
    entry.players.solo &&
      either(
        "Mode",
        "mode",
        ["Duel", "duel", "Two players, taking turns."],
        ["Solo", "solo", "One player and a hidden fleet."],
      ),
    either(
      "You",
      "watch",
      ["Play", false, "You make the moves."],
      ["Watch", true, "You see every ship, move by move."],
    ),
    (duel || choice.watch) && list(choice.watch ? "Player" : "Opponent", "player"),
    duel && choice.watch && list("Against", "rival"),
    duel &&
      !choice.watch &&
      either(
        "You move",
        "second",
        ["First", false, "You start."],
        ["Second", true, "Your opponent starts."],
      ),
    duel &&
      !choice.watch &&
      learns &&
      either(
        "It remembers you",
        "remember",
        ["Yes", true, "It learns your habits for a rematch."],
        ["No", false, "Each game starts afresh."],
      ),
    duel &&
      !choice.watch &&
      game.has_habits &&
      choice.player === "champion" &&
      either(
        "It expects",
        "expect",
        ["A person", "people", "It starts from where people really hide."],
        ["Chance", "uniform", "It plays as it was bred, knowing nothing of people."],
      ),
  ];
}

function seats({ mode, watch, second, player, rival }) {
  if (mode === "solo") return [watch ? player : null];
  if (watch) return [player, rival];
  return second ? [player, null] : [null, player];
}
