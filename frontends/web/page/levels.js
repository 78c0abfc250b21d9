/** The list of levels. Only one page of it is in the document, so that any pack opens quickly. */

import { byId, element, find } from "./elements.js";
import { MAX_STARS, starRow } from "./stars.js";
import { counted, numeral } from "./words.js";

const PER_PAGE = 60;

export class LevelList {
  /** @param {import("./progress.js").Progress} progress @param {(index: number) => void} choose */
  constructor(progress, choose) {
    this.progress = progress;
    this.choose = choose;
    this.dialog = find("levels", HTMLDialogElement);
    this.search = find("search", HTMLInputElement);
    /** @type {number[]} */
    this.matches = [];
    this.page = 0;
    this.current = -1;
    this.search.addEventListener("input", () => this.filter(0));
    this.search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !this.matches.length) return;
      event.preventDefault();
      this.pick(this.matches[this.page * PER_PAGE]);
    });
    byId("earlier").addEventListener("click", () => this.turnTo(this.page - 1));
    byId("later").addEventListener("click", () => this.turnTo(this.page + 1));
    byId("level-list").addEventListener("keydown", (event) => this.moveFocus(event));
  }

  /** @param {number} current The level in play, or -1. */
  open(current) {
    const { levels } = this.progress.pack;
    const earned = levels.reduce((sum, level) => sum + this.progress.starsFor(level), 0);
    byId("tally").textContent = `${numeral(earned)} of ${counted(MAX_STARS * levels.length, "star")}`;
    this.current = current;
    this.search.value = "";
    this.filter(Math.floor(current / PER_PAGE));
    this.dialog.showModal();
    this.dialog.querySelector(/** @type {"button"} */ ("[aria-current]"))?.focus();
  }

  /** @param {number} page */
  filter(page) {
    const { levels, games } = this.progress.pack;
    const wanted = this.search.value.trim().toLowerCase();
    const numbered = Number(wanted.replaceAll(",", "")) - 1;
    const named = [...levels.keys()].filter((index) => {
      const { name = "", game } = levels[index];
      return index !== numbered && `${name}\n${games[game].title}`.toLowerCase().includes(wanted);
    });
    this.matches = levels[numbered] ? [numbered, ...named] : named;
    this.turnTo(page);
  }

  /** @param {number} page */
  turnTo(page) {
    const pages = Math.ceil(this.matches.length / PER_PAGE);
    this.page = Math.max(0, Math.min(page, pages - 1));
    const shown = this.matches.slice(this.page * PER_PAGE, (this.page + 1) * PER_PAGE);
    byId("level-list").replaceChildren(...shown.map((index) => this.tile(index)));
    byId("level-list").scrollTop = 0;
    byId("page").textContent = pages ? `Page ${this.page + 1} of ${pages}` : "No level matches.";
    byId("earlier").setAttribute("aria-disabled", String(this.page === 0));
    byId("later").setAttribute("aria-disabled", String(this.page >= pages - 1));
  }

  /** @param {number} index */
  tile(index) {
    const level = this.progress.pack.levels[index];
    const { title } = this.progress.pack.games[level.game];
    const earned = this.progress.starsFor(level);
    const name = level.name ?? title;
    const button = element(
      "button",
      "",
      element("b", "", `${index + 1}. `, element("bdi", "", name)),
      element("small", "", level.name ? title : ""),
      element("span", "stars", starRow(earned)),
    );
    button.setAttribute("aria-label", `${index + 1}. ${name}, ${title}, ${counted(earned, "star")}`);
    if (index === this.current) button.setAttribute("aria-current", "true");
    button.addEventListener("click", () => this.pick(index));
    return button;
  }

  /** @param {number} index */
  pick(index) {
    this.dialog.close();
    this.choose(index);
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const tiles = [...byId("level-list").querySelectorAll("button")];
    const across = tiles.filter((tile) => tile.offsetTop === tiles[0].offsetTop).length;
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    if (!(event.key in steps)) return;
    event.preventDefault();
    tiles[tiles.findIndex((tile) => tile === event.target) + steps[event.key]]?.focus();
  }
}
