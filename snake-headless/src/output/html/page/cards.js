// Shows a card for each snake: its length and health, its last move, and what became of it.
"use strict";

class SnakeCard {
  /**
   * @param {Game} game
   * @param {Snake} snake
   * @param {Viewer} viewer
   */
  constructor(game, snake, viewer) {
    this.game = game;
    this.snake = snake;
    const template = elementOf("#card", HTMLTemplateElement).content;
    this.element = elementOf(".card", HTMLElement, document.importNode(template, true));
    this.element.style.setProperty("--bot", snake.data.color);
    this.element.style.setProperty("--on-bot", inkOn(snake.data.color));
    this.fullHealth = snake.data.health.reduce((most, health) => Math.max(most, health), 1);
    showText(this.part(".badge"), game.data.isArena ? snake.letter : "");
    showText(this.part(".name"), snake.data.name);
    showText(this.part(".loss"), snake.data.loss?.text ?? "");
    showText(this.part(".chance"), snake.chance?.text ?? "");
    this.part(".health").hidden = snake.data.health.length === 0;
    this.radio = elementOf("input", HTMLInputElement, this.element);
    this.element.onclick = () => viewer.selectSeat(snake.seat);
    this.part(".chance").onclick = () => viewer.goToChance(snake.seat);
  }

  /** @param {string} selector */
  part(selector) {
    return elementOf(selector, HTMLElement, this.element);
  }

  /**
   * @param {number} frame
   * @param {number} selectedSeat
   */
  show(frame, selectedSeat) {
    const { snake, game } = this;
    const { health, score, shouts, faults, end } = snake.data;
    const hasEnded = end !== null && frame >= end.frame;
    /** @param {Note[]} notes */
    const textNow = (notes) => notes.find((note) => note.frame === frame)?.text ?? "";

    this.radio.checked = snake.seat === selectedSeat;
    this.element.classList.toggle("selected", this.radio.checked && game.snakes.length > 1);
    this.element.classList.toggle("ended", hasEnded);
    const length = `length ${game.data.isArena ? snake.dueLength(frame) : snake.data.length[frame]}`;
    showText(this.part(".size"), game.data.isArena ? length : `score ${score[frame]}, ${length}`);
    if (health.length > 0) {
      this.part(".meter div").style.width = `${(100 * health[frame]) / this.fullHealth}%`;
      showText(this.part(".health span"), `health ${health[frame]}`);
    }
    showText(this.part(".move"), hasEnded && frame > end.frame ? "" : this.describeMove(frame));
    // The line of a shout stays, so that the cards do not jump while the game plays.
    this.part(".shout").hidden = shouts.length === 0;
    this.part(".shout").textContent = textNow(shouts);
    showText(this.part(".fault"), textNow(faults));
    showText(this.part(".end"), hasEnded ? end.text : "");
    this.part(".loss").hidden = !hasEnded || !snake.data.loss?.text;
    this.part(".chance").classList.toggle("now", snake.chance?.frame === frame);
  }

  /**
   * Describes the move that led to a frame.
   * @param {number} frame
   */
  describeMove(frame) {
    const { moved, latency, end } = this.snake.data;
    const heading = this.snake.heading(frame);
    const isLastMove = end?.frame === frame;
    const time = typeof latency[frame] === "number" ? `, in ${latency[frame]} ms` : "";
    if (frame === 0) {
      return heading ? `Heading ${heading}${time}` : "At the start";
    }
    if (isLastMove && end.isForfeit) {
      return `Gave no move${time}`;
    }
    return moved[frame] || isLastMove ? `Moved ${heading}${time}` : `Blocked${time}`;
  }
}
