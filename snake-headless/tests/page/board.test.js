// Compares what the viewer holds and draws with the simulator's own output, under every kind of rule.
/* global page, positionText, requestBody, hasRequest, AXIS_SIZE, BOARD_MARGIN */
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, openGame, simulate, traceOf } from "./support.js";

/** Returns what lies on the board in each frame, in the form of a trace. */
function boardsOfAllFrames() {
  const { game } = page.viewer;
  const pairs = (cells) => cells.map(({ x, y }) => [x, y]);
  return Array.from({ length: game.data.frames }, (_, frame) => ({
    bodies: game.snakes.map((snake) => pairs(snake.body(frame))),
    foods: game.items("foods", frame).map(({ x, y, value }) => [x, y, value]),
    hazards: pairs(game.items("hazards", frame)),
    poisons: pairs(game.items("poisons", frame)),
  }));
}

function boardOfTraceLine(line) {
  return {
    bodies: (line.snakes ?? [line]).map((snake) => snake.body),
    foods: line.foods,
    hazards: line.hazards ?? [],
    poisons: line.poisons ?? [],
  };
}

/** Reads from the canvas what is drawn on each cell: 0 or 1 for those seats, "food" or "floor". */
function drawnCells() {
  const { canvas, cell, game } = page.viewer.boardView;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, 0, 0);
  const found = {};
  for (let y = 0; y < game.board.height; y++) {
    for (let x = 0; x < game.board.width; x++) {
      // Eyes and marks cover parts of a cell, so all of its middle is summed up.
      const left = AXIS_SIZE + (x + 0.3) * cell;
      const top = BOARD_MARGIN + (y + 0.3) * cell;
      const { data } = copy.getImageData(left, top, 0.4 * cell, 0.4 * cell);
      const [red, green, blue] = [0, 1, 2].map((channel) => {
        const values = data.filter((_, index) => index % 4 === channel);
        return values.reduce((sum, value) => sum + value) / values.length;
      });
      if (blue - red > 25) {
        found[[x, y]] = 0;
      } else if (red - blue > 40) {
        found[[x, y]] = green - blue > 15 ? 1 : "food";
      }
    }
  }
  return found;
}

test("a game opens on a click, and each step draws the board of the trace", async (t) => {
  await simulate("arena --bot greedy --bot greedy --games 4 --replays duels --html duels.html");
  // In this game, each bot has the seat of its own number.
  const trace = await traceOf("duels/2.json");
  const tab = await open(t, "duels.html");
  await tab.locator("#games tr", { has: tab.locator('a[href="#game=2"]') }).click();
  await tab.locator("#viewer").waitFor();
  await tab.mouse.move(0, 0);

  for (const line of trace.slice(0, 12)) {
    assert.equal(await tab.textContent("#turn"), `Turn ${line.turn} of ${trace.length - 1}`);
    const expected = Object.fromEntries([
      ...line.foods.map(([x, y]) => [[x, y], "food"]),
      ...line.snakes.flatMap((snake, seat) => snake.body.map((cell) => [cell, seat])),
    ]);
    assert.deepEqual(await tab.evaluate(drawnCells), expected, `turn ${line.turn}`);
    const health = line.snakes.map((snake) => `health ${snake.health}`);
    assert.deepEqual(await tab.locator(".health span").allTextContents(), health);
    await tab.keyboard.press("ArrowRight");
  }
});

const GAMES = {
  arcade: "run --bot greedy --rules arcade --max-steps 300",
  portals: "run --bot greedy --rules portals --max-steps 300",
  poison: "run --bot greedy --rules poison --max-steps 300",
  chase: "run --bot greedy --rules chase --max-steps 300",
  bricks: "run --bot greedy --rules bricks --max-steps 300",
  zen: "run --bot random --rules zen --size 4x4 --max-steps 300",
  crash: "run --bot random --size 2x5 --set wrap=both --set start.length=1",
  level: "run --bot greedy --rules pinball --max-steps 300",
  snail: "arena --bot greedy --bot random --bot greedy --rules battlesnake-snail",
  royale: "arena --bot greedy --bot greedy --rules battlesnake-royale --set hazard.every=5",
  wrapped: "arena --bot greedy --bot random --rules battlesnake-wrapped",
  constrictor: "arena --bot greedy --bot random --rules battlesnake-constrictor",
  duel: "arena --bot greedy --bot random --rules duel --set portals=2",
};

for (const [name, command] of Object.entries(GAMES)) {
  test(`${name}: boards, positions and requests are those of the simulator`, async (t) => {
    await simulate(`${command} --games 1 --replays ${name}`);
    const replay = `${name}/0.json`;
    await simulate(`replay ${replay} --html ${name}.html`);
    const trace = await traceOf(replay);
    const tab = await openGame(t, `${name}.html`);
    assert.deepEqual(await tab.evaluate(boardsOfAllFrames), trace.map(boardOfTraceLine));

    const last = trace.length - 1;
    for (const frame of new Set([0, 1, last >> 2, last >> 1, last - 1, last])) {
      const shown = await tab.evaluate((frame) => {
        const { game } = page.viewer;
        page.viewer.goTo(frame);
        const request = hasRequest(game, frame, 0) ? requestBody(game, frame, 0) : null;
        return { position: positionText(game, frame), request: JSON.stringify(request) };
      }, frame);
      assert.equal(shown.position, await simulate(`replay ${replay} --at ${frame} --position`));
      const request = simulate(`replay ${replay} --at ${frame} --request`);
      assert.equal(shown.request, await request.catch(() => "null"));
    }
  });
}
