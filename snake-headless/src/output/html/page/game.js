// Unpacks an embedded game, and looks up what is where in each frame. The types mirror those of the
// Rust module `game`, which explains their fields.
"use strict";

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {[number, number]} Pair
 * @typedef {"up" | "right" | "down" | "left"} Direction
 * @typedef {Cell & {value?: number, drift?: string, from: number, until: number | null}} Stay
 * @typedef {{frame: number, text: string}} Note
 * @typedef {Note & {at: Pair, isForfeit: boolean, positionWord: string | null}} End
 * @typedef {Note & {good: Direction[], undecided: Direction[], taken: Direction | null}} Chance
 */

/**
 * @typedef {object} BoardData
 * @property {number} width
 * @property {number} height
 * @property {boolean} wrapsAcross
 * @property {boolean} wrapsDown
 * @property {boolean} countsFromBottom
 * @property {string} floor
 * @property {[Pair, Pair][]} portals
 * @property {Pair[]} addedWalls
 * @property {Pair[]} openings
 */

/**
 * @typedef {object} SnakeData
 * @property {string} name
 * @property {string} color
 * @property {number[]} trail
 * @property {string} trailMoves
 * @property {number[]} moved
 * @property {number[]} length
 * @property {number[]} growing
 * @property {string} heading
 * @property {number[]} health
 * @property {string[]} score
 * @property {(number | null)[]} latency
 * @property {Note[]} shouts
 * @property {Note[]} faults
 * @property {End | null} end
 * @property {{text: string, chance: Chance | null} | null} loss
 */

/**
 * @typedef {object} GameData
 * @property {string} title
 * @property {string} ending
 * @property {boolean} isArena
 * @property {BoardData} board
 * @property {string} firstStep
 * @property {number} frames
 * @property {boolean} isCut
 * @property {boolean} isOver
 * @property {number} openingFrame
 * @property {number} openingSeat
 * @property {SnakeData[]} snakes
 * @property {Record<"foods" | "bonus" | "poisons" | "hazards" | "bricks", Stay[]>} items
 * @property {string | null} request
 * @property {string | null} replay
 */

/** @type {Record<string, Direction | undefined>} */
const DIRECTION_OF_LETTER = { U: "up", R: "right", D: "down", L: "left" };

/** @type {Record<Direction, Cell>} */
const VECTORS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** @param {Pair} pair */
function toCell([x, y]) {
  return { x, y };
}

/**
 * Replaces each number with the sum of all up to it.
 * @param {number[]} numbers
 * @param {number} start
 */
function runningSums(numbers, start) {
  let sum = start;
  return numbers.map((number) => (sum += number));
}

/** One snake, in all frames of a game. */
class Snake {
  /**
   * @param {SnakeData} data
   * @param {number} seat
   * @param {number} boardWidth
   */
  constructor(data, seat, boardWidth) {
    this.data = data;
    this.seat = seat;
    this.letter = String.fromCharCode("A".charCodeAt(0) + seat);
    /** These are the cells of its first body from the tail on, and then all that its head entered. */
    this.trail = runningSums(data.trail, 0).map((index) => ({
      x: index % boardWidth,
      y: Math.floor(index / boardWidth),
    }));
    /** For each frame, this is the place of the head in the trail. */
    this.headPlace = runningSums(data.moved, data.length[0] - 1);
    this.chance = data.loss?.chance ?? null;
  }

  /** @param {number} frame */
  isOnBoard(frame) {
    return this.data.length[frame] > 0;
  }

  /**
   * Returns the place of the tail in the trail.
   * @param {number} frame
   */
  tailPlace(frame) {
    return this.headPlace[frame] - this.data.length[frame] + 1;
  }

  /**
   * Lists the cells of the body, head first.
   * @param {number} frame
   */
  body(frame) {
    return this.trail.slice(this.tailPlace(frame), this.headPlace[frame] + 1).reverse();
  }

  /**
   * Returns the length, with the growth that is still due.
   * @param {number} frame
   */
  dueLength(frame) {
    return this.data.length[frame] + this.data.growing[frame];
  }

  /** @param {number} frame */
  heading(frame) {
    return DIRECTION_OF_LETTER[this.data.heading[frame]];
  }
}

/** A game that has been unpacked. */
class Game {
  /**
   * @param {string} id
   * @param {GameData} data
   */
  constructor(id, data) {
    this.id = id;
    this.data = data;
    this.board = data.board;
    this.lastFrame = data.frames - 1;
    this.snakes = data.snakes.map((snake, seat) => new Snake(snake, seat, data.board.width));
    /** A game of one snake counts steps, and an arena counts turns. */
    this.unit = data.isArena ? "Turn" : "Step";
  }

  /** @param {HTMLElement} element the element in which the game is embedded */
  static async unpack(element) {
    const bytes = Uint8Array.from(atob(element.textContent ?? ""), (byte) => byte.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Game(element.dataset.game ?? "", await new Response(json).json());
  }

  /**
   * Returns the number of steps or turns that have been played in a frame.
   * @param {number} frame
   */
  step(frame) {
    return BigInt(this.data.firstStep) + BigInt(frame);
  }

  /**
   * Returns the frame that is nearest to a step.
   * @param {bigint} step
   */
  frameOf(step) {
    return this.nearestFrame(Number(step - BigInt(this.data.firstStep)));
  }

  /** @param {number} frame */
  nearestFrame(frame) {
    return Math.max(0, Math.min(this.lastFrame, frame));
  }

  /**
   * Lists the items of one kind that are there in a frame, oldest first.
   * @param {keyof GameData["items"]} kind
   * @param {number} frame
   */
  items(kind, frame) {
    return this.data.items[kind].filter(
      (stay) => stay.from <= frame && frame < (stay.until ?? Infinity),
    );
  }

  /**
   * Returns the y by which people know a row.
   * @param {number} row
   */
  shownY(row) {
    return this.board.countsFromBottom ? this.board.height - 1 - row : row;
  }

  /**
   * Names a cell as the simulator's text does.
   * @param {Cell} cell
   */
  cellName({ x, y }) {
    return this.board.countsFromBottom ? `(${x}, ${this.shownY(y)})` : `[${x}, ${y}]`;
  }
}
