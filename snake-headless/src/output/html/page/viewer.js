// Plays one game: it keeps the time, takes the controls and the keys, and has the parts drawn.
"use strict";

/** Faster than this many steps a second, snakes jump from cell to cell and do not glide. */
const FASTEST_GLIDE = 20;
/** A browser allows only so many changes of the address, so one waits for this many milliseconds. */
const ADDRESS_DELAY = 150;

class Viewer {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** This counts in frames, and lies between two only while the game plays. */
    this.time = 0;
    this.seat = game.data.openingSeat;
    /** @type {Cell | null} */
    this.pointer = null;
    /** This is the pending animation frame while the game plays, and otherwise 0. */
    this.animation = 0;
    this.addressTimer = 0;

    showText(elementOf("#game-title", HTMLElement), game.data.title);
    const part = `Only ${game.unit.toLowerCase()}s ${game.step(0)} to ${game.step(game.lastFrame)} are here.`;
    showText(
      elementOf("#game-ending", HTMLElement),
      game.data.ending + (game.data.isCut ? ` ${part}` : ""),
    );
    this.cards = game.snakes.map((snake) => new SnakeCard(game, snake, this));
    elementOf("#cards", HTMLElement).replaceChildren(...this.cards.map((card) => card.element));
    this.actions = new Actions(game);
    this.timeline = new Timeline(game);
    this.boardView = new BoardView(game);
    this.playButton = elementOf("#play", HTMLButtonElement);
    this.speed = elementOf("#speed", HTMLSelectElement);
    this.speed.value = game.lastFrame > 5000 ? "32" : "8";
    this.scrubber = elementOf("#scrubber", HTMLInputElement);
    this.scrubber.max = String(game.lastFrame);
    this.connectControls();
    this.connectPointer();
  }

  get frame() {
    return Math.round(this.time);
  }

  connectControls() {
    this.playButton.onclick = () => this.togglePlay();
    elementOf("#first", HTMLButtonElement).onclick = () => this.goTo(0);
    elementOf("#step-back", HTMLButtonElement).onclick = () => this.goTo(this.frame - 1);
    elementOf("#step", HTMLButtonElement).onclick = () => this.goTo(this.frame + 1);
    elementOf("#last", HTMLButtonElement).onclick = () => this.goTo(this.game.lastFrame);
    this.scrubber.oninput = () => this.goTo(this.scrubber.valueAsNumber);
  }

  connectPointer() {
    const board = this.boardView.canvas;
    /** @param {Cell | null} cell */
    const point = (cell) => {
      this.pointer = cell;
      this.draw();
    };
    board.onpointermove = (event) => point(this.boardView.cellAt(event.offsetX, event.offsetY));
    board.onpointerdown = board.onpointermove;
    // A finger cannot hover, so the cell that it touched stays marked.
    board.onpointerleave = (event) => point(event.pointerType === "touch" ? this.pointer : null);

    const chart = this.timeline.canvas;
    chart.onpointerdown = (event) => {
      chart.setPointerCapture(event.pointerId);
      this.goTo(this.timeline.frameAt(event.offsetX));
    };
    chart.onpointermove = (event) => {
      if (chart.hasPointerCapture(event.pointerId)) {
        this.goTo(this.timeline.frameAt(event.offsetX));
      }
    };
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const stride = event.shiftKey ? 10 : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const commands = {
      " ": () => this.togglePlay(),
      arrowleft: () => this.goTo(this.frame - stride),
      arrowright: () => this.goTo(this.frame + stride),
      home: () => this.goTo(0),
      end: () => this.goTo(this.game.lastFrame),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
      l: () => this.goToChance(this.seat),
    };
    const command = commands[event.key.toLowerCase()];
    // Space is left to a box, which has no other key. A button still has Enter.
    const ticksABox =
      event.key === " " &&
      event.target instanceof Element &&
      event.target.matches("[type=checkbox]");
    if (command && !ticksABox) {
      event.preventDefault();
      command();
    }
  }

  /** @param {number} change */
  changeSpeed(change) {
    this.speed.selectedIndex = Math.max(
      0,
      Math.min(this.speed.length - 1, this.speed.selectedIndex + change),
    );
  }

  /** @param {number} seat */
  selectSeat(seat) {
    this.seat = seat;
    this.draw();
  }

  /**
   * Goes to the last chance of a seat, or else to that of any snake that had one.
   * @param {number} seat
   */
  goToChance(seat) {
    const snake = [this.game.snakes[seat], ...this.game.snakes].find((snake) => snake.chance);
    if (snake?.chance) {
      this.seat = snake.seat;
      this.goTo(snake.chance.frame);
    }
  }

  /**
   * Pauses at a frame.
   * @param {number} frame
   */
  goTo(frame) {
    this.stop();
    this.time = this.game.nearestFrame(frame);
    this.draw();
    this.addressTimer = setTimeout(() => {
      history.replaceState(null, "", addressOf(this.game.id, this.game.step(this.frame)));
    }, ADDRESS_DELAY);
  }

  /** Ends all that would happen later. */
  stop() {
    cancelAnimationFrame(this.animation);
    this.animation = 0;
    clearTimeout(this.addressTimer);
  }

  togglePlay() {
    if (this.animation) {
      this.goTo(this.frame);
      return;
    }
    if (this.frame === this.game.lastFrame) {
      this.time = 0;
    }
    let before = performance.now();
    /** @param {number} now */
    const advance = (now) => {
      // A hidden tab gets no frames, and should not skip the time in between.
      const seconds = Math.max(0, Math.min(now - before, 250)) / 1000;
      before = now;
      this.time += seconds * Number(this.speed.value);
      if (this.time >= this.game.lastFrame) {
        this.goTo(this.game.lastFrame);
        return;
      }
      this.animation = requestAnimationFrame(advance);
      this.draw();
    };
    this.animation = requestAnimationFrame(advance);
  }

  resize() {
    this.timeline.resize();
    this.boardView.resize();
    this.draw();
  }

  draw() {
    const { game, frame } = this;
    const glides =
      Number(this.speed.value) <= FASTEST_GLIDE && !matchMedia("(prefers-reduced-motion)").matches;
    this.boardView.draw(glides ? this.time : frame, this.pointer);
    this.timeline.show(frame);
    this.cards.forEach((card) => card.show(frame, this.seat));
    this.actions.show(frame, this.seat);
    this.scrubber.valueAsNumber = frame;
    const turn = `${game.unit} ${game.step(frame)} of ${game.step(game.lastFrame)}`;
    elementOf("#turn", HTMLElement).textContent = turn;
    this.scrubber.ariaValueText = turn;
    elementOf("#pointer", HTMLElement).textContent = this.pointer
      ? game.cellName(this.pointer)
      : "";
    this.playButton.ariaLabel = this.animation ? "Pause" : "Play";
    this.playButton.title = this.playButton.ariaLabel;
  }
}

/**
 * Returns the part of the page's address that names a game, and perhaps a turn.
 * @param {string} id
 * @param {bigint} [step]
 */
function addressOf(id, step) {
  return step === undefined ? `#game=${id}` : `#game=${id}&turn=${step}`;
}
