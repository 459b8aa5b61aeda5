// Plays the wasm module of snake-core/examples/browser through the calls that its page makes.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

const SEED = 9;
const UP = 0;
const RIGHT = 1;
const DOWN = 2;
const FOOD = 1;
const HEAD = 2;

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const core = instance.exports;

const page = await readFile(
  new URL("../snake-core/examples/browser/index.html", import.meta.url),
  "utf8",
);
for (const [, name] of page.matchAll(/core\.(\w+)\(/g)) {
  assert.equal(typeof core[name], "function", `the page calls ${name}`);
}

/** Returns the first cell that holds the given kind of thing. */
function find(kind) {
  for (let y = 0; y < core.snake_height(); y++) {
    for (let x = 0; x < core.snake_width(); x++) {
      if (core.snake_cell(x, y) === kind) {
        return { x, y };
      }
    }
  }
  assert.fail(`no cell holds ${kind}`);
}

/** Turns, and then takes a number of steps. */
function go(direction, steps) {
  core.snake_turn(direction);
  for (let step = 0; step < steps; step++) {
    core.snake_step();
  }
}

core.snake_start(SEED);
const head = find(HEAD);
const food = find(FOOD);
assert.deepEqual(head, { x: 15, y: 10 });
assert.equal(core.snake_interval_ms(), 120);

// With this seed, the food lies below the head and to its right.
go(RIGHT, food.x - head.x);
go(DOWN, food.y - head.y);
assert.deepEqual(find(HEAD), food);
assert.equal(core.snake_score(), 1n);
assert.equal(core.snake_is_over(), 0);

// The snake ignores the reversal, and runs off the bottom of the board.
go(UP, core.snake_height());
assert.equal(core.snake_is_over(), 1);

core.snake_start(SEED);
assert.equal(core.snake_is_over(), 0);
assert.deepEqual(find(FOOD), food);
console.log("wasm32: the browser example plays");
