// Draws the board of a game at any moment, and tells which cell is under the pointer.
"use strict";

/** The axes take this many pixels, on the left and at the bottom. */
const AXIS_SIZE = 24;
/** This much is left free at the top and on the right, for the mark of a crash at the edge. */
const BOARD_MARGIN = 10;
const LARGEST_CELL = 72;
/** Smaller cells than this get no fine details. */
const SMALLEST_DETAILED_CELL = 7;

class BoardView {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.canvas = elementOf("#board", HTMLCanvasElement);
    this.cell = 1;
    /** This picture holds all that never changes. */
    this.floor = document.createElement("canvas");
    this.pen = sizedContext(this.canvas, 1, 1);
    this.colors = { ink: "", hazard: "", wall: "", paper: "" };
    this.resize();
  }

  /** Fits the board into its frame, and takes the colours of the present scheme. */
  resize() {
    const { width, height } = this.game.board;
    const frame = elementOf("#board-frame", HTMLElement);
    const extra = AXIS_SIZE + BOARD_MARGIN;
    const tallest = parseFloat(getComputedStyle(frame).maxHeight);
    const fitting = Math.min(
      (frame.clientWidth - extra) / width,
      (tallest - extra) / height,
      LARGEST_CELL,
    );
    // Whole pixels keep the cells crisp, where they are large enough for that to cost little room.
    this.cell = fitting >= SMALLEST_DETAILED_CELL ? Math.floor(fitting) : fitting;
    const canvasWidth = Math.ceil(width * this.cell) + extra;
    const canvasHeight = Math.ceil(height * this.cell) + extra;
    this.canvas.style.width = `${canvasWidth}px`;
    this.pen = sizedContext(this.canvas, canvasWidth, canvasHeight);
    for (const name of /** @type {const} */ (["ink", "hazard", "wall", "paper"])) {
      this.colors[name] = themeColor(name);
    }
    this.drawFloor(sizedContext(this.floor, canvasWidth, canvasHeight));
  }

  /**
   * Makes a pen count in cells, with the centre of the top left cell at 0, 0.
   * @param {Pen} pen
   */
  countInCells(pen) {
    pen.translate(AXIS_SIZE + this.cell / 2, BOARD_MARGIN + this.cell / 2);
    pen.scale(this.cell, this.cell);
    pen.lineCap = "round";
    pen.lineJoin = "round";
  }

  /**
   * Returns the cell at a place in the canvas, if there is one.
   * @param {number} left
   * @param {number} top
   */
  cellAt(left, top) {
    const x = Math.floor((left - AXIS_SIZE) / this.cell);
    const y = Math.floor((top - BOARD_MARGIN) / this.cell);
    const { width, height } = this.game.board;
    return x >= 0 && x < width && y >= 0 && y < height ? { x, y } : null;
  }

  /** @param {Pen} pen */
  drawFloor(pen) {
    const { width, height, floor } = this.game.board;
    this.countInCells(pen);
    pen.fillStyle = themeColor("floor");
    pen.fillRect(-0.5, -0.5, width, height);
    const darkTile = themeColor("floor-dark");
    const isChequered = this.cell >= SMALLEST_DETAILED_CELL;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (floor[y * width + x] === "#") {
          this.drawWall(pen, { x, y });
        } else if (isChequered && (x + y) % 2 === 1) {
          pen.fillStyle = darkTile;
          pen.fillRect(x - 0.5, y - 0.5, 1, 1);
        }
      }
    }
    this.drawEdges(pen);
    this.drawAxes(pen);
  }

  /**
   * @param {Pen} pen
   * @param {Cell} cell
   */
  drawWall(pen, { x, y }) {
    pen.fillStyle = this.colors.wall;
    pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    pen.fillStyle = "#ffffff22";
    pen.fillRect(x - 0.42, y - 0.42, 0.84, 0.84);
  }

  /**
   * Draws an edge that kills as a solid line, and one that wraps as a dashed line.
   * @param {Pen} pen
   */
  drawEdges(pen) {
    const { width, height, wrapsAcross, wrapsDown } = this.game.board;
    const pixel = 1 / this.cell;
    const topLeft = { x: -0.5 - 1.5 * pixel, y: -0.5 - 1.5 * pixel };
    const topRight = offset(topLeft, width + 3 * pixel, 0);
    const bottomLeft = offset(topLeft, 0, height + 3 * pixel);
    const bottomRight = { x: topRight.x, y: bottomLeft.y };
    /** @type {(wraps: boolean, ...lines: Cell[][]) => void} */
    const draw = (wraps, ...lines) => {
      pen.setLineDash(wraps ? [2 * pixel, 8 * pixel] : []);
      drawLines(pen, lines, 3 * pixel, this.colors.wall);
    };
    draw(wrapsAcross, [topLeft, bottomLeft], [topRight, bottomRight]);
    draw(wrapsDown, [topLeft, topRight], [bottomLeft, bottomRight]);
  }

  /** @param {Pen} pen */
  drawAxes(pen) {
    const { width, height } = this.game.board;
    const pixel = 1 / this.cell;
    const every = [1, 2, 5, 10, 20, 50, 100].find((cells) => cells * this.cell >= 22) ?? 200;
    const distance = 0.5 + 14 * pixel;
    const color = themeColor("faint");
    for (let x = 0; x < width; x += every) {
      drawLabel(pen, String(x), { x, y: height - 1 + distance }, 10 * pixel, color);
    }
    for (let y = 0; y < height; y += every) {
      drawLabel(pen, String(y), { x: -distance, y: this.game.shownY(y) }, 10 * pixel, color);
    }
  }

  /**
   * Draws the game at a time, which counts in frames and may lie between two.
   * @param {number} time
   * @param {Cell | null} pointer the cell to outline
   */
  draw(time, pointer) {
    const { pen, game } = this;
    const frame = Math.round(time);
    pen.save();
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.drawImage(this.floor, 0, 0);
    pen.restore();

    pen.save();
    this.countInCells(pen);
    const stacks = stackHazards(game.items("hazards", frame));
    drawHazards(pen, stacks, this.colors.hazard);
    game.items("bricks", frame).forEach((brick) => this.drawWall(pen, brick));
    game.items("poisons", frame).forEach((poison) => drawPoison(pen, poison));
    game.items("foods", frame).forEach((food) => drawFood(pen, food));
    game.items("bonus", frame).forEach((bonus) => drawBonus(pen, bonus));
    this.drawSnakes(time);
    game.board.portals.forEach((pair, index) => drawPortals(pen, pair, index));
    for (const stack of stacks.filter((stack) => stack.value !== 1)) {
      drawLabel(pen, String(stack.value), offset(stack, 0.3, 0.3), 0.3, this.colors.ink);
    }
    for (const snake of game.snakes) {
      this.drawLetter(snake, time);
      this.drawEnd(snake, frame);
      this.drawChance(snake, time);
    }
    if (pointer) {
      pen.strokeStyle = this.colors.ink;
      pen.lineWidth = 1.5 / this.cell;
      pen.strokeRect(pointer.x - 0.5, pointer.y - 0.5, 1, 1);
    }
    pen.restore();
  }

  /** @param {number} time */
  drawSnakes(time) {
    const { pen, game } = this;
    const frame = Math.round(time);
    const hasDetails = this.cell >= SMALLEST_DETAILED_CELL;
    pen.save();
    // A body that goes through an edge ends there.
    pen.beginPath();
    pen.rect(-0.5, -0.5, game.board.width, game.board.height);
    pen.clip();
    for (const snake of game.snakes) {
      if (frame > 0 && snake.isOnBoard(frame - 1) && !snake.isOnBoard(frame)) {
        this.drawGhost(snake, frame - 1);
      }
    }
    for (const snake of game.snakes.filter((snake) => snake.isOnBoard(frame))) {
      drawSnake(pen, snake, poseAt(snake, time), hasDetails);
    }
    pen.restore();
  }

  /**
   * Draws faintly where a snake was before it went out.
   * @param {Snake} snake
   * @param {number} frame
   */
  drawGhost(snake, frame) {
    const pose = poseAt(snake, frame);
    const head = snake.trail[pose.head];
    const lines = [...trailLines(snake, pose.tail, pose.head), [head, offset(head, 0.001, 0)]];
    drawLines(this.pen, lines, BODY_WIDTH, `${snake.data.color}55`);
    drawEyes(this.pen, head, pose.facing, true);
  }

  /**
   * Puts a seat's letter beside its head.
   * @param {Snake} snake
   * @param {number} time
   */
  drawLetter(snake, time) {
    if (this.game.snakes.length === 1 || !snake.isOnBoard(Math.round(time))) {
      return;
    }
    const { head, facing } = poseAt(snake, time);
    const centre = along(trailPoint(snake, head), facing, -0.23);
    drawLabel(this.pen, snake.letter, centre, 0.3, inkOn(snake.data.color));
  }

  /**
   * Marks where a snake crashed, in the frame in which it did.
   * @param {Snake} snake
   * @param {number} frame
   */
  drawEnd(snake, frame) {
    const end = snake.data.end;
    if (end?.frame !== frame || frame === 0) {
      return;
    }
    const centre = this.ontoBoard(toCell(end.at));
    const reach = Math.max(0.17, 4 / this.cell);
    drawCross(this.pen, centre, reach, reach * 1.2, this.colors.paper);
    drawCross(this.pen, centre, reach, reach * 0.6, this.colors.ink);
  }

  /**
   * Moves a point that is off the board onto its edge.
   * @param {Cell} point
   */
  ontoBoard({ x, y }) {
    const { width, height } = this.game.board;
    return {
      x: Math.max(-0.5, Math.min(width - 0.5, x)),
      y: Math.max(-0.5, Math.min(height - 0.5, y)),
    };
  }

  /**
   * At a snake's last chance, this draws an arrow for each good move, and a cross for the one it made.
   * @param {Snake} snake
   * @param {number} time
   */
  drawChance(snake, time) {
    const chance = snake.chance;
    if (chance?.frame !== time) {
      return;
    }
    const head = snake.trail[snake.headPlace[time]];
    const radius = Math.max(0.3, 7 / this.cell);
    /** @type {(direction: Direction, color: string) => Cell} */
    const drawBadge = (direction, color) => {
      const centre = this.ontoBoard(along(head, VECTORS[direction], 0.6 + radius));
      drawDisc(this.pen, centre, radius * 1.18, "#fff");
      drawDisc(this.pen, centre, radius, color);
      return centre;
    };
    for (const direction of chance.good) {
      const tip = along(drawBadge(direction, "#12874a"), VECTORS[direction], radius * 0.55);
      drawArrow(this.pen, tip, VECTORS[direction], radius * 1.1, "#fff");
    }
    for (const direction of chance.undecided) {
      drawLabel(this.pen, "?", drawBadge(direction, "#69717d"), radius * 1.5, "#fff");
    }
    if (chance.taken) {
      drawCross(this.pen, drawBadge(chance.taken, "#c62828"), radius * 0.36, radius * 0.27, "#fff");
    }
  }
}

/**
 * Returns how a snake lies at a time. Between two frames, it is part of the way from one to the next.
 * @param {Snake} snake
 * @param {number} time
 * @returns {Pose}
 */
function poseAt(snake, time) {
  const before = Math.floor(time);
  const after = snake.isOnBoard(Math.ceil(time)) ? Math.ceil(time) : before;
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) => from + (to - from) * (time - before);
  return {
    tail: between(snake.tailPlace(before), snake.tailPlace(after)),
    head: between(snake.headPlace[before], snake.headPlace[after]),
    facing: VECTORS[snake.heading(after) ?? "up"],
    hasCrashed: snake.data.end?.frame === time,
  };
}
