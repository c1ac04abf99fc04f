// The view of whole hand-ins: those to look at, their attempts, penalties and excuses.

import { $, button, counted, element, figure, historyLines, plainButton, put, rounded, say, swatch, timeOf } from "./dom.js";
import { busy, load, nextWaiting, open, send, show, undo } from "./moving.js";
import { drawWhole, noteBox, toggleWhole, withHandIn } from "./notebook.js";
import { state } from "./state.js";

// One that has been decided stays in the list, where it can be looked at again.
const everListed = new Set();
const isWaiting = (handIn) => Boolean(handIn.look_at);
const isGraded = ({ status }) => status === "graded";
const title = ({ id, name }) => name || `Hand-in ${id.slice(0, 5)}`;

export const decide = (kind, attempt) => busy(async () => {
  const [{ id, version }] = state.shown;
  const typed = { reason: $("reason").value, points: $("adjustment").value };
  try {
    await send("decision", { id, version, kind, attempt, ...typed });
  } catch (error) {
    if (error.changed) await load();
    if (state.shown?.[0].id === id) [$("reason").value, $("adjustment").value] = [typed.reason, typed.points];
    say(`Not saved. ${error.message}`, true);
    return false;
  }
  await load({ id });
  state.lastSaved = id;
  const next = nextWaiting(state.at + 1);
  if (kind === "clear" && isWaiting(state.shown[0])) say("Saved. What markers disagree on stays listed until you choose.", true);
  else say(kind === "clear" && next >= 0 ? "Saved. Press b to go back." : "Saved.");
  if (kind === "clear" && !isWaiting(state.shown[0]) && next >= 0) show(next);
  return true;
});

function save() {
  if ($("adjustment").value.trim()) say(`Choose ${isGraded(state.shown[0]) ? "" : "Set total, "}Penalty or Bonus for these points.`, true);
  else if (isWaiting(state.shown[0])) decide("clear");
  else say("This hand-in is not listed. Choose Penalty, Bonus or Excuse.");
}

function openAnswer(question) {
  const [{ id }] = state.shown;
  open({ view: "answers", question, id, together: false, returnTo: id });
}

function attempts({ attempts: all, chosen }) {
  const lines = all.map(({ digest, status, automatic, late, seen, files, counts }, index) => element("p", { className: counts ? "callout" : "" },
    element("b", {}, `Attempt ${index + 1}${counts && status === "graded" ? " counts" : ""}: `),
    [status === "graded" ? `${rounded(automatic)} from the checks` : status, late && "late", seen && `first seen ${timeOf(seen)}`, ...files].filter(Boolean).join(", "), ". ",
    all.length > 1 && plainButton(() => toggleWhole(digest), "Read it"),
    all.length > 1 && status === "graded" && !counts && plainButton(() => decide("choose", digest), "Count this one")));
  return [...lines, chosen && plainButton(() => decide("choose", null), "Let the newest count")];
}

function draw() {
  const [handIn] = state.shown;
  const { notes, total, excused, status, unmarked } = handIn;
  $("hand-in-name").textContent = title(handIn);
  $("hand-in-total").textContent = excused ? "excused" : total === null ? status : `${rounded(total)} / ${state.data.possible}${unmarked ? " so far" : ""}`;
  // A hand-in with no grade can be listed with no note that says so.
  const reasons = isWaiting(handIn) && !notes.some((note) => note.listed) ? [{ text: handIn.look_at, listed: true, cells: [] }] : notes;
  const canMark = ({ question }) => !excused && isGraded(handIn) && state.data.questions.some(({ name }) => name === question);
  put("reasons", reasons.toSorted((a, b) => b.listed - a.listed).map((note) =>
    noteBox(note, note.listed && canMark(note) && button(() => openAnswer(note.question), `Mark ${note.question}`))));
  put("scores", []);
  put("attempts", attempts(handIn));
  withHandIn(({ scores }) => {
    if (state.view !== handIns) return;
    put("scores", !excused && scores.map((score) => button(() => openAnswer(score.question),
      swatch(score), element("span", { className: "gist" }, score.question),
      element("b", {}, `${score.points === null ? "–" : rounded(score.points)} / ${score.possible}`))));
  });
  drawWhole();
  put("decided", historyLines(handIn.history, undo), "decided-section");
  $("reason").value = $("adjustment").value = "";
  $("excuse").textContent = excused ? "No longer excused" : "Excuse from this lab";
  $("give-total").hidden = isGraded(handIn);
  $("clear").disabled = !isWaiting(handIn);
}

export const handIns = {
  name: "hand-ins",
  textBox: "reason",
  whyEmpty: "No hand-in is listed.",
  hint: () => "Mark a question, give a total to a hand-in with no grade, or press Enter to let it stand as it is.",
  arrangement: ({ listed }) => ({ onlyListed: listed > 0 }),
  piles(matches) {
    for (const { id } of state.data.hand_ins.filter(isWaiting)) everListed.add(id);
    const wanted = ({ id }) => state.search || !state.onlyListed || everListed.has(id);
    return state.data.hand_ins.filter((one) => wanted(one) && matches([title(one), one.status, ...one.notes.map(({ text }) => text)])).map((one) => [one]);
  },
  keepDraft: () => () => {},
  drawFrame() {
    $("count").textContent = `${figure(state.data.listed)} of ${counted(state.data.hand_ins.length, "hand-in")} to look at`;
    $("progress").hidden = true;
  },
  listItem: ([handIn]) => element("li", {},
    element("span", { className: "gist" }, title(handIn)),
    handIn.attempts.length > 1 && !isWaiting(handIn) && element("span", { className: "tag" }, `${handIn.attempts.length} attempts`),
    isWaiting(handIn) && element("span", { className: "tag warn" }, "look"),
    element("b", {}, handIn.excused ? "excused" : handIn.total === null ? "–" : rounded(handIn.total))),
  isUnsaved: () => Boolean($("reason").value.trim() || $("adjustment").value.trim()),
  isWaiting,
  draw,
  save,
};
