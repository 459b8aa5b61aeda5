// Uses the viewer's controls and buttons as a bot's author would.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { copied, downloaded, folder, openGame, simulate, traceOf } from "./support.js";

await simulate("arena --bot greedy --bot hunter --games 1 --replays games");
await simulate("replay games/0.json --html game.html");
const lastTurn = (await traceOf("games/0.json")).length - 1;

async function turnShown(tab) {
  return Number((await tab.textContent("#turn")).split(" ")[1]);
}

test("keys, buttons and the scrubber move through the game", async (t) => {
  const tab = await openGame(t, "game.html");
  for (const [key, turn] of [
    ["Shift+ArrowRight", 10],
    ["ArrowLeft", 9],
    ["End", lastTurn],
    ["ArrowRight", lastTurn],
    ["Home", 0],
  ]) {
    await tab.keyboard.press(key);
    assert.equal(await turnShown(tab), turn, key);
  }
  await tab.click("#step");
  assert.equal(await turnShown(tab), 1);
  await tab.fill("#scrubber", "20");
  assert.equal(await turnShown(tab), 20);

  await tab.selectOption("#speed", "400");
  await tab.keyboard.press("Space");
  await tab.locator("#turn", { hasText: `Turn ${lastTurn} of` }).waitFor();
  assert.equal(await tab.getAttribute("#play", "aria-label"), "Play");
});

test("the address keeps the turn, and --at chooses the first", async (t) => {
  await simulate("replay games/0.json --html at.html --at 7");
  const tab = await openGame(t, "at.html");
  assert.equal(await turnShown(tab), 7);
  await tab.keyboard.press("ArrowRight");
  await tab.waitForURL(/turn=8$/);
  await tab.reload();
  await tab.locator("#turn", { hasText: "Turn 8 of" }).waitFor();
});

test("the pointer names a cell in Battlesnake's coordinates", async (t) => {
  const tab = await openGame(t, "game.html");
  await tab.hover("#board", { position: { x: 30, y: 15 } });
  assert.equal(await tab.textContent("#pointer"), "(0, 10)");
});

test("the last chance is saved as the test that the simulator saves", async (t) => {
  await simulate("replay games/0.json --save-test expected.json");
  const expected = JSON.parse(await readFile(join(folder, "expected.json"), "utf8"));
  const tab = await openGame(t, "game.html");
  await tab.keyboard.press("l");
  assert.equal(await turnShown(tab), expected.turn);
  assert.deepEqual(await downloaded(tab, "#save-test", "saved.json"), expected);
});

test("the buttons copy a turn and save the game", async (t) => {
  const tab = await openGame(t, "game.html", { hash: "#turn=15" });
  const position = await simulate("replay games/0.json --at 15 --position");
  assert.equal(await copied(tab, "#copy-position"), position);
  await tab.locator(".card .name").nth(1).click();
  const request = await simulate("replay games/0.json --at 15 --request --seat 1");
  assert.equal(await copied(tab, "#copy-request"), request);

  await downloaded(tab, "#save-replay", "again.json");
  assert.deepEqual(await traceOf("again.json"), await traceOf("games/0.json"));
});
