// Sorts and filters the report's list of games.
"use strict";

class GameList {
  /** @param {HTMLTableElement} table */
  constructor(table) {
    this.body = table.tBodies[0];
    this.headings = [...table.rows[0].cells];
    this.bot = elementOf("#filter-bot", HTMLSelectElement);
    this.ending = elementOf("#filter-ending", HTMLSelectElement);
    this.bot.onchange = () => this.filter();
    this.ending.onchange = () => this.filter();
    for (const [column, heading] of this.headings.entries()) {
      heading.onclick = () => this.sort(column);
    }
    // A click anywhere on a row follows its link.
    this.body.onclick = ({ target }) => {
      if (target instanceof Element && !target.closest("a")) {
        target.closest("tr")?.querySelector("a")?.click();
      }
    };
    this.filter();
  }

  /** Keeps the games in which the chosen bot had the chosen ending. */
  filter() {
    const rows = [...this.body.rows];
    for (const row of rows) {
      const outcomes = (row.dataset.outcomes ?? "").split(" ").map((outcome) => outcome.split(":"));
      row.hidden = !outcomes.some(([bot, ending]) => {
        return ["", bot].includes(this.bot.value) && ["", ending].includes(this.ending.value);
      });
    }
    const shown = rows.filter((row) => !row.hidden).length;
    showText(
      elementOf("#filter-count", HTMLElement),
      shown < rows.length ? `${shown} of ${rows.length}` : "",
    );
  }

  /**
   * Sorts by a column, or reverses the order if it is sorted by that already.
   * @param {number} column
   */
  sort(column) {
    const isDescending = this.headings[column].ariaSort === "ascending";
    for (const heading of this.headings) {
      heading.ariaSort = null;
    }
    this.headings[column].ariaSort = isDescending ? "descending" : "ascending";
    /** @param {HTMLTableRowElement} row */
    const key = (row) => row.cells[column].dataset.number ?? row.cells[column].textContent ?? "";
    const collator = new Intl.Collator("en", { numeric: true });
    const sign = isDescending ? -1 : 1;
    const rows = [...this.body.rows].sort(
      (one, other) => sign * collator.compare(key(one), key(other)),
    );
    this.body.append(...rows);
  }

  /**
   * Points the viewer's links at the games before and after this one, as the list now has them.
   * @param {string} id
   */
  linkNeighbours(id) {
    const links = [...this.body.querySelectorAll("tr:not([hidden]) a")];
    const addresses = links.map((link) => link.getAttribute("href"));
    const index = addresses.indexOf(addressOf(id));
    /** @type {(selector: string, address?: string | null) => void} */
    const link = (selector, address) => {
      const element = elementOf(selector, HTMLAnchorElement);
      if (address) {
        element.href = address;
      } else {
        element.removeAttribute("href");
      }
    };
    link("#previous-game", addresses[index - 1]);
    link("#next-game", addresses[index + 1]);
  }
}
