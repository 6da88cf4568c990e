// Reading and filling the tables of a club night or a tournament's round.

import { press } from "./club.js";

/** @typedef {import("playwright-core").Page} Page */

export const NAMES = "Ada Bruno Carla Dana Elio Fatima Gino Hana Ivo Lia Milo Nina Omar Pia".split(" ");

/**
 * Each table on the page, as the player of each side.
 * @param {Page} page
 * @returns {Promise<Record<string, string>[]>}
 */
export function tables(page) {
  return page.locator(".sitters").evaluateAll((lists) =>
    lists.map((list) =>
      Object.fromEntries(
        [...list.children].map((seat) => [
          seat.className.replace("side-", ""),
          seat.querySelector("strong")?.textContent ?? "",
        ]),
      ),
    ),
  );
}

/**
 * Follows a table's link to its score sheet, sends bare totals, and gives the game's path.
 * @param {Page} page
 * @param {string} sitting the path of the night or the round
 * @param {number} table
 * @param {Record<string, number>} scores by player; anybody else scores 20
 */
export async function enterTable(page, sitting, table, scores) {
  await page.goto(sitting);
  const seats = (await tables(page))[table - 1];
  await press(page, "Score sheet", page.locator(`#table-${table}`));
  await press(page, "Totals");
  for (const [side, player] of Object.entries(seats)) {
    await page.locator(`[name=${side}-score]`).fill(String(scores[player] ?? 20));
  }
  await page.locator("[name=alien-score]").press("Enter");
  await page.waitForURL(/\/matches\//);
  return new URL(page.url()).pathname;
}
