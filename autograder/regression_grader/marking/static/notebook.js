// A student's cells, beside a note or all together. They are fetched only when they are wanted.

import { get } from "./api.js";
import { $, counted, element, picture, rounded, say, withCode, work } from "./dom.js";
import { state } from "./state.js";

let fetched = {};

/** Calls `draw` with the hand-in on show, unless another is on show by the time it comes. */
export async function withHandIn(draw, attempt) {
  const { id } = state.shown[0];
  const key = JSON.stringify([id, attempt, state.names, state.stamp]);
  if (fetched.key !== key) fetched = { key, reply: get(`hand-ins/${id}`, { names: state.names, ...(attempt === undefined ? {} : { attempt }) }) };
  try {
    const handIn = await fetched.reply;
    if (state.shown?.[0].id === id) draw(handIn);
  } catch (error) {
    fetched = {};
    say(error.message, true);
  }
}

/** A student's link is spelled out, so that no click leads a marker off to it. */
function withoutLinks(html) {
  const prose = element("div", { className: "prose", innerHTML: html });
  for (const link of prose.querySelectorAll("a")) link.replaceWith(...link.childNodes, ` (${link.getAttribute("href")})`);
  return prose;
}

function cell({ kind, source, cut, html, output, pictures }, position, concerned = false) {
  return element("div", { className: `cell ${concerned ? "concerned" : ""}` },
    element("small", { className: "soft" }, `Cell ${position + 1}${kind === "code" ? "" : ", text"}${concerned ? ", named in a note" : ""}`),
    html ? withoutLinks(html) : element("pre", {}, source),
    cut && element("i", {}, `And ${counted(cut, "more character")}, which only the notebook's file shows.`),
    output && element("pre", { className: "output" }, output),
    ...pictures.map(picture));
}

/** A note, with the cells that it concerns. */
export function noteBox({ text, listed, cells: positions }, action) {
  const box = element("div", { className: `prose small ${listed ? "callout warn" : "soft"}` }, element("p", {}, ...withCode(text), " ", action));
  if (listed && positions.length) {
    withHandIn(({ cells }) => box.append(...positions.filter((at) => cells[at]).map((at) => cell(cells[at], at))));
  }
  return box;
}

/** The student's other hand-marked answers: a project's code, figures and write-up go together. */
export function drawRest() {
  const { question, questions } = state.data;
  $("rest").replaceChildren();
  if (!question.written || state.shown.length > 1 || questions.filter(({ written }) => written).length < 2) return;
  withHandIn(({ scores }) => {
    const others = scores.filter((score) => score.written && score.question !== state.data.question?.name);
    $("rest").replaceChildren(element("section", { className: "card small" },
      element("h2", { className: "label" }, "The rest of this student's work"),
      ...others.flatMap((score) => [
        element("h3", {}, `${score.question}: ${score.points === null ? "to mark" : `${rounded(score.points)} / ${score.possible}`}`),
        ...work(score),
      ])));
  });
}

export function drawWhole(attempt) {
  $("whole").ariaExpanded = state.whole;
  $("notebook").replaceChildren();
  if (!state.whole) return null;
  const concerned = attempt === undefined ? state.shown[0].notes.flatMap((note) => note.cells) : [];
  return withHandIn(({ cells }) => {
    if (!state.whole) return;
    const number = state.shown[0].attempts?.findIndex(({ digest }) => digest === attempt) + 1;
    $("notebook").replaceChildren(element("div", { className: "card small" },
      element("h2", { className: "label" }, number ? `Attempt ${number}` : state.shown.length > 1 ? "The notebook of one of these students" : "The notebook"),
      !cells.length && "No notebook is stored for this attempt. If it has one, grade it again.",
      ...cells.map((one, at) => cell(one, at, concerned.includes(at)))));
  }, attempt);
}

export async function toggleWhole(attempt) {
  if (!state.shown) return;
  state.whole = attempt !== undefined || !state.whole;
  await drawWhole(attempt);
  if (state.whole) $("whole-section").scrollIntoView();
}
