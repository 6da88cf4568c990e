// An attack's dice, and the sharing out of an assault cannon's total.

import { capital, put, svg } from "../board/elements.js";
import { cornerOf } from "../board/geometry.js";
import { squareSpot } from "../board/prompt.js";
import { askWith } from "../board/server.js";
import { describe, figureCalled, nameIn } from "../board/ship.js";
import { t } from "../page.js";
import { askDice } from "./dice.js";

/** @typedef {import("./recorder.js").Table} Table */
/** @typedef {import("./recorder.js").Step} Step */
/** @typedef {import("../board/types.js").Attack} Attack */

/**
 * What it is made with, in words.
 * @param {Attack} attack
 */
export function weaponOf({ weapon, melta_bomb, over }) {
  const named = weapon ? capital(t(`name-${weapon}`)) : t("record-melee");
  return over ? t("record-over-figure", { what: named }) : melta_bomb ? `${named} + ${t("name-melta-bomb")}` : named;
}

/**
 * @param {string} line one that lacks its dice
 * @returns {import("../board/prompt.js").Option<Step>}
 */
export const rollOption = (line) => ({ label: t("record-roll"), name: "roll", look: "", value: async () => ({ line, roll: true }) });

/**
 * The other ways to attack the same square are offered beside the dice, so that a plain shot asks nothing else.
 * @param {Table} table
 * @param {Attack} attack
 * @param {Attack[]} all the figure's
 * @returns {ReturnType<Step>}
 */
export async function makeAttack(table, attack, all) {
  const { prompt, position, ship } = table;
  const [figure, victim] = [attack.line.split(" ")[0], figureCalled(position.figures, attack.target)];
  const text = t("record-attack", { figure, target: victim ? describe(victim) : attack.target, what: weaponOf(attack) });
  const others = all.filter((other) => other.target === attack.target && other !== attack);
  const instead = others.map((other) => ({ label: weaponOf(other), name: other.weapon ?? "melee", look: "quiet small", value: () => makeAttack(table, other, all) }));
  put(ship.layers.effects, svg("use", { href: "#sq-mark-target", ...cornerOf(attack.target) }));
  const rolled = await askDice(prompt, text, attack.dice, { rerolls: attack.rerolls, instead: [rollOption(attack.line), ...instead] });
  if ("instead" in rolled) return rolled.instead();
  const line = `${attack.line} dice ${rolled.faces}`;
  if (attack.weapon === "assault-cannon") return shareOut(table, line, all.filter((other) => other.weapon === attack.weapon));
  const defence = attack.defence && (await askDice(prompt, t("record-defence"), attack.defence));
  return { line: defence && "faces" in defence ? `${line} vs ${defence.faces}` : line };
}

/**
 * @param {Table} table
 * @param {string} line with its dice and its first target
 * @param {Attack[]} inSight
 * @returns {ReturnType<Step>}
 */
async function shareOut({ prompt, book, position }, line, inSight) {
  /** @type {{ line: string }} */
  const proposed = await askWith("/completions", { log: book.log(), line });
  const sharesOf = (/** @type {string} */ text) => text.split(" ").filter((word) => word.includes(":"));
  const proposal = sharesOf(proposed.line);
  if (!proposal.length || (proposal.length === 1 && inSight.length === 1)) return proposed;
  /** @type {Map<string, number>} */
  const points = new Map();
  for (;;) {
    const own = [...points].map(([name, share]) => `${name}:${share}`).join(" ");
    /** @type {string | { line: string }} */
    const answer = await prompt.ask({
      text: t("record-shares"),
      spots: inSight.map((attack) => squareSpot(attack.target, /** @type {typeof answer} */ (attack.figure ?? attack.target), "target")),
      options: [
        { label: t("record-shares-proposed", { shares: proposal.join(" ") }), name: "proposed", look: own ? "quiet" : "", value: proposed },
        own !== "" && { label: t("record-shares-own", { shares: own }), name: "done", look: "", value: { line: line.replace(/ fire \S+/, ` fire ${own}`) } },
      ],
      // A removal may bring a figure into sight that is not lit now.
      elsewhere: (square) => [figureCalled(position.figures, square) ?? []].flat().map(nameIn)[0],
    });
    if (typeof answer !== "string") return answer;
    points.set(answer, (points.get(answer) ?? 0) + 1);
  }
}
