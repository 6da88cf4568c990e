// The score sheet's plus and minus, and its running totals.

import { data } from "./page.js";

/**
 * What one of a counter, or `name=value` of a choice, adds to each side's score.
 * @type {Record<string, Record<string, number>>}
 */
const worths = data("worths") ?? {};

/** @param {HTMLFormElement} form */
export function enableSteps(form) {
  form.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-step]") : null;
    const input = button?.parentElement?.querySelector("input");
    if (!button || !input) return;
    input.stepUp(Number(button.getAttribute("data-step")));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/** @param {HTMLFormElement} form */
export function showTotals(form) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const input of form.querySelectorAll("input")) {
    const isChoice = input.type === "radio";
    const worth = worths[isChoice ? `${input.name}=${input.value}` : input.name];
    if (!worth || input.closest("[hidden]")) continue;
    const count = isChoice ? Number(input.checked) : input.valueAsNumber || 0;
    input.closest(".counter")?.classList.toggle("counted", count > 0);
    for (const [side, points] of Object.entries(worth)) totals[side] = (totals[side] ?? 0) + count * points;
  }
  for (const output of form.querySelectorAll("output")) output.value = String(totals[output.dataset.total ?? ""] ?? 0);
}
