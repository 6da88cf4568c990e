// Ask the judge. The text is the position: a tap edits it, and the address carries it.

import { find, html, onPress, put } from "../board/elements.js";
import { offerLink, pack, unpack } from "../board/link.js";
import { Queue, afterTyping, ask, explain } from "../board/server.js";
import { INITIALS, Ship } from "../board/ship.js";
import { data, t } from "../page.js";
import { Prompt } from "../board/prompt.js";
import { inquire } from "./inquiry.js";
import { placePiece } from "./placing.js";
import { rearm, squadLines } from "./position.js";
import { showSquads } from "./squads.js";

/** @typedef {import("../board/types.js").Outlook} Outlook */

const pane = find("log", HTMLTextAreaElement);
const ship = new Ship({ closeUp: true });
const prompt = new Prompt(ship);
const queue = new Queue((error) => report([explain(error)]));
const linked = await unpack();
let isAsking = Boolean(linked);

/** @param {string} [sqmap] */
function emptyBoard(sqmap) {
  /** @type {{ map: string, commander: string[], marine: string[], chapters: { side: string }[] }} */
  const { map, commander, marine, chapters } = data("box");
  const squads = chapters.flatMap(({ side }, place) => squadLines(side, { commander: commander[place], marines: marine, equipment: [] }));
  return [sqmap?.trim() ?? `map ${map}`, 'alien "alien"', ...squads, `turn ${INITIALS[chapters[0].side]}\n`].join("\n");
}

/** @param {string[]} messages */
function report(messages) {
  put(find("faults", HTMLElement), ...messages.map((message) => html("p", { class: "notice bad" }, message)));
}

/**
 * Shows a text, unless a tap has made of it a position that cannot be.
 * @param {string} text
 * @param {{ withSquads?: boolean }} [parts]
 */
function show(text, { withSquads = false } = {}) {
  return queue.run(async () => {
    /** @type {Outlook} */
    let outlook = await ask("/positions", text);
    const messages = outlook.verdict.faults.map((fault) => fault.message);
    if (outlook.position) pane.value = text;
    else if (text !== pane.value) outlook = await ask("/positions", pane.value);
    report(messages);
    history.replaceState(null, "", `#log=${await pack(pane.value)}`);
    const { verdict, map, last } = outlook;
    if (!map || !last) return prompt.tell(t("ask-unreadable"));
    await ship.lay(map);
    ship.place(last, verdict.sides);
    put(ship.layers.floor);
    put(ship.layers.effects);
    if (withSquads) showSquads(verdict.sides, (side, lines) => show(rearm(pane.value, side, lines)));
    find("mode-ask", HTMLElement).setAttribute("aria-pressed", String(isAsking));
    find("mode-place", HTMLElement).setAttribute("aria-pressed", String(!isAsking));
    const board = { prompt, ship, scene: last, sides: verdict.sides, text: pane.value };
    if (isAsking) inquire(board).catch((error) => report([explain(error)]));
    else placePiece(board).then(show);
    if (withSquads) ship.bringIntoView(ship.whereIs(last.figures[0]?.side ?? verdict.sides[0]?.side, last.figures));
  });
}

/** @param {boolean} asks */
const switchTo = (asks) => () => {
  isAsking = asks;
  show(pane.value);
};

onPress("mode-ask", switchTo(true));
onPress("mode-place", switchTo(false));
onPress("share", () => offerLink(location.href));
addEventListener("hashchange", () => location.reload());
afterTyping(pane, () => show(pane.value, { withSquads: true }));
pane.value = linked ?? emptyBoard(await unpack("map"));
show(pane.value, { withSquads: true });
