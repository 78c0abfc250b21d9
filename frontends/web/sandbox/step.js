/** A step, as puzzlecore/dots/plain.py defines it. */

import { COLLIDING, GAS, HEATER, IS_GAS, IS_POWDER, LEFTWARD, LIQUID, WHITE } from "./world.js";

/** @typedef {import("./world.js").World} World */

const COINS = 0;
const FORM = IS_POWDER | IS_GAS;
/** Heat makes no more black of one form and heading in a cell than a saved count can hold. */
const MAX_BLACK = 2 ** 31;
const EVERY_SLOT = 0x01010101;
/** Scratch for one row of the widest field: the slots of its dots that could not fall. */
const MOST_IN_ROW = 4 * 8192;
const powders = new Int32Array(MOST_IN_ROW);
const rightward = new Int32Array(MOST_IN_ROW);
const leftward = new Int32Array(MOST_IN_ROW);
const exchangedIn = new Int32Array(MOST_IN_ROW);

/** @param {World} world */
export function step(world) {
  const { sources, drains, heat } = world.fittings;
  for (const cell of drains) world.drain(cell, world.drains[cell] & WHITE);
  for (const cell of heat) (world.heat[cell] === HEATER ? warm : chill)(world, cell);
  changePlaces(world);
  for (let row = world.rows - 1; row >= 0; row--) flow(world, row, 0);
  for (let row = 0; row < world.rows; row++) flow(world, row, IS_GAS);
  for (const counts of world.black) if (counts) flowBlack(counts, world.cols);
  world.coins = world.streams.ofStep(++world.steps);
  for (const cell of sources) pour(world, cell);
  for (const cell of drains) world.drain(cell, world.drains[cell] & WHITE);
}

/** @param {World} world @param {number} cell */
function pour(world, cell) {
  for (let form = LIQUID; form <= GAS; form++) {
    const kinds = world.sources[form][cell];
    for (let kind = 0; kinds >> kind; kind++) if ((kinds >> kind) & 1) world.place(kind, form, cell);
  }
}

/** @param {World} world @param {number} cell @param {number} from @param {number} to */
function changeBlack(world, cell, from, to) {
  const counts = world.black[from];
  if (!counts) return;
  for (let side = 0; side <= world.cols; side += world.cols) {
    const at = world.blackAt(from, cell) + side;
    if (!counts[at]) continue;
    const others = world.blackOf(to);
    const there = world.blackAt(to, cell) + side;
    const changing = Math.max(0, Math.min(counts[at], MAX_BLACK - others[there]));
    counts[at] -= changing;
    others[there] += changing;
  }
}

/** @param {World} world @param {number} cell */
function warm(world, cell) {
  const { slots } = world;
  changeBlack(world, cell, LIQUID, GAS);
  for (let at = 4 * cell; at < 4 * cell + 3; at++) {
    if (slots[at]) slots[at] = slots[at] & IS_POWDER ? slots[at] ^ IS_POWDER : slots[at] | IS_GAS;
  }
  const black = slots[4 * cell + 3];
  if (black) world.blackOf(LIQUID)[world.blackAt(LIQUID, cell) + (black & LEFTWARD ? world.cols : 0)]++;
  slots[4 * cell + 3] = 0;
  world.taken[cell] &= ~IS_POWDER;
}

/**
 * One liquid at most freezes: the highest kind, and of black the coin's pick.
 * @param {World} world @param {number} cell
 */
function chill(world, cell) {
  const { slots, taken, cols } = world;
  for (let at = 4 * cell; at < 4 * cell + 3; at++) {
    if (slots[at] & IS_GAS) slots[at] ^= IS_GAS;
    else if (slots[at] && !(taken[cell] & IS_POWDER)) {
      slots[at] |= IS_POWDER;
      taken[cell] |= IS_POWDER;
    }
  }
  const counts = world.black[LIQUID];
  const at = world.blackAt(LIQUID, cell);
  if (counts && !(taken[cell] & IS_POWDER) && counts[at] + counts[at + cols]) {
    const picked = 1 ^ world.coins.coin(COINS, (cell / cols) | 0);
    const left = counts[at + picked * cols] ? picked : 1 ^ picked;
    counts[at + left * cols]--;
    slots[4 * cell + 3] = IS_POWDER | (left * LEFTWARD);
    taken[cell] |= IS_POWDER;
  }
  changeBlack(world, cell, GAS, LIQUID);
}

/**
 * Exchange each dot with a lighter one of its colour below it. Headings stay in their cells.
 * @param {World} world
 */
function changePlaces({ rows, cols, cells, slots, taken }) {
  exchangedIn.fill(-1, 0, 4 * cols);
  for (let row = rows - 2; row >= 0; row--) {
    for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
      const below = cell + cols;
      const sinks = cells[cell] & (IS_POWDER * EVERY_SLOT) && !(taken[below] & IS_POWDER);
      if (!sinks && !(cells[below] & (IS_GAS * EVERY_SLOT))) continue;
      for (let slot = 0; slot < 3; slot++) {
        const upper = slots[4 * cell + slot];
        const lower = slots[4 * below + slot];
        if (!upper || (upper ^ lower) & WHITE || exchangedIn[4 * col + slot] === row + 1) continue;
        if (upper & IS_POWDER ? !sinks : upper & IS_GAS || !(lower & IS_GAS)) continue;
        const change = (upper ^ lower) & FORM;
        slots[4 * cell + slot] ^= change;
        slots[4 * below + slot] ^= change;
        taken[cell] ^= change & IS_POWDER;
        taken[below] ^= change & IS_POWDER;
        exchangedIn[4 * col + slot] = row;
      }
    }
  }
}

/**
 * Move the dot in a slot by some cells, if it has room there.
 * @param {Uint8Array} slots @param {Uint8Array} taken @param {number} at @param {number} by
 */
function move(slots, taken, at, by) {
  const dot = slots[at];
  const bits = dot & COLLIDING;
  const cell = at >> 2;
  if (taken[cell + by] & bits) return false;
  taken[cell] ^= bits;
  taken[cell + by] |= bits;
  slots[at + 4 * by] = dot;
  slots[at] = 0;
  return true;
}

/**
 * Move a row's gases, or else its other dots.
 * @param {World} world @param {number} row @param {number} gas IS_GAS or 0.
 */
function flow(world, row, gas) {
  const { rows, cols, cells, slots, taken } = world;
  const onward = gas ? (row ? -cols : 0) : row < rows - 1 ? cols : 0;
  const start = row * cols;
  let resting = 0;
  let rights = 0;
  let lefts = 0;
  for (let cell = start; cell < start + cols; cell++) {
    const dots = cells[cell];
    // The sum carries into the place of IS_GAS in each slot that holds a dot.
    const held = (dots & (COLLIDING * EVERY_SLOT)) + (IS_GAS - 1) * EVERY_SLOT;
    for (
      let waiting = (gas ? dots : held & ~dots) & (IS_GAS * EVERY_SLOT);
      waiting;
      waiting &= waiting - 1
    ) {
      const at = 4 * cell + ((31 - Math.clz32(waiting & -waiting)) >> 3);
      const dot = slots[at];
      if (onward && move(slots, taken, at, onward)) continue;
      if (dot & IS_POWDER) powders[resting++] = at;
      else if (dot & LEFTWARD) leftward[lefts++] = at;
      else rightward[rights++] = at;
    }
  }
  if (!(resting + rights + lefts)) return;
  const first = world.coins.coin(COINS, row) ? 1 : -1;
  if (onward) {
    slip(world, resting, first, start);
    slip(world, resting, -first, start);
  }
  if (first > 0) slide(world, rightward, rights, 1, start);
  slide(world, leftward, lefts, -1, start);
  if (first < 0) slide(world, rightward, rights, 1, start);
  if (!onward) return;
  for (let n = 0; n < rights; n++) move(slots, taken, rightward[n], onward);
  for (let n = 0; n < lefts; n++) move(slots, taken, leftward[n], onward);
}

/**
 * Hindmost first, so that each powder looks beside it before its neighbour there has gone.
 * @param {World} world @param {number} count @param {number} side
 * @param {number} start The row's first cell.
 */
function slip({ cols, slots, taken }, count, side, start) {
  const edge = side > 0 ? start + cols - 1 : start;
  for (let n = 0; n < count; n++) {
    const at = powders[side > 0 ? n : count - 1 - n];
    const bits = slots[at] & COLLIDING;
    if (bits && at >> 2 !== edge && !(taken[(at >> 2) + side] & bits))
      move(slots, taken, at, cols + side);
  }
}

/**
 * Front-most first, so that a queue advances together. The list follows the dots.
 * @param {World} world @param {Int32Array} list @param {number} count @param {number} side
 * @param {number} start
 */
function slide({ cols, slots, taken }, list, count, side, start) {
  const edge = side > 0 ? start + cols - 1 : start;
  for (let done = 0; done < count; done++) {
    const n = side > 0 ? count - 1 - done : done;
    const at = list[n];
    if (at >> 2 !== edge && move(slots, taken, at, side)) list[n] += 4 * side;
    else slots[at] ^= LEFTWARD;
  }
}

/**
 * Nothing stops black: it slides only on the floor, and turns at the edges.
 * @param {Float64Array} counts @param {number} cols
 */
function flowBlack(counts, cols) {
  const right = counts.length - 2 * cols;
  const left = right + cols;
  const [atRightEdge, atLeftEdge] = [counts[left - 1], counts[left]];
  counts.copyWithin(right + 1, right, left - 1).copyWithin(left, left + 1);
  counts[right] = atLeftEdge;
  counts[counts.length - 1] = atRightEdge;
  if (!right) return;
  for (let at = right; at < counts.length; at++) counts[at] += counts[at - 2 * cols];
  counts.copyWithin(2 * cols, 0, right - 2 * cols).fill(0, 0, 2 * cols);
}
