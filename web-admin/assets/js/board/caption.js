// A line of the log, told in a sentence with its dice and what came of them.

import { data, t } from "../page.js";
import { capital, find, html, put } from "./elements.js";
import { explainBreach } from "./marks.js";
import { whoseTurn } from "./scores.js";
import { describe, figureCalled } from "./ship.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Verdict} Verdict */

/** @type {Record<string, string>} */
const cards = data("cards");

/**
 * @param {Frame} frame
 * @param {Verdict} verdict
 * @param {Frame[]} [restOfTurn] the frames before it, if the whole turn is to be told
 */
export function showCaption(frame, verdict, restOfTurn) {
  const heading = html("p", { class: "eyebrow" }, whoseTurn(frame));
  const told = restOfTurn ? tellTurn([...restOfTurn, frame], verdict) : tellLine(frame, verdict);
  put(find("caption", HTMLElement), heading, ...told);
}

/**
 * @param {Frame} frame
 * @param {Verdict} verdict
 */
function tellLine(frame, verdict) {
  const [first, second] = frame.text.split(" ");
  const rolls = frame.effects.flatMap((effect) => (effect.code === "roll" ? [drawRoll(effect)] : []));
  const results = outcomes(frame, verdict);
  const shot = frame.effects.find((effect) => effect.code === "shot");
  return [
    html("p", { class: "told" }, sentence(frame, verdict)),
    ...verdict.faults.filter((fault) => fault.line === frame.line).map(explainBreach),
    ["order", "use", "event"].includes(first) && html("p", { class: "small muted" }, cards[second]),
    rolls.length > 0 && html("p", { class: "dice" }, shot && capital(t(`name-${shot.weapon}`)), ...rolls.flatMap((roll, index) => (index ? [t("board-against"), ...roll] : roll))),
    (results.length > 0 || rolls.length > 0) && html("p", {}, results.join(" ") || t("board-told-unhurt")),
  ];
}

/**
 * How much was done, the scans, the cards that were played and the figures that fell.
 * @param {Frame[]} frames
 * @param {Verdict} verdict
 */
function tellTurn(frames, verdict) {
  const isNews = (/** @type {Frame} */ frame) => /^(order|use|event|reinforce|primary|secondary|end|\S+ scan)\b/.test(frame.text);
  const news = frames.flatMap((frame) => [...(isNews(frame) ? [sentence(frame, verdict)] : []), ...outcomes(frame, verdict)]);
  const player = playerOf(frames[frames.length - 1].turn, verdict);
  const [moves, attacks] = [/^\S+ move /, /^\S+ (fire|melee) /].map((verb) => frames.filter(({ text }) => verb.test(text)).length);
  return [
    html("p", { class: "told" }, player ? t("board-told-whole-turn", { player, moves, attacks }) : t("board-told-start")),
    html("ul", { class: "plain" }, ...news.map((text) => html("li", {}, text))),
  ];
}

/**
 * @param {string | null} side
 * @param {Verdict} verdict
 */
const playerOf = (side, { sides }) => sides.find((tally) => tally.side === side)?.player ?? "";

/**
 * @param {Frame} frame
 * @param {Verdict} verdict
 */
function sentence(frame, verdict) {
  if (!frame.text) return t("board-told-start");
  const [first, second, third, ...rest] = frame.text.split(" ");
  const name = (/** @type {string} */ word) => t(`name-${word}`);
  switch (first) {
    case "turn":
      return t("board-told-turn", { player: playerOf(frame.turn, verdict) });
    case "order":
    case "use":
    case "event":
      return t(`board-told-${first}`, { card: capital(name(second)) });
    case "reveal":
      return t("board-told-reveal", { square: second, kind: name(third) });
    case "reinforce":
      return t("board-told-reinforce", { square: third, kind: name(second) });
    case "primary":
    case "secondary":
      return t(`board-told-${first}`, { player: playerOf(frame.by, verdict) });
    case "end":
      return t("board-told-end");
    default:
      return second === "loses" ? t("board-told-dreadnought", { weapon: name(third) }) : action(frame, first, second, [third ?? [], rest].flat());
  }
}

/**
 * @param {Frame} frame
 * @param {string} actor
 * @param {string} verb
 * @param {string[]} words those after the verb
 */
function action(frame, actor, verb, words) {
  const path = frame.effects.find((effect) => effect.code === "path");
  const moved = path && frame.figures.find((figure) => figure.id === path.figure);
  const figure = moved ? describe({ ...moved, square: actor }) : called(frame, actor);
  const told = t(`board-told-${words.includes("dock") ? "dock" : verb}`, {
    figure,
    square: words.findLast((word) => /^[a-z]+\d+$/.test(word)) ?? "",
    target: words.filter((word, index) => !index || word.includes(":")).map((word) => called(frame, word.split(":")[0])).join(", "),
    count: words.length,
  });
  return capital(told);
}

/**
 * What a name or a square stood for as the line began.
 * @param {Frame} frame
 * @param {string} word
 */
function called({ figures, effects }, word) {
  if (!/^[a-z]+\d+$/.test(word)) return word;
  const removed = effects.find((effect) => effect.code === "removed" && effect.square === word);
  const figure = removed?.code === "removed" ? removed : figureCalled(figures, word);
  return figure ? describe(figure) : word;
}

/**
 * @param {Frame} frame
 * @param {Verdict} verdict
 */
function outcomes({ effects, figures, line }, { sides }) {
  const fallen = sides.flatMap((tally) => tally.losses).filter((loss) => loss.line === line && loss.name);
  return effects.flatMap((effect) => {
    if (effect.code === "removed") {
      const place = fallen.findIndex((loss) => loss.kind === effect.kind && sides.some((tally) => tally.side === effect.side && tally.losses.includes(loss)));
      const name = place < 0 ? undefined : fallen.splice(place, 1)[0].name;
      return [capital(t("board-told-removed", { figure: describe({ ...effect, name: name ?? undefined }) }))];
    }
    const wounded = effect.code === "wound" && figures.find((figure) => figure.id === effect.figure);
    return wounded ? [capital(t("board-told-wound", { figure: describe(wounded), life: wounded.life }))] : [];
  });
}

/**
 * A log does not say which die was which, so the highest are shown as the red ones.
 * @param {Extract<import("./types.js").Effect, { code: "roll" }>} roll
 */
function drawRoll({ faces, dice, total }) {
  const highestFirst = faces.toSorted((one, other) => Math.max(...other) - Math.max(...one));
  return [...highestFirst.flatMap((die, index) => drawDie(die, index < dice.red)), html("strong", {}, `= ${total}`)];
}

/**
 * @param {number[]} faces a die's, the last of which stands
 * @param {boolean} isRed
 */
export function drawDie(faces, isRed) {
  return faces.map((face, index) => html("span", { class: `die${isRed ? " red" : ""}${index < faces.length - 1 ? " rerolled" : ""}` }, String(face)));
}
