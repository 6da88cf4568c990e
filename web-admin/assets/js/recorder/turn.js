// What happens next: whatever the rules demand, or else a figure's action or a card.

import { html } from "../board/elements.js";
import { INITIALS, describe, figureCalled, nameIn } from "../board/ship.js";
import { t } from "../page.js";
import { act, actionSpots, figureSpot, tryUnlit } from "./figure.js";
import { answerScan, playEvent, playOneOf } from "./plays.js";

/** @typedef {import("./recorder.js").Table} Table */
/** @typedef {import("./recorder.js").Step} Step */
/** @typedef {import("../board/types.js").FigureChoices} FigureChoices */
/** @typedef {import("../board/prompt.js").Option<Step>} Option */

/** The kinds of play that get a button, and then a choice among themselves. */
const OFFERED = ["explode", "order", "use", "reinforce", "loses", "objective", "end"];

/** @type {(table: Table) => ReturnType<Step>} */
export function nextEntry(table) {
  const { choices, position, book } = table;
  const [demand] = choices.demands;
  if (book.scanner?.()) return answerScan(table);
  if (demand?.code === "event") return playEvent(table);
  if (demand?.code === "reveal") {
    const reveals = choices.plays.filter((play) => play.kind === "reveal" && play.squares[0] === demand.square);
    return playOneOf(table, reveals, t("record-reveal", { square: demand.square ?? "" }), demand.square);
  }
  const only = demand?.code === "act" ? choices.figures[0] : undefined;
  return chooseAction(table, only ?? choices.figures.find((figure) => figure.id === position.active));
}

/**
 * @param {Table} table
 * @param {FigureChoices} [chosen]
 * @returns {ReturnType<Step>}
 */
async function chooseAction(table, chosen) {
  const { prompt, choices, position } = table;
  const choose = (/** @type {FigureChoices | undefined} */ figure) => () => chooseAction(table, figure);
  const onBoard = chosen && position.figures.find((figure) => figure.id === chosen.id);
  const ready = choices.figures.flatMap((figure) => figureSpot(table, figure.name, figure === chosen ? "chosen" : "figure", choose(figure === chosen ? undefined : figure)));
  const owesScan = choices.plays.some((play) => play.kind === "scan");
  const step = await prompt.ask({
    text: chosen ? t("record-pick-action", { figure: onBoard ? describe(onBoard) : chosen.name }) : t("record-pick-figure"),
    details: [owesScan && html("p", { class: "small muted" }, t("record-scan-owed"))],
    spots: [...ready.filter((spot) => spot.look === "chosen"), ...(chosen ? actionSpots(table, chosen) : []), ...ready.filter((spot) => spot.look !== "chosen")],
    options: [...(owesScan ? [scanOption(table)] : []), ...(chosen ? act(table, chosen) : []), ...playOptions(table), endTurn(table, owesScan)],
    elsewhere(square) {
      const standing = figureCalled(position.figures, square);
      const isOwn = standing && (!onBoard || standing.side === onBoard.side);
      if (standing && isOwn) return choose({ name: nameIn(standing), id: standing.id, moves: [], doors: [], attacks: [] });
      return chosen && (() => tryUnlit(table, chosen, square, standing));
    },
  });
  return step();
}

/**
 * Where the alien sits elsewhere, the marine's player only asks for the blips.
 * @param {Table} table
 * @returns {Option}
 */
function scanOption(table) {
  const line = table.choices.plays.find((play) => play.kind === "scan")?.line ?? "";
  return { label: t("record-scan"), name: "scan", look: "", value: async () => (table.book.scanner ? { line, settled: true } : answerScan(table)) };
}

/**
 * @param {Table} table
 * @returns {Option[]}
 */
function playOptions(table) {
  const { plays, answers } = table.choices;
  const isOwn = (/** @type {import("../board/types.js").Play} */ { kind, line }) =>
    !table.book.scanner || (kind === "objective" ? line.endsWith(` ${INITIALS[answers ?? ""]}`) : kind !== "loses" || answers === "alien");
  return OFFERED.flatMap((kind) => {
    const [label, offered] = [t(`record-kind-${kind}`), plays.filter((play) => play.kind === kind && isOwn(play))];
    return offered.length ? [{ label, name: kind, look: "quiet small", value: () => playOneOf(table, offered, label) }] : [];
  });
}

/**
 * It is offered even when it breaks a rule, so that the rule can be explained.
 * @param {Table} table
 * @param {boolean} isOutshone
 * @returns {Option}
 */
function endTurn({ choices, verdict, position }, isOutshone) {
  const order = verdict.sides.map((tally) => tally.side);
  const next = `turn ${INITIALS[order[(order.indexOf(position.turn ?? "") + 1) % order.length]]}`;
  const line = choices.plays.findLast((play) => play.kind === "turn")?.line ?? next;
  return { label: t("record-end-turn"), name: "turn", look: isOutshone ? "quiet small" : "small", value: async () => ({ line }) };
}
