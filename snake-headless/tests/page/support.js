// Runs the simulator in a scratch folder, and opens its pages from disk in headless Chromium.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { chromium } from "playwright-core";

export const folder = await mkdtemp(join(tmpdir(), "snake-page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

after(async () => {
  await browser.close();
  await rm(folder, { recursive: true });
});

/** Runs the simulator, and returns what it printed. `line` is split at its spaces. */
export async function simulate(line, ...moreArguments) {
  const words = [...line.split(" "), ...moreArguments];
  const options = { cwd: folder, maxBuffer: 1 << 28 };
  const { stdout } = await promisify(execFile)(process.env.SNAKE_HEADLESS, words, options);
  return stdout.trimEnd();
}

export async function traceOf(replay) {
  const lines = await simulate(`replay ${replay} --trace`);
  return lines.split("\n").map((line) => JSON.parse(line));
}

/** Opens a page for one test, which fails if the page has an error or makes a request. */
export async function open(test, file, { hash = "", ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ permissions, ...options });
  const tab = await context.newPage();
  const address = pathToFileURL(join(folder, file)).href;
  const problems = [];
  tab.on("pageerror", (error) => problems.push(error.stack));
  tab.on("console", (message) => problems.push(message.text()));
  tab.on("dialog", (dialog) => problems.push(`a dialog: ${dialog.message()}`));
  tab.on("request", (request) => {
    if (!request.url().startsWith(address)) {
      problems.push(`a request for ${request.url()}`);
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await tab.goto(address + hash);
  return tab;
}

/** Opens a page at a game, and waits until that is drawn. */
export async function openGame(test, file, options) {
  const tab = await open(test, file, options);
  await tab.locator("#turn", { hasText: "of" }).waitFor();
  return tab;
}

/** Clicks a button, and returns what it copied. */
export async function copied(tab, button) {
  await tab.click(button);
  await tab.locator("#message", { hasText: "Copied" }).waitFor();
  return tab.evaluate(() => navigator.clipboard.readText());
}

/** Clicks a button, keeps its download under this name, and returns the JSON in that. */
export async function downloaded(tab, button, name) {
  const [download] = await Promise.all([tab.waitForEvent("download"), tab.click(button)]);
  await download.saveAs(join(folder, name));
  return JSON.parse(await readFile(join(folder, name), "utf8"));
}
