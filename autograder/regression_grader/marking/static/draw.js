// Putting the state on the page. A student's words only ever go in as text.

import { commonComments, isMarked, isWaiting } from "./piles.js";

export const $ = (id) => document.getElementById(id);
const figure = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Sets an element's text, and hides the element if there is none. */
function put(id, text) {
  $(id).textContent = text || "";
  $(id).hidden = !text;
}

const swatch = (answer) => element("i", { className: `swatch ${answer.verdict}` });
const button = (value, ...children) => element("button", { type: "button", value }, ...children);

export function say(text, failed = false) {
  $("status").textContent = text;
  $("status").classList.toggle("failed", failed);
}

export function drawQuestion({ sheet, names }) {
  const { question } = sheet;
  document.title = `Marking ${question.name}`;
  $("lab").textContent = sheet.lab;
  // The server made these three from the lab's own Markdown, with raw HTML escaped.
  $("prompt").innerHTML = question.prompt;
  $("rubric").innerHTML = question.rubric;
  $("model").innerHTML = question.model_answer;
  $("about-overrides").hidden = question.written;
  $("answer").classList.toggle("code", !question.written);
  $("possible").textContent = `out of ${question.points}`;
  $("comment-label").textContent = question.written ? "Comment for the student" : "Reason, which the student reads";
  $("names").ariaPressed = names;
  $("search").placeholder = names ? "Search names and answers" : "Search answers";
  const step = question.points <= 3 ? 0.5 : Math.ceil(question.points / 6);
  const steps = Array.from({ length: Math.ceil(question.points / step) }, (_, index) => index * step);
  $("quick").replaceChildren(...[...steps, question.points].map((points) => button(points, points)));
  put("ungraded", sheet.ungraded && `${counted(sheet.ungraded, "hand-in")} with no grade`);
}

export function drawProgress({ sheet }) {
  const { question, questions, answers } = sheet;
  const current = questions.find(({ name }) => name === question.name);
  const { marked, waiting } = Object.assign(current, {
    marked: answers.filter(isMarked).length,
    waiting: answers.filter(isWaiting).length,
  });
  const blank = answers.length - marked - waiting;
  $("count").textContent = question.written
    ? `${figure(marked)} of ${figure(marked + waiting)} marked${blank ? `, ${figure(blank)} blank` : ""}`
    : `${counted(answers.length, "answer")}, ${marked} overridden`;
  Object.assign($("progress"), { hidden: !question.written, max: marked + waiting || 1, value: waiting ? marked : marked || 1 });

  $("written").replaceChildren(...questions.filter((q) => q.written).map((q) => {
    const left = element("small", {}, q.waiting ? `${figure(q.waiting)} left` : "done");
    return Object.assign(button(q.name, q.name, left), { ariaCurrent: q === current });
  }));
  const automatic = questions.filter((q) => !q.written);
  $("automatic").replaceChildren(
    element("option", { value: "", hidden: true }, "Override a mark…"),
    ...automatic.map((q) => new Option(q.marked ? `${q.name} (${q.marked} overridden)` : q.name, q.name)),
  );
  Object.assign($("automatic"), { value: question.written ? "" : question.name, ariaCurrent: !question.written, hidden: !automatic.length });

  const next = questions.find((q) => q.waiting);
  put("done", question.written && !waiting && (next
    ? `This question is marked. Press m to go on to ${next.name}.`
    : "Everything is marked. Stop the server with Ctrl-C, then run regression-labs export."));
  put("warning", sheet.warning && `Your marks are saved, but the CSV files and pages are behind. ${sheet.warning}`);
  $("reuse").replaceChildren(...commonComments(answers).map((comment) => button(comment, comment)));
}

export function drawArrangement({ search, together }) {
  $("search").value = search;
  $("together").checked = together;
}

export function listItem(pile, { written }) {
  const [answer] = pile;
  // Every student's code starts alike, so its last statement tells more.
  const text = written ? answer.text : answer.text.split("\n").findLast((line) => /^\s*[^#\s]/.test(line)) ?? answer.text;
  const gist = answer.name || text.trim().slice(0, 100) || "Left blank";
  return element("li", {},
    swatch(answer),
    element("span", { className: "gist" }, gist),
    pile.length > 1 ? element("span", { className: "tag" }, `×${pile.length}`) : "",
    element("b", {}, answer.points ?? ""));
}

export function drawList({ piles, sheet }) {
  $("list").replaceChildren();
  for (const pile of piles) $("list").append(listItem(pile, sheet.question));
}

/** What the form holds while the TA has typed nothing. */
export function savedMark([answer]) {
  return { points: isMarked(answer) ? String(answer.points) : "", comment: answer.comment };
}

/** Scrolls the list alone, and only if it must: a row that was clicked stays under the pointer. */
function reveal(item) {
  const [list, row] = [$("list"), item].map((shown) => shown.getBoundingClientRect());
  if (row.top < list.top || row.bottom > list.bottom) $("list").scrollTop += row.top - list.top - list.height / 3;
}

/** How many gave this answer, and what the TA gave those outside the pile. */
function likeness(pile, answers) {
  const own = new Set(pile);
  const others = answers.filter((answer) => answer.content === pile[0].content && !own.has(answer));
  const given = [...new Set(others.filter(isMarked).map(({ points }) => points))].sort((a, b) => a - b);
  return [
    pile.length > 1 && `${figure(pile.length)} identical answers`,
    others.length && `Same as ${counted(others.length, "other")}${given.length ? `, marked ${given.join(" or ")}` : ""}`,
  ].filter(Boolean).join(". ");
}

export function drawAnswer({ sheet, piles, at }) {
  const pile = piles[at];
  $("card").hidden = !pile;
  put("nothing", !pile && (sheet.answers.length ? "No answer matches the search." : "No hand-in has been graded yet."));
  if (!pile) return;
  const [answer] = pile;
  const { automatic, old } = answer;
  const { written, points: possible } = sheet.question;
  $("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = Object.assign($("list").children[at], { ariaCurrent: true });
  reveal(item);

  $("place").textContent = `Answer ${figure(at + 1)} of ${figure(piles.length)}`;
  put("same", likeness(pile, sheet.answers));
  const outcome = isMarked(answer) && !written ? "overridden" : answer.outcome;
  $("outcome").replaceChildren(swatch(answer), isWaiting(answer) ? outcome : `${outcome}: ${answer.points} / ${possible}`);
  put("who", answer.name && pile.map(({ name }) => name).join(", "));
  Object.assign($("answer"), { textContent: written ? answer.text.trim() : answer.text.trimEnd(), scrollTop: 0 });
  $("verdict").hidden = written;
  $("verdict").replaceChildren(
    `The check gave ${automatic.points} / ${possible}: ${automatic.outcome}. `,
    ...automatic.message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part)),
  );
  $("old").hidden = !old;
  put("old-mark", old && `Changed since you gave ${old.points} / ${old.possible} to this earlier answer:`);
  put("old-answer", old && (old.answer || "Left blank."));
  put("old-comment", old?.comment && `You wrote: ${old.comment}`);

  ({ points: $("points").value, comment: $("comment").value } = savedMark(pile));
  $("save-label").textContent = (written ? "Save" : "Override") + (pile.length > 1 ? ` for ${figure(pile.length)} students` : "");
  $("undo").hidden = !(isMarked(answer) || (old && !written));
  $("undo-label").textContent = written ? "Undo mark" : old ? "Keep the check's mark" : "Undo override";
}
