import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";

/** @typedef {import("playwright-core").Page} Page */

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/**
 * Fails if the page, in either theme, has a serious accessibility fault or is wider than its window.
 * With `SCREENSHOTS=folder` it also saves the page there, in both sizes and themes.
 * @param {Page} page
 * @param {string} name
 * @param {("dark" | "light")[]} [themes]
 */
export async function inspect(page, name, themes = ["dark", "light"]) {
  await page.waitForLoadState();
  if (process.env.SCREENSHOTS) await photograph(page, process.env.SCREENSHOTS, name);
  await page.evaluate(axe.source);
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await seriousFindings(page), [], `${name}, ${colorScheme}`);
  }
  await assertFits(page, name);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function assertFits(page, name) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${name} is ${overflow} pixels wider than the window`);
}

/** @param {Page} page */
async function seriousFindings(page) {
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/**
 * @param {Page} page
 * @param {string} folder
 * @param {string} name
 */
async function photograph(page, folder, name) {
  mkdirSync(folder, { recursive: true });
  const original = page.viewportSize() ?? PHONE;
  await page.evaluate(() => scrollTo(0, 0));
  for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    await page.setViewportSize(viewport);
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(folder, `${name}.${size}.${colorScheme}.png`), fullPage: true });
    }
  }
  await page.setViewportSize(original);
}
