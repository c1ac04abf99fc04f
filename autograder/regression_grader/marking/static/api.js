// Talking to the server. Paths are relative, so each carries the page's secret token.

const PATIENCE_MS = 30_000;
// Tells this page from others on the same server, and lasts through a reload.
const tab = (sessionStorage.tab ??= crypto.randomUUID());

async function call(path, query, options) {
  let response;
  try {
    response = await fetch(`${path}?${new URLSearchParams({ ...query, tab })}`, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    throw new Error("The server does not answer. Run regression-labs mark again, and use the page that it opens.");
  }
  if (response.ok) return response.json();
  if (response.status === 403) throw new Error("The server has been started again. Use the page that it opened, or the address in its terminal.");
  const unexplained = { error: `The server answered ${response.status}. See its terminal for the cause.` };
  const { error } = await response.json().catch(() => unexplained);
  throw Object.assign(new Error(error), { changed: response.status === 409 });
}

export const get = (path, query) => call(path, query);

export const post = (path, body) =>
  call(path, {}, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
