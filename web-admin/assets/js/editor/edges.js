// From a tap near the grid's lines to a run of edges, and from that to the notation.

import { SIZE, edgeOf } from "../board/geometry.js";
import { stretch, wordsOf } from "./plan.js";

/** @typedef {import("../board/geometry.js").Point} Point */
/** @typedef {[Point, Point]} Run a straight piece of the grid, from its top or left end */

/** @param {number} length */
const snap = (length) => Math.round(length / SIZE) * SIZE;

/**
 * @param {Point} point
 * @returns {Point}
 */
export const nearestCorner = ({ x, y }) => ({ x: snap(x), y: snap(y) });

/**
 * The two edges in line that meet nearest to the point: the width of a door or a dock.
 * @param {Point} point
 * @returns {Run}
 */
export function pairAt(point) {
  const { x, y } = nearestCorner(point);
  const upright = Math.abs(point.x - x) < Math.abs(point.y - y);
  return upright ? [{ x, y: y - SIZE }, { x, y: y + SIZE }] : [{ x: x - SIZE, y }, { x: x + SIZE, y }];
}

/**
 * The straight run from a corner that comes closest to the point.
 * @param {Point} start
 * @param {Point} point
 * @returns {Run}
 */
export function runTowards(start, point) {
  const { x, y } = nearestCorner(point);
  const end = Math.abs(x - start.x) < Math.abs(y - start.y) ? { x: start.x, y } : { x, y: start.y };
  return end.x + end.y < start.x + start.y ? [end, start] : [start, end];
}

/**
 * `STRETCH DIRECTION` for a run, named from the side that has floor.
 * @param {Run} run
 * @param {(point: Point) => boolean} isFloor
 */
export function notation([from, to], isFloor) {
  const upright = from.x === to.x;
  const first = { column: from.x / SIZE, row: from.y / SIZE };
  const last = { column: to.x / SIZE - Number(!upright), row: to.y / SIZE - Number(upright) };
  const before = (/** @type {typeof first} */ { column, row }) =>
    upright ? { column: column - 1, row } : { column, row: row - 1 };
  const onFloor = (/** @type {typeof first} */ { column, row }) =>
    isFloor({ x: (column + 0.5) * SIZE, y: (row + 0.5) * SIZE });
  if ([first, last].map(before).every(onFloor)) return `${stretch(before(first), before(last))} ${upright ? "east" : "south"}`;
  if ([first, last].every(onFloor)) return `${stretch(first, last)} ${upright ? "west" : "north"}`;
  return undefined;
}

/**
 * Whether the line draws a wall, door or dock that passes close to the point.
 * @param {string} line
 * @param {Point} point
 */
export function passesBy(line, { x, y }) {
  const words = wordsOf(line);
  if (!["wall", "door", "doorway", "dock"].includes(words[0]) || words.length < 3) return false;
  const [squares, direction] = words.slice(-2);
  const ends = squares.split("-").flatMap((square) => edgeOf(square, direction));
  const near = (/** @type {number} */ place, /** @type {number[]} */ places) =>
    place > Math.min(...places) - SIZE / 3 && place < Math.max(...places) + SIZE / 3;
  return near(x, ends.map((end) => end.x)) && near(y, ends.map((end) => end.y));
}
