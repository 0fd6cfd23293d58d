// Reads an issue or pull request from GitHub's API, as one text. This is the page's only request to
// another site. It carries no credentials, and the page's policy holds redirects to the same origin.

const API = "https://api.github.com";
const SITE = "https://github.com/";
const PAGE_SIZE = 100;
/** GitHub takes no more than 2,500 comments on an issue. */
const MOST_PAGES = 30;
const TIMEOUT_MS = 30_000;
const STRANGE_ANSWER = "GitHub's answer was not understood.";

/**
 * @typedef {object} Entry An issue, comment or review, as the API gives it.
 * @property {string | null} [body]
 * @property {{login: string} | null} [user]
 * @property {string} [html_url]
 * @property {string} [created_at]
 * @property {string} [submitted_at]
 *
 * @typedef {{label: string, url: string, line: number}} Post
 * @typedef {{title: string, text: Blob, posts: Post[]}} Thread
 */

let reading = new AbortController();

export function stopReading() {
  reading.abort();
  reading = new AbortController();
}

/**
 * It fails as a whole if any part does, since an answer on half a thread would pass for all of it.
 * @param {string} repository `OWNER/NAME`
 * @param {string} number
 * @returns {Promise<Thread>} or an error whose message is for the user
 */
export async function readThread(repository, number) {
  const { signal } = reading;
  const { json: issue, url } = await get(`${API}/repos/${repository}/issues/${number}`, signal);
  if (typeof issue?.title !== "string") throw new Error(STRANGE_ANSWER);

  // A transferred issue has a new address, and each redirect would count against the rate limit.
  const lists = issue.comments === 0 ? [] : [`${url}/comments`];
  if (issue.pull_request) {
    const pull = url.replace(/\/issues\/(\d+)$/, "/pulls/$1");
    lists.push(`${pull}/reviews`, `${pull}/comments`);
  }
  /** @type {Entry[]} */
  const comments = [];
  for (const list of lists) comments.push(...(await getAll(list, signal)));
  const time = (/** @type {Entry} */ entry) => Date.parse(entry.created_at ?? entry.submitted_at ?? "") || 0;
  const written = comments.filter((comment) => bodyOf(comment)).sort((one, other) => time(one) - time(other));
  if (!bodyOf(issue) && written.length === 0) throw new Error("It has no description and no comments.");
  return { title: issue.title, ...joined([issue, ...written], `${SITE}${repository}/issues/${number}`) };
}

/**
 * @param {string} list
 * @param {AbortSignal} signal
 * @returns {Promise<Entry[]>}
 */
async function getAll(list, signal) {
  const entries = [];
  let next = `${list}?per_page=${PAGE_SIZE}`;
  for (let page = 0; page < MOST_PAGES; page++) {
    const { json, headers } = await get(next, signal);
    if (!Array.isArray(json)) throw new Error(STRANGE_ANSWER);
    entries.push(...json);
    next = /<([^>]*)>\s*;\s*rel="next"/.exec(headers.get("link") ?? "")?.[1] ?? "";
    if (!next) return entries;
    if (!next.startsWith(`${API}/`)) throw new Error("GitHub's answer led to another site, which was not contacted.");
  }
  throw new Error(`It has more than ${MOST_PAGES} pages of comments.`);
}

/**
 * @param {string} url
 * @param {AbortSignal} stopped
 */
async function get(url, stopped) {
  const signal = AbortSignal.any([stopped, AbortSignal.timeout(TIMEOUT_MS)]);
  const unreachable = () => {
    if (signal.aborted) throw new Error("GitHub took too long to answer.");
    throw new Error(navigator.onLine ? "GitHub could not be reached." : "You are offline.");
  };
  const response = await fetch(url, {
    headers: { accept: "application/vnd.github+json" },
    credentials: "omit",
    referrerPolicy: "no-referrer",
    cache: "no-store",
    signal,
  }).catch(unreachable);
  const body = await response.text().catch(unreachable);
  if (!response.ok) throw new Error(refusal(response, body));
  try {
    return { json: JSON.parse(body), url: response.url, headers: response.headers };
  } catch {
    throw new Error(STRANGE_ANSWER);
  }
}

/**
 * @param {Response} response
 * @param {string} body
 */
function refusal({ status, headers }, body) {
  if (status === 404) return "It is private, or does not exist. whydiff does not sign in, so it reads only public repositories.";
  if (status === 410) return "It was deleted, or its repository has switched issues off.";
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  if (status === 429 || (status === 403 && (isSpent || /rate limit/i.test(body)))) {
    const reset = isSpent
      ? Number(headers.get("x-ratelimit-reset")) * 1000
      : Date.now() + Number(headers.get("retry-after") ?? NaN) * 1000;
    return `Your network has reached GitHub's limit on requests without a sign-in. ${whenToRetry(reset)}`;
  }
  return `GitHub answered with error ${status}.`;
}

/** @param {number} reset in milliseconds since 1970, if it is known */
function whenToRetry(reset) {
  if (!reset) return "Try again in a few minutes.";
  const wholeMinute = new Date(Math.ceil(reset / 60_000) * 60_000);
  return `It resets at ${wholeMinute.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })}.`;
}

/** @param {Entry | null} entry */
function bodyOf(entry) {
  return typeof entry?.body === "string" && entry.body.trim() ? entry.body.replace(/\r\n?/g, "\n") : "";
}

/**
 * One text, so that the engine reads it as it does a pasted thread.
 * @param {Entry[]} entries
 * @param {string} home the address for an entry that has none on GitHub
 */
function joined(entries, home) {
  const parts = [];
  /** @type {Post[]} */
  const posts = [];
  let line = 1;
  for (const [index, entry] of entries.entries()) {
    const login = String(entry.user?.login ?? "ghost").replace(/[^\w[\]-]/g, "");
    const label = `${index === 0 ? "description" : `comment ${index}`} by @${login}`;
    const part = `[${label}]\n${withFencesClosed(bodyOf(entry))}\n\n`;
    posts.push({ label, url: String(entry.html_url).startsWith(SITE) ? String(entry.html_url) : home, line });
    parts.push(part);
    line += part.split("\n").length - 1;
  }
  return { text: new Blob(parts), posts };
}

/**
 * GitHub ends a code block with its comment. Left open, it would turn the next ones inside out.
 * @param {string} body
 */
function withFencesClosed(body) {
  let open = "";
  for (const [, fence, info] of body.matchAll(/^ {0,3}(`{3,}|~{3,})([^`\n]*)$/gm)) {
    if (!open) open = fence;
    else if (fence.startsWith(open) && !info.trim()) open = "";
  }
  return open ? `${body}\n${open}` : body;
}
