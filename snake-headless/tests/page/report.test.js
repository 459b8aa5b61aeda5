// Uses the report of a batch: its verdict, its list of games, and its fit on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, simulate } from "./support.js";

const BOTS = "--bot random --bot greedy --bot greedy";
const text = await simulate(`arena ${BOTS} --games 30 --out rows.csv --html arena.html`);

async function column(tab, number) {
  return tab.locator(`#games tbody tr:visible > :nth-child(${number})`).allTextContents();
}

test("the verdict comes first, and is that of the text", async (t) => {
  const tab = await open(t, "arena.html");
  const verdicts = text.split("\n").filter((line) => line.includes(" than random"));
  assert.equal(verdicts.length, 2);
  const shown = await tab.locator("#report h1 span").allInnerTexts();
  assert.deepEqual(
    shown,
    verdicts.map((verdict) => `${verdict}.`),
  );
});

test("the list sorts by number, and filters by bot and ending", async (t) => {
  const tab = await open(t, "arena.html");
  await tab.getByRole("button", { name: "Turns" }).click();
  const turns = (await column(tab, 2)).map(Number);
  assert.equal(turns.length, 30);
  assert.deepEqual(
    turns,
    turns.toSorted((one, other) => one - other),
  );
  await tab.getByRole("button", { name: "Turns" }).click();
  assert.deepEqual((await column(tab, 2)).map(Number), turns.toReversed());

  const { bots } = JSON.parse(await simulate("summary rows.csv --json"));
  await tab.selectOption("#filter-bot", { label: "greedy #2" });
  await tab.selectOption("#filter-ending", "won");
  assert.deepEqual(await column(tab, 3), Array(bots[2].wins).fill("greedy #2"));
});

test("the viewer goes on to the next game of the list, and back to the report", async (t) => {
  const tab = await open(t, "arena.html");
  const [first, second] = await column(tab, 1);
  await tab.locator("#games a").first().click();
  await tab.locator("#game-title", { hasText: `game ${first},` }).waitFor();
  await tab.click("#next-game");
  await tab.locator("#game-title", { hasText: `game ${second},` }).waitFor();
  await tab.keyboard.press("Escape");
  await tab.locator("#report").waitFor();
});

test("nothing is wider than a phone", async (t) => {
  const tab = await open(t, "arena.html", { viewport: { width: 340, height: 700 } });
  const width = () => tab.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(await width(), 340);
  await tab.locator("#games a").first().click();
  await tab.locator("#viewer").waitFor();
  assert.equal(await width(), 340);
});
