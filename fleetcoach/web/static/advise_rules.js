// The advice page's form for the board, the fleet and the house rules.

import { FEEDBACK, TURNS } from "./classic.js";
import { el, fold } from "./dom.js";

export const presetsOf = (menu) => menu.rules.filter((each) => each.rules.game === "classic");

const lengthsOf = (fleet) => fleet.map(([, length]) => length).join(" ");
const draftOf = (rules) => ({ turn: "single", ...rules, lengths: lengthsOf(rules.fleet) });

/** `ui.draft` holds what has been typed until it is applied. */
export function drawRules(presets, rules, ui, apply, redraw) {
  const draft = ui.draft ?? draftOf(rules);
  const set = (key, value) => (ui.draft = Object.assign(draft, { [key]: value }));
  const field = (title, control) => el("label.field", {}, el("span", {}, title), control);
  const typed = (title, key, type) => {
    const oninput = ({ target }) =>
      set(key, type === "number" ? target.valueAsNumber : target.value);
    return field(
      title,
      el("input", { type, required: true, value: draft[key], "data-focus": key, oninput }),
    );
  };
  const chosen = (title, key, options) => {
    const onchange = ({ target }) => set(key, options[target.selectedIndex][0]);
    const all = options.map(([value, text]) =>
      el("option", { selected: value === draft[key] }, text),
    );
    return field(title, el("select", { "data-focus": key, onchange }, all));
  };
  const usePreset = ({ target }) => {
    ui.draft = draftOf(presets[target.selectedIndex - 1].rules);
    redraw();
  };
  const titles = ["Choose…", ...presets.map((each) => `${each.title}: ${each.blurb}`)];
  const onsubmit = (event) => {
    event.preventDefault();
    const { lengths, ...rest } = draft;
    apply({ ...rest, fleet: lengths === lengthsOf(draft.fleet) ? draft.fleet : lengths });
  };
  return fold(
    "rules",
    ui.open,
    `Board and fleet: ${rules.rows} × ${rules.columns}, ships of ${lengthsOf(rules.fleet)}`,
    el(
      "form.rules",
      { onsubmit },
      field(
        "Start from",
        el(
          "select",
          { "data-focus": "preset", onchange: usePreset },
          titles.map((text, at) => el("option", { disabled: !at, selected: !at }, text)),
        ),
      ),
      el("div.sides", {}, typed("Rows", "rows", "number"), typed("Columns", "columns", "number")),
      typed("Each ship's length", "lengths", "text"),
      chosen("Touching", "touching", [
        [true, "Ships may touch."],
        [false, "Ships may not touch, even at a corner."],
      ]),
      chosen("What you are told", "feedback", Object.entries(FEEDBACK)),
      chosen("A turn", "turn", Object.entries(TURNS)),
      el("p.refusal", { role: "alert" }, ui.refusal),
      el("button", { type: "submit", "data-focus": "apply" }, "Use these rules"),
    ),
  );
}
