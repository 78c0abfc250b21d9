// Eat Ice Cream, as in puzzlecore/games/icecream.py.

import { InputError } from "./errors.js";
import { readKeys, refuseIfOver, rowAndColumn, stepOf } from "./grid.js";

/** @typedef {{mouth: number, cone: number}} IceCreamState */

const SIDE = 10;
const GAMEID_DIGITS = 29;
const FACINGS = ["up", "left", "right", "down"];

/**
 * For each facing and key, the way that the cone goes on the board.
 * @type {Record<string, Record<string, string>>}
 */
export const CONE_KEY = {
  up: { U: "U", D: "D", L: "L", R: "R" },
  left: { U: "L", D: "R", L: "D", R: "U" },
  right: { U: "R", D: "L", L: "U", R: "D" },
  down: { U: "D", D: "U", L: "R", R: "L" },
};

/**
 * The next cell that way, or null off the board.
 * @param {number} cell
 * @param {string} key
 */
function neighbour(cell, key) {
  const [down, right] = stepOf(key);
  const [row, col] = [Math.floor(cell / SIDE) + down, (cell % SIDE) + right];
  return row >= 0 && row < SIDE && col >= 0 && col < SIDE ? row * SIDE + col : null;
}

export class IceCream {
  game = "icecream";
  moveName = "move";
  rows = SIDE;
  cols = SIDE;

  /**
   * @param {string} body
   * @param {(message: string) => void} warn
   */
  constructor(body, warn) {
    if (!/^[0-9]+$/.test(body)) {
      throw new InputError(
        "an ice cream GameID is all digits, and any other starts with its game's name and a colon",
      );
    }
    if (body.length !== GAMEID_DIGITS) {
      const change = body.length < GAMEID_DIGITS ? "padded with zeros" : "cut";
      warn(`the GameID does not have 29 digits, so it is ${change}`);
    }
    this.gameid = body.slice(0, GAMEID_DIGITS).padEnd(GAMEID_DIGITS, "0");
    const [cone, mouth, ...walls] = (this.gameid.slice(1).match(/../g) ?? []).map(Number);
    this.facing = FACINGS[Math.min(Number(this.gameid[0]), 3)];
    this.walls = new Set(walls);
    /** @type {IceCreamState} */
    this.start = { mouth, cone };
  }

  /**
   * @param {IceCreamState} state
   * @param {string} key
   * @returns {IceCreamState}
   */
  step(state, key) {
    refuseIfOver(this.over(state));
    const mouth = neighbour(state.mouth, key);
    const cone = neighbour(state.cone, CONE_KEY[this.facing][key]);
    if (mouth === null || cone === null || this.walls.has(mouth)) return state;
    return { mouth, cone: this.walls.has(cone) ? state.cone : cone };
  }

  /**
   * Why a key would do nothing, if it would.
   * @param {IceCreamState} state
   * @param {string} key
   */
  refusal(state, key) {
    const mouth = neighbour(state.mouth, key);
    if (mouth === null) return "the mouth would leave the board";
    if (this.walls.has(mouth)) return "the mouth would enter a black square";
    const cone = neighbour(state.cone, CONE_KEY[this.facing][key]);
    return cone === null ? "the cone would leave the board" : null;
  }

  /** @param {IceCreamState} state */
  won(state) {
    return state.mouth === state.cone;
  }

  lost() {
    return false;
  }

  loss() {
    return null;
  }

  /** @param {IceCreamState} state */
  over(state) {
    return this.won(state);
  }

  score() {
    return null;
  }

  /** @param {string} text */
  readMoves(text) {
    return readKeys(text);
  }

  /** @param {string[]} moves */
  writeMoves(moves) {
    return moves.join("");
  }

  /**
   * The fields of the Python `board` that a move can change.
   * @param {IceCreamState} state
   */
  board(state) {
    return { mouth: rowAndColumn(state.mouth, SIDE), cone: rowAndColumn(state.cone, SIDE) };
  }
}
