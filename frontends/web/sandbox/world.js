/**
 * A field of dots, and painting on it.
 *
 * Dots that share a cell share no colour, so a cell has four slots of a byte each: for a dot whose
 * first colour is red, green or blue, and for black powder. Black liquid and gas are counts.
 */

import { Seed } from "./random.js";

export const LIQUID = 0;
export const POWDER = 1;
export const GAS = 2;
export const WHITE = 7;
export const FILTER = 8;
/** A slot holds a dot's colour and these flags, or 0. */
export const LEFTWARD = 8;
export const IS_POWDER = 16;
export const IS_GAS = 32;
/** The bits of a slot that collide. All powders share one. */
export const COLLIDING = WHITE | IS_POWDER;
export const FORM_FLAGS = [0, IS_POWDER, IS_GAS];
export const SLOT_OF = Uint8Array.of(3, 2, 1, 1, 0, 0, 0, 0);
export const HAS_DRAIN = 8;
export const HEATER = 1;
export const CHILLER = 2;
const HEADINGS = 1;

export class World {
  /** @param {number[]} size @param {string} seed @param {number} steps */
  constructor([rows, cols], seed, steps) {
    const area = rows * cols;
    this.rows = rows;
    this.cols = cols;
    this.seed = seed;
    this.steps = steps;
    this.streams = Seed.from(seed);
    this.coins = this.streams.ofStep(steps);
    this.slots = new Uint8Array(4 * area);
    /** Each cell's four slots at once. */
    this.cells = new Int32Array(this.slots.buffer);
    /** The OR of the colliding bits of each cell's dots and filter. */
    this.taken = new Uint8Array(area);
    this.filters = new Uint8Array(area);
    /** By form, with bit k for a source of kind k. */
    this.sources = FORM_FLAGS.map(() => new Uint8Array(area));
    this.drains = new Uint8Array(area);
    this.heat = new Uint8Array(area);
    /** @type {(Float64Array | undefined)[]} By form, once there is any: see `blackAt`. */
    this.black = [undefined, undefined, undefined];
    /** @type {{sources: number[], drains: number[], heat: number[]} | undefined} */
    this.listed = undefined;
  }

  copy() {
    const copy = new World([this.rows, this.cols], this.seed, this.steps);
    const arrays = (/** @type {World} */ w) => [
      w.slots,
      w.taken,
      w.filters,
      w.drains,
      w.heat,
      ...w.sources,
    ];
    const own = arrays(this);
    arrays(copy).forEach((array, n) => array.set(own[n]));
    copy.black = this.black.map((counts) => counts?.slice());
    return copy;
  }

  /** The cells that have each sort of fitting. */
  get fittings() {
    if (this.listed) return this.listed;
    const [liquids, powders, gases] = this.sources;
    this.listed = { sources: [], drains: [], heat: [] };
    for (let cell = 0; cell < this.heat.length; cell++) {
      if (liquids[cell] | powders[cell] | gases[cell]) this.listed.sources.push(cell);
      if (this.drains[cell]) this.listed.drains.push(cell);
      if (this.heat[cell]) this.listed.heat.push(cell);
    }
    return this.listed;
  }

  /** @param {number} form */
  blackOf(form) {
    return (this.black[form] ??= new Float64Array(2 * this.rows * this.cols));
  }

  /**
   * Where a cell's count of black heading right is. That heading left is `cols` further on.
   * Gas is stored upside down, so that it steps as liquid does.
   * @param {number} form @param {number} cell
   */
  blackAt(form, cell) {
    const row = (cell / this.cols) | 0;
    return cell + ((form === GAS ? this.rows - 1 - row : row) * 2 - row) * this.cols;
  }

  /**
   * Place a dot or a filter, if it has room.
   * @param {number} kind @param {number} form @param {number} cell
   */
  place(kind, form, cell) {
    const bits = form === POWDER ? kind | IS_POWDER : kind;
    if (this.taken[cell] & bits) return false;
    this.taken[cell] |= bits;
    if (kind & FILTER) {
      this.filters[cell] = kind;
      return true;
    }
    const left = 1 ^ this.coins.coin(HEADINGS + kind, cell >> 1) ^ (cell & 1);
    if (bits) this.slots[4 * cell + SLOT_OF[kind]] = kind | FORM_FLAGS[form] | (left * LEFTWARD);
    else this.blackOf(form)[this.blackAt(form, cell) + left * this.cols]++;
    return true;
  }

  /**
   * Remove a cell's black, and its dots that have any of these colours.
   * @param {number} cell @param {number} colours
   */
  drain(cell, colours) {
    for (let at = 4 * cell; at < 4 * cell + 4; at++) {
      const dot = this.slots[at];
      if (dot & WHITE && !(dot & colours)) continue;
      this.taken[cell] ^= dot & COLLIDING;
      this.slots[at] = 0;
    }
    for (let form = LIQUID; form <= GAS; form += GAS) {
      const counts = this.black[form];
      if (!counts) continue;
      const at = this.blackAt(form, cell);
      counts[at] = counts[at + this.cols] = 0;
    }
  }

  /**
   * Says whether the cell had room.
   * @param {import("./types.js").Material} material @param {number} cell
   */
  paint({ role, kind, form }, cell) {
    if (role === "dot") return this.place(kind, form, cell);
    this.listed = undefined;
    if (role === "source") this.sources[form][cell] |= 1 << kind;
    else if (role === "drain") this.drains[cell] |= HAS_DRAIN | (kind & WHITE);
    else if (role !== "eraser") this.heat[cell] = role === "heater" ? HEATER : CHILLER;
    else {
      this.drain(cell, WHITE);
      for (const layer of [this.taken, this.filters, this.drains, this.heat, ...this.sources])
        layer[cell] = 0;
    }
    return true;
  }

  /**
   * The dots of just this kind and form in a rectangle.
   * @param {{kind: number, form: number, rect: number[]}} goal
   */
  count({ kind, form, rect: [top, left, height, width] }) {
    const dot = kind | FORM_FLAGS[form];
    const black = kind ? undefined : this.black[form];
    let count = 0;
    for (let row = top; row < top + height; row++) {
      for (let cell = row * this.cols + left, end = cell + width; cell < end; cell++) {
        if (black)
          count += black[this.blackAt(form, cell)] + black[this.blackAt(form, cell) + this.cols];
        else if (dot & COLLIDING && (this.slots[4 * cell + SLOT_OF[kind]] & ~LEFTWARD) === dot) count++;
      }
    }
    return count;
  }
}
