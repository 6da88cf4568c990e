// Lines that name several things, put together tap by tap.

import { put, svg } from "../board/elements.js";
import { centreOf, cornerOf, polyline } from "../board/geometry.js";
import { doorBox, squareSpot } from "../board/prompt.js";
import { figureCalled } from "../board/ship.js";
import { t } from "../page.js";

/** @typedef {import("./recorder.js").Table} Table */
/** @typedef {import("../board/types.js").Play} Play */
/** @typedef {(table: Table, plays: Play[], card: string) => ReturnType<import("./recorder.js").Step>} Composer */

const DONE = "done";
const SCATTER = "scatter";

const doneOption = () => ({ label: t("record-done"), name: DONE, look: "", value: DONE });

/**
 * @param {Play} play
 * @param {string[]} words
 */
const withWords = ({ line }, words) => ({ line: line.replace(/( held)?$/, `${words.map((word) => ` ${word}`).join("")}$&`) });

/**
 * What a play adds to its card's bare line.
 * @param {Play} play
 */
const termsOf = ({ line }) => line.replace(/ held$/, "").split(" ").slice(2);

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

/**
 * Some of a play's squares. A second tap takes one back.
 * @param {Table} table
 * @param {Play} play
 * @param {(count: number) => string} text
 * @param {number} [least]
 */
export async function pickSquares({ prompt, ship }, play, text, least = play.least) {
  /** @type {string[]} */
  let picked = [];
  const isScan = play.kind === "scan";
  for (;;) {
    put(ship.layers.effects, ...picked.map((square) => svg("use", { href: isScan ? "#sq-blip" : "#sq-mark-target", ...cornerOf(square) })));
    const open = play.squares.filter((square) => picked.length < play.most || picked.includes(square));
    const answer = await prompt.ask({
      text: text(picked.length),
      spots: open.map((square) => squareSpot(square, square, picked.includes(square) ? "chosen" : "square")),
      options: [
        (picked.length >= least || picked.length === play.least) && doneOption(),
        isScan && picked.length < least && { label: t("record-scatter"), name: SCATTER, value: SCATTER },
      ],
    });
    if (answer === DONE) return withWords(play, picked);
    picked = answer === SCATTER ? scattered(picked, play.squares, least) : toggled(picked, answer);
  }
}

/**
 * @param {string[]} picked
 * @param {string[]} squares
 * @param {number} count
 */
function scattered(picked, squares, count) {
  const shuffled = squares.map((square) => ({ square, lot: Math.random() })).sort((one, other) => one.lot - other.lot);
  return [...new Set([...picked, ...shuffled.map(({ square }) => square)])].slice(0, count);
}

/** @type {Composer} */
async function redeploy({ prompt, ship, position }, [play]) {
  /** @type {string[][]} */
  const shifts = [];
  const unused = (/** @type {boolean} */ ofBlips) =>
    play.squares.filter((square) => Boolean(figureCalled(position.figures, square)) === ofBlips && !shifts.flat().includes(square)).map((square) => squareSpot(square, square));
  while (2 * shifts.length < play.most) {
    const from = await prompt.ask({ text: t("record-shift-from"), spots: unused(true), options: [doneOption()] });
    if (from === DONE) break;
    shifts.push([from, await prompt.ask({ text: t("record-shift-to"), spots: unused(false) })]);
    put(ship.layers.effects, ...shifts.map((shift) => svg("polyline", { class: "shot", points: polyline(shift.map((square) => centreOf(square))) })));
  }
  return withWords(play, shifts.map((shift) => shift.join(">")));
}

/** @type {Composer} */
async function masterControl({ prompt, ship }, [bare, ...doors]) {
  /** @type {Play[]} */
  let picked = [];
  for (;;) {
    /** @type {import("../board/prompt.js").Spot<Play | string>[]} */
    const spots = doors.flatMap((play) => {
      const [, square, edge] = termsOf(play);
      const door = ship.doors.find((door) => door.squares[0] === square && door.edge === edge);
      const label = t("record-door", { edge: t(`name-${edge}`), square });
      return door ? [{ box: doorBox(door), look: picked.includes(play) ? "target" : "door", name: `${square} ${edge}`, label, value: play }] : [];
    });
    const answer = await prompt.ask({ text: t("record-doors"), spots, options: [doneOption()] });
    if (typeof answer === "string") return withWords(bare, picked.flatMap(termsOf));
    picked = toggled(picked, answer);
  }
}

/** @type {Composer} */
async function battlePlan({ prompt }, [bare, ...plays]) {
  const offers = plays.map(termsOf);
  /** @type {string[]} */
  const taken = [];
  for (const side of new Set(offers.map(([side]) => side))) {
    const orders = offers.filter((terms) => terms[0] === side).map((terms) => ({ label: t(`name-${terms[1]}`), name: terms[1], value: terms }));
    taken.push(...(await prompt.ask({ text: t("record-new-order", { side }), options: [...orders, { label: t("record-none"), name: "none", value: [] }] })));
  }
  return withWords(bare, taken);
}

/**
 * By card. The first of each card's plays is its bare line.
 * @type {Record<string, Composer>}
 */
export const COMPOSERS = {
  redeploy,
  "master-control": masterControl,
  "battle-plan": battlePlan,
  "alien-teleporter": (table, [play]) => pickSquares(table, play, () => t("record-swap"), play.most),
};
