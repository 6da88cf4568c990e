// Everything that is no move or attack. The engine lists the legal lines, and each tap narrows them by a word.

import { capital, html, put, svg } from "../board/elements.js";
import { cornerOf } from "../board/geometry.js";
import { squareSpot } from "../board/prompt.js";
import { INITIALS, icon } from "../board/ship.js";
import { data, t } from "../page.js";
import { rollOption } from "./attack.js";
import { askDice } from "./dice.js";
import { figureSpot } from "./figure.js";
import { COMPOSERS, pickSquares } from "./several.js";

/** @typedef {import("./recorder.js").Table} Table */
/** @typedef {import("./recorder.js").Step} Step */
/** @typedef {import("../board/types.js").Play} Play */

/** @type {Record<string, string>} */
const cardTexts = data("cards");

const cardName = (/** @type {string | null} */ card) => capital(t(`name-${card}`));
const isSquare = (/** @type {string} */ word) => /^[a-z]{1,2}\d+$/.test(word);
const isMarine = (/** @type {string} */ word) => /^(UM|IF|BA)[C1-4]$/.test(word);

/**
 * A line's words, with the dreadnought's pair of weapons as one.
 * @param {Play} play
 */
const wordsOf = ({ line }) => line.replace(/ held$/, "").replace(/with (\S+) (\S+)/, "$1+$2").split(" ");

/**
 * @param {Table} table
 * @returns {ReturnType<Step>}
 */
export async function playEvent(table) {
  const events = table.choices.plays.filter((play) => play.kind === "event");
  const labelOf = (/** @type {Play} */ { card, line }) => (line.endsWith(" held") ? t("record-held", { card: cardName(card) }) : cardName(card));
  const cards = [...new Set(events.map(labelOf))].sort((one, other) => one.localeCompare(other));
  const { deck } = table.position;
  const drawn = deck[Math.floor(Math.random() * deck.length)];
  const label = await table.prompt.ask({
    text: t("record-pick-event"),
    options: [
      deck.length > 0 && { label: t("record-draw"), name: "draw", look: "small", value: cardName(drawn) },
      ...cards.map((card) => ({ label: card, name: events.find((play) => labelOf(play) === card)?.card ?? "", look: "quiet small", value: card })),
    ],
  });
  const plays = events.filter((play) => labelOf(play) === label);
  return (COMPOSERS[plays[0].card ?? ""] ?? narrow)(table, plays, label);
}

/**
 * Asks at least once, so that nothing is played unseen.
 * @param {Table} table
 * @param {Play[]} plays
 * @param {string} text
 * @param {string} [square] one to point at meanwhile
 * @returns {ReturnType<Step>}
 */
export async function playOneOf(table, plays, text, square) {
  if (square) {
    put(table.ship.layers.effects, svg("use", { href: "#sq-mark-target", ...cornerOf(square) }));
    table.ship.bringIntoView(cornerOf(square));
  }
  const [{ kind }] = plays;
  const firstChoice = { reveal: 2, loses: 2, objective: 0 }[kind] ?? 1;
  return narrow(table, kind === "explode" ? plays : await chooseWord(table, plays, text, firstChoice), text);
}

/**
 * @param {Table} table
 * @param {Play[]} plays
 * @param {string} text
 * @returns {ReturnType<Step>}
 */
async function narrow(table, plays, text) {
  const [play] = plays;
  const lines = plays.map(wordsOf);
  const place = [...Array(Math.max(...lines.map((words) => words.length))).keys()].find((at) => lines.some((words) => words[at] !== lines[0][at]));
  if (place !== undefined) {
    const isPlace = play.line.includes("dreadnought") && lines.every((words) => isSquare(words[place]));
    const question = isPlace ? t("record-dreadnought-place") : lines[0][place]?.includes("+") ? t("record-dreadnought-weapons") : text;
    return narrow(table, await chooseWord(table, plays, question, place), text);
  }
  if (play.most > 0) return pickSquares(table, play, () => t("record-look"));
  if (!play.dice) return { line: play.line };
  const rolled = await askDice(table.prompt, text, play.dice, { instead: [rollOption(play.line)] });
  return "instead" in rolled ? rolled.instead() : { line: `${play.line} dice ${rolled.faces}` };
}

/**
 * Squares and marines are tapped on the board, and any other word is a button.
 * @param {Table} table
 * @param {Play[]} plays
 * @param {string} text
 * @param {number} place
 */
async function chooseWord(table, plays, text, place) {
  const wordOf = (/** @type {Play} */ play) => wordsOf(play)[place] ?? "";
  const words = [...new Set(plays.map(wordOf))];
  const spots = words.flatMap((word) => (isSquare(word) ? [squareSpot(word, word)] : isMarine(word) ? figureSpot(table, word, "target", word) : []));
  const card = plays.every((play) => play.card === plays[0].card) && plays[0].card;
  table.ship.bringIntoView(spots[0]?.box);
  const chosen = await table.prompt.ask({
    text: !spots.length || text.endsWith(".") ? text : card ? t("record-pick-target", { what: text }) : t("record-pick-square", { what: text }),
    details: [card && html("p", { class: "small muted" }, cardTexts[card])],
    spots,
    options: words.filter((word) => !isSquare(word) && !isMarine(word)).map((word) => ({ label: labelOf(word, plays[0].kind), name: word || "none", value: word })),
  });
  return plays.filter((play) => wordOf(play) === chosen);
}

/**
 * @param {string} word
 * @param {string} kind of play
 * @returns {import("../board/elements.js").Child[]}
 */
function labelOf(word, kind) {
  if (kind === "end") return [word ? t("record-end-early") : t("record-end")];
  if (!word) return [t("record-no-effect")];
  if (word === "primary" || word === "secondary") return [t(`record-objective-${word}`)];
  const side = Object.keys(INITIALS).find((side) => INITIALS[side] === word);
  const named = (side ?? word).split(/[+:]/).map((part) => t(`name-${part}`)).join(" + ");
  return ["reveal", "reinforce"].includes(kind) && !word.includes("+") ? [icon(word), named] : [named];
}

/**
 * @param {Table} table
 * @returns {ReturnType<Step>}
 */
export function answerScan(table) {
  const [play] = table.choices.plays.filter(({ kind }) => kind === "scan");
  const { least, most, line } = play;
  return pickSquares(table, play, (count) => t("record-blips", { figure: line.split(" ")[0], count, least, most }));
}
