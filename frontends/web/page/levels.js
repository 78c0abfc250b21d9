/** The list of levels. Only one page of it is in the document, so that any pack opens quickly. */

import { button, byId, element, find, focusOn } from "./elements.js";
import { fragmentFor } from "./links.js";
import { starRow } from "./stars.js";
import { counted, numeral } from "./words.js";

const PER_PAGE = 60;
const LIKE_A_GAMEID = /^(\w+:\S+|\d{29})$/;

export class LevelList {
  /**
   * @param {import("./progress.js").Progress} progress @param {import("./router.js").Router} router
   * @param {(index: number) => void} choose
   */
  constructor(progress, router, choose) {
    this.progress = progress;
    this.router = router;
    this.choose = choose;
    this.search = find("search", HTMLInputElement);
    /** @type {number[]} What is listed until there is a search, which covers every level. */
    this.listed = [];
    /** @type {number[]} */
    this.matches = [];
    this.page = 0;
    this.current = -1;
    this.search.addEventListener("input", () => this.filter(0));
    this.search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      byId("level-list").querySelector("button")?.click();
    });
    byId("earlier").addEventListener("click", () => this.turnTo(this.page - 1));
    byId("later").addEventListener("click", () => this.turnTo(this.page + 1));
    byId("level-list").addEventListener("keydown", (event) => this.moveFocus(event));
  }

  /** @param {import("./groups.js").Group} [group] Without one, every level. */
  show(group) {
    const { pack, place } = this.progress;
    this.listed = group?.indexes ?? [...pack.levels.keys()];
    const { stars, most, left } = this.progress.tally(this.listed);
    this.current = this.listed.includes(place) ? place : (left[0] ?? this.listed[0]);
    this.router.show("levels");
    byId("levels-title").textContent = group?.title ?? "Levels";
    document.title = `${group?.title ?? "Levels"} \u2013 ${pack.title}`;
    byId("tally").textContent = `${numeral(stars)} of ${counted(most, "star")}`;
    this.search.value = "";
    this.filter(Math.floor(this.listed.indexOf(this.current) / PER_PAGE));
    const list = byId("level-list");
    const tile = list.querySelector(/** @type {"button"} */ ("[aria-current]"));
    if (tile) list.scrollTop = tile.offsetTop - list.offsetTop - list.clientHeight / 3;
    focusOn(tile);
  }

  /** @param {number} page */
  filter(page) {
    const { levels, games } = this.progress.pack;
    const wanted = this.search.value.trim().toLowerCase();
    const numbered = Number(wanted.replaceAll(",", "")) - 1;
    const named = (wanted ? [...levels.keys()] : this.listed).filter((index) => {
      const { name = "", pack = "", game } = levels[index];
      return (
        index !== numbered && `${name}\n${pack}\n${games[game].title}`.toLowerCase().includes(wanted)
      );
    });
    this.matches = levels[numbered] ? [numbered, ...named] : named;
    this.turnTo(page);
  }

  /** @param {number} page */
  turnTo(page) {
    const pages = Math.ceil(this.matches.length / PER_PAGE);
    this.page = Math.max(0, Math.min(page, pages - 1));
    const tiles = this.matches
      .slice(this.page * PER_PAGE, (this.page + 1) * PER_PAGE)
      .map((index) => this.tile(index));
    const typed = this.search.value.trim();
    if (LIKE_A_GAMEID.test(typed))
      tiles.push(button("lit", () => this.router.go(fragmentFor(typed)), "Open this GameID"));
    byId("level-list").replaceChildren(
      ...(tiles.length ? tiles : [element("p", "", "No level matches.")]),
    );
    byId("level-list").scrollTop = 0;
    byId("pages").hidden = pages < 2;
    byId("page").textContent = `Page ${this.page + 1} of ${pages}`;
    byId("earlier").setAttribute("aria-disabled", String(this.page === 0));
    byId("later").setAttribute("aria-disabled", String(this.page >= pages - 1));
  }

  /** @param {number} index */
  tile(index) {
    const level = this.progress.pack.levels[index];
    const { title } = this.progress.pack.games[level.game];
    const earned = this.progress.starsFor(level);
    const name = level.name ?? title;
    const tile = button(
      earned ? "won" : "",
      () => this.choose(index),
      element("b", "", String(index + 1)),
      level.unsolvable ? element("small", "", "no win") : element("span", "stars", starRow(earned)),
      element("bdi", "", name),
    );
    tile.setAttribute("aria-label", `${index + 1}. ${name}, ${title}, ${counted(earned, "star")}`);
    if (index === this.current) tile.setAttribute("aria-current", "true");
    return tile;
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
