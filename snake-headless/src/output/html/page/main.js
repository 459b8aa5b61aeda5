// Starts the page, and shows what its address names: the report, or a game at a turn.
"use strict";

class Page {
  constructor() {
    /** The page of a single game has no report. */
    this.report = document.getElementById("report");
    this.list = this.report && new GameList(elementOf("#games", HTMLTableElement));
    this.viewerElement = elementOf("#viewer", HTMLElement);
    this.embeddedGames = [...document.querySelectorAll("script")].filter(
      (script) => script.dataset.game,
    );
    /** @type {Viewer | null} */
    this.viewer = null;
    /** The report was scrolled this far when a game was opened. */
    this.reportScroll = 0;

    addEventListener("hashchange", () => this.followAddress());
    addEventListener("resize", () => this.viewer?.resize());
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.viewer?.resize();
    addEventListener("keydown", (event) => this.handleKey(event));
    const copyButton = document.getElementById("copy-command");
    copyButton?.addEventListener("click", async () => {
      if (await copyText(elementOf("#command", HTMLElement).textContent ?? "")) {
        copyButton.textContent = "Copied";
      }
    });
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    if (!this.viewer || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (event.key === "Escape" && this.report) {
      location.hash = "";
    } else {
      this.viewer.handleKey(event);
    }
  }

  async followAddress() {
    this.viewer?.stop();
    const hash = location.hash;
    const address = new URLSearchParams(hash.slice(1));
    const named = this.embeddedGames.find((script) => script.dataset.game === address.get("game"));
    const embedded = this.report ? named : this.embeddedGames[0];
    if (!embedded) {
      this.showReport();
      return;
    }
    const game = await Game.unpack(embedded);
    // The user may have gone elsewhere while the game was unpacked.
    if (hash === location.hash) {
      const turn = address.get("turn") ?? "";
      this.showGame(game, /^\d+$/.test(turn) ? game.frameOf(BigInt(turn)) : game.data.openingFrame);
    }
  }

  showReport() {
    if (!this.report || !this.viewer) {
      return;
    }
    const link = this.report.querySelector(`a[href="${addressOf(this.viewer.game.id)}"]`);
    this.viewer = null;
    this.viewerElement.hidden = true;
    this.report.hidden = false;
    scrollTo(0, this.reportScroll);
    if (link instanceof HTMLElement) {
      link.focus();
    }
  }

  /**
   * @param {Game} game
   * @param {number} frame
   */
  showGame(game, frame) {
    if (this.report && !this.report.hidden) {
      this.reportScroll = scrollY;
      this.report.hidden = true;
      scrollTo(0, 0);
    }
    this.viewerElement.hidden = false;
    this.list?.linkNeighbours(game.id);
    this.viewer = new Viewer(game);
    this.viewer.goTo(frame);
    elementOf("#game-title", HTMLElement).focus();
  }
}

const page = new Page();
page.followAddress();
