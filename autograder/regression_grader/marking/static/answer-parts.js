// Drawing a question and the answer on show.

import { $, button, counted, element, figure, historyLines, plainButton, put, rounded, swatch, withCode, work } from "./dom.js";
import { draftOf, drawItems, isMarked, savedDraft, writeDraft } from "./draft.js";
import { goTo, undo } from "./moving.js";
import { drawRest, drawWhole, noteBox } from "./notebook.js";
import { editItem } from "./rubric.js";
import { state } from "./state.js";

export const isWaiting = (answer) => answer.outcome === "to mark";

export function commonComments() {
  const uses = Map.groupBy(state.data.answers.filter((answer) => answer.comment), (answer) => answer.comment);
  return [...uses.keys()].sort((a, b) => uses.get(b).length - uses.get(a).length).slice(0, 6);
}

let drawn = null;

/** What changes only with the question is left alone, so that it stays as open as it was left. */
function drawGuide(question) {
  const { name, points, written, items, rubric, model_answer: model } = question;
  if (drawn === JSON.stringify([name, points, rubric, model])) return;
  drawn = JSON.stringify([name, points, rubric, model]);
  $("rubric").innerHTML = rubric;
  $("model").innerHTML = model;
  $("model-section").hidden = !model;
  Object.assign($("guide"), { hidden: !rubric, open: !items.length || $("rubric").querySelectorAll("li, :scope > p").length > items.length });
  $("rubric-items").hidden = !written;
  $("about-overrides").hidden = written;
  $("possible").textContent = `out of ${points}`;
  $("comment-label").textContent = written ? "Comment for the student" : "Reason, which the student reads";
  const step = points <= 2 ? 0.5 : Math.ceil(points / 4);
  const steps = Array.from({ length: Math.ceil(points / step) }, (_, index) => index * step);
  $("quick").replaceChildren(...[...steps, points].map((value) => Object.assign(button(() => ($("points").value = value), String(value)), { value })));
}

export function drawQuestion() {
  const { question, questions, answers, ungraded } = state.data;
  const { marked, waiting } = questions.find(({ name }) => name === question.name);
  const blank = answers.length - marked - waiting;
  drawGuide(question);
  $("count").textContent = question.written
    ? `${figure(marked)} of ${figure(marked + waiting)} marked${blank ? `, ${figure(blank)} blank` : ""}`
    : `${counted(answers.length, "answer")}, ${marked} overridden`;
  Object.assign($("progress"), { hidden: !question.written, max: marked + waiting || 1, value: waiting ? marked : marked || 1 });
  put("ungraded", ungraded && `${counted(ungraded, "hand-in")} with no grade`);
  put("reuse", commonComments().map((comment) => button(() => ($("comment").value = comment), comment)), "reuse-section");
  put("rubric-history", historyLines(question.history, undo), "rubric-history-section");
}

export function listItem(pile) {
  const [answer] = pile;
  // Every student's code starts alike, so its last statement tells more.
  const text = state.data.question.written ? answer.text : answer.text.split("\n").findLast((line) => /^\s*[^#\s]/.test(line)) ?? answer.text;
  return element("li", {},
    swatch(answer),
    element("span", { className: "gist" }, answer.name || text.replaceAll("```", "").trim().slice(0, 100) || (answer.pictures.length ? "A picture" : "Left blank")),
    answer.notes.some((note) => note.listed) && element("span", { className: "tag warn" }, "look"),
    pile.length > 1 && element("span", { className: "tag" }, `×${pile.length}`),
    element("b", {}, answer.points !== null && rounded(answer.points)));
}

/** How many gave this answer, and what those outside the pile were given. */
function likeness(pile) {
  const own = new Set(pile.map(({ id }) => id));
  const others = state.data.answers.filter(({ id, content }) => content === pile[0].content && !own.has(id));
  const given = [...new Set(others.filter(isMarked).map(({ points }) => points))].sort((a, b) => a - b);
  return [
    pile.length > 1 && `${figure(pile.length)} identical answers`,
    others.length && `Same as ${counted(others.length, "other")}${given.length ? `, marked ${given.map(rounded).join(" or ")}` : ""}`,
  ].filter(Boolean).join(". ");
}

/** The two answers most like this one. Those with a mark come first, as they are the ones to match. */
function similar([answer]) {
  const found = (answer.similar ?? []).map((content) => state.piles.findIndex(([other]) => other.content === content)).filter((index) => index >= 0);
  return found.sort((a, b) => isMarked(state.piles[b][0]) - isMarked(state.piles[a][0])).slice(0, 2).map((index) => {
    const [other] = state.piles[index];
    return element("div", { className: "card small" },
      element("div", { className: "row" },
        element("b", {}, swatch(other), isMarked(other) ? `${rounded(other.points)} / ${state.data.question.points}` : other.outcome),
        isMarked(other) && plainButton(() => writeDraft(draftOf(other)), "Use this mark"),
        plainButton(() => goTo(state.piles.findIndex(([one]) => one.id === other.id)), "Go to it")),
      element("div", { className: "excerpt", dir: "auto", tabIndex: 0 }, ...work(other)),
      other.comment && element("p", { className: "soft" }, other.comment));
  });
}

function sides({ conflict }) {
  return conflict.map((side) => element("p", {},
    element("b", {}, `${side.who || "An earlier marker"} ${side.points === null ? "took the mark back" : `gave ${rounded(side.points)} / ${side.possible}`}. `),
    [...side.items.map(({ text }) => `Ticked: ${text}`), side.comment, ""].join(" "),
    side.points !== null && plainButton(() => writeDraft(draftOf(side)), "Use this mark")));
}

function oldMark({ old }) {
  return old && [
    element("b", {}, `Changed since ${old.who || "a marker"} gave ${rounded(old.points)} / ${old.possible} to this earlier answer:`),
    ...work({ text: old.answer, pictures: old.pictures }, !state.data.question.written),
    old.comment && element("p", { className: "lines soft" }, `The comment was: ${old.comment}`),
    plainButton(() => writeDraft(draftOf(old)), "Use this mark"),
  ];
}

export const saveLabel = () =>
  (state.data.question.written ? "Save" : "Override") + (state.shown.length > 1 ? ` for ${figure(state.shown.length)} students` : "");

export function drawAnswer() {
  const { shown: pile, data: { question } } = state;
  const [answer] = pile;
  const { automatic } = answer;
  const { written, points: possible } = question;
  $("prompt").innerHTML = answer.prompt || question.prompt;
  $("place").textContent = `Answer ${figure(state.at + 1)} of ${figure(state.piles.length)}`;
  put("same", likeness(pile));
  const outcome = isMarked(answer) && !written ? "overridden" : answer.outcome;
  put("outcome", [swatch(answer), isWaiting(answer) ? outcome : `${outcome}: ${rounded(answer.points)} / ${possible}`]);
  put("who", answer.name && pile.map(({ name }) => name).join(", "));
  put("answer", work(answer, !written));
  const checked = automatic.points === null ? "The check could not mark this. " : `The check gave ${automatic.points} / ${possible}: ${automatic.outcome}. `;
  put("verdict", !written && [checked, ...withCode(automatic.message)]);
  put("notes", answer.notes.filter((note) => note.listed || !answer.old).map((note) => noteBox(note)));
  put("conflict", sides(answer));
  put("old", oldMark(answer));
  put("similar", similar(pile), "similar-section");
  put("history", historyLines(answer.history, undo), "history-section");
  $("its-hand-in").hidden = pile.length > 1;
  drawRest();
  drawWhole();

  drawItems(editItem);
  writeDraft(savedDraft(pile));
  $("save-label").textContent = saveLabel();
  const removable = isMarked(answer) || answer.conflict.length || (answer.old && !written);
  put("undo", removable && (written ? "Take the mark back" : "Keep the check's mark"));
}
