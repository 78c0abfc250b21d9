/** Free play: a scene that runs and is painted on. */

import { fromStored, sceneText, stored } from "./files.js";
import { step } from "./step.js";
import { FILTER, LIQUID, WHITE, World } from "./world.js";

/** @type {import("./types.js").Material} */
export const ERASER = { role: "eraser", kind: 0, form: LIQUID };
const MOST_UNDONE_CELLS = 1_000_000;

export class Drawing {
  stepsPerSecond = 60;
  over = false;
  /** Whether the brush takes the place of a dot that is in its way. */
  replaces = false;

  /**
   * @param {import("./types.js").Scene} scene @param {World} start
   * @param {import("./saved.js").Saved} saved
   */
  constructor(scene, start, saved) {
    this.scene = scene;
    this.start = start;
    this.saved = saved;
    const kept = saved.read("drawing", scene);
    const drawn = fromStored(scene, kept);
    this.world = drawn ?? start.copy();
    this.running = !drawn || kept.running === true;
    this.keptRunning = this.running;
    /** A scene that has only been watched is not stored. */
    this.edited = Boolean(drawn);
    /** Whether there is anything new to store. An idle tab must not write over another's drawing. */
    this.changed = false;
    /** @type {{world: World, edited: boolean}[]} */
    this.earlier = [];
  }

  get steps() {
    return this.world.steps;
  }

  advance() {
    step(this.world);
    this.changed ||= this.edited;
  }

  /** Begin a change that Undo takes back. */
  remember() {
    this.earlier.push({ world: this.world.copy(), edited: this.edited });
    if (this.earlier.length > Math.min(30, MOST_UNDONE_CELLS / this.world.cells.length))
      this.earlier.shift();
    this.edited = this.changed = true;
  }

  undo() {
    if (this.earlier.length) Object.assign(this, this.earlier.pop(), { changed: true });
  }

  /**
   * Returns a remark on any cells that were left out.
   * @param {import("./types.js").Material} material @param {Iterable<number>} cells
   */
  paint(material, cells) {
    const { world } = this;
    let blocked = 0;
    for (const cell of cells) {
      if (world.paint(material, cell)) continue;
      if (this.replaces) {
        world.drain(cell, WHITE);
        world.taken[cell] = world.filters[cell] = 0;
        world.paint(material, cell);
      } else if (material.kind & FILTER && !world.filters[cell]) blocked++;
    }
    this.changed = true;
    return blocked
      ? "Dots were in the way, and left holes. The menu has a brush that replaces them."
      : "";
  }

  rewind() {
    this.remember();
    this.world = this.start.copy();
    this.edited = false;
  }

  clear() {
    this.remember();
    this.world = new World(this.scene.size, this.scene.seed, 0);
  }

  keep() {
    if (!this.changed && !(this.edited && this.running !== this.keptRunning)) return;
    this.keptRunning = this.running;
    this.saved.write(
      "drawing",
      this.scene,
      this.edited ? { ...stored(this.world), running: this.running } : undefined,
    );
    this.changed = false;
  }

  fileText() {
    return sceneText(this.world, this.scene.remarks);
  }
}
