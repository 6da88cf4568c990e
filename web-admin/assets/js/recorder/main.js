// The recorder at the table. Its log is a draft in this browser, and in a pane that can be typed in.

import { find, html, put } from "../board/elements.js";
import { pack } from "../board/link.js";
import { afterTyping, askWith } from "../board/server.js";
import { data, t } from "../page.js";
import { load, save } from "./drafts.js";
import { Recorder } from "./recorder.js";

const pane = find("log", HTMLTextAreaElement);
const address = draftAddress();
let isKept = true;

/** The page comes as the answer to a form, and takes an address under which a reload finds its draft. */
function draftAddress() {
  const path = `${data("set-up")}/table`;
  const id = data("opening") ? Date.now().toString(36) : new URLSearchParams(location.search).get("draft");
  const own = `${path}?draft=${id}`;
  history.replaceState(null, "", own);
  return own;
}

/** @param {string} log */
function write(log) {
  pane.value = log;
  pane.scrollTop = pane.scrollHeight;
  isKept = save(address, log);
}

const lines = () => pane.value.trimEnd().split("\n");

/** @type {import("./recorder.js").Book} */
const draft = {
  log: () => pane.value,
  writes: () => true,
  mayInsist: true,
  mayUndo: () => lines().slice(0, -1).some((line) => /^\s*turn/i.test(line)),
  undo: async () => write(`${lines().slice(0, -1).join("\n").trimEnd()}\n`),
  add: async (line) => write(`${pane.value.trimEnd()}\n${line.startsWith("turn") ? "\n" : ""}${line}\n`),
  roll: async (line) => draft.add((await askWith("/completions", { log: pane.value, line })).line),
  shown: showState,
};

/** @param {import("../board/types.js").Outlook} outlook */
async function showState({ verdict }) {
  const faults = verdict.faults.map(({ line, message }) => html("p", { class: "notice bad" }, t("board-at-line", { line, message })));
  put(find("faults", HTMLElement), !isKept && html("p", { class: "notice warn" }, t("record-not-kept")), ...faults);
  document.getElementById("finish")?.toggleAttribute("hidden", !verdict.finished);
  document.getElementById("acceptance")?.toggleAttribute("hidden", !faults.length);
  find("to-replay", HTMLAnchorElement).href = `/judge#log=${await pack(pane.value)}`;
}

const log = data("opening") ?? load(address)?.log;
if (log === undefined) {
  location.replace(data("set-up"));
} else {
  const form = find("result", HTMLFormElement);
  const day = form.elements.namedItem("played_on");
  // The Swedish way of writing a day is the one that a date field takes.
  if (day instanceof HTMLInputElement) day.value ||= new Date().toLocaleDateString("sv");
  form.action = address;
  form.addEventListener("submit", () => save(address, pane.value, true));
  write(log);
  const recorder = new Recorder(draft);
  pane.addEventListener("input", () => (isKept = save(address, pane.value)));
  afterTyping(pane, () => recorder.refresh());
  recorder.refresh();
}
