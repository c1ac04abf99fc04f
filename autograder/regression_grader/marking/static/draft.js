// The mark in the form. A draft's `points` are "" where the total follows its ticked items.

import { $, element, plainButton, rounded } from "./dom.js";
import { state } from "./state.js";

export const ITEM_KEYS = [..."asdfqzxv"];
export const isMarked = (answer) => answer.outcome === "marked";
const boxes = () => [...$("items").querySelectorAll("input")];

/** The rubric's items, and any that this answer met before they left the master. */
function itemsOnShow() {
  const { items } = state.data.question;
  const { items: met, conflict } = state.shown[0];
  const gone = [...met, ...conflict.flatMap((side) => side.items)].filter(({ id }) => !items.some((item) => item.id === id));
  return [...items, ...new Map(gone.map((item) => [item.id, { ...item, gone: true }])).values()];
}

function totalOf(items) {
  const sum = items.reduce((total, item) => total + item.points, 0);
  return items.length ? rounded(Math.min(Math.max(sum, 0), state.data.question.points)) : "";
}

const ticked = () => boxes().filter((box) => box.checked).map((box) => box.item);

function asDraft(points, comment, items) {
  return { points: points === totalOf(items) ? "" : points, comment, items: items.map(({ id }) => id).sort() };
}

export const readDraft = () => asDraft($("points").value.trim(), $("comment").value, ticked());
export const draftOf = ({ points, comment, items }) => asDraft(points === null ? "" : rounded(points), comment, items);
export const savedDraft = ([answer]) => draftOf({ ...answer, points: isMarked(answer) ? answer.points : null });

export function writeDraft({ points, comment, items }) {
  for (const box of boxes()) box.checked = items.includes(box.item.id);
  if (readDraft().points !== points || !points) $("points").value = points || totalOf(ticked());
  if ($("comment").value !== comment) $("comment").value = comment;
}

export function tick(index) {
  boxes()[index]?.click();
}

export const itemCount = () => boxes().length;

export function drawItems(edit) {
  $("items").replaceChildren(...itemsOnShow().map((item, index) => {
    const box = element("input", { type: "checkbox", item, onchange: () => ($("points").value = totalOf(ticked())) });
    const dispute = item.dispute?.map(({ who, what }) => `${who}: ${what}`).join(" ");
    return element("div", { className: "item" },
      element("label", {}, box,
        ITEM_KEYS[index] && element("kbd", {}, ITEM_KEYS[index]),
        element("b", {}, `${item.points > 0 ? "+" : ""}${rounded(item.points)}`),
        item.gone ? element("span", {}, `${item.text} (no longer in the rubric)`) : element("span", { innerHTML: item.html })),
      !item.gone && Object.assign(plainButton(() => edit(item), "Edit"), { ariaLabel: `Edit item ${index + 1}` }),
      dispute && element("p", { className: "callout warn" }, `Markers disagree. ${dispute} Edit the item to settle it.`));
  }));
}
