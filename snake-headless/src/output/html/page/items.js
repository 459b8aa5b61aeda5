// Draws the things that lie on the board. Each differs from the others in shape, and not only in
// colour. The context counts in cells, and has the centre of the top left cell at 0, 0.
"use strict";

/** @typedef {CanvasRenderingContext2D} Pen */

const FULL_TURN = 2 * Math.PI;
const PORTAL_COLORS = ["#9b5de5", "#00a6c8", "#e8871e", "#e0529c"];

/**
 * @param {Pen} pen
 * @param {Cell} centre
 * @param {number} radius
 * @param {string} color
 */
function drawDisc(pen, { x, y }, radius, color) {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
  pen.fill();
}

/**
 * Strokes some lines, each of which is a list of points.
 * @param {Pen} pen
 * @param {Cell[][]} lines
 * @param {number} width
 * @param {string} color
 */
function drawLines(pen, lines, width, color) {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  for (const points of lines) {
    pen.moveTo(points[0].x, points[0].y);
    for (const point of points.slice(1)) {
      pen.lineTo(point.x, point.y);
    }
  }
  pen.stroke();
}

/**
 * Returns the point at an offset from another.
 * @param {Cell} point
 * @param {number} right
 * @param {number} down
 */
function offset({ x, y }, right, down) {
  return { x: x + right, y: y + down };
}

/**
 * Returns the point that lies some way along a vector, and some way to its right.
 * @param {Cell} point
 * @param {Cell} vector
 * @param {number} ahead
 */
function along(point, vector, ahead, aside = 0) {
  return offset(point, vector.x * ahead - vector.y * aside, vector.y * ahead + vector.x * aside);
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Cell} centre
 * @param {number} size
 * @param {string} color
 */
function drawLabel(pen, text, { x, y }, size, color) {
  // Browsers do not draw a font of under one pixel well, so the text is drawn large and scaled down.
  const LARGE = 40;
  pen.save();
  pen.translate(x, y);
  pen.scale(size / LARGE, size / LARGE);
  pen.font = `700 ${LARGE}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = color;
  pen.fillText(text, 0, LARGE * 0.36);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Cell} centre
 * @param {number} reach
 * @param {number} width
 * @param {string} color
 */
function drawCross(pen, centre, reach, width, color) {
  const falling = [offset(centre, -reach, -reach), offset(centre, reach, reach)];
  const rising = [offset(centre, -reach, reach), offset(centre, reach, -reach)];
  drawLines(pen, [falling, rising], width, color);
}

/**
 * Draws an arrow that points along a vector of length 1.
 * @param {Pen} pen
 * @param {Cell} tip
 * @param {Cell} vector
 * @param {number} size
 * @param {string} color
 */
function drawArrow(pen, tip, vector, size, color) {
  const barbs = [
    along(tip, vector, -size / 2, -size / 2),
    tip,
    along(tip, vector, -size / 2, size / 2),
  ];
  drawLines(pen, [barbs, [along(tip, vector, -size, 0), tip]], size / 4, color);
}

/**
 * Draws an apple, with its value if that is not 1, and with an arrow if it moves.
 * @param {Pen} pen
 * @param {Stay} food
 */
function drawFood(pen, food) {
  drawDisc(pen, offset(food, -0.08, 0.05), 0.28, "#e5383b");
  drawDisc(pen, offset(food, 0.08, 0.05), 0.28, "#e5383b");
  drawLines(pen, [[offset(food, 0, -0.18), offset(food, -0.02, -0.34)]], 0.05, "#7a4a21");
  pen.fillStyle = "#4caf50";
  pen.beginPath();
  pen.ellipse(food.x + 0.14, food.y - 0.31, 0.14, 0.07, -0.5, 0, FULL_TURN);
  pen.fill();
  if (food.value === 1) {
    drawDisc(pen, offset(food, -0.15, -0.05), 0.07, "#ffffff80");
  } else {
    drawLabel(pen, String(food.value), offset(food, 0, 0.05), 0.42, "#fff");
  }
  if (food.drift) {
    const x = food.drift.endsWith("left") ? -Math.SQRT1_2 : Math.SQRT1_2;
    const y = food.drift.startsWith("up") ? -Math.SQRT1_2 : Math.SQRT1_2;
    drawArrow(pen, along(food, { x, y }, 0.75), { x, y }, 0.26, "#e5383b");
  }
}

/**
 * Draws a star, with the steps that are left.
 * @param {Pen} pen
 * @param {Stay} bonus
 */
function drawBonus(pen, bonus) {
  const CORNERS = 10;
  pen.fillStyle = "#f7b801";
  pen.beginPath();
  for (let corner = 0; corner < CORNERS; corner++) {
    const radius = corner % 2 === 0 ? 0.58 : 0.32;
    const angle = (corner * FULL_TURN) / CORNERS;
    pen.lineTo(bonus.x + radius * Math.sin(angle), bonus.y - radius * Math.cos(angle));
  }
  pen.fill();
  drawLabel(pen, String(bonus.value), bonus, 0.36, "#3b2a00");
}

/**
 * @param {Pen} pen
 * @param {Cell} poison
 */
function drawPoison(pen, poison) {
  const corners = Object.values(VECTORS).map((vector) => along(poison, vector, 0.2));
  drawLines(pen, [[...corners, corners[0]]], 0.42, "#7b3fb5");
  drawCross(pen, poison, 0.11, 0.08, "#fff");
}

/**
 * Draws both ends of a portal as rings with the same number.
 * @param {Pen} pen
 * @param {[Pair, Pair]} pair
 * @param {number} index
 */
function drawPortals(pen, pair, index) {
  for (const end of pair.map(toCell)) {
    drawDisc(pen, end, 0.5, PORTAL_COLORS[index % PORTAL_COLORS.length]);
    drawDisc(pen, end, 0.35, "#171330");
    drawLabel(pen, String(index + 1), end, 0.45, "#fff");
  }
}

/**
 * Draws hazards as hatched cells. A stack is darker.
 * @param {Pen} pen
 * @param {Stay[]} stacks each has its number of layers as its value
 * @param {string} color
 */
function drawHazards(pen, stacks, color) {
  pen.save();
  pen.lineCap = "butt";
  pen.fillStyle = color;
  for (const stack of stacks) {
    pen.globalAlpha = Math.min(0.6, 0.16 + 0.06 * (stack.value ?? 1));
    pen.fillRect(stack.x - 0.5, stack.y - 0.5, 1, 1);
  }
  const hatching = stacks.flatMap((stack) => [
    [offset(stack, -0.5, 0.5), offset(stack, 0.5, -0.5)],
    [offset(stack, -0.5, 0), offset(stack, 0, -0.5)],
    [offset(stack, 0, 0.5), offset(stack, 0.5, 0)],
  ]);
  pen.globalAlpha = 0.35;
  drawLines(pen, hatching, 0.05, color);
  pen.restore();
}

/**
 * Merges the layers on each cell into one stack, whose value is their number.
 * @param {Stay[]} layers
 */
function stackHazards(layers) {
  /** @type {Map<string, Stay>} */
  const stacks = new Map();
  for (const layer of layers) {
    const below = stacks.get(cellText(layer))?.value ?? 0;
    stacks.set(cellText(layer), { ...layer, value: below + 1 });
  }
  return [...stacks.values()];
}
