// Adding, changing and removing a rubric item.

import { $, put, say } from "./dom.js";
import { drawItems, readDraft, savedDraft, writeDraft } from "./draft.js";
import { busy, isUnsaved, load, send } from "./moving.js";
import { state } from "./state.js";

let editing = null;

export function editItem(item) {
  if (!state.shown || !state.data.question?.written) return;
  editing = { id: item?.id ?? "", seen: state.data.question.history.length };
  $("item-title").textContent = item ? "Change a rubric item" : "Add a rubric item";
  $("item-text").value = item?.text ?? "";
  $("item-points").value = item?.points ?? "";
  $("item-remove").hidden = !item;
  put("item-error", "");
  $("item").showModal();
}

export const saveItem = (removed) => busy(async () => {
  const { name, items } = state.data.question;
  const [shown, draft] = [state.shown, isUnsaved() && readDraft()];
  let failure = null;
  try {
    await send("item", { ...editing, question: name, text: $("item-text").value, points: $("item-points").value, removed });
    $("item").close();
  } catch (error) {
    put("item-error", `Not saved. ${error.message}`);
    if (!error.changed) return false;
    failure = error;
  }
  await load();
  editing.seen = state.data.question.history.length;
  // What was typed stays, unless the answer that it was meant for has changed meanwhile.
  if (state.shown?.[0].version === shown[0].version) {
    const added = state.data.question.items.filter(({ id }) => !editing.id && !items.some((item) => item.id === id));
    const kept = draft || savedDraft(state.shown);
    drawItems(editItem);
    writeDraft(added.length ? { ...kept, points: "", items: [...kept.items, added.at(-1).id] } : kept);
  }
  if (!failure) say(editing.id ? "Saved the item. Every mark that ticks it has followed." : "Added the item, and ticked it here. Enter saves this mark.");
  return !failure;
});
