// Writes a frame as the line of a position, or as a Battlesnake request. The browser tests check
// both against `replay --position` and `replay --request`.
"use strict";

/** @param {Cell} cell */
function cellText({ x, y }) {
  return `${x},${y}`;
}

/** @param {Stay} item */
function itemText(item) {
  return `${cellText(item)},${item.value}`;
}

/**
 * Writes a body as its head, and then a letter or else a cell for each next part.
 * @param {Cell[]} body
 */
function bodyText(body) {
  const parts = body.map((cell, index) => {
    if (index === 0) {
      return cellText(cell);
    }
    const before = body[index - 1];
    const way = Object.entries(VECTORS).find(([, { x, y }]) => {
      return before.x + x === cell.x && before.y + y === cell.y;
    });
    return way ? way[0][0].toUpperCase() : `/${cellText(cell)}`;
  });
  return parts.join("");
}

/**
 * Writes the fields of a position. One that is empty or 0 is left out.
 * @param {Record<string, string | number | bigint | undefined>} fields
 */
function fieldsText(fields) {
  const filled = Object.entries(fields).filter(
    ([, value]) => !["", "0"].includes(String(value ?? "")),
  );
  return filled.map(([name, value]) => ` ${name}=${value}`).join("");
}

/**
 * @param {Game} game
 * @param {number} frame
 */
function terrainText(game, frame) {
  const walls = [...game.board.addedWalls.map(toCell), ...game.items("bricks", frame)];
  walls.sort((one, other) => one.y - other.y || one.x - other.x);
  return fieldsText({
    portals: game.board.portals.map((pair) => pair.flat().join(",")).join("/"),
    walls: walls.map(cellText).join("/"),
    openings: game.board.openings.join("/"),
  });
}

/**
 * @param {Game} game
 * @param {number} frame
 */
function lonePosition(game, frame) {
  const [snake] = game.snakes;
  const foods = game.items("foods", frame);
  const fields = fieldsText({
    heading: snake.heading(frame),
    growing: snake.data.growing[frame],
    foods: foods.map(itemText).join("/"),
    bonus: game.items("bonus", frame).map(itemText).join("/"),
    score: snake.data.score[frame],
    steps: game.step(frame),
    drifts: foods.flatMap((food) => food.drift ?? []).join("/"),
    poisons: game.items("poisons", frame).map(cellText).join("/"),
  });
  return bodyText(snake.body(frame)) + fields + terrainText(game, frame);
}

/**
 * @param {Snake} snake
 * @param {number} frame
 */
function arenaSnakeText(snake, frame) {
  const { growing, health, score, end } = snake.data;
  const body = snake.isOnBoard(frame) ? bodyText(snake.body(frame)) : end?.positionWord;
  const before = fieldsText({ heading: snake.heading(frame), growing: growing[frame] });
  // Unlike the other fields, health is written even when it is 0.
  const healthField = health.length > 0 ? ` health=${health[frame]}` : "";
  return body + before + healthField + fieldsText({ score: score[frame] });
}

/**
 * @param {Game} game
 * @param {number} frame
 */
function positionText(game, frame) {
  if (!game.data.isArena) {
    return lonePosition(game, frame);
  }
  const snakes = game.snakes.map((snake) => arenaSnakeText(snake, frame));
  const fields = fieldsText({
    turn: game.step(frame),
    foods: game.items("foods", frame).map(itemText).join("/"),
    hazards: game.items("hazards", frame).map(cellText).join("/"),
  });
  return snakes.join(" ") + fields + terrainText(game, frame);
}

/**
 * Tells whether a server in this seat would be asked for a move.
 * @param {Game} game
 * @param {number} frame
 * @param {number} seat
 */
function hasRequest(game, frame, seat) {
  const isOver = frame === game.lastFrame && game.data.isOver;
  return game.data.request !== null && game.snakes[seat].isOnBoard(frame) && !isOver;
}

/**
 * Returns the body of a seat's `/move` request, which must exist.
 * @param {Game} game
 * @param {number} frame
 * @param {number} seat
 * @returns {object}
 */
function requestBody(game, frame, seat) {
  /** @param {Cell} cell */
  const point = ({ x, y }) => ({ x, y: game.board.height - 1 - y });
  const request = JSON.parse(game.data.request ?? "");
  // The embedded request has an object for each snake that was on the board in frame 0.
  const firstObjects = request.board.snakes;
  request.board.snakes = [];
  for (const [index, snake] of game.snakes.filter((snake) => snake.isOnBoard(0)).entries()) {
    if (!snake.isOnBoard(frame)) {
      continue;
    }
    const cells = snake.body(frame).map(point);
    const body = [...cells, ...Array(snake.data.growing[frame]).fill(cells.at(-1))];
    const object = Object.assign(firstObjects[index], {
      latency: String(snake.data.latency[frame] ?? 0),
      health: snake.data.health[frame] ?? firstObjects[index].health,
      body,
      head: body[0],
      length: body.length,
      shout: snake.data.shouts.find((shout) => shout.frame === frame)?.text ?? "",
    });
    request.board.snakes.push(object);
    if (snake.seat === seat) {
      request.you = object;
    }
  }
  request.turn = Number(game.step(frame));
  request.board.food = game.items("foods", frame).map(point);
  request.board.hazards = game.items("hazards", frame).map(point);
  return request;
}
