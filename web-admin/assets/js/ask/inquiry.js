// Questions about one figure: what it sees, where it can go, and what an attack would do.

import { capital, html, put, svg } from "../board/elements.js";
import { SIZE, cornerOf } from "../board/geometry.js";
import { drawMarks, explainBreach } from "../board/marks.js";
import { boxAt } from "../board/prompt.js";
import { askWith } from "../board/server.js";
import { describe, figureCalled, nameIn, spanOf } from "../board/ship.js";
import { t } from "../page.js";

/** @typedef {import("./placing.js").Board} Board */
/** @typedef {import("../board/types.js").Figure} Figure */
/** @typedef {import("../board/types.js").Answer} Answer */
/** @typedef {{ figure?: Figure, topic: string, target?: string }} Question the topic is `sight`, `reach`, `melee` or a weapon */

/** @param {Board} board */
export async function inquire(board) {
  /** @type {Question} */
  let question = { topic: "sight" };
  for (;;) question = await (question.figure ? answer(board, question, question.figure) : pickFigure(board));
}

/**
 * @param {Board} board
 * @returns {Promise<Question>}
 */
function pickFigure({ prompt, ship, scene }) {
  put(ship.layers.floor);
  put(ship.layers.effects);
  const spots = scene.figures.map((figure) => spotOf(figure, "figure", { figure, topic: "sight" }));
  return prompt.ask({ text: spots.length ? t("ask-pick-figure") : t("ask-nobody"), spots });
}

/**
 * @param {Figure} figure
 * @param {import("../board/prompt.js").Spot<Question>["look"]} look
 * @param {Question} value
 */
const spotOf = (figure, look, value) => ({ box: boxAt(cornerOf(figure.square), spanOf(figure)), look, name: nameIn(figure), label: describe(figure), value });

/**
 * @param {Board} board
 * @param {Question} question
 * @param {Figure} figure
 * @returns {Promise<Question>} the next
 */
async function answer({ prompt, ship, scene, text }, { topic, target }, figure) {
  const aims = !["sight", "reach"].includes(topic);
  const attack = target && (topic === "melee" ? `${nameIn(figure)} melee ${target}` : `${nameIn(figure)} fire ${target} with ${topic}`);
  /** @type {Answer & { weapons: string[] }} */
  const { sight, reach, weapons, odds, refusal } = await askWith("/inquiries", { log: text, square: figure.square, attack });
  const lit = topic === "reach" ? reach.flatMap((move) => move.to ?? []) : target ? [] : sight;
  const shade = (/** @type {string} */ look) => (/** @type {string} */ square) => svg("rect", { class: look, ...cornerOf(square), width: SIZE, height: SIZE });
  put(ship.layers.floor, ...lit.map(shade("seen")));
  put(ship.layers.effects, ...(refusal ? drawMarks(refusal) : (odds?.hits ?? []).map(shade("blast"))));
  const labelOf = (/** @type {string} */ word) => (weapons.includes(word) ? capital(t(`name-${word}`)) : t(`ask-${word}`));
  const facts = { figure: describe(figure), count: lit.length, what: labelOf(topic) };
  const others = scene.figures.filter((other) => other !== figure);
  return prompt.ask({
    text: aims ? t("ask-aim", facts) : topic === "sight" ? t("ask-sees", facts) : t("ask-reaches", facts),
    details: [refusal && explainBreach(refusal), odds && drawOdds(odds)],
    spots: [
      spotOf(figure, "chosen", { topic: "sight" }),
      ...others.map((other) => spotOf(other, "figure", aims ? { figure, topic, target: other.square } : { figure: other, topic })),
    ],
    options: [
      ...["sight", "reach", ...weapons, "melee"].map((word) => ({ label: labelOf(word), name: word, look: "quiet small", pressed: word === topic, value: { figure, topic: word } })),
      { label: t("ask-other"), name: "other", look: "quiet small", value: { topic: "sight" } },
    ],
    elsewhere: (square) => (aims && !figureCalled(scene.figures, square) ? { figure, topic, target: square } : undefined),
  });
}

/** @param {import("../board/types.js").Odds} odds */
function drawOdds({ figures }) {
  if (!figures.length) return html("p", {}, t("ask-harmless"));
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent", maximumFractionDigits: 1 });
  const chance = (/** @type {import("../board/types.js").Chance} */ { ways, of }) =>
    html("td", { class: "number" }, html("strong", {}, percent.format(ways / of)), " ", html("span", { class: "muted small" }, `${ways}/${of}`));
  const headings = [t("ask-figure"), t("ask-wounded"), t("ask-removed")].map((text, column) => html("th", { scope: "col", class: column > 0 && "number" }, text));
  const rows = figures.map(({ figure, wounded, removed }) => html("tr", {}, html("th", { scope: "row" }, describe(figure)), chance(wounded), chance(removed)));
  return html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...rows));
}
