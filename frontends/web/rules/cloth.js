// Cloth, as in puzzlecore/games/cloth/.

import { RANKS, boltPiece, draw } from "./bolt.js";
import { IllegalMoveError, InputError } from "./errors.js";
import { readPicture, readWords, refuseIfOver, rowAndColumn } from "./grid.js";

/**
 * @typedef {{board: string[], entered: number[], score: number, meter: number, clicks: number}} ClothState
 * @typedef {[row: number, col: number]} Click
 * @typedef {{removed: Set<number>, points: number, meter: number, sources: Map<number, number>}} Effect
 */

const MAX_CLOTH_SIDE = 32;
const COLOURS = "1234567";
const BANDANA_POINTS = 4;
const TEAR_PENALTY = 50;
const CLICK_STREAMS = 1000;

/** Around a rotator that points up, the offsets that a third of a turn takes each to the next. */
const RINGS = [
  [[0, -1], [0, 1], [1, 0]],
  [[-1, -1], [0, 2], [1, -1]],
  [[-1, 1], [1, 1], [0, -2]],
  [[-1, 0], [1, 2], [1, -2]],
  [[-1, -2], [0, 3], [2, -1]],
  [[-1, 2], [2, 1], [0, -3]],
  [[-1, -3], [-1, 3], [2, 0]],
];

/**
 * @param {number} row
 * @param {number} col
 */
export function pointsUp(row, col) {
  return (row + col) % 2 === 0;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {bigint} low
 * @param {bigint} high
 */
function readNumber(name, text, low, high) {
  if (!/^[0-9]{1,40}$/.test(text) || BigInt(text) < low || BigInt(text) > high) {
    throw new InputError(`the ${name} must be a whole number from ${low} to ${high}`);
  }
  return BigInt(text);
}

export class Cloth {
  game = "cloth";
  moveName = "click";

  /** @param {string} body */
  constructor(body) {
    const parts = body.split(":");
    if (parts.length !== 5) {
      throw new InputError("a cloth GameID has six parts: cloth:RANK:SEED:METER:CLICKS:ROW/ROW/...");
    }
    const rank = parts[0].toLowerCase();
    if (!Object.hasOwn(RANKS, rank)) {
      throw new InputError(`the rank must be one of ${Object.keys(RANKS).join(", ")}`);
    }
    this.rank = RANKS[rank];
    this.seed = readNumber("seed", parts[1], 0n, 2n ** 64n - 1n);
    this.fullMeter = Number(readNumber("meter", parts[2], 1n, 100000n));
    this.clickLimit = Number(readNumber("click limit", parts[3], 1n, 2000n));
    const board = readPicture(parts[4].toUpperCase(), `${COLOURS}ARGBSX`, MAX_CLOTH_SIDE);
    this.rows = board.length;
    this.cols = board[0].length;
    /** @type {ClothState} */
    this.start = { board, entered: Array(this.cols).fill(0), score: 0, meter: 0, clicks: 0 };
    this.gameid = ["cloth", rank, this.seed, this.fullMeter, this.clickLimit, board.join("/")].join(":");
  }

  /**
   * The cells at some offsets from a place, less any that are off the board.
   * @param {number} cell
   * @param {number[][]} offsets For a cell that points up. They are negated for the others.
   */
  #around(cell, offsets) {
    const [row, col] = rowAndColumn(cell, this.cols);
    const sign = pointsUp(row, col) ? 1 : -1;
    return offsets
      .map(([down, right]) => [row + sign * down, col + sign * right])
      .filter(([r, c]) => r >= 0 && r < this.rows && c >= 0 && c < this.cols)
      .map(([r, c]) => r * this.cols + c);
  }

  /**
   * @param {number} clickNumber
   * @param {number} index
   * @param {number} bound
   */
  #chance(clickNumber, index, bound) {
    return Number(draw(this.seed, CLICK_STREAMS + clickNumber, index) % BigInt(bound));
  }

  /**
   * What a click removes or rearranges. `sources` says where each moved piece comes from.
   * @param {ClothState} state
   * @param {Click} click
   * @returns {Effect}
   */
  effect(state, [row, col]) {
    const piece = state.board[row]?.[col];
    if (!piece) throw new IllegalMoveError("it is off the board");
    if ("BX".includes(piece)) throw new IllegalMoveError("that piece cannot be clicked");
    const [pieces, cell] = [state.board.join(""), row * this.cols + col];
    /** @type {Effect} */
    const effect = { removed: new Set(), points: 0, meter: 0, sources: new Map() };
    if (COLOURS.includes(piece)) {
      const [group, buttons] = [new Set([cell]), new Set()];
      for (const member of group) {
        for (const other of this.#around(member, RINGS[0])) {
          if (pieces[other] === piece) group.add(other);
          if (pieces[other] === "B") buttons.add(other);
        }
      }
      const points = (2 * group.size - 2) * 2 ** buttons.size;
      return { ...effect, removed: new Set([...group, ...buttons]), points, meter: group.size };
    }
    if (piece === "A") {
      const taken = [cell, ...this.#around(cell, RINGS[0])].filter((each) => pieces[each] !== "X");
      return { ...effect, removed: new Set(taken), points: BANDANA_POINTS, meter: taken.length };
    }
    if (piece === "S") {
      const cells = [...pieces].flatMap((each, at) => (at !== cell && each !== "X" ? [at] : []));
      const order = [...cells];
      for (let i = order.length - 1; i > 0; i--) {
        const j = this.#chance(state.clicks + 1, i, i + 1);
        [order[i], order[j]] = [order[j], order[i]];
      }
      cells.forEach((each, at) => effect.sources.set(each, order[at]));
      return effect;
    }
    for (const offsets of piece === "G" ? RINGS : RINGS.slice(0, 1)) {
      const ring = this.#around(cell, offsets);
      ring.forEach((each, at) => effect.sources.set(each, ring[(at || ring.length) - 1]));
    }
    return effect;
  }

  /**
   * @param {ClothState} state
   * @param {Click} click
   * @returns {ClothState}
   */
  step(state, click) {
    refuseIfOver(this.over(state));
    const { removed, points, meter, sources } = this.effect(state, click);
    const [row, col] = click;
    const [before, cell] = [state.board.join(""), row * this.cols + col];
    const pieces = [...before].map((_, at) => before[sources.get(at) ?? at]);
    const [clicks, entered] = [state.clicks + 1, [...state.entered]];
    let score = state.score + points;
    if (!removed.size) {
      const copies = before[cell] !== "S" && col > 0 && COLOURS.includes(pieces[cell - 1]);
      pieces[cell] = copies ? pieces[cell - 1] : COLOURS[this.#chance(clicks, 0, this.rank.colours)];
    }
    for (let column = 0; column < this.cols; column++) {
      const upwards = state.board.map((_, r) => r * this.cols + column).reverse();
      const stack = upwards.filter((at) => !removed.has(at)).map((at) => pieces[at]);
      while (stack.length < this.rows) {
        stack.push(boltPiece(this.rank, this.seed, column, entered[column]++, score));
      }
      upwards.forEach((at, height) => (pieces[at] = stack[height]));
    }
    const board = state.board.map((_, r) => pieces.slice(r * this.cols, (r + 1) * this.cols).join(""));
    if (clicks > this.clickLimit) {
      board[row] = "X".repeat(this.cols);
      score -= TEAR_PENALTY;
    }
    return { board, entered, score, meter: state.meter + meter, clicks };
  }

  /** @param {ClothState} state */
  won(state) {
    return state.meter >= this.fullMeter && state.clicks <= this.clickLimit;
  }

  /** @param {ClothState} state */
  lost(state) {
    return !this.won(state) && (state.clicks >= this.clickLimit || this.over(state));
  }

  /** @param {ClothState} state */
  loss(state) {
    if (state.clicks > this.clickLimit) {
      const limit = `${this.clickLimit.toLocaleString("en")} click${this.clickLimit === 1 ? "" : "s"}`;
      return `the cloth tears after the limit of ${limit}`;
    }
    return this.over(state) && !this.won(state) ? "nothing is left to click" : null;
  }

  /**
   * Play goes on after a tear, for the score alone.
   * @param {ClothState} state
   */
  over(state) {
    return state.meter >= this.fullMeter || /^[BX]*$/.test(state.board.join(""));
  }

  /** @param {ClothState} state */
  score(state) {
    return state.score;
  }

  /**
   * @param {string} text
   * @returns {Click[]}
   */
  readMoves(text) {
    return readWords(text, /^\d+,\d+$/).map((word) => {
      const [row, col] = word.split(",");
      return [Number(row), Number(col)];
    });
  }

  /** @param {Click[]} moves */
  writeMoves(moves) {
    return moves.map((click) => click.join(",")).join(" ");
  }

  /**
   * The fields of the Python `board` that a move can change.
   * @param {ClothState} state
   */
  board({ board, ...progress }) {
    return progress.clicks ? { rows: board, progress } : { rows: board };
  }
}
