// Blobs, as in puzzlecore/games/blobs.py. A state is the sorted cells that hold a big blob.

import { IllegalMoveError, InputError } from "./errors.js";
import { cellsShowing, readPicture, readWords, refuseIfOver, rowAndColumn, sorted } from "./grid.js";

/**
 * Where each row's vertical movers go, and each column's horizontal movers.
 * @typedef {{rows: number[], cols: number[]}} Round
 */

const MAX_GRID_SIDE = 32;

/**
 * @param {number[]} first
 * @param {number[]} second
 */
function sameCells(first, second) {
  return first.length === second.length && first.every((cell, at) => cell === second[at]);
}

export class Blobs {
  game = "blobs";
  moveName = "round";

  /** @param {string} body */
  constructor(body) {
    const parts = body.toLowerCase().split(":");
    if (parts.length > 2) throw new InputError("a blobs GameID is blobs:TARGET or blobs:START:TARGET");
    const [target, start] = [...parts].reverse().map((part) => readPicture(part, "o.", MAX_GRID_SIDE));
    this.rows = target.length;
    this.cols = target[0].length;
    if (start && (start.length !== this.rows || start[0].length !== this.cols)) {
      throw new InputError("the start and the target are not of one size");
    }
    this.target = cellsShowing(target, "o");
    this.start = start ? cellsShowing(start, "o") : [0];
    this.gameid = `blobs:${sameCells(this.start, [0]) ? target.join("/") : parts.join(":")}`;
  }

  /**
   * @param {number[]} state
   * @param {Round} round
   */
  step(state, round) {
    refuseIfOver(this.over(state));
    /** @type {(goals: number[], count: number) => boolean} */
    const fits = (goals, count) => goals.length === count && goals.every((to) => to >= 0 && to < count);
    if (!fits(round.rows, this.rows) || !fits(round.cols, this.cols)) {
      throw new IllegalMoveError("it must send each row to a row, and each column to a column");
    }
    const after = sorted(
      state.flatMap((blob) => {
        const [row, col] = rowAndColumn(blob, this.cols);
        return [round.rows[row] * this.cols + col, row * this.cols + round.cols[col]];
      }),
    );
    return sameCells(after, state) ? state : after;
  }

  /** @param {number[]} state */
  won(state) {
    return sameCells(state, this.target);
  }

  lost() {
    return false;
  }

  loss() {
    return null;
  }

  /** @param {number[]} state */
  over(state) {
    return this.won(state);
  }

  score() {
    return null;
  }

  /**
   * @param {string} text
   * @returns {Round[]}
   */
  readMoves(text) {
    return readWords(text, /^\d+(,\d+)*\/\d+(,\d+)*$/).map((word) => {
      const [rows, cols] = word.split("/").map((half) => half.split(",").map(Number));
      return { rows, cols };
    });
  }

  /** @param {Round[]} moves */
  writeMoves(moves) {
    return moves.map(({ rows, cols }) => `${rows.join(",")}/${cols.join(",")}`).join(" ");
  }

  /**
   * The fields of the Python `board` that a move can change.
   * @param {number[]} state
   */
  board(state) {
    return { blobs: state.map((blob) => rowAndColumn(blob, this.cols)) };
  }
}
