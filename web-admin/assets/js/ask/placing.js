// Setting a position up: each tap gives the text with one piece or door changed.

import { INITIALS, figureCalled, icon, nameIn } from "../board/ship.js";
import { data, t } from "../page.js";
import { doorBox } from "../board/prompt.js";
import { openedLine, placeLine, rewrite } from "./position.js";

/**
 * @typedef {object} Board
 * @property {import("../board/prompt.js").Prompt} prompt
 * @property {import("../board/ship.js").Ship} ship
 * @property {import("../board/types.js").Scene} scene
 * @property {import("../board/types.js").Tally[]} sides
 * @property {string} text
 */

/** A marine's name or an alien's kind. It stays in hand from one tap to the next. */
let inHand = "UM1";

/** @param {string} piece */
const isMarine = (piece) => /^[A-Z]/.test(piece);

/**
 * @param {Board} board
 * @returns {Promise<string>}
 */
export async function placePiece(board) {
  const { prompt, ship, scene, sides, text } = board;
  const marines = sides.filter((tally) => tally.loadout).flatMap(({ side }) => [..."C1234"].map((place) => INITIALS[side] + place));
  /** @type {string[]} */
  const pieces = [...marines, ...data("box").aliens];
  const label = (/** @type {string} */ piece) => (isMarine(piece) ? piece : [icon(piece), t(`name-${piece}`)]);
  /** @type {{ piece: string } | { text: string }} */
  const answer = await prompt.ask({
    text: t("ask-place"),
    spots: ship.doors.map((door) => ({
      box: doorBox(door, 20),
      look: "door",
      name: `${door.squares[0]} ${door.edge}`,
      label: t("ask-door", { edge: t(`name-${door.edge}`), square: door.squares[0] }),
      value: { text: rewrite(text, (line) => line === openedLine(door), scene.open_doors.includes(door.number) ? [] : [openedLine(door)]) },
    })),
    options: /** @type {import("../board/prompt.js").Option<typeof answer>[]} */ ([
      ...pieces.map((piece) => ({ label: label(piece), name: piece, look: "quiet small", pressed: piece === inHand, value: { piece } })),
      { label: t("ask-clear"), look: "danger small", value: { text: rewrite(text, (line) => /^(place|opened) /.test(line)) } },
    ]),
    elsewhere: (square) => ({ text: tapSquare(board, square) }),
  });
  if ("text" in answer) return answer.text;
  inHand = answer.piece;
  return placePiece(board);
}

/**
 * @param {Board} board
 * @param {string} square
 */
function tapSquare({ scene, text }, square) {
  const standing = figureCalled(scene.figures, square);
  const places = (/** @type {string} */ name) => (/** @type {string} */ line) => line.startsWith("place ") && line.split(/\s+/).includes(name);
  if (standing) return rewrite(text, places(nameIn(standing)));
  const name = isMarine(inHand) ? inHand : undefined;
  return rewrite(text, name ? places(name) : () => false, [placeLine({ kind: inHand, name, square })]);
}
