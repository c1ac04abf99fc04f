// What a TA can do, and the state that it changes.

import { fetchSheet, sendMark } from "./api.js";
import {
  $, counted, drawAnswer, drawArrangement, drawList, drawProgress, drawQuestion, listItem, savedMark, say,
} from "./draw.js";
import { commonComments, isWaiting, makePiles, nextWaiting } from "./piles.js";

const state = { sheet: null, piles: [], at: 0, names: false, search: "", together: true, lastSaved: null, busy: false };

const pile = () => state.piles[state.at];
const typedMark = () => ({ points: $("points").value, comment: $("comment").value });
const pileOf = (id) => state.piles.findIndex((answers) => answers.some((answer) => answer.id === id));

export const isBusy = () => state.busy;
export const isUnsaved = () => Boolean(pile()) && JSON.stringify(typedMark()) !== JSON.stringify(savedMark(pile()));

/** Nothing that was typed is dropped, or carried to another answer, without the TA's word. */
function mayLeave() {
  if (state.busy || !state.sheet) return false;
  if (!isUnsaved()) return true;
  say("Not saved yet. Enter saves this mark, and Esc discards it.", true);
  return false;
}

/** Runs a request with the page frozen, so that no key lands on an answer not yet shown. */
async function frozen(request) {
  state.busy = document.body.ariaBusy = $("form").inert = true;
  try {
    return await request();
  } finally {
    state.busy = document.body.ariaBusy = $("form").inert = false;
  }
}

function sortIntoPiles() {
  const keepId = pile()?.[0].id;
  state.piles = makePiles(state.sheet.answers, state.search, state.together);
  const kept = pileOf(keepId);
  state.at = kept >= 0 ? kept : Math.max(0, nextWaiting(state.piles, 0));
  drawList(state);
  drawAnswer(state);
}

export async function load(question, names = state.names) {
  try {
    const sheet = await frozen(() => fetchSheet(question, names));
    if (sheet.question.name !== state.sheet?.question.name) {
      // An override is most often meant for one student, so those start ungrouped.
      Object.assign(state, { together: sheet.question.written, lastSaved: null });
      if (!names) state.search = "";
    }
    if (state.names && !names) state.search = "";
    Object.assign(state, { sheet, names });
    history.replaceState(null, "", `#${new URLSearchParams({ question: sheet.question.name })}`);
    drawQuestion(state);
    drawProgress(state);
    sortIntoPiles();
    drawArrangement(state);
    say("Type the points and press Enter. Press ? for every key.");
  } catch (error) {
    say(error.message, true);
  }
}

export function openQuestion(name) {
  if (mayLeave()) load(name);
  else if (state.sheet) drawProgress(state);
}

export function stepQuestion(step) {
  const { questions, question } = state.sheet;
  const index = questions.findIndex(({ name }) => name === question.name);
  openQuestion(questions.at((index + step) % questions.length).name);
}

export function toggleNames() {
  if (mayLeave()) load(state.sheet.question.name, !state.names);
}

export function rearrange(change) {
  if (mayLeave()) {
    Object.assign(state, change);
    sortIntoPiles();
  }
  drawArrangement(state);
}

export function goTo(index) {
  if (!state.piles[index] || !mayLeave()) return;
  state.at = index;
  document.activeElement.blur();
  drawAnswer(state);
}

export const stepAnswer = (step) => goTo(state.at + step);
export const goBack = () => goTo(pileOf(state.lastSaved));

export function goToWaiting() {
  const index = nextWaiting(state.piles, state.at + 1);
  const question = state.sheet.questions.find(({ waiting }) => waiting);
  if (index >= 0) goTo(index);
  else if (state.sheet.answers.some(isWaiting)) rearrange({ search: "" });
  else if (question) openQuestion(question.name);
}

export function discard() {
  if (isUnsaved()) say("Discarded what was typed.");
  document.activeElement.blur();
  drawAnswer(state);
}

export function reuseComment() {
  const comments = commonComments(state.sheet.answers);
  if (comments.length) $("comment").value = comments[(comments.indexOf($("comment").value) + 1) % comments.length];
}

/** Sends a mark for the pile on show, or takes its mark back. Says whether that worked. */
async function send(mark) {
  const answers = pile();
  const { question } = state.sheet;
  try {
    const reply = await frozen(() => sendMark(question.name, answers, mark));
    for (const answer of answers) Object.assign(answer, reply.answers[answer.id]);
    state.sheet.warning = reply.warning;
  } catch (error) {
    if (error.answerChanged) {
      await load(question.name);
      if (mark && pile()?.[0].id === answers[0].id) $("comment").value = mark.comment;
    } else if (mark) {
      const field = $(question.written || mark.comment.trim() ? "points" : "comment");
      field.focus();
      field.select();
    }
    say(`Not saved. ${error.message}`, true);
    return false;
  }
  state.lastSaved = answers[0].id;
  $("list").children[state.at].replaceWith(listItem(answers, question));
  document.activeElement.blur();
  drawProgress(state);
  drawAnswer(state);
  return true;
}

export async function save() {
  if (state.busy || !pile()) return;
  const { written, points: possible } = state.sheet.question;
  if (!$("points").value.trim()) {
    $("points").focus();
    say(`Type the points, from 0 to ${possible}, and press Enter.`);
  } else if (await send(typedMark())) {
    const saved = `Saved ${pile()[0].points} / ${possible} for ${counted(pile().length, "answer")}.`;
    const next = nextWaiting(state.piles, state.at + 1);
    say(written && next >= 0 ? `${saved} Press b to go back.` : saved);
    goTo(next);
  }
}

export async function undo() {
  if (state.busy || !pile() || $("undo").hidden) return;
  if (await send(null)) say(`Took back your mark for ${counted(pile().length, "answer")}.`);
}
