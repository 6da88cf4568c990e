// What a chosen figure can do, as things to tap.

import { cornerOf } from "../board/geometry.js";
import { boxAt, doorBox, squareSpot } from "../board/prompt.js";
import { describe, figureCalled, nameIn, spanOf } from "../board/ship.js";
import { t } from "../page.js";
import { makeAttack, weaponOf } from "./attack.js";
import { askDice } from "./dice.js";
import { insists } from "./insist.js";

/** @typedef {import("./recorder.js").Table} Table */
/** @typedef {import("./recorder.js").Step} Step */
/** @typedef {import("../board/types.js").FigureChoices} FigureChoices */

/**
 * A figure where it stands, in its dock too.
 * @template T
 * @param {Pick<Table, "ship" | "position">} table
 * @param {string} name
 * @param {import("../board/prompt.js").Spot<T>["look"]} look
 * @param {T} value
 * @returns {import("../board/prompt.js").Spot<T>[]}
 */
export function figureSpot({ ship, position }, name, look, value) {
  const figure = figureCalled(position.figures, name);
  if (figure) return [{ box: boxAt(cornerOf(figure.square), spanOf(figure)), look, name, label: describe(figure), value }];
  const squad = position.squads.find(({ waiting, returned }) => [...waiting, ...returned].includes(name));
  const berth = squad && ship.berth(squad.side, name);
  return berth ? [{ box: boxAt(berth), look, name, label: name, value }] : [];
}

/**
 * Its moves, its doors, and the other sides' figures that it can attack.
 * @param {Table} table
 * @param {FigureChoices} chosen
 * @returns {import("../board/prompt.js").Spot<Step>[]}
 */
export function actionSpots(table, { moves, doors, attacks }) {
  const { ship, position } = table;
  const write = (/** @type {string} */ line) => async () => ({ line, settled: true });
  const bay = ship.dock(position.turn ?? "");
  const places = moves.flatMap(({ to, line }) => {
    if (to) return [squareSpot(to, write(line))];
    return bay ? [{ box: bay, look: /** @type {const} */ ("square"), name: "dock", label: t("record-to-dock"), value: write(line) }] : [];
  });
  const enemies = position.figures.filter((figure) => figure.side !== position.turn).flatMap((enemy) => {
    const ways = attacks.filter((attack) => attack.figure === nameIn(enemy));
    return ways.length ? figureSpot(table, nameIn(enemy), "target", () => makeAttack(table, ways[0], attacks)) : [];
  });
  const openings = doors.flatMap(({ number, line }) => {
    const door = ship.doors.find((door) => door.number === number);
    const label = door && t("record-door", { edge: t(`name-${door.edge}`), square: door.squares[0] });
    return label ? [{ box: doorBox(door, 26), look: /** @type {const} */ ("door"), name: "door", label, value: write(line) }] : [];
  });
  return [...places, ...enemies, ...openings];
}

/**
 * A button for each of its weapons, which lights all that it can be aimed at: empty squares and friends too.
 * @param {Table} table
 * @param {FigureChoices} chosen
 * @returns {import("../board/prompt.js").Option<Step>[]}
 */
export function act(table, { attacks }) {
  return [...new Set(attacks.map(weaponOf))].map((what) => {
    const aims = attacks.filter((attack) => weaponOf(attack) === what);
    const spots = aims.map((attack) => squareSpot(attack.target, attack, attack.figure ? "target" : "square"));
    const value = async () => makeAttack(table, await table.prompt.ask({ text: t("record-pick-target", { what }), spots }), attacks);
    return { label: what, name: aims[0].weapon ?? "melee", look: "quiet small", value };
  });
}

/**
 * A tap on what is not lit: the move or the shot that it must mean, which the judge then explains.
 * @param {Table} table
 * @param {FigureChoices} chosen
 * @param {string} square
 * @param {import("../board/types.js").Figure} [standing]
 * @returns {ReturnType<Step>}
 */
export async function tryUnlit(table, { name, attacks }, square, standing) {
  if (!standing) return { line: `${name} move ${square}` };
  const shot = `${name} fire ${nameIn(standing)}`;
  const fault = await table.faultOf(`${shot} miss`);
  if (fault && !(await insists(table, fault))) return undefined;
  const rolled = await askDice(table.prompt, shot, attacks.find((attack) => attack.weapon)?.dice ?? { red: 2, white: 0 });
  return "faces" in rolled ? { line: `${shot} dice ${rolled.faces}`, settled: true } : undefined;
}
