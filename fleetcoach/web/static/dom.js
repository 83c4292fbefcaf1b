// Building elements and naming cells. Text is only ever added as text, never parsed as HTML.

/** `el("p.note", {title: "x", onclick, "--size": 3}, "text", child)`. Falsy children are skipped. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("on") || name === "disabled") element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** A button for a control: `{label, run, key?, pressed?, primary?, disabled?, id?}`. */
export function button({ label, run, key, pressed, primary, disabled, id }) {
  return el(
    primary ? "button.primary" : "button",
    {
      type: "button",
      onclick: () => run(),
      disabled,
      "aria-pressed": pressed,
      "aria-keyshortcuts": key,
      "data-focus": id ?? key ?? label,
    },
    label,
    key && key !== label && el("kbd", { "aria-hidden": true }, key.toUpperCase()),
  );
}

/** Runs a redraw, and gives the focus back to whatever has the same `data-focus`. */
export function keepingFocus(redraw) {
  const id = document.activeElement?.dataset.focus;
  redraw();
  if (!id) return;
  const same = [...document.querySelectorAll("[data-focus]")].find((e) => e.dataset.focus === id);
  if (same && !same.disabled) same.focus({ preventScroll: true });
  else focusOnPlay();
}

export function focusOnPlay() {
  document.querySelector('.active [tabindex="0"], button.primary')?.focus({ preventScroll: true });
}

export const letter = (column) =>
  (column >= 26 ? "A" : "") + String.fromCharCode(65 + (column % 26));
export const cellName = ([row, column]) => `${letter(column)}${row + 1}`;
export const sameCell = (a, b) => a?.[0] === b[0] && a?.[1] === b[1];
export const signed = (number, digits = 2) =>
  (number < 0 ? "−" : "+") + Math.abs(number).toFixed(digits);

/** The colour of a seat: the person's is always "ours". */
export const side = (view, seat) => (seat === (view.person ?? 0) ? "ours" : "theirs");

export function seatName(view, seat) {
  const name = view.players[seat];
  if (name === null) return "You";
  return view.players[1 - seat] === name ? `${name} ${seat + 1}` : name;
}

export const lastBy = (view, seat) => view.events.findLast((event) => event.seat === seat);
