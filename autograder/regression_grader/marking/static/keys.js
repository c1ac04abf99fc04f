// The keyboard. Keys that come during a save are kept, and words typed outside their box find it.

import { commonComments } from "./answer-parts.js";
import { $ } from "./dom.js";
import { ITEM_KEYS, itemCount, readDraft, tick, writeDraft } from "./draft.js";
import * as move from "./moving.js";
import { toggleWhole } from "./notebook.js";
import { editItem } from "./rubric.js";
import { state } from "./state.js";

// Keys that follow each other more closely than this are one run of typing.
const RUN_MS = 600;
const marking = () => state.shown && state.view.name === "answers";
const save = () => state.shown && state.view.save();

function reuseComment() {
  const comments = marking() ? commonComments() : [];
  if (comments.length) $("comment").value = comments[(comments.indexOf($("comment").value) + 1) % comments.length];
}

const KEYS = {
  Enter: save,
  Escape: move.discard,
  j: () => move.goTo(state.at + 1),
  k: () => move.goTo(state.at - 1),
  ArrowRight: () => move.goTo(state.at + 1),
  ArrowLeft: () => move.goTo(state.at - 1),
  "]": () => move.stepQuestion(1),
  "[": () => move.stepQuestion(-1),
  m: move.goToWaiting,
  b: () => move.goTo(move.pileOf(state.lastSaved)),
  r: reuseComment,
  w: () => toggleWhole(),
  n: () => move.open({ names: !state.names }),
  g: () => marking() && move.rearrange({ together: !state.together }),
  c: () => $(state.view.textBox).focus(),
  "!": () => move.open({ view: "hand-ins" }),
  "+": () => editItem(),
  "/": () => $("search").select(),
  "?": () => $("keys").showModal(),
};

// The letters just typed outside a box, and how the page stood before the first of them.
let run = null;

/** A letter that is no command shows that the run was a word. It goes where words belong. */
function startComment(key) {
  if (!state.shown) return;
  const word = run && key === key.toLowerCase() ? run : null;
  if (word?.id && word.question === state.data.question?.name && move.pileOf(word.id) >= 0) {
    if (word.together !== state.together && !move.isUnsaved()) move.rearrange({ together: word.together });
    if (move.pileOf(word.id) !== state.at) move.show(move.pileOf(word.id));
    writeDraft(word.draft);
  }
  const box = $(state.view.textBox);
  box.value = `${box.value}${box.value && " "}${word?.letters ?? ""}${key}`;
  box.focus();
}

/** What a key does where it was pressed; nothing if the browser should have it. */
function meaning({ key, shiftKey, ctrlKey, metaKey, altKey, repeat }, target) {
  const inBox = target.matches("textarea, #search, #marker");
  // Many keyboards type brackets with AltGr, which some systems report as Ctrl and Alt.
  if (metaKey || (ctrlKey && !altKey)) return key === "z" && !inBox && !repeat ? move.undoLast : null;
  if (altKey && !"[]".includes(key)) return null;
  if (key === "Enter" && repeat) return () => {};
  if (inBox) {
    if (key === "Enter" && target === $("comment")) return shiftKey ? null : save;
    return key === "Escape" || (key === "Enter" && !shiftKey) ? () => target.blur() : null;
  }
  if (target === $("automatic") && key !== "Escape") return null;
  if (key === "Enter" && target.matches("button, summary, a")) return null;
  if (key.startsWith("Arrow") && target.matches("#points, #adjustment")) return null;
  if (/^[0-9.,]$/.test(key) && marking() && target !== $("points")) {
    return () => {
      if (repeat) return;
      $("points").focus();
      $("points").value = key;
    };
  }
  const item = ITEM_KEYS.indexOf(key);
  if (marking() && item >= 0 && item < itemCount()) {
    return () => {
      target.blur();
      tick(item);
    };
  }
  const isProse = /^\p{L}$/u.test(key) || (key === " " && run && target === document.body);
  return KEYS[key] ?? (isProse ? () => startComment(key) : null);
}

/** Acts on a key, and says whether it was ours. */
function press(event) {
  const target = document.activeElement;
  if (event.timeStamp - run?.at > RUN_MS) run = null;
  const action = meaning(event, target);
  const isLetter = action && /^[a-z]$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  const before = run ?? (marking() ? { id: state.shown[0].id, question: state.data.question.name, together: state.together, draft: readDraft() } : {});
  action?.();
  run = isLetter ? { ...before, letters: (before.letters ?? "") + event.key, at: event.timeStamp } : null;
  return Boolean(action);
}

/** Does for a key that was kept what the browser would have done. */
function type({ key, ctrlKey, metaKey }) {
  const box = document.activeElement;
  if (typeof box.selectionStart !== "number" || ctrlKey || metaKey) return;
  const { selectionStart: start, selectionEnd: end } = box;
  if (key === "Backspace") box.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
  else if ([...key].length === 1 || key === "Enter") box.setRangeText(key === "Enter" ? "\n" : key, start, end, "end");
  box.dispatchEvent(new Event("input"));
}

const kept = [];
let deafUntil = 0;

document.addEventListener("keydown", (event) => {
  if (event.isComposing || !state.data || ["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
  const isBrowsers = event.key === "Tab" || /^F\d/.test(event.key) || ((event.ctrlKey || event.metaKey) && event.key !== "z");
  if (isBrowsers && !event.altKey) return;
  if (event.timeStamp < deafUntil) deafUntil = event.timeStamp + RUN_MS;
  else if (state.busy) kept.push(event);
  else if (document.querySelector("dialog[open]") || !press(event)) return;
  event.preventDefault();
});

document.addEventListener("ready", ({ detail: worked }) => {
  // After a refusal, the rest of the run was meant for an answer that did not come.
  if (!worked && kept.splice(0).length) deafUntil = performance.now() + RUN_MS;
  while (kept.length && !state.busy) {
    const event = kept.shift();
    if (document.querySelector("dialog[open]") || !press(event)) type(event);
  }
});
