// Keeps each element that has `data-live` and an id as the server would draw it now.

const RETRY_MS = 5000;

const club = document.querySelector("[data-changes]");
let shown = club?.getAttribute("data-version");

/** Listens to the club's changes for as long as the page is in view. */
export function followChanges() {
  const url = club?.getAttribute("data-changes");
  if (!url || !document.querySelector("[data-live]")) return;

  /** @type {EventSource | undefined} */
  let source;
  const listen = () => {
    source?.close();
    // A browser allows few connections to one server, so a hidden tab gives its own back.
    if (document.hidden) return;
    const opened = (source = new EventSource(url));
    opened.onmessage = ({ data }) => catchUp(data);
    opened.onerror = () => opened.readyState === EventSource.CLOSED && setTimeout(listen, RETRY_MS);
  };
  document.addEventListener("visibilitychange", listen);
  addEventListener("pagehide", () => source?.close());
  listen();
}

let latest = "";
let refreshing = false;

/** @param {string} version the club's, as the server has just announced it */
async function catchUp(version) {
  latest = version;
  if (refreshing || version === shown) return;
  refreshing = true;
  const done = await refresh().catch(() => false);
  refreshing = false;
  if (done) shown = version;
  setTimeout(() => catchUp(latest), done ? 0 : RETRY_MS);
}

/** @returns {Promise<boolean>} whether every live element is now fresh */
async function refresh() {
  const reply = await fetch(location.href, { headers: { "X-Refresh": "1" } });
  if (!reply.ok) return false;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  let complete = true;
  for (const stale of document.querySelectorAll("[data-live]")) {
    const replacement = fresh.getElementById(stale.id);
    if (isBeingFilledIn(stale)) complete = false;
    else if (replacement) replace(stale, replacement);
  }
  document.dispatchEvent(new Event("refreshed"));
  return complete;
}

/** @param {Element} region */
function isBeingFilledIn(region) {
  const texts = [...region.querySelectorAll("input"), ...region.querySelectorAll("textarea")];
  const isTyped = texts.some((field) => ["text", "textarea"].includes(field.type) && field.value !== field.defaultValue);
  return isTyped || region.querySelector("input:focus, select:focus, textarea:focus") !== null;
}

/**
 * Leaves open what the reader opened, and the keyboard's focus on the link where it was.
 * @param {Element} stale
 * @param {Element} replacement
 */
function replace(stale, replacement) {
  const folds = replacement.querySelectorAll("details");
  stale.querySelectorAll("details").forEach((fold, index) => folds[index]?.toggleAttribute("open", fold.open));
  const focused = stale.querySelector("a:focus")?.getAttribute("href");
  stale.replaceWith(replacement);
  [...replacement.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}
