/** What the browser keeps for each scene: a drawing, or a challenge's pieces and its best win. */

import { stars } from "../page/stars.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {"drawing" | "pieces" | "fewest"} Part */

/** @param {Part} part @param {Scene} scene */
const keyOf = (part, scene) => `puzzlecli:2:sandbox:${part}:${scene.id}`;

/** @param {Scene} scene @param {number} cells */
export const starsForWin = (scene, cells) =>
  stars(cells, cells, scene.challenge?.par ?? undefined, false);

export class Saved {
  /** @param {import("../page/storage.js").Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {Part} part @param {Scene} scene */
  read(part, scene) {
    return this.store.read(keyOf(part, scene));
  }

  /** @param {Part} part @param {Scene} scene @param {unknown} value Undefined to keep nothing. */
  write(part, scene, value) {
    if (value === undefined) this.store.erase((key) => key === keyOf(part, scene));
    else this.store.write(keyOf(part, scene), value);
  }

  /** The cells of the best win, or Infinity. @param {Scene} scene @returns {number} */
  fewest(scene) {
    const cells = this.read("fewest", scene);
    return Number.isInteger(cells) && cells >= 0 ? cells : Infinity;
  }

  /** @param {Scene} scene */
  starsFor(scene) {
    return this.fewest(scene) < Infinity ? starsForWin(scene, this.fewest(scene)) : 0;
  }

  /** Forget stars and pieces. Drawings are not progress, and stay. @param {Scene[]} scenes */
  reset(scenes) {
    const keys = new Set(scenes.flatMap((scene) => [keyOf("pieces", scene), keyOf("fewest", scene)]));
    this.store.erase((key) => keys.has(key));
  }
}
