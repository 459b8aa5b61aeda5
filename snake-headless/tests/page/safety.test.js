// Checks that what a server sends stays text, and that the page can make no request.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { open, openGame, simulate } from "./support.js";

const MARKUP = `</script></style><img src=x onerror="alert(1)">'"&amp;`;

/** This Battlesnake answers with markup wherever it can, and with no move in turn 2. */
const paths = [];
const server = createServer(async (request, response) => {
  paths.push(request.url);
  const body = Buffer.concat(await request.toArray()).toString();
  const move = body.includes('"turn":2,') ? MARKUP : "up";
  response.end(JSON.stringify({ move, shout: MARKUP, color: `red;}${MARKUP}` }));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const url = `http://127.0.0.1:${server.address().port}`;
const options = "--bot greedy --games 2 --bot-timeout 20000 --html page.html";
await simulate(`arena --bot-url ${url} --name`, MARKUP, ...options.split(" "));

test("names, shouts, faults and colours stay text", async (t) => {
  const tab = await openGame(t, "page.html", { hash: "#game=0&turn=1" });
  assert.equal(await tab.locator(".card .name").first().textContent(), MARKUP);
  assert.equal(await tab.locator(".card .shout").first().textContent(), MARKUP);
  assert.match(await tab.locator(".card .move").first().textContent(), /^Moved up, in \d+ ms$/);
  assert.match(await tab.locator(".card").first().getAttribute("style"), /^--bot: #\w{6};/);
  await tab.click("#step");
  await tab.click("#step");
  assert.match(await tab.locator(".card .fault").first().textContent(), /^bot-error: /);

  assert.ok((await tab.textContent("#report h1")).includes(MARKUP));
  assert.equal(await tab.locator("img").count(), 0);
});

test("the policy forbids requests, even from a script", async (t) => {
  const tab = await open(t, "page.html");
  // The browser reports what it blocked, and here that is expected.
  tab.removeAllListeners("console");
  tab.removeAllListeners("request");
  const blocked = await tab.evaluate(async (address) => {
    const image = new Image();
    image.src = address;
    const results = await Promise.allSettled([fetch(address, { mode: "no-cors" }), image.decode()]);
    return results.map((result) => result.status);
  }, `${url}/from-the-page`);
  assert.deepEqual(blocked, ["rejected", "rejected"]);
  assert.ok(!paths.includes("/from-the-page"));
});
