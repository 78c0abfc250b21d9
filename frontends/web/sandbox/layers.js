/** A world's exact state as the named runs of bytes of puzzlecore/dots/layers.py. */

import {
  COLLIDING,
  FILTER,
  GAS,
  IS_GAS,
  IS_POWDER,
  LEFTWARD,
  LIQUID,
  SLOT_OF,
  WHITE,
  World,
} from "./world.js";

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Layers */

export const LIQUID_NAMES = ["planes", "black", "black_on_floor", "sources", "drains"];
const NAMES = [
  ...LIQUID_NAMES,
  "forms",
  "black_gas",
  "black_gas_on_ceiling",
  "powder_sources",
  "gas_sources",
  "heat",
];
/** @type {[number, string, string][]} A form, and its layers in the air and on the floor. */
const BLACK = [
  [LIQUID, "black", "black_on_floor"],
  [GAS, "black_gas", "black_gas_on_ceiling"],
];
/** The first of each group of planes. Those of "forms" are counted on from those of "planes". */
const [RIGHT, LEFT, BONDS, FILTERS, IS_FILTER, POWDERS, GASES, BLACK_POWDER, PLANES] = [
  0, 3, 6, 9, 12, 13, 16, 19, 21,
];
/** Planes run R, G, B, which is a kind's bits backwards. */
const REVERSED = [0, 4, 2, 6, 1, 5, 3, 7];
const BONDS_OF = [0, 0, 0, 4, 0, 2, 1, 7];

/** @param {World} world */
const byteLayers = ({ sources: [sources, powder_sources, gas_sources], drains, heat }) =>
  Object.entries({ sources, powder_sources, gas_sources, drains, heat });

/** A bit for each plane that a dot sets. @param {number} dot */
function planesOf(dot) {
  const colours = REVERSED[dot & WHITE];
  if (!colours) return dot ? 1 << (BLACK_POWDER + (dot & LEFTWARD ? 1 : 0)) : 0;
  const form = dot & IS_POWDER ? colours << POWDERS : dot & IS_GAS ? colours << GASES : 0;
  return (colours << (dot & LEFTWARD ? LEFT : RIGHT)) | (BONDS_OF[dot & WHITE] << BONDS) | form;
}

/**
 * The layers in the checksum's order, without any that is all zeros.
 * @param {World} world @returns {Layers}
 */
export function layersOf(world) {
  const { rows, cols, slots, filters } = world;
  const width = Math.ceil(cols / 8);
  const planes = new Uint8Array(PLANES * rows * width);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      let bits = filters[cell] ? (REVERSED[filters[cell] & WHITE] << FILTERS) | (1 << IS_FILTER) : 0;
      for (let at = 4 * cell; at < 4 * cell + 4; at++) bits |= planesOf(slots[at]);
      for (; bits; bits &= bits - 1) {
        planes[((31 - Math.clz32(bits & -bits)) * rows + row) * width + (col >> 3)] |= 1 << (col & 7);
      }
    }
  }
  const split = POWDERS * rows * width;
  /** @type {Layers} */
  const layers = {
    planes: planes.subarray(0, split),
    forms: planes.subarray(split),
    ...Object.fromEntries(byteLayers(world)),
  };
  for (const [form, air, floor] of BLACK) {
    const counts = world.black[form];
    if (!counts) continue;
    layers[air] = new Uint8Array(new Uint32Array(counts.subarray(0, -2 * cols)).buffer);
    layers[floor] = new Uint8Array(BigUint64Array.from(counts.subarray(-2 * cols), BigInt).buffer);
  }
  return Object.fromEntries(
    NAMES.filter((name) => layers[name] && !isBlank(layers[name])).map((name) => [name, layers[name]]),
  );
}

/** @param {Uint8Array} bytes */
function isBlank(bytes) {
  for (let at = 0; at < bytes.length; at++) if (bytes[at]) return false;
  return true;
}

/**
 * The world that the layers hold. Throws a RangeError if one does not fit the size.
 * @param {number[]} size @param {string} seed @param {number} steps @param {Layers} layers
 */
export function restored(size, seed, steps, layers) {
  const world = new World(size, seed, steps);
  const [rows, cols] = size;
  const width = Math.ceil(cols / 8);
  /** @param {string} name @param {number} length */
  function layer(name, length) {
    const bytes = layers[name] ?? new Uint8Array(length);
    if (bytes.length !== length) throw new RangeError(`the saved ${name} do not fit the size`);
    return bytes;
  }
  for (const [name, bytes] of byteLayers(world)) bytes.set(layer(name, bytes.length));
  for (const [form, air, floor] of BLACK) {
    if (!layers[air] && !layers[floor]) continue;
    const counts = world.blackOf(form);
    counts.set(new Uint32Array(layer(air, 8 * (rows - 1) * cols).slice().buffer));
    counts.set(
      Array.from(new BigUint64Array(layer(floor, 16 * cols).slice().buffer), Number),
      counts.length - 2 * cols,
    );
  }
  const planes = new Uint8Array(PLANES * rows * width);
  planes.set(layer("planes", POWDERS * rows * width));
  planes.set(layer("forms", (PLANES - POWDERS) * rows * width), POWDERS * rows * width);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      let bits = 0;
      for (let plane = 0; plane < PLANES; plane++) {
        bits |= ((planes[(plane * rows + row) * width + (col >> 3)] >> (col & 7)) & 1) << plane;
      }
      if (bits) restoreCell(world, cell, bits);
    }
  }
  return world;
}

/** @param {World} world @param {number} cell @param {number} bits One for each plane. */
function restoreCell({ slots, taken, filters }, cell, bits) {
  const colours = (/** @type {number} */ first) => REVERSED[(bits >> first) & 7];
  /** @param {number} dot */
  function put(dot) {
    slots[4 * cell + SLOT_OF[dot & WHITE]] = dot;
    taken[cell] |= dot & COLLIDING;
  }
  if ((bits >> IS_FILTER) & 1) taken[cell] = filters[cell] = FILTER | colours(FILTERS);
  if (bits >> BLACK_POWDER) put(IS_POWDER | (bits >> (BLACK_POWDER + 1) ? LEFTWARD : 0));
  const bonds = (bits >> BONDS) & 7;
  const mixed = bonds ? BONDS_OF.indexOf(bonds) : 0;
  const pure = (colours(RIGHT) | colours(LEFT)) & ~mixed;
  for (const kind of [mixed, pure & 4, pure & 2, pure & 1]) {
    const form = kind & colours(POWDERS) ? IS_POWDER : kind & colours(GASES) ? IS_GAS : 0;
    if (kind > 0) put(kind | form | (kind & colours(LEFT) ? LEFTWARD : 0));
  }
}
