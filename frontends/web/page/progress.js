/** The player's progress. It is kept in the browser where that is allowed, and else in memory. */

import { stars } from "./stars.js";

/** @typedef {{moves?: string, helped?: boolean, result?: number, unaided?: number}} Saved */

// Each puzzle has a key of its own, so that two tabs do not write over each other.
const PUZZLE = "puzzlecli:1:puzzle:";
const PLACE = "puzzlecli:1:place:";

export class Progress {
  /** @param {import("./types.js").Pack} pack */
  constructor(pack) {
    this.pack = pack;
    // The key has only the start of the title, with plain spaces, as places already stored do.
    const title = [...pack.title.trim().replace(/\s+/g, " ")].slice(0, 200).join("");
    this.placeKey = `${PLACE}${title}:${pack.levels[0].gameid}`;
    /** @type {Map<string, string>} */
    this.kept = new Map();
    /** Whether the browser has refused to store something. */
    this.refused = false;
    try {
      this.kept = new Map(Object.entries(localStorage));
    } catch {
      this.refused = true;
    }
    addEventListener("storage", ({ key, newValue }) => {
      if (key) this.kept.set(key, newValue ?? "");
    });
  }

  /** The index of the level that was last open. */
  get place() {
    const index = Number(this.kept.get(this.placeKey));
    return this.pack.levels[index] ? index : 0;
  }

  set place(index) {
    this.write(this.placeKey, String(index));
  }

  /** What is known of a puzzle. Anything damaged counts as unknown. @param {string} gameid @returns {Saved} */
  find(gameid) {
    const text = this.kept.get(PUZZLE + gameid);
    if (!text) return {};
    try {
      const { moves, helped, result, unaided } = JSON.parse(text);
      return {
        moves: typeof moves === "string" ? moves : undefined,
        helped: helped === true,
        result: Number.isFinite(result) ? result : undefined,
        unaided: Number.isFinite(unaided) ? unaided : undefined,
      };
    } catch {
      return {};
    }
  }

  /** @param {string} gameid @param {Saved} changes */
  save(gameid, changes) {
    this.write(PUZZLE + gameid, JSON.stringify({ ...this.find(gameid), ...changes }));
  }

  /** @param {import("./types.js").Level} level @param {number} figure @param {boolean} helped */
  saveWin({ gameid, game }, figure, helped) {
    const better = this.pack.games[game].forScore ? Math.max : Math.min;
    const { result, unaided } = this.find(gameid);
    this.save(gameid, {
      moves: "",
      helped: false,
      result: better(figure, result ?? figure),
      unaided: helped ? unaided : better(figure, unaided ?? figure),
    });
  }

  /** @param {import("./types.js").Level} level */
  starsFor(level) {
    const { result, unaided } = this.find(level.gameid);
    const target = level.par ?? level.best ?? level.found;
    const { forScore } = this.pack.games[level.game];
    return result === undefined ? 0 : stars(result, unaided, target, forScore);
  }

  /** @param {string} key @param {string} value */
  write(key, value) {
    this.kept.set(key, value);
    try {
      localStorage.setItem(key, value);
    } catch {
      this.refused = true;
    }
  }
}
