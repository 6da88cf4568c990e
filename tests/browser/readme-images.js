// Draws the README's two pictures again from the example club: `node readme-images.js`.

import { join } from "node:path";
import { test } from "node:test";
import { press } from "./harness/club.js";
import { DEMO_PASSWORD, openSite, submitCredentials } from "./harness/index.js";

const image = (/** @type {string} */ name) => ({ path: join(import.meta.dirname, "../../docs/images", name) });

test("the README's pictures", async (t) => {
  const site = await openSite(t, { demo: true });
  const wall = await site.visitor({ viewport: { width: 1280, height: 760 }, colorScheme: "dark" });
  await wall.goto("/");
  for (const link of ["Hulk Raiders", "Club league", "Projector"]) await press(wall, link);
  await wall.screenshot(image("standings.png"));

  const phone = await site.visitor({ viewport: { width: 360, height: 760 } });
  await phone.goto("/sign-in");
  await submitCredentials(phone, "bruno", DEMO_PASSWORD);
  for (const link of ["Hulk Raiders", "Enter a result"]) await press(phone, link);
  const table = { ultramarines: "Elio", "blood-angels": "Gino", alien: "Dana" };
  for (const [side, label] of Object.entries(table)) await phone.locator(`select[name=${side}]`).selectOption({ label });
  const counts = { "kills-gretchin": 5, "kills-ork": 3, "kills-android": 1, "lost-bolter-to-alien": 1 };
  for (const [name, count] of Object.entries(counts)) await phone.locator(`[name=imperial-fists-${name}]`).fill(String(count));
  await phone.locator("[name=ultramarines-kills-ork]").fill("6");
  await phone.locator("[name=blood-angels-kills-chaos-marine]").fill("3");
  await phone.locator(".running .side-imperial-fists").click();
  await phone.screenshot(image("score-sheet.png"));
});
