// Draws the chart along the scrubber: each snake's length and health over the whole game, with marks
// for its last chance, its end and its faults.
"use strict";

const STRIP_HEIGHT = 44;
/** The marks have a row of this height below the strips. */
const MARKS_HEIGHT = 18;
/** The scrubber's thumb has this radius, so its centre stays this far from each side. */
const THUMB_RADIUS = 8;
/** The lines of the seats differ in their dashes too. */
const DASHES = [[], [6, 4], [1, 4], [8, 4, 1, 4]];

/** @typedef {{title: string, value: (snake: Snake, frame: number) => number}} Strip */

class Timeline {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.canvas = elementOf("#chart", HTMLCanvasElement);
    /** @type {Strip[]} */
    this.strips = [{ title: "Length", value: (snake, frame) => snake.dueLength(frame) }];
    if (game.snakes[0].data.health.length > 0) {
      this.strips.push({ title: "Health", value: (snake, frame) => snake.data.health[frame] });
    }
    this.width = 1;
    this.resize();
  }

  /** @param {number} frame */
  xOf(frame) {
    return (
      THUMB_RADIUS + (frame / Math.max(1, this.game.lastFrame)) * (this.width - 2 * THUMB_RADIUS)
    );
  }

  /**
   * Returns the frame at a place in the chart.
   * @param {number} x
   */
  frameAt(x) {
    const share = (x - THUMB_RADIUS) / (this.width - 2 * THUMB_RADIUS);
    return this.game.nearestFrame(Math.round(share * this.game.lastFrame));
  }

  /** Draws the chart anew, as wide as it is now. */
  resize() {
    this.width = this.canvas.clientWidth;
    const stripsHeight = this.strips.length * STRIP_HEIGHT;
    const pen = sizedContext(this.canvas, this.width, stripsHeight + MARKS_HEIGHT);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    for (const [index, strip] of this.strips.entries()) {
      this.drawStrip(pen, strip, (index + 1) * STRIP_HEIGHT);
    }
    pen.setLineDash([]);
    for (const snake of this.game.snakes) {
      this.drawMarks(pen, snake, stripsHeight + MARKS_HEIGHT / 2);
    }
  }

  /**
   * Moves the line that shows the present frame.
   * @param {number} frame
   */
  show(frame) {
    this.canvas.parentElement?.style.setProperty("--playhead", `${this.xOf(frame)}px`);
  }

  /**
   * @param {Pen} pen
   * @param {Strip} strip
   * @param {number} bottom
   */
  drawStrip(pen, { title, value }, bottom) {
    const TITLE_HEIGHT = 15;
    const series = this.game.snakes.map((snake) => {
      return this.sampledFrames(snake).map((frame) => ({
        x: this.xOf(frame),
        y: value(snake, frame),
      }));
    });
    const highest = series.flat().reduce((most, point) => Math.max(most, point.y), 1);
    pen.setLineDash([]);
    const axis = [0, this.game.lastFrame].map((frame) => ({ x: this.xOf(frame), y: bottom - 0.5 }));
    drawLines(pen, [axis], 1, themeColor("line"));
    pen.font = "11px system-ui, sans-serif";
    pen.fillStyle = themeColor("faint");
    pen.fillText(`${title}, up to ${highest}`, THUMB_RADIUS + 4, bottom - STRIP_HEIGHT + 12);
    for (const [seat, points] of series.entries()) {
      const height = STRIP_HEIGHT - TITLE_HEIGHT - 1;
      const line = points.map(({ x, y }) => ({ x, y: bottom - 1 - (y / highest) * height }));
      pen.setLineDash(DASHES[seat % DASHES.length]);
      drawLines(pen, line.length > 0 ? [line] : [], 1.75, this.game.snakes[seat].data.color);
    }
  }

  /**
   * Lists the frames in which a snake is on the board, but at most about two for each pixel.
   * @param {Snake} snake
   */
  sampledFrames(snake) {
    const stride = Math.ceil(this.game.data.frames / (2 * Math.max(1, this.width)));
    const firstOut = snake.data.length.indexOf(0);
    const last = firstOut < 0 ? this.game.lastFrame : firstOut - 1;
    const frames = [];
    for (let frame = 0; frame < last + stride; frame += stride) {
      frames.push(Math.min(frame, last));
    }
    return last < 0 ? [] : frames;
  }

  /**
   * Draws a tick for each fault, a cross at the snake's end, and a diamond at its last chance.
   * @param {Pen} pen
   * @param {Snake} snake
   * @param {number} y
   */
  drawMarks(pen, snake, y) {
    const { color, faults, end } = snake.data;
    const ticks = faults.map(({ frame }) =>
      [-4, 4].map((down) => ({ x: this.xOf(frame), y: y + down })),
    );
    drawLines(pen, ticks, 2, themeColor("bad"));
    if (end) {
      drawCross(pen, { x: this.xOf(end.frame), y }, 3.5, 2, color);
    }
    if (snake.chance) {
      const centre = { x: this.xOf(snake.chance.frame), y };
      const corners = Object.values(VECTORS).map((vector) => along(centre, vector, 2.5));
      drawLines(pen, [[...corners, corners[0]]], 8, themeColor("ink"));
      drawLines(pen, [[...corners, corners[0]]], 5, color);
    }
  }
}
