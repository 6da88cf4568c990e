import assert from "node:assert/strict";
import { test } from "node:test";
import { enterTotals, invite, openCampaign, press, standings, unfold } from "./harness/club.js";
import { assertFits } from "./harness/index.js";

test("two organisers cannot overwrite each other, and a back-dated game changes what followed", async (t) => {
  const { page, campaign, table } = await openCampaign(t, { Ada: "ultramarines", Dana: "alien" });
  await enterTotals(page, campaign, { ultramarines: 40, alien: 35 });
  const fall = await enterTotals(page, campaign, { ultramarines: 5, alien: 35 });
  const other = await page.context().newPage();
  await other.goto(`${fall}/correct`);

  await unfold(page, "Change the day");
  await page.getByLabel("Day").fill("2020-03-14");
  await press(page, "See what it does");
  await press(page, "Save the correction");
  assert.ok((await table()).includes("Ada: Lieutenant Primus, 0 honour badges"));

  await other.getByLabel("Points: Ultramarines").fill("50");
  await press(other, "See what it does");
  await press(other, "Save the correction");
  await other.getByRole("alert").first().waitFor();
  assert.equal(await other.getByLabel("Points: Ultramarines").inputValue(), "50");
  assert.ok((await table()).includes("Ada: Lieutenant Primus, 0 honour badges"));
  await press(other, "See what it does");
  await other.getByText("14 March 2020").waitFor();
  await press(other, "Save the correction");
  assert.ok((await table()).includes("Ada: Lieutenant Senioris, 0 honour badges"));
});

test("a stand-in plays the alien's career, and a player who was not there keeps his sheet", async (t) => {
  const sides = { Ada: "ultramarines", Bruno: "", Dana: "alien" };
  const { site, page, club, campaign, table } = await openCampaign(t, sides);
  const bruno = await site.visitor();
  await invite(page, club, "Bruno", bruno);
  await bruno.goto(`${campaign}/report`);
  await bruno.locator("[name=ultramarines-kills-ork]").fill("4");
  await press(bruno, "Send the result");
  await bruno.getByRole("alert").getByText("only games that they played in").waitFor();

  await unfold(bruno, "Note, friendly");
  await bruno.getByLabel("Who stood in").selectOption({ label: "Bruno" });
  await press(bruno, "Send the result");
  assert.match(await bruno.locator(".scores").innerText(), /Ada\s+12[^]*Bruno[^]*30/);
  await page.goto(bruno.url());
  await press(page, "Confirm");
  assert.equal((await table())[0], "Dana: Chaos Warrior, 0 marks of chaos");

  await bruno.goto(`${campaign}/report`);
  assert.equal(await bruno.locator("[name=ultramarines-kills-ork]").inputValue(), "0", "the next sheet is clean");
});

test("a grant and a trade are taken back, and a club's own bands count", async (t) => {
  const { page, campaign, table } = await openCampaign(t, { Ada: "ultramarines", Dana: "alien" });
  await press(page, "Ada");
  await unfold(page, "Give or take");
  await page.getByLabel("Awards to add").fill("4");
  await page.getByLabel("Reason").fill("From the paper campaign");
  for (const button of ["See what it does", "Change the career", "Trade for a rank", "Trade for a rank"]) await press(page, button);
  for (const left of ["Sergeant, 4 honour badges", "Sergeant, 0 honour badges"]) {
    await press(page, "Take it back");
    await press(page, "Take it back");
    assert.ok((await table()).includes(`Ada: ${left}`));
    await press(page, "Ada");
  }

  await enterTotals(page, campaign, { ultramarines: 8, alien: 35 });
  await page.goto(`${campaign}/settings`);
  await page.getByLabel("On a date").check();
  await unfold(page, "More house rules");
  await page.locator("[name=marine-from-0]").fill("5");
  await press(page, "Save");
  await page.getByLabel("Last day").and(page.locator("[aria-invalid=true]")).fill("2099-12-31");
  await press(page, "Save");
  await press(page, "Change the house rules");
  assert.ok((await standings(page)).includes("Ada: Sergeant, 1 honour badge"));
});

test("the longest names fit a phone, and the switches change the language and the theme", async (t) => {
  const [ada, dana] = ["A".repeat(80), "Dana Maria Alessandra Castelfranco-Montefeltro"];
  const { page, club, campaign } = await openCampaign(t, { [ada]: "ultramarines", [dana]: "alien" });
  const game = await enterTotals(page, campaign, { ultramarines: 40, alien: 35 });
  await press(page, "Italiano");
  await press(page, "Scuro");
  assert.equal(new URL(page.url()).pathname, game);
  assert.equal(await page.locator("html[lang=it][data-theme=dark]").count(), 1);
  const below = ["", "/story", "/briefing", "/report", "/seats"].map((path) => campaign + path);
  for (const path of [game, club, `${club}/players`, `${club}/audit`, `${club}/campaigns/new`, ...below]) {
    await page.goto(path);
    await assertFits(page, path);
  }
});
