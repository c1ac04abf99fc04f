// Keys and clicks.

import * as act from "./actions.js";
import { $ } from "./draw.js";

const KEYS = {
  Enter: act.save,
  Escape: act.discard,
  j: () => act.stepAnswer(1),
  k: () => act.stepAnswer(-1),
  ArrowRight: () => act.stepAnswer(1),
  ArrowLeft: () => act.stepAnswer(-1),
  "]": () => act.stepQuestion(1),
  "[": () => act.stepQuestion(-1),
  m: act.goToWaiting,
  b: act.goBack,
  U: act.undo, // With Shift, so that a comment typed outside its box cannot remove a mark.
  r: act.reuseComment,
  n: act.toggleNames,
  g: () => $("together").click(),
  c: () => $("comment").focus(),
  "/": () => $("search").select(),
  "?": () => $("keys").showModal(),
};

/** What a key does where it was pressed; nothing if the browser should have it. */
function meaning({ key, target, shiftKey, repeat }) {
  if (target === $("comment") || target === $("search")) {
    if (key === "Enter" && target === $("comment")) return shiftKey ? null : act.save;
    return key === "Escape" || key === "Enter" ? () => target.blur() : null;
  }
  if (target === $("automatic") && key !== "Escape") return null;
  if (key === "Enter" && target.matches("button")) return null;
  if (key.startsWith("Arrow") && target === $("points")) return null;
  if (/^[0-9.,]$/.test(key) && target !== $("points")) {
    return () => {
      if (repeat) return;
      $("points").focus();
      $("points").value = key;
    };
  }
  return KEYS[key];
}

document.addEventListener("keydown", (event) => {
  // Many keyboards type brackets with AltGr, which some systems report as Ctrl and Alt.
  const shortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && !"[]".includes(event.key));
  if (shortcut || event.isComposing || $("keys").open) return;
  const action = meaning(event);
  if (!action) return;
  event.preventDefault();
  if (!act.isBusy()) action();
});

/** Calls `handler` with the child of a list that was clicked. */
function onChild(id, handler) {
  $(id).addEventListener("click", ({ target }) => {
    const child = target.closest(`#${id} > *`);
    if (child && !act.isBusy()) handler(child);
  });
}

onChild("list", (item) => act.goTo([...$("list").children].indexOf(item)));
onChild("written", (button) => act.openQuestion(button.value));
onChild("reuse", (button) => {
  $("comment").value = button.value;
  $("comment").focus();
});
// The second half of a double click would mark the next answer unread.
$("form").addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });
onChild("quick", (button) => {
  $("points").value = button.value;
  act.save();
});
$("form").addEventListener("submit", (event) => {
  event.preventDefault();
  act.save();
});
$("automatic").addEventListener("change", ({ target }) => {
  act.openQuestion(target.value);
  target.blur();
});
$("names").addEventListener("click", ({ currentTarget }) => {
  act.toggleNames();
  currentTarget.blur();
});
$("undo").addEventListener("click", act.undo);
$("help").addEventListener("click", KEYS["?"]);
$("search").addEventListener("input", ({ target }) => act.rearrange({ search: target.value }));
$("together").addEventListener("change", ({ target }) => act.rearrange({ together: target.checked }));
window.addEventListener("beforeunload", (event) => {
  if (act.isUnsaved()) event.preventDefault();
});

act.load(new URLSearchParams(location.hash.slice(1)).get("question") ?? "");
