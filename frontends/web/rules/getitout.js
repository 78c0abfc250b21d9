// Get It Out, as in puzzlecore/games/getitout.py.

import { InputError } from "./errors.js";
import { cellsShowing, readKeys, readPicture, refuseIfOver, rowAndColumn, stepOf } from "./grid.js";

/**
 * After a losing move the balls stay where they were, and `crashes` says which hit what.
 * @typedef {{balls: number[], crashes: {ball: number, into: [number, number]}[]}} GetItOutState
 */

const MAX_BOARD_SIDE = 64;
const MAX_BALLS = 64;

export class GetItOut {
  game = "getitout";
  moveName = "move";

  /** @param {string} body */
  constructor(body) {
    const parts = body.split(":");
    if (parts.length !== 2) {
      throw new InputError("a Get It Out GameID has three parts: getitout:ROW/ROW/...:DOORS");
    }
    const rows = readPicture(parts[0].toLowerCase(), ".xo", MAX_BOARD_SIDE);
    this.rows = rows.length;
    this.cols = rows[0].length;
    this.floor = new Set(cellsShowing(rows, ".o"));
    /** @type {GetItOutState} */
    this.start = { balls: cellsShowing(rows, "o"), crashes: [] };
    if (this.start.balls.length > MAX_BALLS) {
      throw new InputError(`the board has more than ${MAX_BALLS} balls`);
    }
    const doors = parts[1].toUpperCase().split(",").filter(Boolean);
    const names = doors.map((name) => this.#readDoor(name));
    names.sort((a, b) => a.charCodeAt(0) - b.charCodeAt(0) || Number(a.slice(1)) - Number(b.slice(1)));
    this.doors = new Set(names);
    this.gameid = `getitout:${rows.join("/")}:${[...this.doors].join(",")}`;
  }

  /** @param {string} name */
  #readDoor(name) {
    const along = Number(name.slice(1));
    if (!/^[TBLR][0-9]{1,9}$/.test(name) || along >= ("TB".includes(name[0]) ? this.cols : this.rows)) {
      throw new InputError("a door is T, B, L or R and a place on that side, as in T3");
    }
    return name[0] + along;
  }

  /**
   * The door that would lead to a place just off the board, or null for a place on it.
   * @param {number} row
   * @param {number} col
   */
  #doorTo(row, col) {
    if (row < 0 || row >= this.rows) return (row < 0 ? "T" : "B") + col;
    if (col < 0 || col >= this.cols) return (col < 0 ? "L" : "R") + row;
    return null;
  }

  /**
   * @param {GetItOutState} state
   * @param {string} key
   * @returns {GetItOutState}
   */
  step(state, key) {
    refuseIfOver(this.over(state));
    const [down, right] = stepOf(key);
    /** @type {GetItOutState} */
    const { balls, crashes } = { balls: [], crashes: [] };
    for (const ball of state.balls) {
      const [row, col] = [Math.floor(ball / this.cols) + down, (ball % this.cols) + right];
      const door = this.#doorTo(row, col);
      if (!door && this.floor.has(row * this.cols + col)) balls.push(row * this.cols + col);
      else if (!door || !this.doors.has(door)) crashes.push({ ball, into: [row, col] });
    }
    return { balls: crashes.length ? state.balls : balls, crashes };
  }

  /** @param {GetItOutState} state */
  won(state) {
    return state.balls.length === 0;
  }

  /** @param {GetItOutState} state */
  lost(state) {
    return state.crashes.length > 0;
  }

  /** @param {GetItOutState} state */
  loss(state) {
    if (!this.lost(state)) return null;
    const { ball, into } = state.crashes[0];
    const [row, col] = rowAndColumn(ball, this.cols);
    const obstacle = this.#doorTo(...into) ? "the wall" : "a closed cell";
    return `the ball at row ${row}, column ${col} hits ${obstacle}`;
  }

  /** @param {GetItOutState} state */
  over(state) {
    return this.won(state) || this.lost(state);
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
   * @param {GetItOutState} state
   */
  board(state) {
    const balls = state.balls.map((ball) => rowAndColumn(ball, this.cols));
    const crashed = state.crashes.map(({ ball }) => rowAndColumn(ball, this.cols));
    return crashed.length ? { balls, crashed } : { balls };
  }
}
