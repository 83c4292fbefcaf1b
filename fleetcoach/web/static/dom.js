// Building elements. Text is only ever added as text, never parsed as HTML.

const NOTICE_MS = 5000;
let noticeTimer;

export const byId = (id) => document.getElementById(id);

/** `el("p.note", {title: "x", onclick, "--size": 3}, "text", child)`. Falsy children are skipped. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("on") || typeof element[name] === "boolean") element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** For a control: `{label, run, key?, name?, pressed?, primary?, disabled?, repeats?, id?}`. */
export function button({ label, run, key, name, pressed, primary, disabled, repeats, id }) {
  return el(
    primary ? "button.primary" : "button",
    {
      type: "button",
      onclick: () => run(),
      disabled,
      "aria-label": name,
      "aria-pressed": pressed,
      "aria-keyshortcuts": key,
      "data-repeats": repeats,
      "data-focus": id ?? key ?? label,
    },
    label,
    key && key !== label && el("kbd", { "aria-hidden": true }, key.toUpperCase()),
  );
}

export function buttonGroup({ title, buttons }) {
  return el(
    "div.group",
    { role: "group", "aria-label": title },
    title && el("span", {}, title),
    buttons.filter(Boolean).map(button),
  );
}

/** A `details` that stays as the user left it, by its `name` in `open`. */
export function fold(name, open, title, ...children) {
  const ontoggle = (event) => (open[name] = event.target.open);
  const summary = el("summary", { "data-focus": `fold ${name}` }, title);
  return el("details.fold", { open: Boolean(open[name]), ontoggle }, summary, children);
}

/** Runs a redraw, and restores the focus and the scrolling of whatever has the same `data-focus`. */
export function keepingPlace(redraw) {
  const named = () => [...document.querySelectorAll("[data-focus]")];
  const id = document.activeElement?.dataset.focus;
  const tops = new Map(named().map((each) => [each.dataset.focus, each.scrollTop]));
  redraw();
  for (const each of named()) {
    if (tops.get(each.dataset.focus)) each.scrollTop = tops.get(each.dataset.focus);
  }
  if (!id) return;
  const same = named().find((each) => each.dataset.focus === id);
  if (same && !same.disabled) same.focus({ preventScroll: true });
  else focusOnPlay();
}

/** Once a game is over the result takes the focus, so that one more Enter does not start another. */
export function focusOnPlay() {
  document.querySelector('.status.over, .active [tabindex="0"], button.primary')?.focus({ preventScroll: true });
}

/** A redraw between a press and its release would swallow the click. */
export async function released() {
  while (document.querySelector("button:active, summary:active")) {
    await new Promise(requestAnimationFrame);
  }
}

export function notify(text) {
  byId("notice").textContent = text.charAt(0).toUpperCase() + text.slice(1);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}

export function speak(text) {
  byId("spoken").textContent = text;
}

/** Each of the `choices` is a control, and closes the dialog. */
export function showDialog(title, content, choices) {
  const dialog = byId("dialog");
  const closing = ({ run, ...rest }) => ({
    ...rest,
    run: () => {
      dialog.close();
      run?.();
    },
  });
  dialog.replaceChildren(
    el("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title),
    content,
    buttonGroup({ buttons: choices.map(closing) }),
  );
  dialog.showModal();
}

// The second half of a double-click, or a key held down, would spend a second move.
function dropRepeat(event) {
  const repeated = event.type === "click" ? event.detail > 1 : event.repeat;
  const moves = event.key?.startsWith("Arrow") || event.key === "Tab";
  if (repeated && !moves && !event.target.closest("[data-repeats], form, select, summary")) {
    event.preventDefault();
    event.stopPropagation();
  }
}
document.addEventListener("click", dropRepeat, true);
document.addEventListener("keydown", dropRepeat, true);
