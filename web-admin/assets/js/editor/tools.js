// What a tap does with each tool.

import { SIZE, cellAt, nameOf } from "../board/geometry.js";
import { nearestCorner, notation, pairAt, passesBy, runTowards } from "./edges.js";
import { BOARD_SIZE, add, boardAt, boardLine, toggleEntry, wordsOf } from "./plan.js";

/** @typedef {import("../board/geometry.js").Point} Point */
/**
 * @typedef {object} Tool
 * @property {(lines: string[], point: Point) => string[] | undefined} tap the map after a tap, if it changes
 * @property {(point: Point) => Point[]} outline what a tap there would touch
 */

/**
 * @param {{ column: number, row: number }} cell
 * @param {number} squares
 */
function box({ column, row }, squares) {
  const corners = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]];
  return corners.map(([right, down]) => ({ x: (column + right * squares) * SIZE, y: (row + down * squares) * SIZE }));
}

/**
 * Lays a board on an empty place, or turns the one that is there.
 * @param {string} name
 * @param {number} grid the board's corner goes on a multiple of this many squares
 * @returns {Tool}
 */
function layBoard(name, grid) {
  const corner = (/** @type {Point} */ point) => {
    const { column, row } = cellAt({ x: Math.max(0, point.x), y: Math.max(0, point.y) });
    return { column: column - (column % grid), row: row - (row % grid) };
  };
  return {
    outline: (point) => box(corner(point), BOARD_SIZE),
    tap(lines, point) {
      const laid = boardAt(lines, cellAt(point));
      if (laid) return lines.with(laid.line, boardLine({ ...laid, turned: (laid.turned + 90) % 360 }));
      return add(lines, boardLine({ name, at: corner(point), turned: 0 }));
    },
  };
}

/**
 * One tap for each end.
 * @param {(point: Point) => boolean} isFloor
 * @returns {Tool}
 */
function wall(isFloor) {
  /** @type {Point | undefined} */
  let start;
  return {
    outline: (point) => (start ? runTowards(start, point) : [nearestCorner(point), nearestCorner(point)]),
    tap(lines, point) {
      const run = start && runTowards(start, point);
      start = start ? undefined : nearestCorner(point);
      const place = run && (run[0].x !== run[1].x || run[0].y !== run[1].y) && notation(run, isFloor);
      return place ? add(lines, `wall ${place}`) : undefined;
    },
  };
}

/**
 * A door, doorway or dock. A side's new dock replaces its old one, and a door whatever was in its place.
 * @param {string} head
 * @param {(point: Point) => boolean} isFloor
 * @returns {Tool}
 */
function opening(head, isFloor) {
  return {
    outline: pairAt,
    tap(lines, point) {
      const place = notation(pairAt(point), isFloor);
      const replaced = (/** @type {string} */ line) =>
        head.startsWith("dock") ? line.startsWith(head) : line.startsWith("door") && line.endsWith(` ${place}`);
      return place ? add(lines.filter((line) => !replaced(line)), `${head} ${place}`) : undefined;
    },
  };
}

/** @type {Tool} */
const entry = {
  outline: (point) => box(cellAt(point), 1),
  tap: (lines, point) => (point.x < 0 || point.y < 0 ? undefined : toggleEntry(lines, nameOf(cellAt(point)))),
};

/**
 * Takes away the topmost thing: a door or dock, then a wall, then an entry square.
 * @type {Tool}
 */
const eraser = {
  outline: pairAt,
  tap(lines, point) {
    const line = lines.findLastIndex((text) => passesBy(text, point));
    if (line >= 0) return lines.toSpliced(line, 1);
    const square = nameOf(cellAt(point));
    const isEntry = lines.map(wordsOf).some((words) => words[0] === "entry" && words.includes(square));
    return isEntry ? toggleEntry(lines, square) : undefined;
  },
};

/** @type {Tool} */
const liftBoard = {
  outline: (point) => box(cellAt(point), 1),
  tap(lines, point) {
    const laid = boardAt(lines, cellAt(point));
    return laid && lines.toSpliced(laid.line, 1);
  },
};

/**
 * @param {string} value the tool's button, such as `wall` or `dock UM`
 * @param {boolean} aligned whether boards keep to a grid of their own size
 * @param {(point: Point) => boolean} isFloor
 * @returns {Tool}
 */
export function toolFor(value, aligned, isFloor) {
  const [kind, name] = value.split(" ");
  if (kind === "board") return layBoard(name, aligned ? BOARD_SIZE : 1);
  if (kind === "wall") return wall(isFloor);
  return { entry, erase: eraser, lift: liftBoard }[kind] ?? opening(value, isFloor);
}
