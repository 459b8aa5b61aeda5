// Draws a snake as a stretch of its trail. The stretch may end between two cells, so that a snake
// glides while the game plays.
"use strict";

const BODY_WIDTH = 0.66;
const OUTLINE_WIDTH = 0.05;
const HEAD_RADIUS = 0.42;
/** The body gets paler from the head to the tail in this many bands, so that coils can be traced. */
const MOST_BANDS = 32;
/** The last cells of the tail get thinner, in this many pieces each. */
const TAPER_CELLS = 2;
const TAPER_PIECES = 6;

/**
 * Mixes white or black into a colour, as the amount is above or below 0.
 * @param {string} color written as #rrggbb
 * @param {number} amount
 */
function shade(color, amount) {
  const target = amount > 0 ? 255 : 0;
  const mixed = channels(color).map((value) =>
    Math.round(value + (target - value) * Math.abs(amount)),
  );
  return `rgb(${mixed.join(" ")})`;
}

/** @param {string} color written as #rrggbb */
function channels(color) {
  return [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));
}

/**
 * Returns the lightness of a colour, from 0 to 1.
 * @param {string} color written as #rrggbb
 */
function lightness(color) {
  const [red, green, blue] = channels(color);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/**
 * Returns black or white, whichever can be read on a colour.
 * @param {string} color written as #rrggbb
 */
function inkOn(color) {
  return lightness(color) > 0.58 ? "#14171c" : "#ffffff";
}

/**
 * Returns the direction in which the trail leads to a place.
 * @param {Snake} snake
 * @param {number} place
 */
function vectorInto(snake, place) {
  return VECTORS[DIRECTION_OF_LETTER[snake.data.trailMoves[place]] ?? "up"];
}

/**
 * Returns the lines that make up a stretch of the trail. Where the snake goes through an edge or a
 * portal, one line leads into that and another comes out.
 * @param {Snake} snake
 * @param {number} from
 * @param {number} to
 */
function trailLines(snake, from, to) {
  /** @type {Cell[][]} */
  const lines = [];
  for (let place = Math.floor(from); place < to; place++) {
    const start = Math.max(from - place, 0);
    const end = Math.min(to - place, 1);
    const vector = vectorInto(snake, place + 1);
    const cell = snake.trail[place];
    const next = snake.trail[place + 1];
    lines.push([along(cell, vector, start), along(cell, vector, end)]);
    if (cell.x + vector.x !== next.x || cell.y + vector.y !== next.y) {
      lines.push([along(next, vector, start - 1), along(next, vector, end - 1)]);
    }
  }
  return lines;
}

/**
 * Returns the point at a place of the trail.
 * @param {Snake} snake
 * @param {number} place
 */
function trailPoint(snake, place) {
  const nearest = Math.round(place);
  return along(snake.trail[nearest], vectorInto(snake, Math.ceil(place)), place - nearest);
}

/**
 * Splits a body into pieces from the tail on, each of which has one width and one colour.
 * @param {Snake} snake
 * @param {number} tail
 * @param {number} head
 */
function bodyPieces(snake, tail, head) {
  const length = head - tail;
  const taperEnd = tail + Math.min(TAPER_CELLS, length);
  const band = Math.max(1 / TAPER_PIECES, length / MOST_BANDS);
  // A pale snake gets darker toward its tail instead.
  const paling = lightness(snake.data.color) > 0.75 ? -0.35 : 0.5;
  const pieces = [];
  for (let from = tail; from < head;) {
    const to = Math.min(head, from + (from < taperEnd ? 1 / TAPER_PIECES : band));
    pieces.push({
      lines: trailLines(snake, from, to),
      width: BODY_WIDTH * Math.min(1, 0.5 + (0.5 * (from - tail)) / TAPER_CELLS),
      color: shade(snake.data.color, (paling * (head - to)) / Math.max(length, 8)),
    });
    from = to;
  }
  return pieces;
}

/**
 * Draws a mark on every cell of the back. Each seat has its own, so that it is known without its
 * colour, and the first points to the head.
 * @param {Pen} pen
 * @param {Snake} snake
 * @param {number} tail
 * @param {number} head
 */
function drawMarks(pen, snake, tail, head) {
  const lines = [];
  for (let place = head - 1; place > tail + 0.5; place--) {
    const centre = trailPoint(snake, place);
    const vector = vectorInto(snake, Math.floor(place) + 1);
    /** @type {(ahead: number, aside: number) => Cell} */
    const at = (ahead, aside) => along(centre, vector, ahead, aside);
    const shapes = [
      [at(-0.07, -0.13), at(0.07, 0), at(-0.07, 0.13)],
      [at(-0.04, 0), at(0, 0.04), at(0.04, 0), at(0, -0.04), at(-0.04, 0)],
      [at(0, -0.17), at(0, 0.17)],
      [at(-0.15, 0), at(0, 0.13), at(0.15, 0), at(0, -0.13), at(-0.15, 0)],
    ];
    lines.push(shapes[snake.seat % shapes.length]);
  }
  drawLines(pen, lines, 0.075, `${inkOn(snake.data.color)}70`);
}

/**
 * @param {Pen} pen
 * @param {Cell} centre
 * @param {Cell} facing
 * @param {boolean} hasCrashed
 */
function drawEyes(pen, centre, facing, hasCrashed) {
  for (const side of [-0.19, 0.19]) {
    const eye = along(centre, facing, 0.1, side);
    drawDisc(pen, eye, 0.15, "#fff");
    if (hasCrashed) {
      drawCross(pen, eye, 0.06, 0.045, "#14171c");
    } else {
      drawDisc(pen, along(eye, facing, 0.045), 0.08, "#14171c");
    }
  }
}

/**
 * @typedef {object} Pose
 * @property {number} tail the place in the trail at which the body begins
 * @property {number} head
 * @property {Cell} facing
 * @property {boolean} hasCrashed
 */

/**
 * @param {Pen} pen
 * @param {Snake} snake
 * @param {Pose} pose
 * @param {boolean} hasDetails whether the cells are large enough for marks and eyes
 */
function drawSnake(pen, snake, { tail, head, facing, hasCrashed }, hasDetails) {
  const color = snake.data.color;
  // A very dark snake gets a light outline, which shows on a dark board.
  const outline = shade(color, lightness(color) < 0.22 ? 0.5 : -0.4);
  const pieces = bodyPieces(snake, tail, head);
  const centre = trailPoint(snake, head);
  if (hasDetails) {
    for (const { lines, width } of pieces) {
      drawLines(pen, lines, width + 2 * OUTLINE_WIDTH, outline);
    }
  }
  drawDisc(pen, centre, HEAD_RADIUS + OUTLINE_WIDTH, outline);
  for (const piece of pieces) {
    drawLines(pen, piece.lines, piece.width, piece.color);
  }
  drawDisc(pen, centre, HEAD_RADIUS, hasDetails ? color : outline);
  if (hasDetails) {
    drawMarks(pen, snake, tail, head);
    drawEyes(pen, centre, facing, hasCrashed);
  }
}
