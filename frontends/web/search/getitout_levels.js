/**
 * The breadth-first search of Get It Out. Keys that win with some balls win with any subset of
 * them, so a position is dropped if its offset was reached no later with a subset. Only positions
 * of one level need comparing, once steps straight back are left out:
 * solvers/getitout/dominance_kernels.py gives the argument.
 */

import { KEYS } from "./getitout_maze.js";

/** @typedef {import("./getitout_maze.js").Maze} Maze */
/** @typedef {Map<number, [number, number]>} Spans The first and end position of each offset. */

// A position is four numbers. ORIGIN is four times the index of the position before, plus the key
// from it. KEYS_BACK has a bit for each key that only returns to a position of the level before.
const LOW = 0;
const HIGH = 1;
const ORIGIN = 2;
const KEYS_BACK = 3;
const FIELDS = 4;

/** At one offset on one level. Comparing more would hold up the page. */
const MAX_ARRIVALS = 4096;
/** On one level, at 16 bytes each. */
const MAX_POSITIONS = 1 << 19;
/** A position that is kept holds 4 bytes to the end, so this also bounds the memory. */
const WORK_PER_ARRIVAL = 60;
const WORK_PER_OFFSET = 1000;
const WORK_PER_STEP = 200_000;

/** The positions that one number of moves reaches. */
class Level {
  /** @type {Spans} */
  spans = new Map();
  positions = new Int32Array(64 * FIELDS);
  size = 0;

  /** @param {number} low @param {number} high @param {number} origin @param {number} keysBack */
  add(low, high, origin, keysBack) {
    const at = this.size++ * FIELDS;
    if (at === this.positions.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.positions);
      this.positions = larger;
    }
    this.positions[at + LOW] = low;
    this.positions[at + HIGH] = high;
    this.positions[at + ORIGIN] = origin;
    this.positions[at + KEYS_BACK] = keysBack;
  }

  clear() {
    this.spans.clear();
    this.size = 0;
  }

  origins() {
    const origins = new Int32Array(this.size);
    for (let at = 0; at < this.size; at++) origins[at] = this.positions[at * FIELDS + ORIGIN];
    return origins;
  }
}

/**
 * A win of fewer moves than `length`, or null. With no limit on `width` the win is shortest, and
 * null proves that there is none, unless the budget is left below zero.
 * @param {Maze} maze @param {number} length
 * @param {number} width At each offset of a level, so many sets with the fewest balls are kept.
 * @param {{work: number}} budget
 * @returns {Generator<void, string[] | null>}
 */
export function* shorterWin(maze, length, width, budget) {
  let [level, next] = [new Level(), new Level()];
  const arrivals = new Level();
  const history = [];
  level.add(...maze.fartherThan(0, 0), 0, 0);
  level.spans.set(0, [0, 1]);
  let pauseAt = budget.work;
  for (let movesLeft = length - 2; movesLeft >= 0 && level.size; movesLeft--) {
    for (const offset of offsetsAround(maze, level)) {
      gather(maze, level, offset, movesLeft, arrivals);
      const first = next.size;
      if (arrivals.size > MAX_ARRIVALS || first + arrivals.size > MAX_POSITIONS) budget.work = -1;
      if (budget.work < 0) return null;
      const comparisons = keepLeast(arrivals, width, next);
      budget.work -= WORK_PER_OFFSET + WORK_PER_ARRIVAL * arrivals.size + comparisons;
      if (next.size > first) {
        const at = first * FIELDS;
        const won = !(next.positions[at + LOW] | next.positions[at + HIGH]);
        if (won) return trace(history, next.positions[at + ORIGIN]);
        next.spans.set(offset, [first, next.size]);
      }
      if (budget.work < pauseAt) {
        pauseAt = budget.work - WORK_PER_STEP;
        yield;
      }
    }
    history.push(next.origins());
    [level, next] = [next, level];
    next.clear();
  }
  return null;
}

/** @param {Maze} maze @param {Level} level */
function offsetsAround(maze, level) {
  /** @type {Set<number>} */
  const offsets = new Set();
  for (const offset of level.spans.keys()) {
    for (const stride of maze.strides) offsets.add(offset + stride);
  }
  return offsets;
}

/**
 * Fill `arrivals` with the moves from a level to an offset that could still win in time.
 * @param {Maze} maze @param {Level} level @param {number} offset @param {number} movesLeft
 * @param {Level} arrivals
 */
function gather(maze, { spans, positions }, offset, movesLeft, arrivals) {
  const [lateLow, lateHigh] = maze.fartherThan(offset, movesLeft);
  const [stayLow, stayHigh] = maze.fartherThan(offset, 0);
  arrivals.size = 0;
  for (let key = 0; key < KEYS.length; key++) {
    const span = spans.get(offset - maze.strides[key]);
    if (!span) continue;
    for (let index = span[0]; index < span[1]; index++) {
      const low = positions[index * FIELDS + LOW];
      const high = positions[index * FIELDS + HIGH];
      const goesBack = positions[index * FIELDS + KEYS_BACK] & (1 << key);
      if (goesBack | (low & lateLow) | (high & lateHigh)) continue;
      const keysBack = (low & ~stayLow) | (high & ~stayHigh) ? 0 : 1 << (key ^ 1);
      arrivals.add(low & stayLow, high & stayHigh, index * 4 + key, keysBack);
    }
  }
}

/**
 * Add to a level the arrivals that hold no other as a subset, fewest balls first.
 * @param {Level} arrivals @param {number} width @param {Level} level
 * @returns {number} The comparisons made.
 */
function keepLeast({ positions, size }, width, level) {
  const order = new Int32Array(size);
  for (let index = 0; index < size; index++) {
    const at = index * FIELDS;
    const balls = countBits(positions[at + LOW]) + countBits(positions[at + HIGH]);
    order[index] = balls * MAX_ARRIVALS + index;
  }
  order.sort();
  const first = level.size;
  let comparisons = 0;
  for (let rank = 0; rank < size; rank++) {
    const at = (order[rank] % MAX_ARRIVALS) * FIELDS;
    const low = positions[at + LOW];
    const high = positions[at + HIGH];
    const kept = level.positions;
    const end = level.size * FIELDS;
    let rival = first * FIELDS;
    while (rival < end && (kept[rival + LOW] & ~low) | (kept[rival + HIGH] & ~high)) rival += FIELDS;
    comparisons += rival / FIELDS - first;
    if (rival === end) {
      if (level.size - first >= width) break;
      level.add(low, high, positions[at + ORIGIN], positions[at + KEYS_BACK]);
    } else if (kept[rival + LOW] === low && kept[rival + HIGH] === high) {
      kept[rival + KEYS_BACK] |= positions[at + KEYS_BACK];
    }
  }
  return comparisons;
}

/** @param {number} word */
function countBits(word) {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** @param {Int32Array[]} history Each level's origins. @param {number} origin The winner's. */
function trace(history, origin) {
  const moves = [KEYS[origin & 3]];
  for (const origins of history.reverse()) {
    origin = origins[origin >> 2];
    moves.push(KEYS[origin & 3]);
  }
  return moves.reverse();
}
