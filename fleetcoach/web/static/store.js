// What the browser keeps over a reload. A browser that refuses to keep anything still plays.

export function recall(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`fleetcoach ${name}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(`fleetcoach ${name}`, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}
