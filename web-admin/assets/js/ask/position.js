// A position as the lines of a log, and the small edits that taps make to them.

import { INITIALS, placeInSquad } from "../board/ship.js";

/** @typedef {import("../board/types.js").Tally} Tally */

/**
 * A squad's lines, at a rank that may take every card.
 * @param {string} side
 * @param {Pick<import("../board/types.js").Loadout, "commander" | "marines" | "equipment">} loadout
 */
export function squadLines(side, { commander, marines, equipment }) {
  const squad = `squad ${INITIALS[side]} "${INITIALS[side]}" rank 3 awards 4 commander ${commander} marines ${marines.join(" ")}`;
  return equipment.length ? [squad, `equipment ${INITIALS[side]} ${equipment.join(" ")}`] : [squad];
}

/**
 * @param {Pick<import("../board/types.js").Figure, "kind" | "name" | "square" | "weapons"> & { life?: number }} figure
 * @param {string[]} heavy what the dreadnought carries where it has no weapon left to show
 */
export function placeLine({ kind, name, square, life, weapons = [] }, heavy = ["assault-cannon", "plasma-gun"]) {
  if (name) return `place ${name} ${square}${life && !placeInSquad(name) ? ` life ${life}` : ""}`;
  const arms = [...new Set([...weapons, ...heavy])].slice(0, 2).join(" ");
  return `place ${kind} ${square}${kind === "dreadnought" ? ` with ${arms}` : ""}`;
}

/**
 * One moment of a game, as a position.
 * @param {string} map
 * @param {Tally[]} sides
 * @param {import("../board/types.js").Scene} scene
 * @param {import("../board/types.js").Door[]} doors
 */
export function positionText(map, sides, { figures, open_doors }, doors) {
  return [
    map.trim(),
    'alien "alien"',
    ...sides.flatMap(({ side, loadout }) => (loadout ? squadLines(side, loadout) : [])),
    ...figures.map((figure) => placeLine(figure)),
    ...doors.filter((door) => open_doors.includes(door.number)).map(openedLine),
    `turn ${INITIALS[sides[0].side]}\n`,
  ].join("\n");
}

/** @param {import("../board/types.js").Door} door */
export const openedLine = ({ squares, edge }) => `opened ${squares[0]} ${edge}`;

/**
 * Takes lines out of the header, and adds others at its end.
 * @param {string} text
 * @param {(line: string) => boolean} goes
 * @param {string[]} added
 */
export function rewrite(text, goes, added = []) {
  const lines = text.split("\n").filter((line) => !goes(line.trim()));
  const turn = lines.findIndex((line) => /^\s*turn/i.test(line));
  return lines.toSpliced(turn < 0 ? lines.length : turn, 0, ...added).join("\n");
}

/**
 * Replaces a squad's lines where they stand, as those that place its marines must follow them.
 * @param {string} text
 * @param {string} side
 * @param {string[]} squad
 */
export function rearm(text, side, squad) {
  const own = (/** @type {string} */ line) => (line.startsWith(`squad ${INITIALS[side]} `) ? squad : line.startsWith(`equipment ${INITIALS[side]} `) ? [] : [line]);
  return text.split("\n").flatMap(own).join("\n");
}
