// The mouse, and the start.

import { answers, takeBack } from "./answers.js";
import { $ } from "./dom.js";
import { decide, handIns } from "./hand-ins.js";
import "./keys.js";
import * as move from "./moving.js";
import { toggleWhole } from "./notebook.js";
import { editItem, saveItem } from "./rubric.js";
import { state } from "./state.js";

const PULSE_MS = 2000;

const CLICKS = {
  "hand-ins": () => move.open({ view: "hand-ins" }),
  "its-hand-in": () => move.open({ view: "hand-ins", id: state.shown[0].id }),
  names: () => move.open({ names: !state.names }),
  help: () => $("keys").showModal(),
  reload: () => move.open(),
  whole: () => toggleWhole(),
  discard: move.discard,
  "discard-decision": move.discard,
  undo: takeBack,
  "undo-last": move.undoLast,
  "add-item": () => editItem(),
  "item-cancel": () => $("item").close(),
  "item-remove": () => saveItem(true),
  clear: handIns.save,
  "give-total": () => decide("total"),
  penalty: () => decide("penalty"),
  bonus: () => decide("bonus"),
  excuse: () => decide(state.shown[0].excused ? "include" : "excuse"),
  list({ target }) {
    move.goTo([...$("list").children].indexOf(target.closest("li")));
  },
  written({ target }) {
    move.open({ view: "answers", question: target.closest("button").value });
  },
};
for (const [id, action] of Object.entries(CLICKS)) $(id).addEventListener("click", action);

document.addEventListener("click", (event) => {
  const clicked = event.target.closest("button");
  // The second half of a double click would land on the next student, unread.
  if (state.busy || (clicked && event.detail > 1)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.detail) {
    event.target.closest("button, summary")?.blur(); // So that Enter saves, and does not click again.
  }
}, { capture: true });

for (const [id, action] of Object.entries({ form: answers.save, "item-form": () => saveItem(false) })) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}
$("automatic").addEventListener("change", ({ target }) => {
  move.open({ view: "answers", question: target.value });
  target.blur();
});
$("search").addEventListener("input", ({ target }) => move.rearrange({ search: target.value }));
$("together").addEventListener("change", ({ target }) => move.rearrange({ together: target.checked }));
$("only-listed").addEventListener("change", ({ target }) => move.rearrange({ onlyListed: target.checked }));
$("marker").value = sessionStorage.marker ?? "";
$("marker").addEventListener("input", ({ target }) => (sessionStorage.marker = target.value));
window.addEventListener("beforeunload", (event) => {
  if (move.isUnsaved()) event.preventDefault();
});
window.addEventListener("focus", move.pulse);
setInterval(move.pulse, PULSE_MS);

state.views = { [answers.name]: answers, [handIns.name]: handIns };
const place = new URLSearchParams(location.hash.slice(1));
move.open({ view: place.get("view") === handIns.name ? handIns.name : answers.name, question: place.get("question") ?? "" });
