/** Drawing a world on a canvas, with the looks and patterns of frontends/sandbox/. */

import { GAS, IS_GAS, IS_POWDER, LIQUID, WHITE, World } from "./world.js";

/** @typedef {import("./types.js").Art} Art */

const HAS_FILTER = 8;
const HAS_LIQUID = 16;
const HAS_POWDER = 32;
const HAS_GAS = 64;
const UNDRAWN = -1;
export const LEAST_SHAPE_PIXELS = 3;

/** What a dot adds to its cell's contents. */
const CONTENTS = Uint8Array.from({ length: 64 }, (_, dot) =>
  dot ? (dot & WHITE) | (dot & IS_POWDER ? HAS_POWDER : dot & IS_GAS ? HAS_GAS : HAS_LIQUID) : 0,
);

/** Put each cell's look in `looks`. @param {World} world @param {Art} art @param {Uint8Array} looks */
export function findLooks(world, art, looks) {
  const { rows, cols, cells, filters, drains, heat, sources } = world;
  for (let cell = 0; cell < cells.length; cell++) {
    const dots = cells[cell];
    looks[cell] =
      (filters[cell] & (HAS_FILTER | WHITE)) |
      (dots &&
        CONTENTS[dots & 63] |
          CONTENTS[(dots >> 8) & 63] |
          CONTENTS[(dots >> 16) & 63] |
          CONTENTS[dots >> 24]);
  }
  for (const [form, flag] of [
    [LIQUID, HAS_LIQUID],
    [GAS, HAS_GAS],
  ]) {
    const counts = world.black[form];
    for (let row = 0; counts && row < rows; row++) {
      for (let col = 0, at = world.blackAt(form, row * cols); col < cols; col++, at++) {
        if (counts[at] + counts[at + cols] > 0) looks[row * cols + col] |= flag;
      }
    }
  }
  const table = art.looks;
  for (let cell = 0; cell < cells.length; cell++) looks[cell] = table[looks[cell]];
  const { fittings } = world;
  for (const cell of fittings.drains)
    if (!heat[cell]) looks[cell] ||= art.drain | (drains[cell] & WHITE);
  for (const cell of fittings.heat) {
    looks[cell] = looks[cell]
      ? art.fullHeat[heat[cell] - 1] | (looks[cell] & WHITE)
      : art.heat[heat[cell] - 1];
  }
  for (const cell of fittings.sources) {
    const form = sources[0][cell] ? 0 : sources[1][cell] ? 1 : 2;
    const kinds = sources[form][cell];
    looks[cell] = art.sources[form] | (31 - Math.clz32(kinds & -kinds));
  }
}

export class Picture {
  /**
   * @param {HTMLCanvasElement} canvas @param {Art} art @param {{rows: number, cols: number}} size
   * @param {number} scale Pixels to a cell. At 1 the cells make the patterns between them.
   */
  constructor(canvas, art, { rows, cols }, scale) {
    [canvas.width, canvas.height] = [cols * scale, rows * scale];
    this.art = art;
    this.scale = scale;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.image = new ImageData(canvas.width, canvas.height);
    this.pixels = new Int32Array(this.image.data.buffer);
    const bytes = (art.palette.match(/.{6}/g) ?? []).flatMap((rgb) => `${rgb}ff`.match(/../g) ?? []);
    this.palette = new Int32Array(Uint8Array.from(bytes, (hex) => parseInt(hex, 16)).buffer);
    this.looks = new Uint8Array(rows * cols);
    this.drawn = new Int16Array(rows * cols).fill(UNDRAWN);
    /**
     * @type {(Int32Array | undefined)[]} A cell's pixels, by its look and its square of the chequer.
     */
    this.tiles = Array.from({ length: 512 });
  }

  /** @param {number} look @param {number} down @param {number} across The phases in the patterns. */
  colour(look, down, across) {
    return this.palette[
      (this.art.shades[down][across] >>> (look >> 3)) & 1 ? look | this.art.odd : look
    ];
  }

  /** @param {number} look @param {number} square */
  tile(look, square) {
    const { scale, art } = this;
    const phase = (/** @type {number} */ inside) =>
      art.tile + Math.floor(((2 * inside + 1) * art.shape) / (2 * scale));
    return Int32Array.from({ length: scale * scale }, (_, n) =>
      this.colour(look, phase(Math.floor(n / scale)), phase(n % scale) + square * art.shape),
    );
  }

  /** Only the cells that have changed are drawn again. @param {World} world */
  draw(world) {
    const { looks, drawn, pixels, scale, tiles, art } = this;
    const { rows, cols } = world;
    const width = cols * scale;
    findLooks(world, art, looks);
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, cell++) {
        const look = looks[cell];
        if (look === drawn[cell]) continue;
        drawn[cell] = look;
        if (scale === 1) {
          pixels[cell] = this.colour(look, row % art.tile, col % art.tile);
          continue;
        }
        const square = (row + col) & 1;
        const tile = (tiles[2 * look + square] ??= this.tile(look, square));
        for (let y = 0, from = 0, to = (row * width + col) * scale; y < scale; y++, to += width) {
          for (let x = 0; x < scale; x++) pixels[to + x] = tile[from++];
        }
      }
    }
    this.context.putImageData(this.image, 0, 0);
  }
}

/** A small picture of a material. @param {Art} art @param {import("./types.js").Material} material */
export function swatch(art, material) {
  const [canvas, world] = [document.createElement("canvas"), new World([2, 2], "0", 0)];
  for (let cell = 0; cell < 4; cell++) world.paint(material, cell);
  new Picture(canvas, art, world, 15).draw(world);
  canvas.className = "swatch";
  return canvas;
}
