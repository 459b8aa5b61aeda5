// Handles the buttons that take a turn or a game out of the page.
"use strict";

class Actions {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.frame = -1;
    this.seat = -1;
    this.message = elementOf("#message", HTMLElement);
    this.copyRequest = elementOf("#copy-request", HTMLButtonElement);
    this.test = elementOf("#test", HTMLFieldSetElement);
    this.acceptBoxes = [...this.test.querySelectorAll("input")];
    const name = game.id === "only" ? "game" : game.id;
    const { request, replay } = game.data;
    const saveReplay = elementOf("#save-replay", HTMLButtonElement);

    this.copyRequest.hidden = request === null;
    this.test.hidden = request === null;
    saveReplay.hidden = replay === null;
    saveReplay.onclick = () => saveJson(`${name}.json`, replay ?? "");
    elementOf("#copy-position", HTMLButtonElement).onclick = () => {
      this.copy(positionText(game, this.frame), "the position");
    };
    this.copyRequest.onclick = () => {
      const json = JSON.stringify(requestBody(game, this.frame, this.seat));
      this.copy(json, `the request for ${game.snakes[this.seat].letter}`);
    };
    elementOf("#save-test", HTMLButtonElement).onclick = () => {
      const letter = game.snakes[this.seat].letter;
      saveJson(
        `${name}-turn-${game.step(this.frame)}-${letter}.json`,
        `${JSON.stringify(this.testBody())}\n`,
      );
    };
  }

  /**
   * Makes the buttons act on this frame and seat.
   * @param {number} frame
   * @param {number} seat
   */
  show(frame, seat) {
    if (frame === this.frame && seat === this.seat) {
      return;
    }
    this.frame = frame;
    this.seat = seat;
    this.message.textContent = "";
    this.copyRequest.disabled = !hasRequest(this.game, frame, seat);
    this.test.disabled = this.copyRequest.disabled;
    const snake = this.game.snakes[seat];
    elementOf("legend", HTMLElement, this.test).textContent =
      `A test of this turn for ${snake.letter} accepts`;
    // A test must not fail a move that may be sound, so it accepts the undecided ones too.
    /** @type {string[]} */
    const accepted =
      snake.chance?.frame === frame ? [...snake.chance.good, ...snake.chance.undecided] : [];
    for (const box of this.acceptBoxes) {
      box.checked = accepted.includes(box.value);
    }
  }

  /** Returns the request with the ticked moves. With none, `test` just prints the bot's move. */
  testBody() {
    const request = requestBody(this.game, this.frame, this.seat);
    const accept = this.acceptBoxes.filter((box) => box.checked).map((box) => box.value);
    return accept.length > 0 ? { ...request, accept } : request;
  }

  /**
   * @param {string} text
   * @param {string} what
   */
  async copy(text, what) {
    this.message.textContent = (await copyText(text)) ? `Copied ${what}.` : "";
  }
}
