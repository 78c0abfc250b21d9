// What the games share. A cell is the number `row * cols + col`.

import { IllegalMoveError, InputError } from "./errors.js";

/** @type {Record<string, [number, number]>} */
export const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/**
 * The rows of a rectangular `ROW/ROW/...` picture.
 * @param {string} text
 * @param {string} symbols
 * @param {number} maxSide
 */
export function readPicture(text, symbols, maxSide) {
  const rows = text.split("/");
  if (![...rows.join("")].every((symbol) => symbols.includes(symbol))) {
    throw new InputError(`the board may hold only ${[...symbols].join(" ")}`);
  }
  if (rows.some((row) => row.length !== rows[0].length)) {
    throw new InputError("the rows of the board are not all of one length");
  }
  if (!rows[0] || rows.length > maxSide || rows[0].length > maxSide) {
    throw new InputError(`each side of the board must be from 1 to ${maxSide}`);
  }
  return rows;
}

/**
 * @param {string[]} rows
 * @param {string} symbols
 */
export function cellsShowing(rows, symbols) {
  return [...rows.join("")].flatMap((symbol, cell) => (symbols.includes(symbol) ? [cell] : []));
}

/**
 * @param {number} cell
 * @param {number} cols
 * @returns {[number, number]}
 */
export function rowAndColumn(cell, cols) {
  return [Math.floor(cell / cols), cell % cols];
}

/** @param {Iterable<number>} cells */
export function sorted(cells) {
  return [...new Set(cells)].sort((first, second) => first - second);
}

/** @param {boolean} over */
export function refuseIfOver(over) {
  if (over) throw new IllegalMoveError("the game is over");
}

/** @param {string} key */
export function stepOf(key) {
  if (!Object.hasOwn(STEPS, key)) throw new IllegalMoveError("it is not a key");
  return STEPS[key];
}

/** @param {string} text */
export function readKeys(text) {
  if (!/^[UDLR]*$/.test(text)) throw new InputError("a solution is the letters U, D, L and R");
  return [...text];
}

/**
 * The words of a solution, each of which must match a pattern.
 * @param {string} text
 * @param {RegExp} pattern
 */
export function readWords(text, pattern) {
  const words = text.split(" ").filter(Boolean);
  if (!words.every((word) => pattern.test(word))) throw new InputError("the solution is garbled");
  return words;
}
