// Chooses a division, and which pairing's games the viewer shows.
"use strict";
const sections = [...document.querySelectorAll(".division")];
let division = sections[0].dataset.name;

function listGames() {
  const [one, other] = [byId("one").value, byId("other").value];
  const combined = sections.length > 1 && !sections[0].hidden;
  byId("which").replaceChildren();
  reel.games.forEach((each, number) => {
    if (!(each.players.includes(one) && each.players.includes(other))) return;
    if (!combined && each.division !== division) return;
    add(byId("which"), "option", (combined ? `${each.division}: ` : "") + each.ending).value = number;
  });
  showGame();
}

function showGame() {
  const chosen = reel.games[byId("which").value];
  byId("line").textContent = chosen.line;
  view(chosen, chosen.players.indexOf(byId("one").value));
}

function pick(changed, kept) {
  if (kept.value === changed.value) kept.selectedIndex = changed.selectedIndex ? 0 : 1;
  listGames();
}

function pairAt(cell) {
  const rows = cell.closest("table").rows;
  const scored = cell.tagName === "TD" && cell.textContent;
  return scored ? [cell.parentElement.dataset.player, rows[cell.cellIndex].dataset.player] : null;
}

for (const table of document.querySelectorAll(".cross")) {
  table.onmouseover = ({target}) => {
    const pair = pairAt(target);
    if (pair) target.title = `${pair[0]} scores ${target.textContent}% against ${pair[1]}`;
  };
  table.onclick = ({target}) => {
    const pair = pairAt(target);
    if (!pair) return;
    [byId("one").value, byId("other").value] = pair;
    listGames();
    byId("games").scrollIntoView();
  };
}
for (const button of document.querySelectorAll("#divisions button")) {
  button.onclick = () => {
    sections.forEach((section, number) => section.hidden = number !== Number(button.dataset.table));
    for (const each of button.parentElement.children) each.ariaPressed = each === button;
    division = sections[button.dataset.table].dataset.name;
    listGames();
  };
}
byId("one").onchange = () => pick(byId("one"), byId("other"));
byId("other").onchange = () => pick(byId("other"), byId("one"));
byId("which").onchange = showGame;
pick(byId("one"), byId("other"));
