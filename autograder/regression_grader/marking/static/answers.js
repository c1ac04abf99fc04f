// The view of one question's answers.

import { drawAnswer, drawQuestion, isWaiting, listItem, saveLabel } from "./answer-parts.js";
import { $, counted, rounded, say } from "./dom.js";
import { drawItems, isMarked, readDraft, savedDraft, writeDraft } from "./draft.js";
import { drawFrame } from "./frame.js";
import { busy, load, nextWaiting, pileOf, send, show } from "./moving.js";
import { editItem } from "./rubric.js";
import { state } from "./state.js";

const isUnsaved = () => JSON.stringify(readDraft()) !== JSON.stringify(savedDraft(state.shown));

/** After a refusal, shows the very answer of the pile that changed, and keeps the comment. */
async function showWhatChanged(pile, comment) {
  await load();
  const now = new Map(state.data.answers.map((answer) => [answer.id, answer]));
  const changed = pile.filter(({ id, version }) => now.get(id)?.version !== version);
  const id = (changed.find((answer) => now.has(answer.id)) ?? pile.find((answer) => now.has(answer.id)))?.id;
  if (!id) return "It is no longer here to mark.";
  if (pileOf(id) < 0) await load({ id });
  show(pileOf(id));
  if (comment) $("comment").value = comment;
  const [last] = state.shown[0].history;
  const byWhom = last && last.id !== pile[0].history[0]?.id ? `${last.who || "Someone"}: ${last.what}` : "";
  return `${changed.length && changed.length < pile.length ? `That is so of ${changed.length} of the ${pile.length}. ` : ""}${byWhom}`;
}

/** Sends a mark for the pile on show, or takes its mark back. Says whether that worked. */
async function sendMark(path, draft) {
  const [pile, { question, questions, answers }] = [state.shown, state.data];
  const seen = Object.fromEntries(pile.map(({ id, version }) => [id, version]));
  let reply;
  try {
    reply = await send(path, { question: question.name, seen, ...draft });
  } catch (error) {
    const more = error.changed ? await showWhatChanged(pile, draft?.comment) : "";
    if (draft && !error.changed) $(question.written || draft.comment.trim() ? "points" : "comment").select();
    say(`Not saved. ${error.message} ${more}`, true);
    return false;
  }
  const saved = new Map(reply.saved.flatMap(({ ids, ...mark }) => ids.map((id) => [id, mark])));
  for (const answer of answers) Object.assign(answer, saved.get(answer.id));
  Object.assign(state, { lastSaved: pile[0].id, taken: reply.taken });
  const counts = { marked: answers.filter(isMarked).length, waiting: answers.filter(isWaiting).length };
  Object.assign(questions.find(({ name }) => name === question.name), counts);
  // A mark can settle notes, and the last one ends the work. Only the server knows what is left.
  const index = pileOf(pile[0].id);
  if (pile[0].notes.length || !counts.waiting || state.piles[index]?.length !== pile.length) {
    await load();
  } else {
    $("list").children[index].replaceWith(listItem(state.piles[index]));
    drawFrame();
    show(index);
  }
  return true;
}

function save() {
  const [draft, size, { written, points: possible }] = [readDraft(), state.shown.length, state.data.question];
  if (!draft.points && !draft.items.length) {
    $("points").focus();
    return say(`${written ? "Tick the items that are met, or type" : "Type"} the points, from 0 to ${possible}. Then press Enter.`);
  }
  return busy(async () => {
    if (!(await sendMark("marks", draft))) return false;
    const { points } = state.data.answers.find(({ id }) => id === state.lastSaved) ?? {};
    const saved = points === null
      ? "Saved. The mark waits until the item that markers disagree on is settled."
      : `Saved ${rounded(points)} / ${possible} for ${counted(size, "answer")}.`;
    const next = nextWaiting(state.at + 1);
    say(next >= 0 && !state.returnTo ? `${saved} Press b to go back.` : saved);
    if (state.returnTo) await load({ view: "hand-ins", id: state.returnTo });
    else if (next >= 0) show(next);
    return true;
  });
}

export const takeBack = () => busy(async () => {
  const size = state.shown.length;
  const worked = await sendMark("unmark");
  if (worked) say(`Took back the mark of ${counted(size, "answer")}.`);
  return worked;
});

export const answers = {
  name: "answers",
  textBox: "comment",
  whyEmpty: "No hand-in has been graded yet.",
  hint: () => `${state.data.question.items.length ? "Tick items by their keys, or type" : "Type"} the points, and press Enter. Press ? for every key.`,
  /** How the view is arranged on arrival. An override is most often meant for one student. */
  arrangement: ({ question }) => ({ together: question.written }),
  /** Answers share a pile only if all that a marker would see is the same, their history too. */
  piles(matches) {
    const found = state.data.answers.filter((answer) => matches([answer.name, answer.text, answer.outcome, answer.comment]));
    const alone = (answer) => !state.together || answer.notes.some((note) => note.listed);
    return [...Map.groupBy(found, (answer) => (alone(answer) ? answer.id : answer.version + answer.automatic.message)).values()];
  },
  /** Returns a function that puts back what is typed, once the data under it are new. */
  keepDraft() {
    const [draft, items] = [isUnsaved() && readDraft(), JSON.stringify(state.data.question.items)];
    return () => {
      if (items !== JSON.stringify(state.data.question.items)) drawItems(editItem);
      writeDraft(draft || savedDraft(state.shown));
      $("save-label").textContent = saveLabel();
    };
  },
  drawFrame: drawQuestion,
  draw: drawAnswer,
  listItem,
  isWaiting,
  isUnsaved,
  save,
};
