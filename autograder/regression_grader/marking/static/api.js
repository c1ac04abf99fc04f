// Talking to the server. Paths are relative, so each carries the page's secret token.

const PATIENCE_MS = 30_000;

async function call(path, options) {
  let response;
  try {
    response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    throw new Error("The server does not answer. Run regression-labs mark again, and use the page that it opens.");
  }
  if (response.ok) return response.json();
  const unexplained = { error: `The server answered ${response.status}. See its terminal for the cause or a new address.` };
  const { error } = await response.json().catch(() => unexplained);
  throw Object.assign(new Error(error), { answerChanged: response.status === 409 });
}

export function fetchSheet(question, names) {
  return call(`answers?${new URLSearchParams({ question, names })}`);
}

/** Saves `mark`, {points, comment}, on the answers. With no mark, takes theirs back. */
export function sendMark(question, answers, mark) {
  const seen = Object.fromEntries(answers.map((answer) => [answer.id, answer.version]));
  return call("marks", {
    method: mark ? "POST" : "DELETE",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ question, seen, ...mark }),
  });
}
