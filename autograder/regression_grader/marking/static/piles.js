// A pile is a list of answers that are marked as one.

export const isWaiting = (answer) => answer.outcome === "to mark";
export const isMarked = (answer) => answer.outcome === "marked";

/** Identical answers share a pile only if their marks agree, so a save replaces none unseen. */
export function makePiles(answers, search, together) {
  const wanted = search.trim().toLowerCase();
  const found = answers.filter((answer) =>
    [answer.name, answer.text, answer.outcome, answer.comment].join("\n").toLowerCase().includes(wanted));
  const likeness = (answer) =>
    JSON.stringify([answer.content, answer.automatic, answer.outcome, answer.points, answer.comment, answer.old]);
  return [...Map.groupBy(found, together ? likeness : (answer) => answer.id).values()];
}

/** The first pile to mark from `start` on, going round to the top; -1 if there is none. */
export function nextWaiting(piles, start) {
  const ahead = piles.findIndex(([answer], index) => index >= start && isWaiting(answer));
  return ahead >= 0 ? ahead : piles.findIndex(([answer]) => isWaiting(answer));
}

export function commonComments(answers) {
  const uses = Map.groupBy(answers.filter((answer) => answer.comment), (answer) => answer.comment);
  return [...uses.keys()].sort((a, b) => uses.get(b).length - uses.get(a).length).slice(0, 6);
}
