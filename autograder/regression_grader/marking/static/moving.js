// Loading, saving and moving about, in either view.

import { get, post } from "./api.js";
import { $, say } from "./dom.js";
import { drawFrame, drawList, drawPlace, drawWarning } from "./frame.js";
import { state } from "./state.js";

export const pileOf = (id) => state.piles.findIndex((pile) => pile.some((one) => one.id === id));
export const isUnsaved = () => Boolean(state.shown) && state.view.isUnsaved();
const placeNow = () => ({ view: state.view.name, question: state.data.question?.name ?? "" });

/** Nothing that was typed is dropped, or carried to another student, without the marker's word. */
export function mayLeave() {
  if (!state.data) return false;
  if (isUnsaved()) say("Not saved yet. Save it, or discard it with Esc.", true);
  return !isUnsaved();
}

/** Runs `task` with keys and clicks held back. It says whether it worked, and keys.js is told. */
export async function busy(task) {
  state.requests += 1;
  state.busy = document.body.ariaBusy = true;
  let worked = false;
  try {
    worked = await task();
  } catch (error) {
    say(error.message, true);
  }
  state.busy = document.body.ariaBusy = false;
  document.dispatchEvent(new CustomEvent("ready", { detail: worked }));
}

/** The next pile that waits, from `start` on and round to the top, or -1. */
export function nextWaiting(start) {
  const waiting = [...state.piles.keys()].filter((index) => state.view.isWaiting(state.piles[index][0]));
  const ahead = [...waiting.filter((index) => index >= start), ...waiting.filter((index) => index < start)];
  const free = ahead.filter((index) => !state.taken.includes(state.piles[index][0].content));
  // Where another marker is at work, go far from them: their next answer would be ours too.
  return (free[0] === ahead[0] ? free[0] : free[free.length >> 1]) ?? ahead[0] ?? -1;
}

export function show(index) {
  Object.assign(state, { at: index, shown: state.piles[index] ?? null });
  document.activeElement.blur();
  drawPlace();
  if (state.shown) state.view.draw();
  $("main").scrollTop = 0;
  pulse();
}

function sortIntoPiles() {
  const wanted = state.search.trim().toLowerCase();
  state.piles = state.view.piles((words) => words.join("\n").toLowerCase().includes(wanted));
  drawList();
}

function take(data) {
  Object.assign(state, { data, stamp: data.stamp, taken: data.taken });
  sortIntoPiles();
  drawFrame();
  drawWarning(data.warning);
}

/** Fetches a view afresh and shows the student `id`, or else the first who waits. */
export async function load({ view, question, names, id, ...arrangement } = {}) {
  const before = state.data ? placeNow() : {};
  const to = { view: view ?? before.view, question: question ?? before.question, names: names ?? state.names };
  const data = await get(to.view, { question: to.question, names: to.names });
  const stays = to.view === before.view && (data.question?.name ?? "") === before.question;
  const keep = id ?? (stays ? state.shown?.[0].id : null);
  if (!to.names && (state.names || !stays)) state.search = "";
  Object.assign(state, { view: state.views[to.view], names: to.names });
  if (!stays) Object.assign(state, { lastSaved: null, returnTo: null }, state.view.arrangement(data));
  Object.assign(state, arrangement);
  take(data);
  if (id && pileOf(id) < 0) {
    Object.assign(state, { search: "", onlyListed: false });
    take(data);
  }
  history.replaceState(null, "", `#${new URLSearchParams(placeNow())}`);
  show(pileOf(keep) >= 0 ? pileOf(keep) : Math.max(0, nextWaiting(0)));
}

export function open(where) {
  if (state.data && !mayLeave()) return drawFrame();
  return busy(async () => {
    await load(where);
    say(state.view.hint());
    return true;
  });
}

/** Takes in what others have done. What is on show stays, lest a key land on something unread. */
export async function refresh() {
  const requests = state.requests;
  const data = await get(state.view.name, { ...placeNow(), names: state.names });
  if (requests !== state.requests || (data.question?.name ?? "") !== placeNow().question) return;
  const restoreDraft = state.shown && state.view.keepDraft();
  take(data);
  if (!state.shown) return show(0);
  const index = pileOf(state.shown[0].id);
  const pile = state.piles[index] ?? [];
  const same = pile.length >= state.shown.length && pile[0].version === state.shown[0].version;
  if (same) state.shown = pile;
  state.at = index >= 0 ? index : Math.min(state.at, state.piles.length - 1);
  drawPlace(!same);
  restoreDraft();
}

let refreshing = false;

/** Tells the server where this page is, and asks for the news. */
export async function pulse() {
  if (!state.data) return;
  const requests = state.requests;
  try {
    const news = await get("pulse", { ...placeNow(), content: state.shown?.[0].content ?? "" });
    state.taken = news.taken;
    drawWarning(news.warning);
    if (news.stamp === state.stamp || requests !== state.requests || state.busy || refreshing) return;
    refreshing = true;
    await refresh().finally(() => (refreshing = false));
  } catch {
    // The next save says so, if the server is still gone.
  }
}

export async function send(path, body) {
  const reply = await post(path, { ...body, who: $("marker").value });
  if (reply.before === state.stamp && reply.stamp) state.stamp = reply.stamp;
  if (path !== "undo") state.undoable.push({ steps: reply.steps, ...placeNow(), id: state.shown?.[0].id });
  $("undo-last").hidden = !state.undoable.length;
  return reply;
}

export function undo(steps, where) {
  if (!mayLeave()) return;
  busy(async () => {
    try {
      for (const step of steps) await send("undo", { step });
    } finally {
      await load(where);
    }
    say("Undone. The history can bring it back.");
    return true;
  });
}

export function undoLast() {
  if (!state.undoable.length) say("This page has no save left to undo. For an earlier one, open that answer's history.");
  if (!state.undoable.length || !mayLeave()) return;
  const { steps, ...where } = state.undoable.pop();
  undo(steps, where);
}

export function goTo(index) {
  if (state.piles[index] && mayLeave()) show(index);
}

export function goToWaiting() {
  const index = nextWaiting(state.at + 1);
  const question = state.data.questions.find(({ waiting }) => waiting);
  if (index >= 0) goTo(index);
  else if (question) open({ view: "answers", question: question.name, search: "" });
  else if (state.data.listed) open({ view: "hand-ins", search: "" });
}

export function stepQuestion(step) {
  const { questions, question } = state.data;
  const index = questions.findIndex(({ name }) => name === question?.name);
  open({ view: "answers", question: questions.at((index + step) % questions.length).name });
}

export function rearrange(change) {
  if (mayLeave()) {
    const [id, focused] = [state.shown?.[0].id, document.activeElement];
    Object.assign(state, change);
    sortIntoPiles();
    show(pileOf(id) >= 0 ? pileOf(id) : Math.max(0, nextWaiting(0)));
    if (focused === $("search")) focused.focus();
  }
  drawFrame();
}

export function discard() {
  if (isUnsaved()) say("Discarded what was typed.");
  document.activeElement.blur();
  if (state.shown) state.view.draw();
}
