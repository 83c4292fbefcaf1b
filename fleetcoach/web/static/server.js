// Talking to the server, and saying so when it is slow.

import { byId } from "./dom.js";

const PATIENCE_MS = 700;
const COMPILING = "Preparing this game for your machine. That happens once, and can take a while…";
const SILENT = "The server does not answer. Start `fleetcoach play` again, and nothing is lost.";
let queue = Promise.resolve();
let pending = 0;

export const isBusy = () => pending > 0;

/** Jobs run one at a time, so that answers cannot overtake each other. */
export function inTurn(job) {
  document.body.ariaBusy = ++pending > 0;
  const done = queue.then(job).finally(() => (document.body.ariaBusy = --pending > 0));
  queue = done.catch(reportError);
  return queue;
}

export const get = async (path) => (await fetch(`/api/${path}`)).json();

/** Throws an error with the server's words, its `status` (0 for no answer) and the `answer`. */
export async function post(path, body, game) {
  let waiting = true;
  const slow = setInterval(async () => {
    const { compiling } = await get("status").catch(() => ({ compiling: [] }));
    const compiles = game ? compiling.includes(game) : compiling.length > 0;
    if (waiting) byId("waiting").textContent = compiles ? COMPILING : "Working…";
  }, PATIENCE_MS);
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch(`/api/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    }).catch(() => Promise.reject(Object.assign(new Error(SILENT), { status: 0 })));
    const answer = await response
      .json()
      .catch(() => ({ error: "The server failed. See its output." }));
    if (!response.ok)
      throw Object.assign(new Error(answer.error), { status: response.status, answer });
    return answer;
  } finally {
    waiting = false;
    clearInterval(slow);
    byId("waiting").replaceChildren();
  }
}
