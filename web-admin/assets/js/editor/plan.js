// A map as the lines of its .sqmap, and the small edits that taps make to them.

import { cellOf, nameOf } from "../board/geometry.js";

/** @typedef {import("../board/geometry.js").Cell} Cell */
/** @typedef {{ line: number, name: string, at: Cell, turned: number }} Board */

export const BOARD_SIZE = 12;

/** @param {string} line */
export const wordsOf = (line) => line.replace(/#.*/, "").trim().toLowerCase().split(/\s+/);

/**
 * @param {string[]} lines
 * @returns {Board[]}
 */
export function boardsOf(lines) {
  return lines.flatMap((text, line) => {
    const [word, name, , at, , turned] = wordsOf(text);
    return word === "board" && at ? [{ line, name, at: cellOf(at), turned: Number(turned ?? 0) }] : [];
  });
}

/**
 * @param {string[]} lines
 * @param {Cell} cell
 */
export function boardAt(lines, { column, row }) {
  const within = (/** @type {number} */ offset) => offset >= 0 && offset < BOARD_SIZE;
  return boardsOf(lines).find(({ at }) => within(column - at.column) && within(row - at.row));
}

/** @param {Omit<Board, "line">} board */
export function boardLine({ name, at, turned }) {
  return `board ${name} at ${nameOf(at)}${turned ? ` turned ${turned}` : ""}`;
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
export function stretch(from, to) {
  return [...new Set([nameOf(from), nameOf(to)])].join("-");
}

/**
 * A wall along every line where two boards meet.
 * @param {string[]} lines
 */
export function joins(lines) {
  const corners = boardsOf(lines).map((board) => board.at);
  const last = BOARD_SIZE - 1;
  /** @type {(one: Cell, other: Cell, across: keyof Cell, along: keyof Cell, direction: string) => string[]} */
  const join = (one, other, across, along, direction) => {
    const [from, to] = [Math.max(one[along], other[along]), Math.min(one[along], other[along]) + last];
    if (other[across] !== one[across] + BOARD_SIZE || from > to) return [];
    const cell = (/** @type {number} */ place) => ({ ...one, [across]: one[across] + last, [along]: place });
    return [`wall ${stretch(cell(from), cell(to))} ${direction}`];
  };
  return corners.flatMap((one) =>
    corners.flatMap((other) => [...join(one, other, "column", "row", "east"), ...join(one, other, "row", "column", "south")]),
  );
}

/**
 * Keeps boards first and walls before the doors that pierce them, since a later line replaces an earlier.
 * @param {string[]} lines
 * @param {string} line
 */
export function add(lines, line) {
  const order = ["map", "board", "floor", "room", "wall", "doorway", "door", "dock", "entry"];
  const rank = (/** @type {string} */ text) => order.indexOf(wordsOf(text)[0]);
  if (lines.includes(line)) return lines;
  const place = lines.findIndex((other) => rank(other) > rank(line));
  return lines.toSpliced(place < 0 ? lines.length : place, 0, line);
}

/**
 * @param {string[]} lines
 * @param {string} square
 */
export function toggleEntry(lines, square) {
  const isEntry = (/** @type {string} */ line) => wordsOf(line)[0] === "entry";
  const entries = new Set(lines.filter(isEntry).flatMap((line) => wordsOf(line).slice(1)));
  if (!entries.delete(square)) entries.add(square);
  const rest = lines.filter((line) => !isEntry(line));
  return entries.size ? add(rest, `entry ${[...entries].join(" ")}`) : rest;
}
