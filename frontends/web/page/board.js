/** The board's frame: which part of the picture it shows, its labels, and what gestures do there. */

import { STEPS, group, shape } from "./drawing.js";
import { byId, find } from "./elements.js";
import { Gestures, ignoreSecondTap } from "./gestures.js";

const LABEL_PIXELS = 11;
const LABEL_MARGIN = 16;
const LARGEST_UNIT = 130;
const ZOOMED_UNIT = 110;
const LEAST_ZOOM = 1.05;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export class Board {
  /** @param {() => import("./session.js").Session} session @param {() => void} onZoom */
  constructor(session, onZoom) {
    this.session = session;
    this.onZoom = onZoom;
    this.frame = byId("board");
    this.svg = find("picture", SVGSVGElement);
    this.labels = group(this.svg);
    this.zoom = 1;
    /** The frame's width and height, in pixels. */
    this.size = [1, 1];
    /** The pixels to one of the view's units, when it all fits. */
    this.fitted = 1;
    /** The point in the middle of the frame, in the view's units. */
    this.centre = [0, 0];
    new ResizeObserver(() => this.fit()).observe(this.frame);
    const view = () => (session().takesMoves ? session().view : undefined);
    new Gestures(this.frame, {
      isZoomed: () => this.isZoomed,
      point: (at) => view()?.point?.(at && this.placeOf(at)),
      tap: (at) => {
        if (view()?.click) ignoreSecondTap();
        view()?.click?.(...this.placeOf(at));
      },
      takesSwipes: () => session().view.swipes ?? false,
      swipe: (key) => view()?.arrow(key),
      grab: (from, to) => view()?.dragging?.grab(this.placeOf(from), this.placeOf(to)) ?? false,
      drag: (to) => view()?.dragging?.move(this.placeOf(to)),
      drop: (kept) => view()?.dragging?.drop(kept),
      pan: (right, down) => this.shift([-right, -down]),
      zoomBy: (factor, about) => this.zoomBy(factor, about),
    });
  }

  get isZoomed() {
    return this.zoom >= LEAST_ZOOM;
  }

  get unit() {
    return this.fitted * (this.isZoomed ? this.zoom : 1);
  }

  /** Empty the board, and give a view somewhere to draw. */
  clear() {
    this.zoom = 1;
    this.svg.replaceChildren(this.labels);
    return group(this.svg);
  }

  /**
   * @param {number} factor
   * @param {number[]} [about] What stays still. Without it, the pieces are kept in view.
   */
  zoomBy(factor, about) {
    const before = about && this.placeOf(about);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, ZOOMED_UNIT / this.fitted));
    if (about && before) {
      const after = this.placeOf(about);
      this.centre = this.centre.map((at, axis) => at + before[axis] - after[axis]);
    }
    this.fit();
    if (!about) this.follow();
    this.onZoom();
  }

  /** @param {string} key */
  pan(key) {
    const [down, right] = STEPS[key];
    this.shift([(right * this.size[0]) / 4, (down * this.size[1]) / 4]);
  }

  /** Move the view, as far as the picture's edges allow. @param {number[]} pixels */
  shift(pixels) {
    const { unit, size } = this;
    const { frame } = this.session().view.grid;
    const shown = size.map((length) => length / unit);
    this.centre = this.centre.map((at, axis) => {
      const [low, high] = [frame[axis] - LABEL_MARGIN / unit, frame[axis] + frame[axis + 2]];
      const play = Math.max(0, high - low - shown[axis]) / 2;
      return clamp(at + pixels[axis] / unit, (low + high) / 2 - play, (low + high) / 2 + play);
    });
    const corner = this.centre.map((at, axis) => at - shown[axis] / 2);
    this.svg.setAttribute("viewBox", [...corner, ...shown].join(" "));
  }

  /** Bring what the player is steering into view: all of it, or else the nearest part. */
  follow() {
    const { view, shown } = this.session();
    const all = (this.isZoomed && view.inPlay?.(shown.state)) || [];
    if (!all.length) return;
    const { unit, centre } = this;
    const reach = this.size.map((length) => Math.max(length / 4, length / 2 - 2 * unit) / unit);
    const along = (/** @type {number[][]} */ points, /** @type {number} */ axis) =>
      points.map((at) => at[axis]);
    const fits = reach.every(
      (most, axis) => Math.max(...along(all, axis)) - Math.min(...along(all, axis)) <= 2 * most,
    );
    const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - centre[0], y - centre[1]);
    const kept = fits ? all : [all.reduce((a, b) => (away(b) < away(a) ? b : a))];
    this.centre = centre.map((at, axis) =>
      clamp(
        at,
        Math.max(...along(kept, axis)) - reach[axis],
        Math.min(...along(kept, axis)) + reach[axis],
      ),
    );
    this.shift([0, 0]);
  }

  fit() {
    if (!this.frame.clientWidth) return;
    const [, , width, height] = this.session().view.grid.frame;
    this.size = [this.frame.clientWidth, this.frame.clientHeight];
    const room = this.size.map((length) => length - LABEL_MARGIN);
    this.fitted = clamp(Math.min(room[0] / width, room[1] / height), 1, LARGEST_UNIT);
    this.frame.classList.toggle("zoomed", this.isZoomed);
    this.shift([0, 0]);
    this.drawLabels();
  }

  /** Number the rows and columns, as far as there is room. */
  drawLabels() {
    const { unit } = this;
    const { puzzle, view } = this.session();
    const { first, step, frame } = view.grid;
    this.labels.replaceChildren();
    this.labels.setAttribute("transform", `scale(${1 / unit})`);
    [puzzle.cols, puzzle.rows].forEach((count, axis) => {
      const every = [1, 2, 5, 10].find((n) => n * step[axis] * unit >= 1.6 * LABEL_PIXELS) ?? 20;
      for (let n = 0; n < count; n += every) {
        const at = [frame[0] * unit - LABEL_MARGIN / 2, frame[1] * unit - LABEL_MARGIN / 2];
        at[axis] = (first[axis] + n * step[axis]) * unit;
        const where = { x: at[0], y: at[1] + 0.35 * LABEL_PIXELS, "font-size": LABEL_PIXELS };
        shape(this.labels, "text", where).textContent = String(n);
      }
    });
  }

  /** From client pixels to the view's units. @param {number[]} at @returns {[number, number]} */
  placeOf([x, y]) {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const { centre, unit } = this;
    return [centre[0] + (x - left - width / 2) / unit, centre[1] + (y - top - height / 2) / unit];
  }
}
