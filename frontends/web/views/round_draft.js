/** A round of Blobs, put together a step at a time. */

/** @typedef {{blob: number, axis: number}} Mover Half of a blob. On axis 0 it moves up and down. */

export class RoundDraft {
  /** @param {number[]} blobs @param {number} rows @param {number} cols */
  constructor(blobs, rows, cols) {
    this.blobs = blobs;
    this.size = [rows, cols];
    /** @type {Mover[]} */
    this.movers = [0, 1].flatMap((axis) => blobs.map((blob) => ({ blob, axis })));
    const firsts = new Map([...this.movers].reverse().map((mover) => [this.lineOf(mover), mover]));
    /** The first mover of each row, and then of each column. */
    this.leaders = [...firsts].sort(([a], [b]) => a - b).map(([, mover]) => mover);
    /** @type {Map<number, number>[]} Where each line has been sent, after each step. */
    this.steps = [];
    /** @type {Map<number, number>[]} */
    this.undone = [];
  }

  get isSplit() {
    return this.steps.length > 0;
  }

  /** @returns {Map<number, number>} */
  get goals() {
    return this.steps.at(-1) ?? new Map();
  }

  get waiting() {
    return this.leaders.filter((mover) => !this.goals.has(this.lineOf(mover)));
  }

  get round() {
    const [rows, cols] = this.size.map((length, axis) =>
      Array.from({ length }, (_, i) => this.goals.get(axis * this.size[0] + i) ?? i),
    );
    return { rows, cols };
  }

  /** The row and column where a mover began. @param {Mover} mover */
  homeOf({ blob }) {
    return [Math.floor(blob / this.size[1]), blob % this.size[1]];
  }

  /** A number shared by movers that are bound together. @param {Mover} mover */
  lineOf(mover) {
    return mover.axis * this.size[0] + this.homeOf(mover)[mover.axis];
  }

  /** The row and column where a mover now stands. @param {Mover} mover */
  placeOf(mover) {
    const place = this.homeOf(mover);
    place[mover.axis] = this.goals.get(this.lineOf(mover)) ?? place[mover.axis];
    return place;
  }

  /** @param {Mover} mover */
  cellOf(mover) {
    const [row, col] = this.placeOf(mover);
    return row * this.size[1] + col;
  }

  split() {
    if (!this.isSplit) this.push(new Map());
  }

  /** @param {Mover} mover @param {number} goal */
  send(mover, goal) {
    const line = this.lineOf(mover);
    if (goal >= 0 && goal < this.size[mover.axis] && this.goals.get(line) !== goal) {
      this.push(new Map(this.goals).set(line, goal));
    }
  }

  /** Split, and send every line where a round does. @param {{rows: number[], cols: number[]}} round */
  sendAll({ rows, cols }) {
    const goals = [...rows, ...cols];
    this.split();
    this.push(new Map(this.leaders.map((mover) => [this.lineOf(mover), goals[this.lineOf(mover)]])));
  }

  /**
   * Split, and send each line that `goals` held. Anything damaged is passed over.
   * @param {unknown} saved
   */
  restore(saved) {
    if (!Array.isArray(saved)) return;
    this.split();
    for (const entry of saved) {
      const mover = this.leaders.find((each) => this.lineOf(each) === entry?.[0]);
      if (mover && Number.isInteger(entry[1])) this.send(mover, entry[1]);
    }
  }

  leaveTheRest() {
    const goals = new Map(this.goals);
    for (const mover of this.waiting) goals.set(this.lineOf(mover), this.homeOf(mover)[mover.axis]);
    this.push(goals);
  }

  undo() {
    this.undone.push(...this.steps.splice(-1));
  }

  redo() {
    this.steps.push(...this.undone.splice(-1));
  }

  /** @param {Map<number, number>} goals */
  push(goals) {
    this.steps.push(goals);
    this.undone = [];
  }
}
