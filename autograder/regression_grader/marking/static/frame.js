// What both views share: the header, and the list at the side.

import { $, counted, element, figure, put } from "./dom.js";
import { state } from "./state.js";

function doneText({ question, questions, listed, share }) {
  const here = question ? questions.find(({ name }) => name === question.name) : null;
  if (here ? here.waiting || !here.written : listed) return "";
  const next = questions.find(({ waiting }) => waiting);
  if (next) return `${here ? "This question is marked" : "No hand-in is left to look at"}. Press m to go on to ${next.name}.`;
  if (listed) return `No answer waits for a mark. Press m for the ${counted(listed, "hand-in")} to look at.`;
  return `Everything is marked. Stop the server with Ctrl-C, then ${share ? "send your folder back" : "run regression-labs export"}.`;
}

export function drawFrame() {
  const { data, view, names } = state;
  const current = data.question?.name;
  document.title = `Marking ${current ?? "hand-ins"}`;
  document.body.dataset.view = view.name;
  $("lab").textContent = $("lab").title = data.lab;
  $("marker").placeholder = data.who;
  $("names").ariaPressed = names;
  Object.assign($("search"), { value: state.search, placeholder: names ? "Search names too" : "Search" });
  $("together").checked = state.together;
  $("only-listed").checked = state.onlyListed;

  $("written").replaceChildren(...data.questions.filter((q) => q.written).map(({ name, waiting }) =>
    element("button", { value: name, ariaCurrent: name === current }, name, element("small", {}, waiting ? `${figure(waiting)} left` : "done"))));
  const automatic = data.questions.filter((q) => !q.written);
  $("automatic").replaceChildren(
    element("option", { value: "", hidden: true }, "Override a mark…"),
    ...automatic.map((q) => new Option(q.waiting ? `${q.name} (${q.waiting} to mark)` : q.marked ? `${q.name} (${q.marked} overridden)` : q.name, q.name)),
  );
  const overriding = data.question?.written === false;
  Object.assign($("automatic"), { value: overriding ? current : "", ariaCurrent: overriding, hidden: !automatic.length });
  $("hand-ins").ariaCurrent = !current;
  put("listed", data.listed && `${figure(data.listed)} to look at`);
  put("done", doneText(data));
  view.drawFrame();
}

export function drawWarning(warning) {
  const text = warning && `Your marks are saved, but the CSV files and pages are behind. ${warning}`;
  if (text !== $("warning").textContent) put("warning", text);
}

export function drawList() {
  const items = document.createDocumentFragment();
  for (const pile of state.piles) items.append(state.view.listItem(pile));
  $("list").replaceChildren(items);
}

/** Scrolls the list alone, and only if it must: a row that was clicked stays under the pointer. */
function reveal(item) {
  const [list, row] = [$("list"), item].map((shown) => shown.getBoundingClientRect());
  if (row.top < list.top || row.bottom > list.bottom) $("list").scrollTop += row.top - list.top - list.height / 3;
}

export function drawPlace(stale = false) {
  document.body.classList.toggle("empty", !state.shown);
  $("stale").hidden = !stale;
  put("nothing", !state.shown && (state.search ? "Nothing matches the search." : state.view.whyEmpty));
  $("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = $("list").children[state.at];
  if (item) reveal(Object.assign(item, { ariaCurrent: true }));
}
