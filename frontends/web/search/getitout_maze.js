/**
 * Get It Out as a maze for one walker, as in solvers/getitout/maze.py. The balls move together, so
 * a position is one offset from the start and the set of balls still in.
 */

import { STEPS } from "../rules/grid.js";

/** Each key is next to its opposite, so `index ^ 1` turns one round. */
export const KEYS = ["U", "D", "L", "R"];
const NO_WAY_OUT = 0xffff;
const OFFSETS_PER_STEP = 256;

export class Maze {
  /** @param {import("../rules/getitout.js").GetItOut} puzzle @param {number[]} balls */
  constructor({ rows, cols, floor, doors }, balls) {
    const width = 2 * (cols + 2); // So that no two offsets share a number.
    /** @param {number} row @param {number} col */
    const placeAt = (row, col) => (row + 1) * width + col + 1;
    /** @param {number} cell */
    const placeOf = (cell) => placeAt(Math.floor(cell / cols), cell % cols);
    this.strides = KEYS.map((key) => STEPS[key][0] * width + STEPS[key][1]);
    this.starts = balls.map(placeOf);
    /** The moves that a ball alone needs from each place: zero outside a door. */
    this.distances = new Uint16Array((rows + 2) * width).fill(NO_WAY_OUT);

    const queue = [...doors].map((door) => {
      const along = Number(door.slice(1));
      if ("TB".includes(door[0])) return placeAt(door[0] === "T" ? -1 : rows, along);
      return placeAt(along, door[0] === "L" ? -1 : cols);
    });
    for (const place of queue) this.distances[place] = 0;
    const unreached = new Set([...floor].map(placeOf));
    for (const place of queue) {
      for (const stride of this.strides) {
        if (!unreached.delete(place + stride)) continue;
        this.distances[place + stride] = this.distances[place] + 1;
        queue.push(place + stride);
      }
    }
  }

  /**
   * The balls that need more than so many moves from an offset, or that crash there.
   * @param {number} offset @param {number} moves
   * @returns {[number, number]} A bit for each of the first 32 balls, and for each of the rest.
   */
  fartherThan(offset, moves) {
    const { starts, distances } = this;
    let low = 0;
    let high = 0;
    for (let ball = 0; ball < starts.length; ball++) {
      const place = starts[ball] + offset;
      const onGrid = place >= 0 && place < distances.length;
      if (onGrid && distances[place] <= moves && distances[place] !== NO_WAY_OUT) continue;
      if (ball < 32) low |= 1 << ball;
      else high |= 1 << (ball - 32);
    }
    return [low, high];
  }
}

/**
 * The win that always takes the nearest exit, or null if there is no win at all. Fewer balls are
 * never worse, so every move can be taken back, and no exit can be the wrong one.
 * @param {Maze} maze
 * @returns {Generator<void, string[] | null>}
 */
export function* nearestExitsFirst(maze) {
  let [places, moves] = [maze.starts, ""];
  while (places.length) {
    const exit = yield* nearestExit(maze, places);
    if (!exit) return null;
    places = places.map((place) => place + exit.offset).filter((place) => maze.distances[place]);
    moves += exit.path;
  }
  return [...moves];
}

/**
 * @param {Maze} maze @param {number[]} places Where the balls are.
 * @returns {Generator<void, {offset: number, path: string} | null>}
 */
function* nearestExit({ strides, distances }, places) {
  const paths = new Map([[0, ""]]);
  let visited = 0;
  for (const [offset, path] of paths) {
    if (visited++ % OFFSETS_PER_STEP === 0) yield;
    if (places.some((place) => distances[place + offset] === NO_WAY_OUT)) continue;
    if (places.some((place) => distances[place + offset] === 0)) return { offset, path };
    strides.forEach((stride, key) => {
      if (!paths.has(offset + stride)) paths.set(offset + stride, path + KEYS[key]);
    });
  }
  return null;
}
